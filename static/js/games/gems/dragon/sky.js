// What flies over the lair: the class's gems, the dragon's breath, and its hoard when it falls.

import { animated } from "../../../screens/motion.js";

export const FLIGHT = 650; // ms, for a gem to reach the dragon
const CROWDED = 14; // things in the air. More would cost frames, and hide the dragon

const sky = Object.assign(document.createElement("div"), { id: "sky" });
sky.setAttribute("aria-hidden", "true");
document.body.append(sky);

// Measuring makes the browser lay out the page, so it is done again only when the spot may have moved.
let weakSpot = null;
export const aimAgain = () => (weakSpot = null);
for (const event of ["resize", "transitionend"]) addEventListener(event, aimAgain);

const between = (low, high) => low + Math.random() * (high - low);
// Nothing spins, since without a GPU that is slow to draw.
const at = ({ x, y }, size) => `translate(${x}px, ${y}px) scale(${size})`;

export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** From the classroom, which is below the screen. Kind 0 is a right answer. */
export function throwAtIt(kind, { size, delay = 0, bounces = false }) {
  if (sky.childElementCount >= CROWDED) return;
  const from = { x: between(-0.05, 1.05) * innerWidth, y: innerHeight * 1.05 };
  const to = nearWeakSpot();
  const top = { x: (from.x + to.x) / 2, y: to.y - between(0, 0.12) * innerHeight };
  const rising = { x: (from.x + top.x) / 2, y: (from.y + 2 * top.y) / 3 };
  const after = bounces ? { x: top.x, y: to.y + 0.2 * innerHeight } : to;
  const frames = [
    { transform: at(from, 1.4 * size), opacity: 1 },
    { transform: at(rising, 1.25 * size) },
    { transform: at(top, 1.1 * size), offset: 0.45 },
    { transform: at(to, 0.8 * size), opacity: 1, offset: 0.8 },
    { transform: at(after, bounces ? 0.6 * size : 1.4 * size), opacity: 0 },
  ];
  fly(kind ? gem(kind) : make("right"), frames, { duration: FLIGHT / 0.8, delay });
}

export function burst(harm, size) {
  const place = nearWeakSpot();
  const risen = { x: place.x, y: place.y - 0.06 * innerHeight };
  const frames = [
    { transform: at(place, 0.3), opacity: 1 },
    { transform: at(place, size), offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { transform: at(risen, size), opacity: 0 },
  ];
  fly(Object.assign(make("burst"), { textContent: harm }), frames, { duration: 700 });
}

/** Clouds, and what is about to land on the boards, pour from its mouth towards the class. */
export function breathe() {
  const [cloud, ...stuff] = document.getElementById("breath").children;
  const mouth = middleOf(document.querySelector(".creature .mouth"));
  for (let n = 0; n < 24; n++) {
    const [thing, size] = n % 3 === 2 ? [stuff[n % stuff.length], 2] : [cloud, 4.5];
    const to = { x: ((n * 0.382) % 1) * innerWidth, y: between(0.85, 1.1) * innerHeight };
    const frames = [
      { transform: at(mouth, 0.3), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: at(to, size), opacity: 0 },
    ];
    const wrapped = make("");
    wrapped.append(thing.cloneNode(true));
    fly(wrapped, frames, { duration: 800, delay: 100 + 55 * n });
  }
}

export function fountain() {
  const from = { x: innerWidth / 2, y: 0.75 * innerHeight };
  for (let n = 0; n < 72; n++) {
    const [across, up] = [between(-0.55, 0.55) * innerWidth, between(0.2, 0.55) * innerHeight];
    const frames = Array.from({ length: 13 }, (_, step) => {
      const t = step / 10; // it is back at its first height when this is 1
      const place = { x: from.x + across * t, y: from.y - 4 * up * t * (1 - t) };
      return { transform: at(place, 0.9), opacity: 1 };
    });
    fly(gem(1 + (n % 6)), frames, { duration: 1800, delay: n < 18 ? 0 : 90 * (n - 18) });
  }
}

function nearWeakSpot() {
  const { x, y } = (weakSpot ??= middleOf(document.querySelector(".weak-spot")));
  return { x: x + between(-0.17, 0.17) * innerHeight, y: y + between(-0.05, 0.08) * innerHeight };
}

function make(className) {
  return Object.assign(document.createElement("div"), { className });
}

function gem(value) {
  const element = make("gem");
  element.dataset.value = value;
  return element;
}

function fly(element, frames, timing) {
  if (!animated()) return;
  sky.append(element);
  element.animate(frames, timing).onfinish = () => element.remove();
}
