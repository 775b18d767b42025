// The few ways in which a card moves. They change only transform and opacity, so nothing is laid
// out again, and the page is already as it will be when they end. Times are in beats.

const EASE = "cubic-bezier(.25, .7, .3, 1)";
export const AT_REST = "translate(0, 0) scale(1, 1)";
export const EDGE_ON = "translate(0, 0) scale(0, 1)";

const beats = {}; // by pace, since asking for a style makes the browser work them all out afresh

export function beatOf(table) {
  return (beats[table.dataset.pace] ??= parseFloat(getComputedStyle(table).getPropertyValue("--beat")));
}

export const box = (element) => element.getBoundingClientRect();

// The transform that puts something that lies at `home` on the middle of `place`, as wide as `width`.
export function onto(home, place, width = place.width) {
  const across = place.x + place.width / 2 - (home.x + home.width / 2);
  const down = place.y + place.height / 2 - (home.y + home.height / 2);
  const scale = width / home.width;
  return `translate(${across}px, ${down}px) scale(${scale}, ${scale})`;
}

export function move(element, frames, lasts, { after = 0, easing = EASE, fill = "backwards" } = {}) {
  const beat = beatOf(element.closest("#table"));
  return element.animate(frames, { duration: lasts * beat, delay: after * beat, easing, fill });
}

// A copy that flies over the table, for something that the page no longer shows, or not yet.
export function ghost(table, original, { x, y, width }) {
  const copy = original.cloneNode(true);
  copy.classList.add("ghost");
  copy.setAttribute("aria-hidden", "true");
  Object.assign(copy.style, { left: `${x}px`, top: `${y}px` });
  copy.style.setProperty("--card", `${width}px`);
  table.append(copy);
  return copy;
}

export function turnFaceUp(card, after) {
  move(card, { transform: [EDGE_ON, AT_REST] }, 0.22, { after });
}

// Ends all movement at once.
export function land(table) {
  table.querySelectorAll(".ghost").forEach((copy) => copy.remove());
  table.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
}
