// Plays a move's events on a stage that covers the board, which is already in its final state.

import { collect, hold, release, releaseSoon, score, spend } from "./counters.js";
import { BLASTS, cheer, explode, float, shatter, sparks, swirl } from "./effects.js";
import { SLIDE } from "./lean.js";
import { lettering } from "./pictures.js";
import {
  add,
  boardSize,
  easeIn,
  easeOut,
  empty,
  LAYERS,
  measure,
  measureAgain,
  move,
  sprites,
  stage,
  until,
} from "./stage.js";
import { animated, whileMoving } from "../../screens/motion.js";
import { sound } from "../../screens/sound.js";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]; // semitones: each wave pops a note higher
const MOST_SPARKS = 20; // in a wave
const BOUNCE = 130;
const HOLE = 70;
const GOALS = { 1: "line", 2: "line", 3: "bomb", 4: "colour-bomb" }; // by a special's tens

let pieces = new Map(); // the sprites, by "row,column"
let frost = new Map();
let holes = [];
let pace = 1; // durations shrink as a cascade goes on

/** Cuts any animation short, so that what is clicked is what is there. */
export function finish() {
  empty();
  uncover();
  release();
}

/** Shows the board's pictures unseen, so that the first move doesn't wait for them to be painted. */
export function prepare(board) {
  if (!animated() || !stage()) return;
  measure();
  const looks = board.flatMap(([, , gem, layers]) => [gem, ...(layers ? [`frost-${layers}`] : [])]);
  const names = [...new Set(looks), "sparks"].map(String);
  for (const look of [...names, lettering("+0123456789", 0.62, "#fff")]) {
    const unseen = add(look, [0, 0], LAYERS.effects, { alpha: 0 });
    move(unseen, { zoom: [1, 2] }, { duration: 300, leaves: true });
  }
}

/**
 * `board` lists the cells before the move as [row, column, piece, frost], and `counts` is what the
 * counters read then. `slid` ms of the swap have been shown already.
 */
export async function replay(board, counts, slid) {
  const events = JSON.parse(document.getElementById("gems")?.dataset.events ?? "[]");
  if (!events.length || !board.length) return;
  if (!animated()) return soundOnly(events);
  pace = 1;
  lay(board);
  hold(counts);
  await whileMoving(play(events, slid));
}

async function play(events, slid) {
  const own = pieces;
  try {
    for (const [i, event] of events.entries()) {
      const ends = SCENES[event.type](event, { slid, after: events[i - 1]?.type });
      await until(Math.max(0, ...ends)); // it rejects if the move is cut short
    }
    releaseSoon();
  } finally {
    if (own === pieces) uncover(); // or else the stage belongs to the next move by now
  }
}

function soundOnly(events) {
  const waves = events.filter(({ type }) => type === "Cleared").slice(0, SCALE.length);
  waves.forEach((wave, i) => {
    soundsOf(wave, 140 * i);
    if (wave.blasts?.length) sound(BLASTS[wave.blasts[0].shape].noise, 140 * i);
  });
}

function soundsOf({ wave, gems, made, stones, keys, frost }, delay) {
  if (gems.length) sound("pop", delay, SCALE[wave - 1] ?? SCALE.at(-1));
  if (made?.length) sound("made", delay + 120);
  if (stones?.length) sound(stones.every(([, , left]) => left) ? "knock" : "crumble", delay + 60);
  if (frost?.length) sound("thaw", delay + 60);
  if (keys?.length) sound("unlock", delay);
}

