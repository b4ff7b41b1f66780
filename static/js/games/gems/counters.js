// Runs the counters beside the board up to what they already say, as pieces fly to them.
//
// A counter's `data-count` and its text are final. `data-shown` is drawn over them meanwhile.

import { boardSize, stage } from "./stage.js";

const FLIGHT = 550;
const MOST_FLYING = 8; // at once: each is a layer for the browser
const SPENDING = 110; // ms between the spare moves of a finale

const fliers = new Set();
let releasing = 0;

const counters = () => [...document.querySelectorAll("[data-counter]")];
const running = (name) => document.querySelector(`[data-counter="${name}"][data-shown]`);

export function readCounters() {
  return new Map(counters().map(({ dataset }) => [dataset.counter, dataset.count]));
}

/** Puts them back to what they read before the move. A move is spent at once. */
export function hold(before) {
  for (const { dataset } of counters()) {
    const shown = dataset.counter === "moves" ? undefined : before.get(dataset.counter);
    if (shown !== undefined && String(shown) !== dataset.count) dataset.shown = shown;
  }
}

/** Once the last pieces have landed. A count may hold more than the waves gave, such as a prize. */
export function releaseSoon() {
  releasing = setTimeout(release, 2 * FLIGHT);
}

export function release() {
  clearTimeout(releasing);
  for (const flier of fliers) flier.remove();
  fliers.clear();
  for (const counter of counters()) counter.removeAttribute("data-shown");
}

export function score(points) {
  for (const name of ["points", "for-fun"]) advance(running(name), points);
}

/** A piece that a goal still needs flies from its cell to that goal's counter. */
export function collect(goal, look, cell, delay) {
  const counter = running(goal);
  if (!counter) return;
  const icon = counter.closest(".tile").querySelector(".gem");
  fly(look, () => [boxOf(cell), icon.getBoundingClientRect()], delay).then((seen) => {
    advance(counter, 1);
    if (seen) icon.animate({ transform: ["scale(1.4)", "none"] }, 180);
  });
}

/** The `i`th spark flies from the spare moves to a cell. Gives when it lands. */
export function spend(cell, i) {
  const counter = document.querySelector("[data-counter=moves]");
  if (counter) fly("sparks", () => [counter.getBoundingClientRect(), boxOf(cell)], i * SPENDING);
  return i * SPENDING + FLIGHT;
}

/** Takes a counter nearer to its count, from above or from below. */
function advance(counter, amount) {
  if (!counter?.dataset.shown) return;
  const [shown, count] = [Number(counter.dataset.shown), Number(counter.dataset.count)];
  if (Math.abs(count - shown) <= amount) delete counter.dataset.shown;
  else counter.dataset.shown = shown + Math.sign(count - shown) * amount;
}

function boxOf([f, c]) {
  const board = stage().getBoundingClientRect();
  const side = board.width / boardSize()[1];
  return new DOMRect(board.x + c * side, board.y + f * side, side, side);
}

/** `route()` gives the boxes at both ends. Resolves on landing, with whether it was drawn. */
function fly(look, route, delay) {
  if (fliers.size >= MOST_FLYING) return Promise.resolve(false);
  const [from, to] = route();
  const flier = Object.assign(document.createElement("span"), { className: "gem flier" });
  flier.dataset.value = look;
  flier.style.fontSize = `${boxOf([0, 0]).width}px`;
  const at = ({ x, y, width, height }, scale) =>
    `translate(${x + width / 2}px, ${y + height / 2}px) scale(${scale})`;
  const frames = [
    { transform: at(from, 0.9), opacity: 1, easing: "ease-out" },
    { transform: at(from, 1.2), opacity: 1, easing: "ease-in", offset: 0.25 },
    { transform: at(to, 0.55), opacity: 1 },
  ];
  const flight = flier.animate(frames, { duration: FLIGHT, delay: delay + 25 * fliers.size });
  fliers.add(document.body.appendChild(flier));
  return new Promise((land) => {
    flight.onfinish = () => {
      flier.remove();
      if (fliers.delete(flier)) land(true); // unless the move was cut short
    };
  });
}
