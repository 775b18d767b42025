// A drill and the analyser fetch each step, so that a bad connection cannot replace the page.
// Each step still has an address of its own, for Back, a reload and a friend.

addEventListener("htmx:afterSettle", ({ target: main, detail: { xhr, pathInfo, requestConfig } }) => {
  if (!main.matches("main[data-steps]")) return;
  const refusedForm = requestConfig.verb === "post" && xhr.status !== 200;
  if (!refusedForm) history.pushState(null, "", xhr.responseURL + (pathInfo.anchor ? `#${pathInfo.anchor}` : ""));
  const part = document.getElementById(pathInfo.anchor);
  if (!part) scrollTo(0, 0);
  // The control that had the focus has gone with the step before.
  const news = part ?? main.querySelector("h1");
  news.tabIndex = -1;
  news.focus({ preventScroll: true });
  dispatchEvent(new Event("controls-changed"));
});
addEventListener("popstate", () => location.reload());
