// Saves each setting as it is changed. Each form's defaults are what the server last said.

const form = document.querySelector("#settings form");
const note = form.querySelector("[role=status]");
const unsaved = new Map(); // each change stays here until the server has confirmed it
let sending = false;
let refusal = ""; // why the last change was not saved

const seat = () => ({ sitting: document.getElementById("table").dataset.sitting ?? 0 });
const changes = () => ({ ...Object.fromEntries(unsaved), only: [...unsaved.keys()].join(" "), ...seat() });
const choicesIn = (part) => [...part.querySelectorAll("[type=radio], [type=checkbox]")];
const isOn = (input, value) => (input.type === "checkbox" ? value : input.value === String(value));

// One request at a time, with all that is unsaved, so that the last change wins and none is dropped.
async function save() {
  if (sending || !unsaved.size) return;
  sending = true;
  refusal = "";
  note.textContent = "Saving…";
  const sent = [...unsaved];
  let confirmed = false;
  const confirm = () => (confirmed = true);
  form.addEventListener("settings", confirm);
  await htmx.ajax("post", form.action, { source: form, values: changes() }).catch(() => {}); // trouble.js reports it
  form.removeEventListener("settings", confirm);
  sending = false;
  if (confirmed) {
    for (const [name, value] of sent) if (unsaved.get(name) === value) unsaved.delete(name);
    if (unsaved.size) return save();
  }
  form.reset(); // anything that was not saved springs back, until it is
  dispatchEvent(new Event("options-changed"));
  note.textContent = refusal || note.dataset.resting;
  if (refusal) note.scrollIntoView({ block: "nearest" });
}

form.addEventListener("change", ({ target: input }) => {
  unsaved.set(input.name, input.type === "checkbox" ? input.checked : input.value);
  save();
});
form.addEventListener("try-again", (event) => {
  event.preventDefault();
  save();
});
form.addEventListener("given-up", () => unsaved.clear());
form.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.status !== 422 || !xhr.getResponseHeader("Content-Type").startsWith("text/plain")) return;
  unsaved.clear(); // it would be refused again
  refusal = xhr.responseText;
});
addEventListener("table-shown", save); // the connection is back
addEventListener("pagehide", () => {
  if (!unsaved.size) return;
  const { csrfmiddlewaretoken } = Object.fromEntries(new FormData(form));
  navigator.sendBeacon(form.action, new URLSearchParams({ csrfmiddlewaretoken, ...changes() }));
});

// A sheet opens on what is saved, which another tab may have changed since this page was drawn.
addEventListener("click", ({ target }) => {
  const opener = target.closest(":is([popovertarget=settings], [popovertarget=new-game]):not([popovertargetaction])");
  if (!opener) return;
  document.querySelector("#new-game form")?.reset();
  dispatchEvent(new Event("options-changed"));
  if (unsaved.size) save();
  else htmx.ajax("get", form.action, { source: note, values: seat() }).catch(() => {});
});

function showSaved(options, settings) {
  for (const input of choicesIn(options)) {
    if (!(input.name in settings)) continue;
    const on = isOn(input, settings[input.name]);
    if (input.defaultChecked === on) continue;
    input.defaultChecked = on;
    const stillWanted = options === form && unsaved.has(input.name);
    input.checked = stillWanted ? isOn(input, unsaved.get(input.name)) : on;
  }
  const drawn = choicesIn(options).filter((input) => input.defaultChecked && input.name in settings);
  options.elements.was.value = new URLSearchParams(drawn.map((input) => [input.name, input.value]));
}

addEventListener("settings", ({ detail: { saved, table: forTheTable, heading } }) => {
  for (const { form: options } of document.getElementsByName("was")) {
    showSaved(options, options === form ? { ...saved, ...forTheTable } : saved);
  }
  form.querySelector("h3").textContent = heading;
  dispatchEvent(new Event("options-changed"));
  const table = document.getElementById("table");
  table.dataset.pace = saved.pace;
  table.classList.toggle("four-colour", saved.four_colour);
  table.toggleAttribute("data-confirm-cards", saved.confirm_cards);
  table.toggleAttribute("data-play-last-card", saved.play_last_card);
  table.toggleAttribute("data-play-forced-cards", saved.play_forced_cards);
  table.toggleAttribute("data-deal-next-hand", saved.deal_next_hand);
  table.toggleAttribute("data-hide-played-cards", saved.hide_played_cards);
  if (!saved.tips) table.querySelector(".guide.tip")?.remove();
});
