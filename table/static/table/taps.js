// Only a tap meant for a control works it, and that control answers at once.
//
// A tap that begins just after controls have appeared or been uncovered was aimed at whatever was
// there before. Any script that changes what lies under a thumb sends "controls-changed".

const GUARD_MS = 500; // base.css guards a page's first moments for as long
const root = document.documentElement;
let safeFrom = 0;
let pressedAt = null;
let timer;

function guard() {
  safeFrom = performance.now() + GUARD_MS;
  root.classList.add("guarded");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("guarded"), GUARD_MS);
}

function dropStrayTap(event) {
  const early = (pressedAt ?? performance.now()) < safeFrom;
  pressedAt = null;
  // A key works the control that has the focus, and the tools never move.
  const aimed = event.detail === 0 || event.target.closest(".tools");
  if (!early || aimed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // A thumb that drums to skip a replay must pause before it can play a card.
  if (!document.querySelector(".replaying")) guard();
}

addEventListener("controls-changed", guard);
addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("pointercancel", () => (pressedAt = null), true);
addEventListener("click", dropStrayTap, true);

addEventListener("submit", (event) => {
  guard();
  const leavesThePage = !event.defaultPrevented;
  if (leavesThePage) event.submitter?.classList.add("chosen");
});
// A review can take some seconds to come.
addEventListener("click", ({ target }) => target.closest("a.slow")?.classList.add("chosen"));
addEventListener("htmx:beforeRequest", ({ detail: { elt, requestConfig, xhr } }) => {
  if (elt.matches("[data-quiet]")) return;
  const control = requestConfig.triggeringEvent?.submitter ?? elt;
  control.classList.add("chosen");
  xhr.addEventListener("loadend", () => control.classList.remove("chosen"));
});
