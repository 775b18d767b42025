// Quiet sounds, made on the spot with Web Audio. The switch is kept by this browser alone, since
// a phone on a bus and a computer at home want different things.

import { beatOf } from "./flight.js";

const KEY = "euchre-sound";
const VOLUME = 0.5;
const [A3, C4, E4, G4, A4, C5, E5, G5, C6] = [220, 262, 330, 392, 440, 523, 659, 784, 1047];

const button = document.getElementById("sound");
const table = () => document.getElementById("table");
const isOn = () => button.getAttribute("aria-pressed") === "true";
let audio;
let hiss;
let out; // of the sounds that are playing, or are due to

// A source that swells and dies away, `at` so many seconds from now.
function sound(source, shaped, { at, lasts, loudness }) {
  const start = audio.currentTime + at;
  const swell = new GainNode(audio, { gain: 0 });
  swell.gain.setValueAtTime(0, start);
  swell.gain.linearRampToValueAtTime(loudness, start + Math.min(0.012, lasts / 4));
  swell.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  shaped.connect(swell).connect(out);
  source.start(start);
  source.stop(start + lasts);
}

// Card on cloth: a breath of noise around one pitch.
function brush(frequency, lasts, at = 0) {
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  sound(noise, noise.connect(band), { at, lasts, loudness: 0.5 });
}

function chime(frequencies, apart = 0.11) {
  frequencies.forEach((frequency, number) => {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    sound(tone, tone, { at: number * apart, lasts: 0.6, loudness: 0.16 });
  });
}

const scoredByUs = () => table().querySelector(":is(.result, .finale).us");

// By the kind of beat. `beat` is the pace's, in seconds.
const SOUNDS = {
  deal(beat) {
    for (let packet = 0; packet < 9; packet++) brush(2600 + 300 * (packet % 3), 0.11, (0.13 + packet * 0.15) * beat);
  },
  card: () => brush(1500, 0.12),
  discard: () => brush(1100, 0.12),
  gift: () => brush(2200, 0.2),
  spare: () => SOUNDS.discard(),
  "pick-up": () => brush(2200, 0.2),
  "turn-down": () => brush(2200, 0.1),
  swept: () => brush(800, 0.45),
  moment: () => chime(scoredByUs() ? [C5, E5, G5, C6] : [E4, C4, A3], 0.09),
  victory: () => chime([G4, C5, E5, G5, E5, G5, C6], 0.13),
  end() {
    if (table().querySelector(".result, .finale")) chime(scoredByUs() ? [E5, G5] : [A4, E4], 0.14);
    else if (table().matches(":not([data-phase=waiting])")) SOUNDS.turn();
  },
  turn: () => chime([G5]),
};

function play(kind) {
  // A browser holds sounds back until the first tap, and would then let them all out at once.
  if (!isOn() || audio?.state !== "running") return;
  SOUNDS[kind]?.(beatOf(table()) / 1000);
}

// Nothing that was due is heard.
function hush() {
  out?.disconnect();
  out = new GainNode(audio, { gain: VOLUME });
  out.connect(audio.destination);
}

function wake() {
  if (!isOn()) return;
  if (!audio) {
    audio = new AudioContext();
    hiss = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1), 0);
    hush();
  }
  return audio.resume();
}

// A browser that blocks storage throws at the very mention of it. The switch then lasts for the page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const showSwitch = () => button.setAttribute("aria-pressed", withStorage((kept) => kept.getItem(KEY)) === "on");

button.addEventListener("click", async () => {
  button.setAttribute("aria-pressed", !isOn());
  withStorage((kept) => (isOn() ? kept.setItem(KEY, "on") : kept.removeItem(KEY)));
  if (audio) hush();
  await wake();
  play("turn");
});
addEventListener("storage", showSwitch); // another tab's
addEventListener("click", wake, true);
addEventListener("keydown", wake, true);
addEventListener("beat", ({ detail: kind }) => play(kind));
addEventListener("replay-skipped", () => audio && hush());
addEventListener("turn-unseen", () => play("turn"));
showSwitch();
button.hidden = false;
if (navigator.userActivation.hasBeenActive) wake();
