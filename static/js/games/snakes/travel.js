// Walks a token to where the server has put it, with a moment for each snake, ladder and crown.

import { sound } from "../../screens/sound.js";
import { climb, crown, game, swallow } from "./moments.js";

export const TUMBLE = 380;
const HOP = 170;
const LONGEST_WALK = 1100;
const PAUSE = 120;
const JUMP = 950;
const CROWN = 700;
const HEAD_START = 500; // in a duel, or on the same squares one token would hide the other

// Each token's latest. `getAnimations()` would work out the page's styles once for every token.
const journeys = new WeakMap();

/** What a token's move was, and the ms at which each stage of it ends. */
function routeOf({ dataset }) {
  const squares = dataset.path.split(" ");
  const hop = Math.min(HOP, LONGEST_WALK / squares.length);
  const jump = game().querySelector(`[data-jump="${dataset.via}"]`);
  const left = TUMBLE + ("follows" in dataset ? HEAD_START : 0);
  const walked = left + hop * (squares.length - 1) + PAUSE;
  const jumped = walked + (jump ? JUMP : 0);
  const crowned = "crowned" in dataset;
  const ends = jumped + (crowned ? CROWN : 0);
  return { squares, hop, jump, left, walked, jumped, crowned, ends };
}

export function travel(token) {
  const { squares, hop, jump, left, walked, jumped, crowned, ends } = routeOf(token);
  const places = squares.map(centre);
  const stops = [0, left].map((time) => [time, places[0]]);
  places.slice(1).forEach((to, i) => {
    const peak = { x: (places[i].x + to.x) / 2, y: (places[i].y + to.y) / 2 - 36, scale: 1.25 };
    stops.push([left + hop * (i + 0.5), peak], [left + hop * (i + 1), to]);
  });
  if (jump) stops.push(...(jump.matches(".ladder") ? climb : swallow)(jump, walked, JUMP));
  if (crowned) stops.push(...crown(stops.at(-1)[1], jumped, CROWN));
  const duration = ends + 100; // to settle among the other tokens on its square
  const frames = stops.map(([when, place]) => ({ offset: when / duration, transform: at(place) }));
  const { e: x, f: y, a: scale } = token.transform.baseVal.consolidate().matrix;
  journeys.get(token)?.finish();
  journeys.set(token, token.animate([...frames, { transform: at({ x, y, scale }) }], duration));
  return journeys.get(token);
}

/** Keeps time with `travel`, and gives the ms that it takes. */
export function soundTravel(token) {
  const { squares, hop, jump, left, walked, jumped, crowned, ends } = routeOf(token);
  sound("die");
  for (let i = 1; i < squares.length; i++) sound("hop", left + hop * (i - 0.5), i);
  if (jump) sound(jump.matches(".ladder") ? "ladder" : "snake", walked);
  if (crowned) sound("win", jumped);
  return ends;
}

function centre(number) {
  const square = game().querySelector(`[data-number="${number}"]`);
  return { x: square.x.baseVal.value + 54, y: square.y.baseVal.value + 60 };
}

function at({ x, y, scale = 1, turn = 0 }) {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}
