// What the board does at a ladder, a snake or a crown. Each gives the token's stops on the way:
// pairs of a time in ms and a place.

const STEPS = 24;
const STARS = 6;

/** What holds the board: a room's screen, or a recorded game. */
export const game = () => document.querySelector("#game, bot-replay");

const measured = new Map();

/** The ladder lights up, the token climbs it rung by rung, and stars burst at the top. */
export function climb(ladder, start, length) {
  const gold = { stroke: "#ffe14d", strokeWidth: 8 }; // at once: a fade is painted in every frame
  for (const wood of ladder.querySelectorAll(".wood")) {
    wood.animate([gold, gold], { delay: start, duration: length });
  }
  const stops = along(ladder, start, length, (i) => ({
    turn: i % STEPS && (i % 4 < 2 ? 14 : -14),
  }));
  const [end, top] = stops.at(-1);
  burst(top, end - 100);
  tell(ladder, top, end - 100);
  return stops;
}

/** The snake gulps the token, which goes down it as a lump and comes out spinning. */
export function swallow(snake, start, length) {
  const gulp = { transform: ["scale(1)", "scale(1.9)", "scale(1)"] };
  snake.querySelector(".head").animate(gulp, { delay: start - 100, duration: 450 });
  const wriggle = [0, 5, -5, 4, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  snake.animate(wriggle, { delay: start + 200, duration: length - 200 });
  const stops = along(snake, start, length * 0.8, (i) => ({ scale: Math.max(0.5, 1 - i / 6) }));
  const [end, tail] = stops.at(-1);
  tell(snake, tail, end);
  return [
    ...stops,
    [end + length * 0.1, { ...tail, scale: 1.5, turn: -180 }],
    [start + length, { ...tail, scale: 1 }],
  ];
}

/** A crown comes down on the token, which vanishes to start its next lap. */
export function crown(place, start, length) {
  const worn = add("use", { href: "#shape-crown", class: "goal" }, place);
  const frames = [-110, -45, -45, -90].map((y, i) => ({
    transform: `translateY(${y}px) scale(1.3)`,
    opacity: i % 3 ? 1 : 0,
  }));
  play(worn, frames, start, length + 300);
  burst(place, start);
  const { x, y } = place;
  return [
    [start + length * 0.8, { x, y, scale: 1.4 }],
    [start + length, { x, y, scale: 0.01 }],
  ];
}

function along(jump, start, length, pose) {
  return pointsOf(jump.querySelector(".spine")).map(({ x, y }, i) => [
    start + (length * i) / STEPS,
    { x, y, ...pose(i) },
  ]);
}

/** Each line is measured once, since measuring lays the page out. */
function pointsOf(spine) {
  const line = spine.getAttribute("d");
  if (!measured.has(line)) {
    const step = spine.getTotalLength() / STEPS;
    measured.set(line, Array.from({ length: STEPS + 1 }, (_, i) => spine.getPointAtLength(step * i)));
  }
  return measured.get(line);
}

/** The stars are one group, since each animation costs a little in every frame. */
function burst(place, delay) {
  const stars = add("g", {}, place);
  for (let i = 0; i < STARS; i++) {
    const transform = `rotate(${(360 * i) / STARS}) translate(0 -105) scale(.35)`;
    stars.append(create("use", { href: "#shape-star", class: "shape groc", transform }));
  }
  play(stars, { transform: ["scale(.3)", "scale(1)"], opacity: [1, 1, 0] }, delay, 650);
}

/** The squares that a jump has gained or lost. */
function tell(jump, place, delay) {
  const gain = jump.dataset.end - jump.dataset.jump;
  const text = add("text", { class: gain > 0 ? "gain" : "gain loss" }, place);
  text.textContent = gain > 0 ? `+${gain}` : `−${-gain}`;
  const frames = { transform: ["translateY(-30px)", "translateY(-75px)"], opacity: [1, 1, 1, 0] };
  play(text, frames, delay, 1000);
}

/** On the backdrop, which updates leave alone. */
function add(tag, attributes, { x, y }) {
  const holder = create("g", { transform: `translate(${x} ${y})` });
  game().querySelector(".moments").append(holder);
  return holder.appendChild(create(tag, { ...attributes, opacity: 0 }));
}

function create(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  return element;
}

function play(element, frames, delay, duration) {
  element.animate(frames, { delay, duration, easing: "ease-out" }).onfinish = () =>
    element.parentNode.remove();
}
