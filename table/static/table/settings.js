// Saves each setting as it is changed. The sheet's defaults are what the server last said.

const form = document.querySelector("#settings form");
const note = form.querySelector("[role=status]");
let queue = Promise.resolve();
let waiting = 0;

// One at a time, so that the last change wins. Then anything that was not saved springs back.
function send(verb, source, values) {
  waiting++;
  queue = queue
    .then(() => htmx.ajax(verb, form.action, { source, values }))
    .catch(() => {}) // trouble.js reports it
    .then(() => {
      if (--waiting) return;
      form.reset();
      dispatchEvent(new Event("options-changed"));
      note.textContent = note.dataset.resting;
    });
}

form.addEventListener("change", ({ target: input }) => {
  const value = input.type === "checkbox" ? input.checked : input.value;
  note.textContent = "Saving…";
  send("post", form, { only: input.name, [input.name]: value });
});

// Another tab may have changed them since this page was drawn.
addEventListener("click", ({ target }) => {
  if (target.closest("[popovertarget=settings]:not([popovertargetaction])")) send("get", note);
});

addEventListener("settings", ({ detail: { saved: settings } }) => {
  for (const input of document.querySelectorAll("[type=radio], [type=checkbox]")) {
    if (!(input.name in settings)) continue;
    const value = settings[input.name];
    const on = input.type === "checkbox" ? value : input.value === String(value);
    if (input.defaultChecked === on) continue;
    input.defaultChecked = on;
    if (!waiting || input.form !== form) input.checked = on;
  }
  dispatchEvent(new Event("options-changed"));
  const table = document.getElementById("table");
  table.dataset.pace = settings.pace;
  table.classList.toggle("four-colour", settings.four_colour);
  table.toggleAttribute("data-confirm-cards", settings.confirm_cards);
  table.toggleAttribute("data-play-last-card", settings.play_last_card);
  if (!settings.tips) table.querySelector(".guide.tip")?.remove();
});