/** Each starts what an event shows, and gives the times at which its parts end. */
const SCENES = {
  Swapped({ p, q }, { slid }) {
    const slide = (sprite, from, to) => {
      put(sprite, ...to);
      const changes = { f: [from[0], to[0]], c: [from[1], to[1]] };
      return move(sprite, changes, { duration: SLIDE, delay: -slid });
    };
    const [a, b] = [take(...p), take(...q)];
    return [slide(a, p, q), slide(b, q, p)];
  },

  Charged({ gems }, { after }) {
    const finale = after === "Finale";
    if (!finale) sound("made");
    return gems.map(([f, c, gem], i) => {
      const delay = finale ? spend([f, c], i) : (400 * i) / gems.length;
      if (finale) sound("hop", delay, SCALE[i]);
      move(take(f, c), { alpha: [1, 0] }, { duration: 120, delay, leaves: true });
      if (i < MOST_SPARKS) sparks([f, c], delay);
      return appear(f, c, gem, delay);
    });
  },

  Cleared(event) {
    const { wave, gems, points, blasts = [], made = [] } = event;
    pace = Math.max(0.35, 0.9 ** (wave - 1));
    soundsOf(event, 0);
    if (gems.length) announce(wave, gems, points);
    const chain = timed(blasts, gems);
    chain.forEach(explode);
    const hit = (f, c) => whenHit(chain, f, c, Number(pieces.get(`${f},${c}`).look));
    for (const [f, c, left] of event.frost ?? []) thaw(f, c, left, hit(f, c));
    return [
      ...(event.stones ?? []).map(([f, c, left]) => crack(f, c, left, hit(f, c))),
      ...(event.keys ?? []).map(([f, c]) => leave(f, c)),
      ...pop(gems, gathering(gems, made), hit),
      ...made.map(([f, c, gem]) => {
        sparks([f, c], 170 * pace);
        collect(GOALS[Math.floor(gem / 10)], gem, [f, c], 300 * pace);
        return appear(f, c, gem, 150 * pace);
      }),
    ];
  },

  Fell({ falls, new: arrivals }) {
    // New gems queue above the board, the lowest first.
    const start = (f, c) => -1 - arrivals.filter((other) => other[1] === c && other[0] > f).length;
    const drops = [
      ...falls.map(([c, from, to]) => [take(from, c), from, to, c]),
      ...arrivals.map(([f, c, gem]) => [create(gem), start(f, c), f, c]),
    ];
    // Only a gap in the middle of a column: those at its top are just the board's outline.
    const crossed = holes.filter(([f, c]) =>
      drops.some(([, from, to, column]) => column === c && from >= 0 && from < f && f < to),
    );
    crossed.forEach(swirl);
    if (crossed.length) sound("whoosh");
    return drops.map((fall) => drop(...fall));
  },

  Finale() {
    pace = 1;
    cheer("finale", 0.5);
    sound("ladder");
    return [performance.now() + 600];
  },

  Shuffled({ rows }) {
    sound("shimmer");
    cheer("shuffled", 0.5);
    const middle = boardSize().map((cells) => cells / 2 - 0.5);
    const gems = rows.flatMap((row, f) => row.map((gem, c) => [f, c, gem]));
    return gems
      .filter(([, , gem]) => isGem(gem))
      .map(([f, c, gem]) => {
        sprites.delete(take(f, c));
        const changes = { f: [middle[0], f], c: [middle[1], c] };
        return move(put(create(gem), f, c), changes, { duration: 700, ease: easeOut });
      });
  },

  Stuck: () => [],
};

const isGem = (piece) => piece < 50;

