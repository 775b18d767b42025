// A tab keeps to its own game through a reload or Back, whichever game another tab has made current.
// The address stays plain /play/, so that a bookmark always opens the current game.

const PLAIN = "/play/";
const shown = () => document.getElementById("table").dataset.sitting;

function remember() {
  history.replaceState({ sitting: shown() }, "", PLAIN);
}

const [arrival] = performance.getEntriesByType("navigation");
const own = arrival?.type === "navigate" ? undefined : history.state?.sitting;
if (own && shown() && own !== shown()) location.replace(`${PLAIN}?sitting=${own}`);
else remember();
for (const change of ["htmx:afterSwap", "table-arrived"]) addEventListener(change, remember);
