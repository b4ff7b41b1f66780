// Acts out a fight on the projector, by comparing its counts before and after each update.

import { flinch, roar, settle } from "./creature.js";
import { aimAgain, breathe, burst, FLIGHT, fountain, middleOf, throwAtIt } from "./sky.js";
import { animated, whileMoving } from "../../../screens/motion.js";
import { aroundUpdates } from "../../../screens/screen.js";
import { sound } from "../../../screens/sound.js";

const RIGHT_ANSWER = 0; // in place of a kind of gem
const BOMB = 30;
const AT_A_TIME = 4; // gems thrown for one update, however many were cleared
const BIG = 400; // harm
const FALL = 2200; // ms, as in endings.css
const FLYING_OFF = 3000;
const MOOD_SOUNDS = { warning: "inhale", dazed: "made", shielded: "thaw" };

const wait = (ms) => new Promise((done) => setTimeout(done, ms));

function read() {
  const counts = document.getElementById("fight")?.dataset;
  if (!counts) return null;
  return {
    mood: counts.mood,
    fickle: counts.trick === "fickle",
    rages: counts.rages === "true",
    weak: Number(counts.weak),
    breaths: Number(counts.breaths),
    gifts: Number(counts.gifts),
    thrown: JSON.parse(counts.thrown),
    hits: JSON.parse(counts.hits).map(([number, kind, harm, weak, blast]) => {
      return { number, kind, harm, weak, blast };
    }),
  };
}

const isOver = (fight) => fight.mood === "fallen" || fight.mood === "gone";

aroundUpdates(() => {
  const before = read();
  return () => {
    const now = read();
    if (!now || (before && isOver(before) && isOver(now))) return;
    if (isOver(now)) return before && end(now);
    if (!before || isOver(before)) return begin();
    showThrows(before, now);
    showHits(before, now);
    showNews(before, now);
  };
});

function begin() {
  aimAgain();
  roar();
}

/** Throws a fair sample of what the class has cleared since the last update. */
function showThrows(before, now) {
  const cleared = now.thrown.flatMap((count, kind) =>
    Array(Math.max(0, count - before.thrown[kind])).fill(kind),
  );
  for (let n = 0; n < AT_A_TIME && cleared.length; n++) {
    const [kind] = cleared.splice(Math.random() * cleared.length, 1);
    const strong = kind === now.weak || kind === RIGHT_ANSWER;
    const bounces = !strong && (now.fickle || now.mood === "shielded");
    throwAtIt(kind, { size: strong ? 1.25 : 0.75, delay: 60 * n, bounces });
  }
}

/** A right answer does great harm, but if each were a big hit, it would never stop wincing. */
const felt = ({ kind, harm }) => (kind === RIGHT_ANSWER ? 0.75 * BIG : harm);

/** It answers the hardest of the new hits, when the gems reach it. */
function showHits(before, now) {
  const seen = before.hits.at(-1)?.number ?? 0;
  const [hit] = now.hits.filter(({ number }) => number > seen).sort((a, b) => felt(b) - felt(a));
  if (!hit?.harm) return;
  if (hit.blast) throwAtIt(BOMB + hit.kind, { size: 1.5 });
  setTimeout(() => {
    const fight = read();
    if (!fight || isOver(fight)) return;
    const big = felt(hit) >= BIG;
    if (!flinch(Math.min(1, felt(hit) / BIG / 1.5), big && fight.mood === "calm")) return;
    sound(big ? "boom" : hit.weak ? "pop" : "knock");
    burst(hit.harm, big ? 2.2 : 1.2);
  }, FLIGHT);
}

function showNews(before, now) {
  if (now.breaths > before.breaths) {
    roar();
    breathe();
    sound("quake", 200);
  } else if (now.rages && !before.rages) roar();
  if (now.mood !== before.mood && now.mood in MOOD_SOUNDS) sound(MOOD_SOUNDS[now.mood]);
  if (before.mood === "shielded" && now.mood === "calm") sound("crumble");
  if (now.weak !== before.weak) announceWeakGem();
  if (now.gifts > before.gifts && animated()) {
    const transform = ["translateX(-40%) scale(1.3)", "none"];
    document.querySelector("#givers li").animate({ transform }, { duration: 250, easing: "ease-out" });
  }
}

/** Its card comes forward, beside the dragon, and goes back. */
function announceWeakGem() {
  sound("shimmer");
  if (!animated()) return;
  const card = document.getElementById("weak-gem");
  const { x, y } = middleOf(card);
  const shown = `translate(${innerWidth / 4 - x}px, ${innerHeight / 2 - y}px) scale(1.9)`;
  const frames = { transform: ["none", shown, shown, "none"], offset: [0, 0.15, 0.8, 1] };
  card.animate({ ...frames, easing: "ease-in-out" }, 1900);
}

async function end({ mood }) {
  settle();
  const won = mood === "fallen";
  sound(won ? "snake" : "whoosh");
  if (animated()) await whileMoving(won ? fall() : wait(FLYING_OFF));
  sound(won ? "win" : "sigh");
}

async function fall() {
  await wait(FALL);
  sound("quake");
  fountain();
  await wait(700); // for it to bounce
}