/** Floats the points from the middle of what was cleared, and keeps any cheer out of their way. */
function announce(wave, gems, points) {
  const [rows, columns] = boardSize();
  const middle = (axis) => gems.reduce((sum, gem) => sum + gem[axis], 0) / gems.length;
  const f = Math.max(0.9, middle(0) - 0.6);
  float(`+${points}`, [f, Math.min(Math.max(0.5, middle(1)), columns - 1.5)]);
  score(points);
  if (cheer(`cheer${wave}`, f < rows / 2 ? 0.7 : 0.2)) sound("made", 120, wave - 3);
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
    if (BLASTS[shape].over(df, dc, isGem(gem) && gem % 10 === kind)) times.push(delay + travel);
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

/** Gems burst, or slide into the special that they make. */
function pop(gems, homes, hit) {
  const sparkEvery = Math.ceil(gems.length / MOST_SPARKS);
  return gems.map(([f, c, gem]) => {
    const home = homes.get(`${f},${c}`);
    const delay = home ? 0 : hit(f, c);
    collect(`gem-${gem % 10}`, gem % 10, [f, c], delay);
    if (home) {
      const changes = { f: [f, home[0]], c: [c, home[1]], zoom: [1, 0.7], alpha: [1, 1, 1, 0] };
      return move(take(f, c), changes, { duration: 200 * pace, ease: easeIn, leaves: true });
    }
    if ((f + c) % sparkEvery === 0) sparks([f, c], delay + 70 * pace);
    const timing = { duration: 230 * pace, delay, leaves: true };
    return move(take(f, c), { zoom: [1, 1.25, 0.7, 0] }, timing);
  });
}

function thaw(f, c, left, delay) {
  const timing = { duration: 200, delay, leaves: true };
  const layer = frost.get(`${f},${c}`); // none, if a dragon breathed it while the swap was on its way
  if (layer) move(layer, { zoom: [1, 1.2], alpha: [1, 0] }, timing);
  if (left) frost.set(`${f},${c}`, add(`frost-${left}`, [f, c], LAYERS.floor));
  shatter("shards", [f, c], delay);
  collect("frost", "frost-2", [f, c], delay);
}

function crack(f, c, left, delay) {
  const shudder = { duration: 200 * pace, delay, leaves: true };
  const end = move(take(f, c), { angle: [0, -12, 10, -6, 0], zoom: [1, 1.1, 1] }, shudder);
  const broken = delay + shudder.duration;
  shatter("rubble", [f, c], broken - 40);
  if (left) move(put(create(left), f, c), {}, { duration: 1, delay: broken, enters: true });
  else collect("stones", 51, [f, c], broken);
  return end;
}

/** A key turns in its lock, and drops out of the board. */
function leave(f, c) {
  const changes = {
    f: [f, f - 0.25, f - 0.25, f + 0.5],
    zoom: [1, 1.4, 1.4, 0.5],
    long: [1, 1, 0.1, 1, 1],
    alpha: [1, 1, 1, 1, 0],
  };
  sparks([f, c], 200);
  collect("keys", 60, [f, c], 450);
  return move(take(f, c), changes, { duration: 520, leaves: true });
}

function drop(sprite, from, to, c) {
  const fall = 165 * Math.sqrt(to - from);
  const landing = fall / (fall + BOUNCE);
  const f = (t) =>
    t < landing
      ? from + (to - from) * (t / landing) ** 2
      : to - 0.1 * Math.sin((Math.PI * (t - landing)) / (1 - landing));
  return move(put(sprite, to, c), { f }, { duration: (fall + BOUNCE) * pace });
}

function appear(f, c, gem, delay) {
  const timing = { duration: 260 * pace, delay, enters: true };
  return move(put(create(gem), f, c), { zoom: [0, 1.45, 1] }, timing);
}

/** Copies the board onto the stage, and hides it. */
function lay(board) {
  [pieces, frost, holes] = [new Map(), new Map(), []];
  for (const [f, c, gem, layers] of board) {
    if (gem === HOLE) holes.push([f, c]);
    else put(create(gem), f, c);
    if (layers) frost.set(`${f},${c}`, add(`frost-${layers}`, [f, c], LAYERS.floor));
  }
  stage().classList.add("playing");
  measureAgain();
}

/** Shows the board again. The last effects play out over it. */
function uncover() {
  for (const sprite of [...pieces.values(), ...frost.values()]) sprites.delete(sprite);
  stage()?.classList.remove("playing");
}

const create = (gem) => add(String(gem), [0, 0], LAYERS.pieces);

function put(sprite, f, c) {
  Object.assign(sprite.pose, { f, c });
  pieces.set(`${f},${c}`, sprite);
  return sprite;
}

function take(f, c) {
  const sprite = pieces.get(`${f},${c}`);
  pieces.delete(`${f},${c}`);
  return sprite;
}
