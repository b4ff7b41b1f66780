// Moves sprites on a canvas over the board. Places and sizes are in cells, and times in ms.
//
// An element for each gem would cost a slow phone more than a frame's time in styles and layers.

import { picture, setCellSize } from "./pictures.js";

const AT_REST = { zoom: 1, long: 1, wide: 1, angle: 0, alpha: 1 };
const FINEST = 2; // pixels to a CSS pixel: more can't be seen on what moves

export const LAYERS = { floor: 0, pieces: 1, effects: 2, words: 3 };
export const easeIn = (t) => t * t;
export const easeOut = (t) => 1 - (1 - t) ** 2;

export const stage = () => document.getElementById("stage");
export const sprites = new Set();

let waiting = null; // for a time: { end, resolve, reject }
let frame = 0;
let cell = 0; // its side in pixels, or 0 until it has been measured
let speed = 1;

/** Makes later motions quicker or slower, as a recorded game may be. */
export function setSpeed(times) {
  speed = times;
}

/** `look` is a picture's name, or a canvas. The sprite stays on its cell until it is moved. */
export function add(look, [f, c], layer, pose = {}) {
  const sprite = { look, layer, pose: { ...AT_REST, f, c, ...pose }, motion: null };
  sprites.add(sprite);
  frame ||= requestAnimationFrame(tick);
  return sprite;
}

/**
 * Gives the time at which it ends. Each of `changes` is a part of the pose, with its values at even
 * steps or a function of the progress. One that `enters` is unseen until its delay is over, and one
 * that `leaves` is removed at the end.
 */
export function move(sprite, changes, { duration, delay = 0, ease, enters, leaves }) {
  const start = performance.now() + delay / speed;
  duration /= speed;
  sprite.motion = { changes: Object.entries(changes), start, duration, ease, enters, leaves };
  return start + duration;
}

/** Resolves at that time, or rejects if the stage is emptied first. */
export function until(end) {
  frame ||= requestAnimationFrame(tick);
  return new Promise((resolve, reject) => (waiting = { end, resolve, reject }));
}

export function empty() {
  waiting?.reject();
  waiting = null;
  sprites.clear(); // the frame that is due wipes them
}

/**
 * Sizes the canvas to the board, which the browser has to lay out for that. It fits to the pixel,
 * since without a GPU, stretching it would take most of each frame's time.
 */
export function measure() {
  const [canvas, fineness] = [stage(), Math.min(devicePixelRatio, FINEST)];
  const box = canvas.getBoundingClientRect();
  const pixels = (from, to) => Math.round(to * fineness) - Math.round(from * fineness) || 1;
  const [width, height] = [pixels(box.left, box.right), pixels(box.top, box.bottom)];
  cell = width / boardSize()[1];
  setCellSize(Math.ceil(cell));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** In the next frame, when the browser lays the page out anyway. */
export function measureAgain() {
  cell = 0;
}

export function boardSize() {
  const { rows, columns } = document.getElementById("gems").dataset;
  return [Number(rows), Number(columns)];
}

function tick() {
  frame = 0;
  const [pen, now] = [stage()?.getContext("2d"), performance.now()];
  if (!pen) return empty();
  if (!cell) measure();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const sprite of [...sprites].sort((a, b) => a.layer - b.layer)) {
    const pose = poseAt(sprite, now);
    if (pose) draw(pen, sprite.look, pose);
  }
  if (waiting?.end <= now) {
    waiting.resolve();
    waiting = null;
  }
  if (sprites.size || waiting) frame ||= requestAnimationFrame(tick);
}

function poseAt(sprite, now) {
  if (!sprite.motion) return sprite.pose;
  const { changes, start, duration, ease, enters, leaves } = sprite.motion;
  if (now < start) return enters ? null : sprite.pose;
  if (now >= start + duration) {
    sprite.motion = null;
    if (leaves) sprites.delete(sprite);
    return leaves ? null : sprite.pose;
  }
  const elapsed = (now - start) / duration;
  const progress = ease?.(elapsed) ?? elapsed;
  const pose = { ...sprite.pose };
  for (const [name, values] of changes)
    pose[name] = Array.isArray(values) ? between(values, progress) : values(progress);
  return pose;
}

function between(values, progress) {
  const steps = progress * (values.length - 1);
  const i = Math.floor(steps);
  return values[i] + ((values[i + 1] ?? values[i]) - values[i]) * (steps - i);
}

function draw(pen, look, { f, c, zoom, long, wide, angle, alpha }) {
  const image = typeof look === "string" ? picture(look) : look;
  const [width, height] = [image.width * zoom * long, image.height * zoom * wide];
  const [x, y] = [(c + 0.5) * cell, (f + 0.5) * cell];
  pen.globalAlpha = alpha;
  if (angle) {
    pen.translate(x, y);
    pen.rotate((angle * Math.PI) / 180);
    pen.drawImage(image, -width / 2, -height / 2, width, height);
    pen.resetTransform();
  } else {
    // On whole pixels, a picture is copied and not resampled.
    pen.drawImage(image, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }
}
