// Draws what is only for show: sparks, blasts, points and cheers. Each effect removes itself.

import { sound } from "../../screens/sound.js";

export const stage = () => document.getElementById("stage");

/** The transform that puts a gem or an effect on a cell, at some size and angle. */
export function at(f, c, scale = 1, degrees = 0) {
  return `translate(${c * 100}%, ${f * 100}%) rotate(${degrees}deg) scale(${scale})`;
}

/** The transforms of something that stays on a cell and changes size. */
export const sizes = (cell, scales, degrees) => scales.map((scale) => at(...cell, scale, degrees));

const ACROSS = 24; // cells: from any cell, past both edges of the largest board

/** Each shape of blast: its sound, its picture, and whether it passes over a gem so far away. */
export const BLASTS = {
  row: { noise: "beam", over: (df) => df === 0, draw: (blast) => beam(blast, 0, 1) },
  column: { noise: "beam", over: (_, dc) => dc === 0, draw: (blast) => beam(blast, 90, 1) },
  cross: {
    noise: "beam",
    over: (df, dc) => df === 0 || dc === 0,
    draw: (blast) => cross(blast, 1.2),
  },
  "wide-cross": {
    noise: "quake",
    over: (df, dc) => df <= 1 || dc <= 1,
    draw: (blast) => cross(blast, 3.4),
  },
  bomb: {
    noise: "boom",
    over: (df, dc) => df <= 1 && dc <= 1,
    draw: (blast) => ring(blast, "fire", 4, 400),
  },
  "big-bomb": {
    noise: "quake",
    over: (df, dc) => df <= 2 && dc <= 2,
    draw: (blast) => ring(blast, "fire", 7, 600),
  },
  kind: { noise: "shimmer", over: (df, dc, ofItsKind) => ofItsKind, draw: rays },
  board: { noise: "quake", over: () => true, draw: (blast) => ring(blast, "rainbow", 6, 800, 4) },
};

export function explode(blast) {
  const { noise, draw } = BLASTS[blast.shape];
  sound(noise, blast.delay);
  draw(blast);
  if (noise === "boom" || noise === "quake") shake(noise === "boom" ? 0.5 : 1.2, blast.delay);
}

export function sparks(cell, delay) {
  const frames = { transform: sizes(cell, [0.5, 1.9]), opacity: [1, 1, 0] };
  show("sparks", frames, { duration: 340, delay, easing: "ease-out" });
}

export function float(text, [f, c]) {
  const transform = [0.5, 1.15, 1, 1, 1].map((scale, i) => at(f - (0.9 * i) / 4, c, scale));
  const frames = { transform, opacity: [1, 1, 1, 1, 0] };
  show("points", frames, { duration: 950, delay: 80 }).textContent = text;
}

/** Celebrates the waves that the page has a word for. */
export function cheer(wave, cell) {
  const word = stage().dataset[`cheer${wave}`];
  if (!word) return;
  stage().querySelector(".cheer")?.remove();
  const transform = sizes(cell, [0.2, 1.15, 1, 1, 1.15], -5);
  const frames = { offset: [0, 0.14, 0.24, 0.8, 1], transform, opacity: [0, 1, 1, 1, 0] };
  show("cheer", frames, { duration: 1150 }).textContent = word;
  sound("made", 120, wave - 3);
}

function beam({ cell, delay }, angle, wide) {
  const transform = sizes(cell, [".04, .6", ".6, 1.1", "1, .9", "1, .1"], angle);
  const frames = { transform, opacity: [1, 1, 1, 0] };
  const style = { "--long": ACROSS, "--wide": wide };
  show(wide > 2 ? "beam hot" : "beam", frames, { duration: 380 + 40 * wide, delay }, style);
}

function cross(blast, wide) {
  for (const angle of [0, 90]) beam(blast, angle, wide);
  sparks(blast.cell, blast.delay);
}

function ring({ cell, delay }, look, size, duration, growth = 1) {
  const timing = { duration, delay, easing: growth > 1 ? "linear" : "ease-out" };
  const frames = { transform: sizes(cell, [0.15, growth]), opacity: [1, 1, 1, 0] };
  show(look, frames, timing, { "--long": size, "--wide": size });
}

function rays(blast) {
  const { cell, delay, targets } = blast;
  for (const [f, c] of targets) {
    const [df, dc] = [f - cell[0], c - cell[1]];
    const angle = (Math.atan2(df, dc) * 180) / Math.PI;
    const style = { "--long": Math.hypot(df, dc), "--wide": 0.2 };
    const frames = { transform: sizes(cell, ["0, 1", 1, 1, 1], angle), opacity: [1, 1, 1, 0] };
    show("ray", frames, { duration: 480, delay }, style);
  }
  ring(blast, "rainbow", 2.6, 480);
}

function shake(percent, delay) {
  const jolt = (n) => `translate(${n * percent}%, ${-n * percent * 0.6}%)`;
  stage().animate({ transform: [0, 1, -0.8, 0.5, -0.3, 0].map(jolt) }, { duration: 300, delay });
}

function show(look, frames, timing, style = {}) {
  const effect = Object.assign(document.createElement("span"), { className: `effect ${look}` });
  for (const [name, value] of Object.entries(style)) effect.style.setProperty(name, value);
  stage().appendChild(effect).animate(frames, timing).onfinish = () => effect.remove();
  return effect;
}
