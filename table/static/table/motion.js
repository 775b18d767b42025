// What moves at each beat of a replay. A card is followed by its face from one beat to the next,
// and glides from wherever it last lay. The rest goes by the beat's kind.

import { AT_REST, EDGE_ON, beatOf, box, ghost, land, move, onto, turnFaceUp } from "./flight.js";

const PACKETS = [3, 2, 3, 2, 2, 3, 2, 3]; // twice round the table, from the dealer's left
const SEATS = "SWNE";
const CONFETTI = 48;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const back = document.getElementById("card-back").content.firstElementChild;
const shown = (table, selector) => [...table.querySelectorAll(selector)].filter((one) => one.checkVisibility());
const seatOf = (element) => element.className.match(/\bat-(.)/)[1];
const dealerOf = (table) => seatOf(table.querySelector(".seat:has(.dealer)"));
const makerOf = (table) => seatOf(table.querySelector(".seat:has(.maker)"));
const faceOf = (card) => card.querySelector("use").getAttribute("href");

export function placesOfCards(table) {
  const cards = shown(table, ".hand .card, .play .card, .upcard:not(.down) .card, .ghost[role=img]");
  return new Map(cards.map((card) => [faceOf(card), { card, place: box(card) }]));
}

// Where a seat holds its cards, as a box about as wide as one of them.
function handOf(table, seat) {
  const { x, y, width, height } = box(table.querySelector(seat === "S" ? ".south" : `.seat.at-${seat} .figure`));
  const card = seat === "S" ? box(table.querySelector(".spot")).width : width / 2;
  return new DOMRect(x + (width - card) / 2, y + height * 0.7 - card * 0.7, card, card * 1.4);
}

function middleOf(table) {
  const { x, y, width, height } = box(table.querySelector(".spot"));
  return new DOMRect(x, y - height / 2, width, height);
}

function glide(before, now) {
  for (const [face, { card, place }] of now) {
    const from = before.get(face)?.place;
    if (!from || Math.hypot(from.x - place.x, from.y - place.y) < 1) continue;
    move(card, { transform: [onto(place, from), AT_REST] }, 0.45);
  }
}

// The dealer holds the deck out in front, clear of the face.
function deckOf(table) {
  const [hand, middle] = [handOf(table, dealerOf(table)), middleOf(table)];
  const partWay = (axis, size) => 0.65 * (hand[axis] + hand[size] / 2) + 0.35 * (middle[axis] + middle[size] / 2);
  return new DOMRect(partWay("x", "width"), partWay("y", "height"), 0, 0);
}

// A back flies from the dealer to `place`. With a `card` to show there, it turns over.
function dealOne(table, place, after, card) {
  const home = card ? place : middleOf(table);
  const [from, to] = [onto(home, deckOf(table), home.width * 0.7), onto(home, place)];
  const frames = [
    { transform: from, opacity: 0, easing: "ease-in-out" },
    { opacity: 1, offset: 0.1 },
    { transform: to, opacity: 1, offset: 0.75 },
    card ? { transform: EDGE_ON, opacity: 1 } : { transform: to, opacity: 0 },
  ];
  move(ghost(table, back, home), frames, 0.65, { after, easing: "linear", fill: "both" });
  if (card) turnFaceUp(card, after + 0.65);
}

function deal(table) {
  const first = SEATS.indexOf(dealerOf(table)) + 1;
  const own = shown(table, ".hand .card");
  PACKETS.forEach((size, packet) => {
    const seat = SEATS[(first + packet) % SEATS.length];
    for (let one = 0; one < size; one++) {
      const card = seat === "S" ? own.shift() : null;
      dealOne(table, card ? box(card) : handOf(table, seat), packet * 0.22 + one * 0.045, card);
    }
    if (packet >= SEATS.length) return;
    for (const held of shown(table, `.seat.at-${seat} .held`)) {
      move(held, { opacity: [0, 1] }, 0.9, { after: packet * 0.22 + 0.45 });
    }
  });
  const [upcard, caption] = shown(table, ".upcard > *");
  dealOne(table, box(upcard), 1.95, upcard);
  move(caption, { opacity: [0, 1] }, 0.3, { after: 2.7 });
}

// If South deals, the upcard has not gone: it glides into the hand.
function pickUp(table, { gone }) {
  for (const { card, place } of gone) {
    const frames = { transform: [AT_REST, onto(place, handOf(table, dealerOf(table)))], opacity: [1, 1, 1, 0] };
    move(ghost(table, card, place), frames, 0.8, { after: 0.3, easing: "ease-in-out", fill: "both" });
  }
}

