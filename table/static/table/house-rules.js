// A preset sets the target and the boxes of its form, and is shown as chosen while they match it.

const boxesOf = (panel) => [...panel.querySelectorAll("[type=checkbox]")];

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
    preset.checked = target === preset.form.elements.target.value && rules === on.join(" ");
  }
}

const describeAll = () => document.querySelectorAll(".house-rules").forEach(describe);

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
