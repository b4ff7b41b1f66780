// Plays a move's events on a stage that covers the board, which is already in its final state.

import { at, BLASTS, cheer, explode, float, sizes, sparks, stage } from "./effects.js";
import { SLIDE } from "./lean.js";
import { animated, whileMoving } from "../../screens/motion.js";
import { sound } from "../../screens/sound.js";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]; // semitones: each wave pops a note higher
const MOST_SPARKS = 20; // in a wave
const GRAVITY = "cubic-bezier(.33, 0, .67, .33)"; // exactly a parabola
const BOUNCE = 130;

let sprites = new Map(); // by "row,column"
let size = { rows: 0, columns: 0 };
let pace = 1; // durations shrink as a cascade goes on

/** Cuts any animation short, so that what is clicked is what is there. */
export function finish() {
  for (const animation of stage()?.getAnimations({ subtree: true }) ?? []) animation.cancel();
  stage()?.replaceChildren();
  clear();
}

/** `before` lists the gems as [row, column, gem]. `slid` ms of the swap have been shown already. */
export async function replay(before, slid) {
  const events = JSON.parse(document.getElementById("gems")?.dataset.events ?? "[]");
  if (!events.length || !before.length) return;
  if (!animated()) return soundOnly(events);
  size = { rows: before.at(-1)[0] + 1, columns: before.at(-1)[1] + 1 };
  pace = 1;
  stage().style.fontSize = `${stage().offsetWidth / size.columns}px`;
  lay(before);
  await whileMoving(play(events, slid));
}

async function play(events, slid) {
  const own = sprites;
  try {
    // A cancelled animation rejects, which ends the loop.
    for (const event of events)
      await Promise.all(SCENES[event.type](event, slid).map((a) => a.finished));
  } finally {
    // By now the stage may belong to the next move.
    if (own === sprites) clear();
  }
}

function soundOnly(events) {
  const waves = events.filter(({ type }) => type === "Cleared").slice(0, SCALE.length);
  waves.forEach(({ wave, blasts, made }, i) => {
    sound("pop", 140 * i, note(wave));
    if (blasts?.length) sound(BLASTS[blasts[0].shape].noise, 140 * i);
    if (made?.length) sound("made", 140 * i);
  });
}

const note = (wave) => SCALE[wave - 1] ?? SCALE.at(-1);

const SCENES = {
  Swapped({ p, q }, slid) {
    const slide = (sprite, from, to) => {
      put(sprite, ...to);
      return sprite.animate(
        { transform: [at(...from), at(...to)] },
        { duration: SLIDE, delay: -slid },
      );
    };
    const [a, b] = [take(...p), take(...q)];
    return [slide(a, p, q), slide(b, q, p)];
  },

  Charged({ gems }) {
    sound("made");
    return gems.map(([f, c, gem], i) => {
      const delay = (400 * i) / gems.length;
      vanish(take(f, c), { opacity: [1, 0] }, { duration: 120, delay });
      if (i < MOST_SPARKS) sparks([f, c], delay);
      return appear(f, c, gem, delay);
    });
  },

  Cleared({ wave, gems, points, blasts = [], made = [] }) {
    pace = Math.max(0.35, 0.9 ** (wave - 1));
    sound("pop", 0, note(wave));
    if (made.length) sound("made", 120);
    announce(wave, gems, points);
    const chain = timed(blasts, gems);
    chain.forEach(explode);
    const homes = gathering(gems, made);
    const sparkEvery = Math.ceil(gems.length / MOST_SPARKS);
    const going = gems.map(([f, c, gem]) => {
      const home = homes.get(`${f},${c}`);
      if (home) {
        const frames = { transform: [at(f, c), at(...home, 0.7)], opacity: [1, 1, 1, 0] };
        return vanish(take(f, c), frames, { duration: 200 * pace, easing: "ease-in" });
      }
      const delay = whenHit(chain, f, c, gem);
      if ((f + c) % sparkEvery === 0) sparks([f, c], delay + 70 * pace);
      const frames = { transform: sizes([f, c], [1, 1.25, 0.7, 0]) };
      return vanish(take(f, c), frames, { duration: 230 * pace, delay });
    });
    for (const [f, c] of made) sparks([f, c], 170 * pace);
    return [...going, ...made.map(([f, c, gem]) => appear(f, c, gem, 150 * pace))];
  },

  Fell({ falls, new: arrivals }) {
    const height = (column) => arrivals.filter(([, c]) => c === column).length;
    return [
      ...falls.map(([c, from, to]) => drop(take(from, c), from, to, c)),
      ...arrivals.map(([f, c, gem]) => drop(create(gem), f - height(c), f, c)),
    ];
  },

  Shuffled({ rows }) {
    sound("shimmer");
    lay(
      rows.flatMap((row, f) => row.map((gem, c) => [f, c, gem])),
      sprites,
    );
    const middle = at(size.rows / 2 - 0.5, size.columns / 2 - 0.5);
    return [...sprites.values()].map((sprite) =>
      sprite.animate(
        { transform: [middle, sprite.style.transform] },
        { duration: 700, easing: "ease-out" },
      ),
    );
  },
};

