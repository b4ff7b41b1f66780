// Rolls by Space, tumbles the die, and sends off each token that an update has moved.

import { animated, whileMoving } from "../../screens/motion.js";
import { sound } from "../../screens/sound.js";
import { aroundUpdates, form, game } from "../../screens/screen.js";
import { soundTravel, travel, TUMBLE } from "./travel.js";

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
  const button = event.target.closest("[data-action=roll], [data-action=keep]");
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
