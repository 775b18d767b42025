// Nobody scrolls a television, so a part that does not fit turns its own pages.

const PAGE_MS = 10_000;

function turnPage(part) {
  const top = part.getBoundingClientRect().top + (part.querySelector("thead")?.offsetHeight ?? 0);
  const bottom = part.getBoundingClientRect().bottom - parseFloat(getComputedStyle(part).paddingBottom);
  const cutOff = [...part.querySelectorAll("tbody tr, li, .panel, p")].find((one) => one.getBoundingClientRect().bottom > bottom + 1);
  const step = cutOff && cutOff.getBoundingClientRect().top - top;
  part.scrollTop = cutOff ? part.scrollTop + (step > 1 ? step : bottom - top) : 0;
}

setInterval(() => document.querySelectorAll(".turning").forEach(turnPage), PAGE_MS);

// The screen stays on, where the browser allows that.
const keepAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
