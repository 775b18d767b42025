// Keeps a friends' table up to date. A game played alone has no data-poll, and asks nothing.
//
// The page polls when its stream tells of a change, and by the clock while it has no stream.
// The parts marked data-live are patched at once. Anything more is a new table, which waits in
// `next` until putting it up would spoil nothing.

import { patch, pressed, putUp, tellWhoCameAndWent } from "./arrivals.js";
import { beatOf } from "./flight.js";
import * as stream from "./stream.js";

const PAUSE_MS = 500;
const IDLE_PAUSES = [ // after so long with no change, this pause
  [600_000, 5000],
  [120_000, 2000],
];
const OWN_TURN_PAUSE_MS = 2000; // nobody else can move
const HIDDEN_PAUSE_MS = 5000;
const QUICK_RETRIES = 10;
const CUT_OFF_PAUSE_MS = 2000; // after those, or a server that comes back would meet a rush
const STILL_HERE_MS = 20_000; // with a stream, polls only show that the player has not gone
const LINGER_BEATS = { "hand-over": 5, "game-over": 10 }; // to read a result, once a friend has dealt

const table = () => document.getElementById("table");
const yourTurn = () => (next ?? table()).matches("[data-your-turn]");
const notice = document.getElementById("reconnecting");
let next = null;
let changedAt = performance.now();
let shownAt = performance.now();
let ownRequests = 0;
let asking = false;
let failures = 0;
let askedAt = performance.now();
let answered = null; // the stream's stamp when the last poll that was of use was sent
let timer;

const knownStamp = () => next?.dataset.stamp ?? (table().matches("[data-behind]") ? "" : table().dataset.stamp);
const hasNews = () => stream.stamp !== null && (!knownStamp() || ![knownStamp(), answered].includes(stream.stamp));
const isDue = () => stream.stamp === null || failures || hasNews() || performance.now() - askedAt > STILL_HERE_MS;

async function ask() {
  const shown = table();
  const { poll, scene } = shown.dataset;
  const [told, expected] = [stream.stamp, hasNews()];
  const turn = shown.querySelector("[name=turn]").value;
  const address = `${poll}&${new URLSearchParams({ stamp: expected ? "" : knownStamp(), turn })}`;
  askedAt = performance.now();
  const reply = await fetch(address, { signal: AbortSignal.timeout(8000) });
  const html = await reply.text();
  // It is an answer about a table that has gone since.
  if (shown !== table() || scene !== shown.dataset.scene || ownRequests) return;
  if (!reply.headers.has("Euchre-Reply")) throw new Error("Something else answered, such as a sign-in page.");
  if (reply.status === 410) {
    stream.startAfresh(); // or its last news would be asked for again at once
    return location.assign(shown.dataset.wayBack);
  }
  if (!reply.ok) throw new Error(reply.statusText);
  answered = told;
  if (reply.status === 204) return;
  if (told !== null && told === stream.stamp && !expected) stream.startAfresh(); // it should have told of this
  changedAt = performance.now();
  next = new DOMParser().parseFromString(html, "text/html").getElementById("table");
}

function mayPutUp(shown) {
  const reading = performance.now() - shownAt < beatOf(shown) * (LINGER_BEATS[shown.dataset.phase] ?? 0);
  const hadCards = !shown.matches(".room");
  return !document.hidden && !shown.matches(".replaying") && !(reading && hadCards);
}

function bringOn({ asked = false } = {}) {
  const shown = table();
  const title = `${yourTurn() ? "Your turn" : "The table"} · Euchre`;
  if (document.hidden && yourTurn() && document.title !== title) dispatchEvent(new Event("turn-unseen"));
  document.title = title;
  tellWhoCameAndWent(next ?? shown);
  if (!next || ownRequests || (pressed && !asked)) return;
  patch(shown, next);
  const same = next.dataset.scene === shown.dataset.scene;
  if (!same && !asked && !mayPutUp(shown)) return;
  const fresh = next;
  next = null;
  if (!same) return putUp(shown, fresh);
  Object.assign(shown.dataset, { stamp: fresh.dataset.stamp, people: fresh.dataset.people });
  shown.toggleAttribute("data-your-turn", fresh.matches("[data-your-turn]"));
}

// Null means not until the page is seen again: the title has said all that it can.
function pause() {
  if (document.hidden) return yourTurn() ? null : HIDDEN_PAUSE_MS;
  if (failures > QUICK_RETRIES) return CUT_OFF_PAUSE_MS;
  if (stream.stamp !== null) return PAUSE_MS; // most of these turns ask nothing
  const usual = yourTurn() && !next ? OWN_TURN_PAUSE_MS : PAUSE_MS;
  const idle = performance.now() - changedAt;
  return IDLE_PAUSES.find(([after]) => idle > after)?.[1] ?? usual;
}

async function poll() {
  clearTimeout(timer);
  // A hidden tab holds no stream, since a browser has few connections to share.
  stream.listenTo(document.hidden ? undefined : table().dataset.events);
  if (asking) return;
  // Nothing that a poll might bring could be shown before a replay has ended.
  if (table().matches("[data-poll]:not(.replaying)") && !ownRequests && isDue()) {
    asking = true;
    failures = await ask().then(() => 0, () => failures + 1);
    asking = false;
    if (!failures && hasNews()) return poll();
  }
  const live = Boolean(table().dataset.poll);
  const word = live && failures > 2 ? "Reconnecting…" : "";
  if (notice.textContent !== word) notice.textContent = word;
  bringOn();
  if (live && pause()) timer = setTimeout(poll, pause());
}

// The table's own requests come first: their replies are newer than any poll's.
addEventListener("htmx:beforeSend", ({ detail: { xhr, target, elt } }) => {
  if (target.id !== "table") return;
  ownRequests++;
  const sideForm = elt.matches("#side-forms form");
  if (elt.id === "say") document.querySelector("dialog[open] .close")?.click();
  xhr.addEventListener("loadend", () => {
    ownRequests--;
    changedAt = performance.now();
    if (sideForm) poll();
    const news = elt.id === "new-link" && xhr.status === 204 && document.getElementById("link-news");
    if (news) {
      news.textContent = news.dataset.news;
      news.scrollIntoView({ block: "nearest" });
    }
  });
});
addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "table") return;
  next = null;
  clearTimeout(timer);
  timer = setTimeout(poll, PAUSE_MS);
  bringOn();
});
addEventListener("table-shown", () => {
  shownAt = performance.now();
  setTimeout(hasNews() ? poll : bringOn);
});

// Deal needs no request when a friend's deal is already waiting to be shown.
function showWhatIsDealt(event) {
  if (!next || !event.target.matches(".moves, .after") || !(table().dataset.phase in LINGER_BEATS)) return;
  if (next.querySelector("[name=turn]").value === event.target.elements.turn.value) return;
  event.preventDefault();
  event.stopPropagation();
  bringOn({ asked: true });
}
addEventListener("submit", showWhatIsDealt, true);

document.addEventListener("visibilitychange", () => {
  shownAt = changedAt = performance.now();
  poll();
});
addEventListener("stream-spoke", poll);
for (const change of ["online", "offline"]) {
  addEventListener(change, () => {
    stream.startAfresh();
    poll();
  });
}
poll();
