// Plays a move's events on a stage that covers the board, which is already in its final state.

import { animated, whileMoving } from "./motion.js";

const board = () => document.getElementById("gems");
const stage = () => document.getElementById("stage");
const at = (f, c) => `${c * 100}% ${f * 100}%`;

let sprites = new Map(); // by "row,column"

/** Cuts any animation short, so that what is clicked is what is there. */
export function finish() {
  for (const animation of stage()?.getAnimations({ subtree: true }) ?? []) animation.cancel();
  stage()?.replaceChildren();
}

/** `before` lists the gems as they were, each as [row, column, gem]. */
export function replay(before) {
  if (!animated() || !board()) return;
  const events = JSON.parse(board().dataset.events);
  lay(before);
  whileMoving(play(events));
}

export function refuse(p, q) {
  if (!animated()) return;
  for (const [from, to] of [[p, q], [q, p]]) {
    const gem = document.querySelector(`#cell-${from[0]}-${from[1]} .gem`);
    const there = at(to[0] - from[0], to[1] - from[1]);
    gem?.animate({ translate: ["0 0", there, "0 0"] }, { duration: 380, easing: "ease-in-out" });
  }
}

async function play(events) {
  // A cancelled animation rejects, which ends the loop.
  for (const event of events) await Promise.all(SCENES[event.type](event).map((a) => a.finished));
  for (const sprite of sprites.values()) sprite.remove();
}

const SCENES = {
  Swapped({ p, q }) {
    const [a, b] = [take(...p), take(...q)];
    return [move(a, p, q, 170, "ease-in-out"), move(b, q, p, 170, "ease-in-out")];
  },

  Cleared({ gems, points }) {
    const middle = (axis) => gems.reduce((sum, gem) => sum + gem[axis], 0) / gems.length;
    float(`+${points}`, middle(0), middle(1));
    return gems.map(([f, c]) => {
      const sprite = take(f, c);
      const burst = sprite.animate({ scale: [1, 1.3, 0], opacity: [1, 1, 0] }, 260);
      burst.onfinish = () => sprite.remove();
      return burst;
    });
  },

  Fell({ falls, new: arrivals }) {
    const drop = (sprite, from, to, c) =>
      move(sprite, [from, c], [to, c], 170 * Math.sqrt(to - from) + 60, "cubic-bezier(.5, 0, .9, .7)");
    const height = (column) => arrivals.filter(([, c]) => c === column).length;
    return [
      ...falls.map(([c, from, to]) => drop(take(from, c), from, to, c)),
      ...arrivals.map(([f, c, gem]) => drop(create(gem), f - height(c), f, c)),
    ];
  },

  Shuffled({ rows }) {
    lay(rows.flatMap((row, f) => row.map((gem, c) => [f, c, gem])));
    const middle = at(rows.length / 2 - 0.5, rows[0].length / 2 - 0.5);
    return [...sprites.values()].map((sprite) =>
      sprite.animate({ translate: [middle, sprite.style.translate] }, { duration: 700, easing: "ease-out" }),
    );
  },
};

function lay(gems) {
  for (const sprite of sprites.values()) sprite.remove();
  sprites = new Map();
  for (const [f, c, gem] of gems) put(create(gem), f, c);
}

function create(gem) {
  const sprite = Object.assign(document.createElement("span"), { className: "gem" });
  sprite.dataset.value = gem;
  return stage().appendChild(sprite);
}

function put(sprite, f, c) {
  sprite.style.translate = at(f, c);
  sprites.set(`${f},${c}`, sprite);
}

function take(f, c) {
  const sprite = sprites.get(`${f},${c}`);
  sprites.delete(`${f},${c}`);
  return sprite;
}

function move(sprite, from, to, duration, easing) {
  put(sprite, ...to);
  return sprite.animate({ translate: [at(...from), at(...to)] }, { duration, easing });
}

function float(text, f, c) {
  const label = Object.assign(document.createElement("span"), { className: "points", textContent: text });
  const rise = { translate: [at(f, c), at(f - 0.9, c)], opacity: [1, 1, 0] };
  stage().appendChild(label).animate(rise, 900).onfinish = () => label.remove();
}
