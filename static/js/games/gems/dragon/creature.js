// The dragon's passing movements. Its lasting poses are the server's, and are in creature.css.

import { animated } from "../../../screens/motion.js";
import { sound } from "../../../screens/sound.js";

const BETWEEN_WINCES = 2500; // ms, or a large class would never see another face
const ROAR = 1800;

let movement = null;
let faceTimer = 0;
let wincedAt = -Infinity;

/** `force` is from 0 to 1. Tells whether it did flinch: only a wince cuts a flinch short. */
export function flinch(force, mayWince) {
  if (document.body.dataset.passing) return false;
  const winces = mayWince && performance.now() - wincedAt > BETWEEN_WINCES;
  if (!winces && movement?.playState === "running") return false;
  if (winces) {
    wincedAt = performance.now();
    pullFace("hurt", 650);
  }
  const knock = (Math.random() < 0.5 ? -1 : 1) * (0.5 + 6 * force);
  const squash = `scale(${1 + 0.09 * force}, ${1 - 0.16 * force})`;
  const reeling = `translateX(${knock}%) ${squash}`;
  move(["none", reeling, `translateX(${-knock / 3}%)`, "none"], 350 + 300 * force);
  return true;
}

export function roar() {
  sound("roar");
  pullFace("roaring", ROAR);
  const shaking = [-2, 2, -2, 2, -2, 2, -1].map((x) => `translateX(${x / 2}%) scale(1.08)`);
  move(["none", ...shaking, "none"], ROAR);
}

export function settle() {
  movement?.cancel();
  delete document.body.dataset.passing;
}

function move(transform, duration) {
  movement?.cancel();
  if (!animated()) return;
  movement = document.querySelector(".puppet").animate({ transform, easing: "ease-out" }, duration);
}

function pullFace(face, duration) {
  if (!animated()) return;
  document.body.dataset.passing = face;
  clearTimeout(faceTimer);
  faceTimer = setTimeout(() => delete document.body.dataset.passing, duration);
}
