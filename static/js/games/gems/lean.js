// Leans two gems into each other's place: under a finger, and while the server weighs their swap.

import { animated } from "../../screens/motion.js";

export const SLIDE = 150;

let pair = "";
let slides = [];

/** Holds the gems of two cells `part` of the way, from 0 to 1. */
export function lean(from, to, part) {
  if (pair !== from.value + to.value) {
    straighten();
    pair = from.value + to.value;
    slides = [slide(from, to), slide(to, from)];
  }
  for (const animation of slides) {
    animation.pause();
    animation.currentTime = part * SLIDE;
  }
}

/** Slides them the rest of the way, so that a slow network doesn't feel slow. */
export function leanFully(from, to) {
  if (!animated()) return straighten();
  if (pair !== from.value + to.value) lean(from, to, 0);
  for (const animation of slides) if (animation.currentTime < SLIDE) animation.play();
}

/** Slides them back, after they have arrived if they are on their way. */
export function leanBack() {
  if (!animated()) return straighten();
  for (const animation of slides) {
    const back = () => (animation.currentTime > 0 ? animation.reverse() : animation.cancel());
    if (animation.playState === "running") animation.finished.then(back, () => {});
    else back();
    animation.onfinish = () => animation.currentTime <= 0 && animation.cancel();
  }
  pair = "";
}

/** Puts them back at once. Gives how many ms of the slide had been shown. */
export function straighten() {
  const shown = pair ? slides[0].currentTime : 0;
  for (const animation of slides.splice(0)) animation.cancel();
  pair = "";
  return shown;
}

function slide(from, to) {
  const away = (axis) => `${(to.dataset[axis] - from.dataset[axis]) * 100}%`;
  const pose = (x, y) => `translate(${x}, ${y}) scale(var(--lift, 1))`; // a held gem is lifted
  const frames = { transform: [pose(0, 0), pose(away("col"), away("row"))] };
  return from.querySelector(".gem").animate(frames, { duration: SLIDE, fill: "forwards" });
}