/** Floats the points from the middle of what was cleared, and keeps any cheer out of their way. */
function announce(wave, gems, points) {
  const middle = (axis) => gems.reduce((sum, gem) => sum + gem[axis], 0) / gems.length;
  const f = Math.max(0.9, middle(0) - 0.6);
  float(`+${points}`, [f, Math.min(Math.max(0.5, middle(1)), size.columns - 1.5)]);
  cheer(wave, [size.rows * (f < size.rows / 2 ? 0.7 : 0.2) - 0.5, size.columns / 2 - 0.5]);
}

/** The blasts go off one after another, closer together when there are many. */
function timed(blasts, gems) {
  const gap = Math.min(170, 1100 / blasts.length) * pace;
  return blasts.map((blast, i) => ({
    ...blast,
    delay: i * gap,
    targets: gems.filter(([, , gem]) => gem % 10 === blast.kind),
  }));
}

/** A special stays until it goes off, and any other gem until the first blast reaches it. */
function whenHit(chain, f, c, gem) {
  const times = [];
  for (const { shape, cell, kind, delay } of chain) {
    const [df, dc] = [Math.abs(f - cell[0]), Math.abs(c - cell[1])];
    if (df + dc === 0) return delay + (shape === "kind" ? 260 : 0);
    const travel = shape === "kind" ? 220 : Math.hypot(df, dc) * (shape === "board" ? 60 : 22);
    if (BLASTS[shape].over(df, dc, gem % 10 === kind)) times.push(delay + travel);
  }
  return times.length ? Math.min(...times) : 0;
}

/** For each gem that touches a new special through others of its kind, that special's cell. */
function gathering(gems, made) {
  const kinds = new Map(gems.map(([f, c, gem]) => [`${f},${c}`, gem % 10]));
  const homes = new Map();
  function spread(f, c, kind, home) {
    if (kinds.get(`${f},${c}`) !== kind || homes.has(`${f},${c}`)) return;
    homes.set(`${f},${c}`, home);
    for (const [df, dc] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])
      spread(f + df, c + dc, kind, home);
  }
  for (const [f, c] of made) spread(f, c, kinds.get(`${f},${c}`), [f, c]);
  return homes;
}

function drop(sprite, from, to, c) {
  put(sprite, to, c);
  const fall = 165 * Math.sqrt(to - from);
  const duration = fall + BOUNCE;
  const frames = [
    { transform: at(from, c), easing: GRAVITY },
    { transform: at(to + 0.04, c), offset: fall / duration, easing: "ease-out" },
    { transform: at(to - 0.1, c), offset: (fall + BOUNCE / 2) / duration, easing: "ease-in" },
    { transform: at(to, c) },
  ];
  return sprite.animate(frames, duration * pace);
}

function appear(f, c, gem, delay) {
  const sprite = create(gem);
  put(sprite, f, c);
  const frames = { transform: sizes([f, c], [0, 1.45, 1]) };
  return sprite.animate(frames, { duration: 260 * pace, delay, fill: "backwards" });
}

function vanish(sprite, frames, timing) {
  const animation = sprite.animate(frames, { ...timing, fill: "forwards" });
  animation.onfinish = () => sprite.remove();
  return animation;
}

function clear() {
  for (const sprite of stage()?.querySelectorAll(".gem") ?? []) sprite.remove();
  stage()?.classList.remove("playing");
}

function lay(gems, into = new Map()) {
  clear();
  stage().classList.add("playing"); // which hides the board's own gems
  sprites = into;
  for (const [f, c, gem] of gems) put(create(gem), f, c);
}

function create(gem) {
  const sprite = Object.assign(document.createElement("span"), { className: "gem" });
  sprite.dataset.value = gem;
  return stage().appendChild(sprite);
}

function put(sprite, f, c) {
  sprite.style.transform = at(f, c);
  sprites.set(`${f},${c}`, sprite);
}

function take(f, c) {
  const sprite = sprites.get(`${f},${c}`);
  sprites.delete(`${f},${c}`);
  return sprite;
}
