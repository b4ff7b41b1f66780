// Selects gems by mouse, touch and keyboard. Only a swap goes to the server.

import { finish, prepare, replay } from "./animation.js";
import { readCounters } from "./counters.js";
import { watchDrags } from "./drag.js";
import { keepEarlySwaps } from "./early.js";
import { leanBack, leanFully, straighten } from "./lean.js";
import { speedUpMorphs } from "./morphs.js";
import { nudgeWhenIdle } from "./nudge.js";
import { notify } from "../../browser.js";
import { sound } from "../../screens/sound.js";
import { aroundUpdates, form, game } from "../../screens/screen.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHORTCUTS = { h: "hint", u: "undo" };

const cells = () => [...game().querySelectorAll("[data-gem]")];
const place = (cell) => [Number(cell.dataset.row), Number(cell.dataset.col)];
const cellAt = (f, c) => document.getElementById(`cell-${f}-${c}`);
const selected = () => game().querySelector("[data-gem][aria-pressed]");
const inTabOrder = () => game().querySelector("[data-gem][tabindex='0']") ?? cells()[0];
const isFixed = (cell) => cell.hasAttribute("aria-disabled");
const contents = (cell) => [cell.dataset.gem, cell.dataset.frost ?? 0].map(Number);
const readBoard = () => cells().map((cell) => [...place(cell), ...contents(cell)]);
// A dragon's breath or a classmate's gift is a step too, but it interrupts nothing.
const received = () => Number(document.getElementById("gems")?.dataset.received ?? 0);
const stepShown = () => `${game().dataset.game} ${game().dataset.step - received()}`;

let tried = null; // the step on which the last swap was sent, until its reply comes

function select(cell) {
  selected()?.removeAttribute("aria-pressed");
  cell?.setAttribute("aria-pressed", "true");
}

/** One cell at a time is in the tab order, and the arrows move it. */
function rove(to) {
  for (const cell of cells()) {
    const index = cell === to ? "0" : "-1";
    // Setting it on the cell that has the focus makes the browser work out every style at once.
    if (cell.getAttribute("tabindex") !== index) cell.tabIndex = index;
  }
}

function areNeighbours(p, q) {
  return Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]) === 1;
}

/** Whoever touches the board has seen enough of the last move, and of the level's goal. */
function attend() {
  finish();
  for (const animation of game().querySelector(".opening")?.getAnimations() ?? [])
    animation.finish();
}

/** A stone or a hole says why it stays where it is. */
function refuse(cell) {
  select(null);
  sound(cell.dataset.why ? "knock" : "refusal");
  if (cell.dataset.why) notify(cell.dataset.why);
}

form.addEventListener("click", (event) => {
  const cell = event.target.closest("[data-gem]");
  if (!cell) return;
  attend();
  rove(cell);
  if (isFixed(cell)) return refuse(cell);
  const first = selected();
  const field = document.getElementById("selected");
  if (field && first && areNeighbours(place(first), place(cell))) {
    field.value = first.value; // the click goes on to submit the form
    leanFully(first, cell);
    sound("swap");
    select(null);
  } else {
    event.preventDefault();
    select(field && cell !== first ? cell : null);
  }
});

keepEarlySwaps();
speedUpMorphs();

form.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.body?.has("cell")) tried = stepShown();
});

form.addEventListener("htmx:finally:request", () => {
  if (tried === stepShown()) {
    leanBack();
    sound("refusal", 100);
  }
  tried = null;
});

watchDrags(form, {
  grab(cell) {
    attend();
    return document.getElementById("selected") !== null && !isFixed(cell);
  },
  accepts: (cell) => !isFixed(cell),
  swap(from, to) {
    select(from);
    to.click();
  },
});

document.addEventListener("keydown", (event) => {
  const action = SHORTCUTS[event.key?.toLowerCase()];
  if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!event.target.matches("input, textarea, select"))
    document.querySelector(`[data-action=${action}]`)?.click();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") select(null);
  if (!(event.key in ARROWS) || event.altKey) return;
  const from = event.target.closest("[data-gem]");
  if (event.target.closest("input, select, textarea, .python, .menu, dialog")) return; // the arrows are theirs
  event.preventDefault();
  const [df, dc] = ARROWS[event.key];
  const to = from ? cellAt(place(from)[0] + df, place(from)[1] + dc) : inTabOrder();
  if (!to) return;
  attend();
  rove(to);
  to.focus();
});

aroundUpdates(() => {
  const [before, counts, receivedBefore] = [readBoard(), readCounters(), received()];
  const chosen = selected();
  const wasOver = game().hasAttribute("data-over");
  return (since) => {
    const steps = Number(game().dataset.step) - since - (received() - receivedBefore);
    const changed = steps !== 0 || game().dataset.since;
    if (changed) finish();
    const slid = changed ? straighten() : 0;
    const shown = steps === 1 ? replay(before, counts, slid) : Promise.resolve();
    if (!wasOver && game().hasAttribute("data-over")) shown.then(soundTheEnding);
    if (!before.length || since === Infinity) prepare(readBoard());
    if (chosen?.isConnected && !isFixed(chosen) && steps >= 0) select(chosen);
    rove(inTabOrder());
    nudgeWhenIdle(stepShown());
  };
});

function soundTheEnding() {
  if (game().querySelector(".confetti")) sound("win");
  else if (game().querySelector(".ending.lost")) sound("sigh");
  const stars = game().querySelector("[data-stars]")?.dataset.stars ?? 0;
  for (let n = 0; n < stars; n++) sound("star", 500 + 400 * n, 4 * n); // as each one fills
}

rove(cells()[0]);
prepare(readBoard());
nudgeWhenIdle(stepShown());
