// Has a pupil's bot play the moves that the server asks for: of a game to watch, or of the ladder.

import { withStorage } from "../../browser.js";
import { Python } from "../workshop/python.js";
import { insist, post } from "../workshop/server.js";
import { setUpStepper } from "../workshop/stepper/stepper.js";
import { askBot } from "./asking.js";

const PATIENCE = 30_000; // ms. A whole class may be waiting its turn at the server

const find = (selector) => document.querySelector(selector);
const { module, sources } = JSON.parse(find("#job").textContent);
const [another, climbing, thinking] = ["#another", "[data-action=climb]", "#waiting > label"].map(find);
const source = sources[module]; // from which the server quotes the line of any fault
const version = JSON.stringify([sources, document.documentElement.lang]);
const python = new Python();

// The page comes back to the same game, so that a mended bot can be tried where it failed.
const chosen = { deal: 0, ...withStorage(() => JSON.parse(sessionStorage.getItem(module))) };
let games = 0; // that have been asked for. Only the latest goes on

async function send(address, { answers = [], ...fields }) {
  const all = Object.entries({ ...fields, answers: JSON.stringify(answers) });
  return (await insist(() => post(address, all, PATIENCE))).json();
}

async function watch() {
  const [game, answers] = [++games, []];
  withStorage(() => sessionStorage.setItem(module, JSON.stringify(chosen)));
  find("#watched").replaceChildren();
  find("#waiting").hidden = thinking.hidden = false;
  for (;;) {
    const { job, html } = await send(another.action, { ...chosen, source, answers });
    const more = job && (await askBot(python, sources, job));
    if (game !== games) return;
    if (!more) return show(html);
    answers.push(more[0]);
  }
}

/** There is no game if this browser has no Python, which the page then says. */
function show(html = "") {
  thinking.hidden = true;
  find("#waiting").hidden = Boolean(html);
  find("#watched").innerHTML = html;
  find("bot-replay")?.play();
}

async function climb() {
  let asked = { source };
  while (asked) {
    const { lost, job, html, progress, ...place } = await send(climbing.dataset.address, asked);
    if (lost) return climb();
    if (html) find("#results").innerHTML = html;
    if (job) find("#climbed progress").value = progress;
    const answers = job && (await askBot(python, sources, job));
    asked = answers && { ...place, answers };
  }
  find("#climb-ended").textContent = find("#climbed[data-over]")?.textContent ?? "";
}

/** The same code always gets the same result, so the server isn't asked for that twice. */
function keepAnyResult() {
  if (!find("#climbed[data-final]")) return climbing.removeAttribute("aria-disabled");
  const result = JSON.stringify({ version, html: find("#results").innerHTML });
  withStorage(() => sessionStorage.setItem(`${module} ladder`, result));
}

const kept = withStorage(() => JSON.parse(sessionStorage.getItem(`${module} ladder`)));
if (kept?.version === version) {
  find("#results").innerHTML = kept.html;
  climbing.setAttribute("aria-disabled", "true");
}

climbing.addEventListener("click", () => {
  if (climbing.hasAttribute("aria-disabled")) return;
  climbing.setAttribute("aria-disabled", "true");
  climb().finally(keepAnyResult);
});

find("[data-action=another-game]").addEventListener("click", () => {
  chosen.deal = (chosen.deal + 1) % another.dataset.deals;
  watch();
});

const { rival } = another.elements;
if (chosen.rival) rival.value = chosen.rival;
rival?.addEventListener("change", () => {
  chosen.rival = rival.value;
  watch();
});

find("#bot").addEventListener("click", ({ target }) => {
  const { ownLine } = target.closest("[data-own-line]")?.dataset ?? {};
  if (!ownLine) return;
  withStorage(() => sessionStorage.setItem("brought", JSON.stringify({ ownLine })));
  location.assign(find("[data-action=my-code]").href);
});

setUpStepper(find("#bot"), python, () => ({ sources }));
addEventListener("pageshow", (event) => event.persisted && location.reload());
watch();
