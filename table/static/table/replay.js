// Shows a reply one beat at a time. The server has decided everything: an element appears at
// its data-from beat and goes at its data-until, and the last beat is the table as it stands.

const PAUSES = { move: 1, won: 1.4, swept: 0.55 }; // in units of the pace's --beat
const DEAF_MS = 400; // so that the second half of a double tap does nothing

const status = document.getElementById("status");
let skip = null; // ends the replay that is running, if one is
let deafUntil = 0;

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

function hold(table, held) {
  for (const part of table.querySelectorAll(".hand:has(button), .bids, .result, .after")) {
    part.inert = held;
  }
}

// Hands the table back to the player, once a double tap can no longer be on its way.
function release(table) {
  table.classList.remove("replaying");
  setTimeout(() => {
    hold(table, false);
    if (!document.querySelector(":popover-open")) table.querySelector("#prompt")?.focus();
    say(table.querySelector(".guide .words")?.textContent.trim());
  }, Math.max(0, deafUntil - performance.now()));
}

function replay(table) {
  const beats = table.querySelectorAll(".beats li");
  status.replaceChildren();
  if (!beats.length) return release(table);
  const unit = parseFloat(getComputedStyle(table).getPropertyValue("--beat"));
  let at = -1;
  let timer;
  const goTo = (beat) => {
    clearTimeout(timer);
    if (!table.isConnected) return;
    while (at < beat) say(beats[++at].textContent);
    show(table, beats, at);
    if (at < beats.length - 1) {
      timer = setTimeout(goTo, unit * PAUSES[beats[at].dataset.kind], at + 1);
    } else {
      skip = null;
      release(table);
    }
  };
  skip = () => goTo(beats.length - 1);
  table.classList.add("replaying");
  hold(table, true);
  goTo(0);
}

// During a replay a tap or a key skips it, and does nothing else.
function intercept(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || /^(Shift|F\d+)$/.test(event.key);
  if (modified || event.target.closest(".tools, .sheet, #trouble")) return;
  const deaf = performance.now() < deafUntil;
  if (!deaf && !skip) return;
  event.preventDefault();
  event.stopPropagation();
  if (deaf) return;
  deafUntil = performance.now() + DEAF_MS;
  skip();
}

addEventListener("click", intercept, true);
addEventListener("keydown", intercept, true);
addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.elt.matches(".moves, .after")) deafUntil = performance.now() + DEAF_MS;
});
addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "table") return;
  skip = null;
  replay(target);
});
