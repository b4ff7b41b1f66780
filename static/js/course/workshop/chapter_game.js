// Plays on the functions and programs that a pupil has written in a chapter.

import { Python } from "./python.js";
import { holdMoves, stopAt } from "./refereed.js";
import { get, insist, nodesOf, post } from "./server.js";
import { setUpStepper } from "./stepper/stepper.js";

const { written, sources } = JSON.parse(document.getElementById("job").textContent);
const python = new Python();
const address = `${location.pathname}/checks`;

let playing = ""; // the game
let agreed = 0; // its steps

setUpStepper(document.getElementById("difference"), python, () => ({ sources }));

holdMoves(async () => {
  for (;;) {
    const reply = await insist(() => get(`${address}?game=${playing}&step=${agreed}`));
    const { game, step, jobs, more } = await reply.json();
    if (!(await agrees(game, step, jobs))) return false;
    [playing, agreed] = [game, step + 1];
    if (more) continue;
    document.body.dataset.agrees = agreed;
    return true;
  }
});

/** Runs one step's checks, and shows what the server makes of them. */
async function agrees(game, step, jobs) {
  const fields = Object.entries({ game, step });
  const tried = written.filter((key) => key in jobs);
  for (const key of tried) {
    const answer = await python.ask(() => ({ ...jobs[key], sources }), { marked: true });
    if (!answer) return false;
    fields.push([`answer-${key}`, JSON.stringify(answer)]);
    fields.push([`source-${key}`, sources[jobs[key].module]]);
  }
  if (!tried.length) return true;
  const shown = await nodesOf(await insist(() => post(address, fields)));
  if (shown.querySelector("[data-differs]")) {
    stopAt(shown);
    return false;
  }
  for (const call of shown.querySelectorAll("pre"))
    document.getElementById(call.id).replaceWith(call);
  if (matchMedia("(min-width: 60rem)").matches)
    document.querySelector("#calls [aria-current]").scrollIntoView({ block: "nearest" });
  return true;
}
