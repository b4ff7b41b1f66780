// Draws what is only for show: sparks, blasts, points and cheers. Each effect removes itself.

import { lettering } from "./pictures.js";
import { add, boardSize, easeOut, LAYERS, move, sprites, stage } from "./stage.js";
import { sound } from "../../screens/sound.js";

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
  const changes = { zoom: [0.5, 1.9], alpha: [1, 1, 0] };
  show("sparks", cell, changes, { duration: 340, delay, ease: easeOut });
}

/** Bits of a stone or of frost burst out, and drop. */
export function shatter(look, [f, c], delay) {
  const changes = { f: [f, f - 0.1, f + 0.1, f + 0.6], zoom: [0.8, 1.5, 1.8], alpha: [1, 1, 0] };
  show(look, [f, c], changes, { duration: 480, delay });
}

/** A hole swirls as pieces fall through it. */
export function swirl(cell) {
  const changes = { angle: [0, 300], zoom: [0.9, 1.25, 0.9], alpha: [0, 1, 1, 0] };
  show("70", cell, changes, { duration: 450 }, LAYERS.floor);
}

export function float(text, [f, c]) {
  const changes = { f: [f, f - 0.9], zoom: [0.5, 1.15, 1, 1, 1], alpha: [1, 1, 1, 1, 0] };
  show(lettering(text, 0.62, "#fff"), [f, c], changes, { duration: 950, delay: 80 }, LAYERS.words);
}

let latestCheer = null;

/** Writes across the board, `down` of the way from its top, if the page has words by that name. */
export function cheer(name, down) {
  const words = stage().dataset[name];
  if (!words) return false;
  const [rows, columns] = boardSize();
  const look = lettering(words, columns * 0.12, "#ffc93c");
  const fit = Math.min(1, (0.9 * stage().width) / look.width);
  const changes = {
    zoom: [0.2, 1.15, 1, 1, 1, 1, 1, 1.15].map((zoom) => zoom * fit),
    alpha: [0, 1, 1, 1, 1, 1, 1, 0],
  };
  sprites.delete(latestCheer);
  const cell = [rows * down - 0.5, columns / 2 - 0.5];
  latestCheer = show(look, cell, changes, { duration: 1150 }, LAYERS.words);
  return true;
}

function beam({ cell, delay }, angle, wide) {
  const changes = {
    long: [0.04, 0.6, 1, 1].map((part) => part * ACROSS),
    wide: [0.6, 1.1, 0.9, 0.1].map((part) => part * wide),
    alpha: [1, 1, 1, 0],
  };
  const timing = { duration: 380 + 40 * wide, delay };
  show(wide > 2 ? "hot-beam" : "beam", cell, changes, timing).pose.angle = angle;
}

function cross(blast, wide) {
  for (const angle of [0, 90]) beam(blast, angle, wide);
  sparks(blast.cell, blast.delay);
}

function ring({ cell, delay }, look, size, duration, growth = 1) {
  const changes = { zoom: [0.15 * size, growth * size], alpha: [1, 1, 1, 0] };
  show(look, cell, changes, { duration, delay, ease: growth > 1 ? null : easeOut });
}

function rays(blast) {
  const { cell, delay, targets } = blast;
  const reach = [0, 1, 1, 1];
  for (const [f, c] of targets) {
    const [df, dc] = [f - cell[0], c - cell[1]];
    const changes = {
      f: reach.map((part) => cell[0] + (part * df) / 2),
      c: reach.map((part) => cell[1] + (part * dc) / 2),
      long: reach.map((part) => part * Math.hypot(df, dc)),
      alpha: [1, 1, 1, 0],
    };
    const { pose } = show("ray", cell, changes, { duration: 480, delay });
    Object.assign(pose, { wide: 0.2, angle: (Math.atan2(df, dc) * 180) / Math.PI });
  }
  ring(blast, "rainbow", 2.6, 480);
}

function shake(percent, delay) {
  const jolt = (n) => `translate(${n * percent}%, ${-n * percent * 0.6}%)`;
  stage().animate({ transform: [0, 1, -0.8, 0.5, -0.3, 0].map(jolt) }, { duration: 300, delay });
}

function show(look, cell, changes, timing, layer = LAYERS.effects) {
  const sprite = add(look, cell, layer);
  move(sprite, changes, { ...timing, enters: true, leaves: true });
  return sprite;
}
