// The table's small comforts: full screen, dimmed cards and bids that say why, and word of a slow reply.

// The whole document goes full screen, so that no swap can end it.
const fullscreen = document.getElementById("fullscreen");
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
addEventListener("fullscreenchange", () => {
  fullscreen.setAttribute("aria-pressed", Boolean(document.fullscreenElement));
});

// The server sent the reason with the card, so there is no need to ask it.
addEventListener("click", (event) => {
  const dimmed = event.target.closest("[data-why]");
  if (!dimmed) return;
  event.preventDefault();
  document.querySelectorAll("#cause, .recap").forEach((old) => old.remove());
  const cause = document.createElement("p");
  Object.assign(cause, { id: "cause", className: "notice", textContent: dimmed.dataset.why });
  cause.setAttribute("role", "alert");
  document.querySelector(".turn").prepend(cause);
});

const SLOW_MS = 1000;
addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.triggeringEvent?.submitter?.name !== "action") return;
  const prompt = document.querySelector(".turn #prompt");
  if (!prompt) return;
  const usual = prompt.textContent;
  const timer = setTimeout(() => (prompt.textContent = "Sending your move…"), SLOW_MS);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    prompt.textContent = usual;
  });
});
