// Shows a reply one beat at a time. The server has decided everything: an element appears at
// its data-from beat and goes at its data-until, and the last beat is the table as it stands.
// A beat's data-pause says how long it lasts, in units of the pace's --beat.

import { animate, placesOfCards } from "./motion.js";
import { beatOf, land } from "./flight.js";

const status = document.getElementById("status");
let skip = null; // ends the replay that is running, if one is
let lastPlaces = new Map(); // of the cards on the table that a reply has replaced

function say(text) {
  if (!text) return;
  status.append(Object.assign(document.createElement("p"), { textContent: text }));
}

function show(table, beats, at) {
  for (const part of table.querySelectorAll("[data-from], [data-until]")) {
    const { from = 0, until = Infinity } = part.dataset;
    part.hidden = at < from || at >= until;
    part.classList.toggle("fresh", at == from);
  }
  for (const trick of table.querySelectorAll("[data-won]")) {
    trick.classList.toggle("won", at >= trick.dataset.won);
    trick.classList.toggle("swept", at > trick.dataset.won);
  }
  table.dataset.turn = beats[at].dataset.turn;
}

function changed() {
  // Under a sheet, nothing has.
  if (!document.querySelector("dialog[open]")) dispatchEvent(new Event("controls-changed"));
}

// Where the table has to scroll, a turn needs South's cards in view, and a replay the felt.
function showHand(table) {
  if (table.matches("[data-phase=bid], [data-phase=discard], [data-phase=play]")) {
    table.querySelector(".south").scrollIntoView({ block: "nearest" });
  }
}

// A table that came unasked leaves the focus where it was, if that control is still there.
function placeFocus(table, unasked) {
  const prompt = table.querySelector("#prompt");
  if (!unasked) return prompt?.focus();
  for (const control of [unasked.focused && table.querySelector(unasked.focused), prompt]) {
    if (document.activeElement === document.body) control?.focus({ preventScroll: true });
  }
}

// Hands the table back to the player.
function release(table, unasked) {
  table.classList.remove("replaying");
  placeFocus(table, unasked);
  showHand(table);
  table.querySelectorAll(".drawn, .guide .words").forEach((part) => say(part.textContent.trim()));
  changed();
  dispatchEvent(new Event("table-shown"));
}

function replay(table, { unasked, places = new Map() } = {}) {
  const beats = table.querySelectorAll(".beats li");
  status.replaceChildren();
  if (!beats.length) return release(table, unasked);
  let at = -1;
  let timer;
  const goTo = (beat) => {
    clearTimeout(timer);
    if (!table.isConnected) return;
    if (at >= 0) {
      places = placesOfCards(table);
      land(table);
    }
    while (at < beat) say(beats[++at].textContent);
    show(table, beats, at);
    const { kind, pause } = beats[at].dataset;
    dispatchEvent(new CustomEvent("beat", { detail: kind }));
    if (at < beats.length - 1) {
      animate(table, kind, places, pause);
      timer = setTimeout(goTo, beatOf(table) * pause, at + 1);
    } else {
      skip = null;
      release(table, unasked);
    }
  };
  skip = () => {
    dispatchEvent(new Event("replay-skipped"));
    goTo(beats.length - 1);
  };
  table.classList.add("replaying");
  if (!unasked) scrollTo(0, 0);
  changed();
  goTo(0);
}

// During a replay a tap or a key skips it, and does nothing else.
function intercept(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || /^(Shift|F\d+)$/.test(event.key);
  if (!skip || modified || event.target.closest(".tools, button.score, .notes, .sheet, #trouble")) return;
  event.preventDefault();
  event.stopPropagation();
  const pressedTwice = document.documentElement.matches(".guarded");
  if (!pressedTwice) skip();
}

addEventListener("click", intercept, true);
addEventListener("keydown", intercept, true);
addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target.id === "table") lastPlaces = placesOfCards(target);
});
addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "table") return;
  skip = null;
  replay(target, { places: lastPlaces });
});
addEventListener("table-arrived", ({ target, detail }) => replay(target, { unasked: detail }));
addEventListener("announce", ({ detail }) => say(detail));

// The form that starts a game leads here by a redirect. A reload does not deal again.
const first = document.getElementById("table");
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.type === "navigate" && arrival.redirectCount && first.querySelector(".beats")) replay(first);
else showHand(first);
