// A preset sets the target and the boxes of its form, and is shown as chosen while they match it.

const boxesOf = (panel) => [...panel.querySelectorAll("[type=checkbox]")];
const inOrder = (names) => [...names].sort().join(" ");

function apply(preset) {
  const rules = preset.dataset.rules.split(" ");
  preset.form.elements.target.value = preset.dataset.target;
  for (const box of boxesOf(preset.closest(".house-rules"))) box.checked = rules.includes(box.name);
}

function describe(panel) {
  const on = boxesOf(panel).filter((box) => box.checked).map((box) => box.name);
  panel.querySelector("[data-count]").textContent = on.length ? `${on.length} on` : "None";
  for (const preset of panel.querySelectorAll("[data-rules]")) {
    const { target, rules } = preset.dataset;
    preset.checked = target === preset.form.elements.target.value && inOrder(rules.split(" ")) === inOrder(on);
  }
}

const describeAll = () => document.querySelectorAll(".house-rules").forEach(describe);

// A box that cannot go with another is not ticked, and the cause is shown under it.
function refuseConflict(event) {
  const box = event.target;
  for (const notice of box.closest(".house-rules")?.querySelectorAll("[data-conflict]") ?? []) {
    const names = notice.dataset.conflict.split(" ");
    notice.hidden = !(names.includes(box.name) && names.every((name) => box.form.elements[name].checked));
    if (notice.hidden) continue;
    box.checked = false;
    box.closest("label").after(notice);
    notice.scrollIntoView({ block: "nearest" });
    event.stopPropagation(); // so that nothing is saved
  }
}
addEventListener("change", refuseConflict, true);

addEventListener("settings", ({ detail: { own } }) => {
  for (const preset of own ? document.querySelectorAll("[name=preset][value=own]") : []) {
    Object.assign(preset.dataset, { target: own.target, rules: own.rules.join(" ") });
    preset.parentElement.hidden = false;
    preset.parentElement.querySelector("small").textContent = own.summary;
  }
  describeAll();
});

addEventListener("change", ({ target }) => {
  if (target.matches("[data-rules]")) apply(target);
  describeAll();
});
addEventListener("options-changed", describeAll);
describeAll();

function opened({ target }) {
  describeAll(); // the panel may have come with a new table
  // A sheet is centred, so all of it moves as its panel opens or closes.
  if (target.matches(".sheet .fold")) dispatchEvent(new Event("controls-changed"));
}
addEventListener("toggle", opened, true);
