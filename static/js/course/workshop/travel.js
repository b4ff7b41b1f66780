// Brings the tokens and gems of a drawn board to where they already are.

import { animated } from "../../screens/motion.js";

const WAIT = 500; // ms, to find the board before anything moves

/** All set off together, so that a wrong answer is seen to part from the right one. */
export function setOff(boards) {
  if (!animated()) return;
  boards.querySelectorAll("[data-from]").forEach(travel);
  boards.querySelectorAll("[data-fell]").forEach(fall);
}

/** The token hops from each of its points to the next. */
function travel(token) {
  const { e, f, a } = token.transform.baseVal.consolidate().matrix;
  const points = [...token.dataset.from.split(",").map((it) => it.split(" ").map(Number)), [e, f]];
  const at = (x, y, scale) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  const frames = points.slice(1).flatMap(([x, y], n) => {
    const [fromX, fromY] = points[n];
    return [at(fromX, fromY, 1), at((fromX + x) / 2, Math.min(fromY, y) - 70, 1.4)];
  });
  const duration = Math.min(600 + 250 * points.length, 3000);
  token.animate([...frames, at(e, f, a)], { duration, delay: WAIT, fill: "backwards" });
}

function fall(gem) {
  const frames = { transform: [`translateY(${-gem.dataset.fell}px)`, "none"] };
  gem.animate(frames, { duration: 700, delay: WAIT, fill: "backwards", easing: "ease-in" });
}
