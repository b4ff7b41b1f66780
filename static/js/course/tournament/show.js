// Animates each beat of a tournament's show and, on the projector, asks the server for the next.

import { fetchWhole } from "../../browser.js";
import { animated } from "../../screens/motion.js";
import { aroundUpdates, form, game } from "../../screens/screen.js";
import { sound } from "../../screens/sound.js";
import { MOVES } from "../bots/moves.js";

const RETRY = 1000; // ms
const PATIENCE = 6000;
const GLIDE = { duration: 700, easing: "ease-in-out" };
const HURRIED = 2; // the speed of a league's game

const cue = () => game().querySelector("[data-cue]").dataset;
const all = (selector) => [...game().querySelectorAll(selector)];
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let shown = cue().cue;

aroundUpdates(() => {
  const places = new Map(all("[data-glides]").map((it) => [it.id, it.getBoundingClientRect()]));
  const [wasDice, wasWon] = [all(".marks").length > 0, all(".confetti").length > 0];
  return () => {
    if (animated()) glide(places);
    if (cue().cue === shown) return;
    shown = cue().cue;
    if (!wasWon && all(".confetti").length) sound("win");
    const isDice = all(".marks").length > 0;
    if (isDice && animated()) all(".die").forEach(tumble);
    const speed = game().matches(".at-final") ? 1 : HURRIED;
    begin(wasDice && !isDice && all("[data-moved]").length && MOVES.duel.before(game())(speed));
  };
});

/** A beat lasts for its seconds, or until its tokens have arrived. It waits while nobody can see it. */
async function begin(journeys) {
  const beat = shown;
  await Promise.allSettled([after(1000 * cue().seconds), journeys]);
  while (beat === shown && !game().hasAttribute("data-over")) {
    if (cue().next && !document.hidden) {
      const body = new URLSearchParams({ cue: beat, csrf_token: form.elements.csrf_token.value });
      await fetchWhole(cue().next, { method: "POST", body }, PATIENCE).catch(() => null);
    }
    await after(RETRY);
  }
}

/** Rows and boards slide from where they were, and new ones fade in. */
function glide(places) {
  const moved = all("[data-glides]").map((it) => [it, places.get(it.id), it.getBoundingClientRect()]);
  for (const [element, from, to] of moved) {
    if (!from) element.animate({ opacity: [0, 1] }, GLIDE);
    else if (Math.hypot(from.x - to.x, from.y - to.y) > 1) {
      const zoom = element.matches("figure") ? from.width / to.width : 1;
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${zoom})`;
      element.animate({ transform: [start, "none"] }, GLIDE);
    }
  }
}

function tumble(die) {
  die.animate({ transform: ["rotate(-540deg) scale(.4)", "none"] }, { duration: 380, easing: "ease-out" });
}

begin();
