// The settings that save or add a tap: a card waits for a second tap, a forced card plays itself,
// and the next hand deals itself.

import { beatOf } from "./flight.js";

// Among people a card that came at once would show that it was forced, so it waits as a person would.
const THOUGHT_MS = [1500, 4000];
// In beats.
const BEFORE_A_FORCED_CARD = 0.5;
const TO_READ_A_RESULT = 5;

const table = () => document.getElementById("table");
const atRest = (selector) => table().matches(`${selector}:not(.replaying, [data-lesson])`);
const isLast = () => table().querySelectorAll(".hand button").length === 1;
let usualPrompt;
let timer;
let held = true;

function playsItself() {
  if (atRest("[data-phase=play][data-play-last-card]") && isLast()) return true;
  return atRest("[data-play-forced-cards]:has([data-forced])");
}

function lower() {
  const raised = table().querySelector(".hand .raised");
  if (!raised) return;
  raised.classList.remove("raised");
  document.getElementById("prompt").textContent = usualPrompt;
}

function raise(button) {
  const prompt = document.getElementById("prompt");
  const [verb] = button.value.split(" ");
  button.classList.add("raised");
  usualPrompt = prompt.textContent;
  prompt.textContent = `Tap it again to ${verb} it.`;
  const card = button.querySelector(".card").getAttribute("aria-label");
  dispatchEvent(new CustomEvent("announce", { detail: `Choose the ${card} again to ${verb} it.` }));
}

addEventListener("click", (event) => {
  const button = event.target.closest("[data-confirm-cards] .hand button:not([aria-disabled])");
  if (button && (button.matches(".raised") || playsItself())) return;
  lower();
  if (!button) return;
  event.preventDefault();
  raise(button);
});
addEventListener("keydown", ({ key }) => key === "Escape" && lower());

function nextStep() {
  const beat = beatOf(table());
  if (playsItself()) {
    const [least, most] = THOUGHT_MS;
    const secret = table().matches("[data-poll]") && !isLast();
    const wait = secret ? least + Math.random() * (most - least) : beat * BEFORE_A_FORCED_CARD;
    return [".hand [data-forced]", wait];
  }
  // Friends deal for themselves, and a tip or a computer's reason is there to be read.
  const dealing = atRest("[data-phase=hand-over][data-deal-next-hand]:not([data-poll])");
  const reading = held || table().querySelector(".tip, .surprise:not(:empty)");
  return dealing && !reading ? ["[value=deal]", beat * TO_READ_A_RESULT] : [];
}

// Not while there is something to read: a sheet, a refusal or a failure.
function carryOn() {
  clearTimeout(timer);
  const [control, wait] = nextStep();
  if (!control) return;
  timer = setTimeout(() => {
    const waiting = document.hidden || document.querySelector("dialog[open], #cause, #trouble:not([hidden]), .chosen");
    if (!waiting && nextStep()[0] === control) table().querySelector(control)?.click();
  }, wait);
}

// A touch or a key holds a result on the table. So does coming back to it, as from its review.
for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => (held = !table().matches(".replaying")), true);
addEventListener("table-shown", () => {
  held = false;
  carryOn();
});
addEventListener("close", carryOn, true);
document.addEventListener("visibilitychange", carryOn);
carryOn();
