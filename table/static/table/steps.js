// A drill and the analyser fetch each step, so that a bad connection cannot replace the page.
// Each step still has an address of its own, for Back, a reload and a friend.

const main = () => document.querySelector("main[data-steps]");
const step = ({ pathname, search }) => pathname + search;
const boxes = () => [...main().querySelectorAll("[type=checkbox], [type=radio]")];
const ticks = new Map(); // as each step was left, so that Back brings them back
let shown = step(location);

addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target === main()) ticks.set(shown, boxes().map((box) => box.checked));
});

addEventListener("htmx:afterSettle", ({ target, detail: { xhr, pathInfo, requestConfig } }) => {
  if (target !== main()) return;
  const address = new URL(pathInfo.anchor ? `#${pathInfo.anchor}` : "", xhr.responseURL);
  const refusedForm = requestConfig.verb === "post" && xhr.status !== 200;
  if (step(address) !== step(location) && !refusedForm) history.pushState(null, "", address);
  else if (shown !== step(location)) tickAgain(ticks.get(step(location)) ?? []);
  shown = step(location);
  const part = document.getElementById(address.hash.slice(1));
  if (!part) scrollTo(0, 0);
  // The control that had the focus has gone with the step before.
  const news = part ?? main().querySelector("h1");
  news.tabIndex = -1;
  news.focus({ preventScroll: true });
  dispatchEvent(new Event("controls-changed"));
});

function tickAgain(ticked) {
  if (ticked.length !== boxes().length) return;
  boxes().forEach((box, at) => (box.checked = ticked[at]));
  dispatchEvent(new Event("options-changed"));
}

addEventListener("popstate", () => {
  if (step(location) === shown) return;
  htmx.ajax("get", step(location) + location.hash, { source: main() }).catch(() => {}); // trouble.js reports it
});
