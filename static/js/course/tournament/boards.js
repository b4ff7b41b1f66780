// Plays the latest move of each bot's board of gems, on a canvas for each.
//
// The game's own animation has one stage, with sparks and sounds. This has up to ten, and none.

import { isPainted, lettering, picture, setCellSize } from "../../games/gems/pictures.js";
import { animated } from "../../screens/motion.js";
import { aroundUpdates, game } from "../../screens/screen.js";

const LENGTHS = { Swapped: 300, Charged: 200, Cleared: 300, Fell: 300, Shuffled: 300 }; // ms
const USUAL_BEAT = 1.8; // seconds, on a screen that isn't told
const SHARE = 0.85; // of a beat, into which a long cascade is squeezed
const SPARING = 50; // ms between two frames, while the bots need this computer's processor

const films = new WeakMap(); // by canvas
let frame = 0;
let drawnAt = 0;

/** Each changes the rows as an event does, and gives the gems that move, with their poses in time. */
const EVENTS = {
  Swapped(rows, { p, q }) {
    [rows[p[0]][p[1]], rows[q[0]][q[1]]] = [rows[q[0]][q[1]], rows[p[0]][p[1]]];
    return [sliding(rows, q, p), sliding(rows, p, q)];
  },
  Charged: (rows, { gems }) => gems.map((gem) => growing(rows, gem)),
  Cleared(rows, { gems, made = [] }) {
    for (const [f, c] of gems) rows[f][c] = 0;
    const popping = gems.map(([f, c, gem]) => ({ gem, at: (t) => [f, c, (1 - t) * (1 + 2.5 * t)] }));
    return [...popping, ...made.map((gem) => growing(rows, gem))];
  },
  Fell(rows, { falls, new: arrivals }) {
    for (const [c, from, to] of falls) rows[to][c] = rows[from][c];
    for (const [f, c, gem] of arrivals) rows[f][c] = gem;
    const above = (f, c) => f - arrivals.filter((it) => it[1] === c).length;
    return [
      ...falls.map(([c, from, to]) => sliding(rows, [from, c], [to, c])),
      ...arrivals.map(([f, c]) => sliding(rows, [above(f, c), c], [f, c])),
    ];
  },
  Shuffled: (rows, shuffled) => cellsOf(shuffled.rows).map((gem) => growing(rows, gem)),
};

function sliding(rows, from, [f, c]) {
  const at = (t) => [from[0] + (f - from[0]) * t * t, from[1] + (c - from[1]) * t * t, 1];
  return { gem: rows[f][c], cell: `${f},${c}`, at };
}

function growing(rows, [f, c, gem]) {
  rows[f][c] = gem;
  return { gem, cell: `${f},${c}`, at: (t) => [f, c, t] };
}

const cellsOf = (rows) => rows.flatMap((row, f) => row.map((gem, c) => [f, c, gem]));

function atRest(rows, moving = []) {
  const busy = new Set(moving.map((it) => it.cell));
  const still = cellsOf(rows).filter(([f, c, gem]) => gem && !busy.has(`${f},${c}`));
  return still.map(([f, c, gem]) => ({ gem, at: () => [f, c, 1] }));
}

/** A move as shots, each with its start, its end and all its gems. The last is the server's board. */
function shotsOf({ before, events, after }, seconds) {
  const rows = JSON.parse(before);
  const played = animated() ? JSON.parse(events).filter(({ type }) => type in EVENTS) : [];
  const whole = played.reduce((sum, { type }) => sum + LENGTHS[type], 0);
  const pace = Math.min(1.5, (1000 * seconds * SHARE) / whole);
  let [end, points] = [performance.now(), 0];
  const shots = played.map((event) => {
    const moving = EVENTS[event.type](rows, event);
    points += event.points ?? 0;
    const [start, gems] = [end, [...atRest(rows, moving), ...moving]];
    return { start, end: (end += pace * LENGTHS[event.type]), gems, points };
  });
  return [...shots, { start: end, end: Infinity, gems: atRest(JSON.parse(after)), points: 0 }];
}

function update() {
  const seconds = Number(game().querySelector("[data-cue]")?.dataset.seconds ?? USUAL_BEAT);
  const canvases = [...game().querySelectorAll("[data-after] canvas")];
  const side = Math.round((canvases[0]?.clientWidth ?? 0) * Math.min(devicePixelRatio, 2));
  for (const canvas of canvases) {
    const { dataset } = canvas.parentElement;
    if (films.get(canvas)?.after !== dataset.after) {
      const size = JSON.parse(dataset.after).length;
      films.set(canvas, { after: dataset.after, size, shots: shotsOf(dataset, seconds) });
    }
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    films.get(canvas).isDone = false;
  }
  frame ||= requestAnimationFrame(tick);
}

function tick(now) {
  const unfinished = [...game().querySelectorAll("[data-after] canvas")].filter((it) => !films.get(it).isDone);
  if (now - drawnAt >= SPARING || !game().matches(".working")) {
    drawnAt = now;
    for (const canvas of unfinished) draw(canvas.getContext("2d"), films.get(canvas));
  }
  frame = unfinished.length && requestAnimationFrame(tick);
}

function draw(pen, film) {
  const [now, { width }] = [performance.now(), pen.canvas];
  const [shot, cell] = [film.shots.find(({ end }) => now < end), width / film.size];
  setCellSize(Math.ceil(cell));
  pen.clearRect(0, 0, width, width);
  for (const { gem, at } of shot.gems) {
    const [f, c, zoom] = at((now - shot.start) / (shot.end - shot.start));
    const [image, side] = [picture(String(gem)), Math.ceil(cell) * zoom];
    const corner = (place) => Math.round((place + 0.5) * cell - side / 2);
    pen.drawImage(image, corner(c), corner(f), side, side);
  }
  if (shot.points) {
    shot.words ??= lettering(`+${shot.points}`, 1.2, "#fff");
    pen.drawImage(shot.words, Math.round((width - shot.words.width) / 2), 0);
  }
  film.isDone = shot.end === Infinity && shot.gems.every(({ gem }) => isPainted(String(gem)));
}

aroundUpdates(() => update);
addEventListener("resize", update);
update();