function turnDown(table, { gone }) {
  for (const { card, place } of gone) {
    move(ghost(table, card, place), { transform: [AT_REST, EDGE_ON] }, 0.25, { easing: "ease-in", fill: "both" });
  }
  for (const card of shown(table, ".upcard.down .card")) turnFaceUp(card, 0.25);
}

// A card goes face down from a seat, or from where it lay in South's hand.
function slide(table, { gone }, seat, to) {
  const middle = middleOf(table);
  const from = gone[0]?.place ?? handOf(table, seat);
  const frames = { transform: [onto(middle, from), onto(middle, to)], opacity: [1, 1, 1, 0] };
  move(ghost(table, back, middle), frames, 0.8, { easing: "ease-out", fill: "both" });
}

const discard = (table, change) => slide(table, change, dealerOf(table), middleOf(table));
const spare = (table, change) => slide(table, change, makerOf(table), middleOf(table));

function gift(table, change) {
  const [received] = change.come; // if South is the maker
  const maker = makerOf(table);
  const partner = SEATS[(SEATS.indexOf(maker) + 2) % SEATS.length];
  slide(table, change, partner, received?.place ?? handOf(table, maker));
  if (received) turnFaceUp(received.card, 0.7);
}

function play(table, { come }) {
  for (const { card, place } of come) {
    const played = card.closest(".play.fresh");
    if (!played) continue;
    const from = onto(place, handOf(table, seatOf(played)));
    move(card, { transform: [`${from} rotate(-14deg)`, `${AT_REST} rotate(0deg)`], opacity: [0, 1, 1, 1] }, 0.5);
  }
}

// The cards gather on the winner's, and go together to that side's pile.
function sweep(table) {
  const [winner] = shown(table, ".trick.swept .winner");
  const seat = seatOf(winner);
  const [pile] = shown(table, `.pile.${"NS".includes(seat) ? "us" : "them"} svg`);
  const [best, to] = [box(winner), pile ? box(pile) : handOf(table, seat)];
  for (const card of winner.parentElement.querySelectorAll(".card")) {
    const place = box(card);
    const frames = [
      { transform: AT_REST, easing: "ease-in-out" },
      { transform: onto(place, best), offset: 0.4, easing: "ease-in-out" },
      { opacity: 1, offset: 0.9 },
      { transform: onto(place, to, to.height / 1.4), opacity: 0 },
    ];
    move(card, frames, 0.8, { easing: "linear", fill: "both" });
  }
}

function victory(table) {
  const signs = table.querySelector(".victory template").content.children;
  const between = (least, most) => least + Math.random() * (most - least);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const start = { x: between(0, innerWidth - 30), y: -40, width: between(14, 30) };
    const end = `translate(${between(-60, 60)}px, ${innerHeight + 80}px) rotate(${between(-540, 540)}deg)`;
    const frames = { transform: ["translate(0, 0) rotate(0deg)", end] };
    const timing = { after: between(0, 1.4), easing: "cubic-bezier(.4, .2, .8, .8)" };
    move(ghost(table, signs[piece % signs.length], start), frames, between(1.8, 2.6), timing);
  }
}

const MOTIONS = { deal, "pick-up": pickUp, "turn-down": turnDown, discard, gift, spare, card: play, swept: sweep, victory };

// `before` is where the cards lay until this beat. What would outlast its `pause` is speeded up.
export function animate(table, kind, before, pause) {
  if (calm.matches) return;
  const now = placesOfCards(table);
  const onlyIn = (one, other) => [...one].filter(([face]) => !other.has(face)).map(([, lying]) => lying);
  const change = { gone: onlyIn(before, now), come: onlyIn(now, before) };
  if (kind !== "deal" && kind !== "swept") glide(before, now); // those move every card themselves
  MOTIONS[kind]?.(table, change);
  const moving = table.getAnimations({ subtree: true });
  const end = Math.max(...moving.map(({ effect }) => effect.getComputedTiming().endTime));
  const haste = end / (pause * beatOf(table));
  if (haste > 1 && Number.isFinite(haste)) for (const one of moving) one.playbackRate = haste;
}

// South's card sets off at the tap. The reply takes it on from wherever it has got to.
addEventListener("htmx:beforeSend", ({ detail: { target: table, requestConfig, xhr } }) => {
  const button = requestConfig.triggeringEvent?.submitter;
  if (calm.matches || !button?.matches(".south [value^=play]")) return;
  const card = button.querySelector(".card");
  const [from, spot] = [box(card), box(table.querySelector(".spot"))];
  move(ghost(table, card, from), { transform: [AT_REST, onto(from, spot)] }, 0.45, { fill: "both" });
  move(card, { opacity: [0, 0] }, 0, { fill: "both" });
  xhr.addEventListener("loadend", () => land(table)); // if no reply came, it is back in the hand
});
