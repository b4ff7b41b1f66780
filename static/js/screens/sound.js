// Small synthesised sounds for both games, silent until they are switched on.

import { withStorage } from "../browser.js";

const KEY = "sound";
const toggle = document.getElementById("sound");

const tune = (wave, gap, length, pitches) => pitches.map((hz, i) => [wave, hz, hz, i * gap, length]);
const thunder = (length) => [["sine", 160, 35, 0, length], ["sawtooth", 95, 28, 0, length], ["square", 61, 24, 0, length]];

// Each note is [wave, first Hz, last Hz, start ms, length ms].
const SOUNDS = {
  die: tune("square", 70, 30, [310, 230, 350, 260, 190]),
  hop: [["sine", 380, 620, 0, 80]],
  ladder: tune("triangle", 100, 150, [392, 440, 523, 587, 659, 784]),
  snake: [["sawtooth", 700, 110, 0, 650], ["sine", 715, 120, 0, 650]],
  win: [...tune("triangle", 130, 220, [523, 659, 784]), ["triangle", 1047, 1047, 390, 800], ["sine", 659, 659, 390, 800]],
  swap: [["sine", 300, 480, 0, 100]],
  refusal: tune("triangle", 110, 120, [200, 150]),
  pop: [["sine", 440, 660, 0, 130], ["triangle", 880, 880, 40, 180]],
  made: tune("sine", 55, 200, [784, 1047, 1319, 1568]),
  beam: [["sawtooth", 1500, 180, 0, 280]],
  boom: thunder(450),
  quake: thunder(900),
  thaw: tune("sine", 35, 90, [2637, 3520, 2960, 3951]),
  knock: [["square", 190, 110, 0, 60], ["sine", 140, 80, 0, 110]],
  crumble: tune("sawtooth", 45, 70, [150, 95, 125, 70, 85, 55]),
  unlock: [...tune("square", 70, 25, [900, 620]), ...tune("triangle", 170, 380, [988, 1319])],
  whoosh: [["sine", 720, 240, 0, 260]],
  star: [["triangle", 1047, 1047, 0, 350], ["sine", 2093, 2093, 0, 250]],
  sigh: tune("triangle", 190, 300, [392, 349, 330]),
  inhale: [["sawtooth", 70, 420, 0, 1600], ...tune("square", 400, 200, [880, 880, 880])],
  roar: [["sawtooth", 210, 70, 0, 1400], ["sawtooth", 223, 76, 0, 1400], ["sine", 110, 45, 0, 1400]],
  shimmer: tune("triangle", 40, 160, [1760, 1319, 1568, 1175, 1319, 880, 1047]),
};
const LOUDNESS = { sine: 0.22, triangle: 0.2, square: 0.05, sawtooth: 0.06 };

let on = false;
let audio = null;
let speaker = null;

/** Plays after `delay` ms, `semitones` higher than written. */
export function sound(name, delay = 0, semitones = 0) {
  // A sleeping context would keep the notes, and play them all at once on waking.
  if (!on || audio?.state !== "running" || document.hidden) return;
  const higher = 2 ** (semitones / 12);
  for (const [type, first, last, after, length] of SOUNDS[name]) {
    const start = audio.currentTime + (delay + after) / 1000;
    const end = start + length / 1000;
    const note = new OscillatorNode(audio, { type });
    note.frequency.setValueAtTime(first * higher, start).exponentialRampToValueAtTime(last * higher, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS[type], start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.002, end);
    note.connect(volume).connect(speaker);
    note.start(start);
    note.stop(end);
  }
}

/** Browsers let sound start only from a click or a key. */
async function wake() {
  if (!on) return;
  if (!audio) {
    audio = new AudioContext();
    speaker = new DynamicsCompressorNode(audio); // many blasts at once must not crackle
    speaker.connect(audio.destination);
  }
  await audio.resume();
}

function turn(wanted) {
  on = wanted;
  toggle?.setAttribute("aria-pressed", on);
  for (const icon of toggle?.querySelectorAll("[data-when]") ?? []) {
    icon.toggleAttribute("hidden", icon.dataset.when !== String(on));
  }
}

turn(withStorage(() => localStorage.getItem(KEY)) === "on");
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

if (toggle && window.AudioContext) {
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    turn(!on);
    withStorage(() => localStorage.setItem(KEY, on ? "on" : "off"));
    wake().then(() => sound("pop"));
  });
}
