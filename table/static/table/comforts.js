// Two settings: a card waits for a second tap, and the last card plays itself.

import { beatOf } from "./flight.js";

const table = () => document.getElementById("table");
let usualPrompt;
let timer;

function playsItself() {
  const wanted = table().matches("[data-play-last-card][data-phase=play]:not(.replaying, [data-lesson])");
  return wanted && table().querySelectorAll(".hand button").length === 1;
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

// Not while there is something to read: a sheet, a refusal or a failure.
function playLastCard() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const waiting = document.querySelector("dialog[open], #cause, #trouble:not([hidden]), .chosen");
    if (playsItself() && !waiting) table().querySelector(".hand button").click();
  }, beatOf(table()) / 2);
}

addEventListener("table-shown", playLastCard);
addEventListener("close", playLastCard, true);
playLastCard();
