// Rolls by Space, tumbles the die, and walks each token to where the server has put it.

import { animated, whileMoving } from "../../screens/motion.js";
import { sound } from "../../screens/sound.js";
import { aroundUpdates, form, game } from "../../screens/table.js";

const TUMBLE = 380;
const HOP = 170;
const LONGEST_WALK = 1100;
const JUMP = 650;

const hopTime = (squares) => Math.min(HOP, LONGEST_WALK / squares);

const tokens = () => [...game().querySelectorAll("[data-token]")];
const stepOf = (token) => Number(token.dataset.moved ?? -1);
const ownPace = () => game().matches(".own-pace");

/** Call it before an update. Where each pupil has a game, each token counts its own steps. */
function watchTokens() {
  const before = new Map(tokens().map((token) => [token.id, stepOf(token)]));
  const last = (token, since) => (ownPace() ? before.get(token.id) : since);
  return (since) => tokens().filter((token) => stepOf(token) > last(token, since));
}
const isOwn = (token) =>
  game().matches(".own-pace.play:not(.room)") ||
  token.dataset.token === game().querySelector(".me")?.dataset.side;
const wasRolled = ({ dataset }) => dataset.path.includes(" ") || !dataset.via; // not a jump won by an answer

let rolling = false;

form.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action=roll]");
  if (!button) return;
  if (rolling || button.getAttribute("aria-disabled")) return event.preventDefault();
  rolling = true;
});
// After a number has been clicked, Space rolls the die and doesn't choose that number again.
form.addEventListener("click", ({ target, detail }) => {
  if (detail && target.closest("[name=chosen]")) document.getElementById("roll")?.focus();
});
form.addEventListener("htmx:finally:request", () => (rolling = false));

document.addEventListener("keydown", (event) => {
  const button = game().querySelector("[data-action=roll]");
  const busy = event.target.closest("dialog, a, button, input, select, summary, textarea");
  if (event.key !== " " || !button || busy) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

function animate(moved) {
  const shown = game().matches(".at-once, .own-pace") ? moved.filter(isOwn) : moved;
  if (shown.some(wasRolled)) game().querySelectorAll(".die").forEach(tumble);
  for (const token of moved) {
    const travelling = travel(token);
    // At one's own pace, a classmate's move holds nothing up.
    if (!ownPace() || isOwn(token)) whileMoving(travelling.finished);
  }
}

aroundUpdates(() => {
  const wasOver = game().hasAttribute("data-over");
  const movedSince = watchTokens();
  return (since) => {
    const moved = movedSince(since);
    if (animated()) animate(moved);
    // When a whole class moves at once, one token is heard: this screen's own, if it moved.
    const heard = moved.find(isOwn) ?? (ownPace() ? null : moved[0]);
    const end = heard ? soundTravel(heard) : 0;
    if (!wasOver && game().querySelector(".confetti")) sound("win", end);
  };
});

/** Keeps time with `travel`, and gives the ms that it takes. */
function soundTravel(token) {
  const squares = token.dataset.path.split(" ").length;
  const hop = hopTime(squares);
  sound("die");
  for (let i = 1; i < squares; i++) sound("hop", TUMBLE + hop * (i - 0.5), i);
  const landed = TUMBLE + hop * (squares - 1) + 120;
  const jump = game().querySelector(`[data-jump="${token.dataset.via}"]`);
  if (jump) sound(jump.matches(".ladder") ? "ladder" : "snake", landed);
  return jump ? landed + JUMP : landed;
}

/** The board is the same for everyone, so each screen picks out its own token. */
function markOwnToken() {
  const side = game().querySelector(".me")?.dataset.side;
  document.getElementById(`token-${side}`)?.setAttribute("data-mine", "");
}
aroundUpdates(() => markOwnToken);
markOwnToken();

function tumble(die) {
  const transform = [
    "rotate(-540deg) scale(.4)",
    "rotate(-270deg) scale(1.25)",
    "rotate(0) scale(1)",
  ];
  die.animate({ transform }, { duration: TUMBLE, easing: "ease-out" });
}

function travel(token) {
  const squares = token.dataset.path.split(" ").map(centre);
  const hop = hopTime(squares.length);
  const stops = [
    [0, squares[0]],
    [TUMBLE, squares[0]],
  ];
  let time = TUMBLE;
  squares.slice(1).forEach((to, i) => {
    const peak = { x: (squares[i].x + to.x) / 2, y: (squares[i].y + to.y) / 2 - 36, scale: 1.25 };
    stops.push([time + hop / 2, peak], [(time += hop), to]);
  });
  const spine = game().querySelector(`[data-jump="${token.dataset.via}"] .spine`);
  if (spine) {
    for (let i = 0; i <= 24; i++) {
      const point = spine.getPointAtLength((spine.getTotalLength() * i) / 24);
      stops.push([time + 120 + (JUMP * i) / 24, point]);
    }
    time += 120 + JUMP;
  }
  const duration = time + 100; // to settle among the other tokens on its square
  const frames = stops.map(([when, place]) => ({ offset: when / duration, transform: at(place) }));
  const { e: x, f: y, a: scale } = token.transform.baseVal.consolidate().matrix;
  for (const earlier of token.getAnimations()) earlier.finish();
  return token.animate([...frames, { transform: at({ x, y, scale }) }], duration);
}

function centre(number) {
  const square = game().querySelector(`[data-number="${number}"]`);
  return { x: square.x.baseVal.value + 54, y: square.y.baseVal.value + 60 };
}

function at({ x, y, scale = 1 }) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
