// Plays on a pupil's class, by making each of the game's calls again on their object.

import { Python, STOPPED } from "./python.js";
import { holdMoves, stopAt } from "./refereed.js";
import { get, insist, nodesOf, post } from "./server.js";
import { setUpStepper } from "./stepper/stepper.js";

const AT_A_TIME = 40; // calls, so that a slow computer isn't taken to be stuck

const job = JSON.parse(document.getElementById("job").textContent);
const agreed = document.getElementById("agreed");
const python = new Python();
const here = location.pathname;

let playing = ""; // the game that the pupil's object is in
let made = 0; // calls

holdMoves(catchUp);
setUpStepper(document.getElementById("difference"), python, () => job.modules);

/** Gives whether the pupil's object is where the referee's is. */
async function catchUp() {
  const next = await (await insist(() => get(`${here}/calls?game=${playing}&made=${made}`))).json();
  if (next.game !== playing) [playing, made] = [next.game, 0];
  const came = await replay(next.calls, made);
  if (came === undefined) return false;
  if (came) return stop(came);
  made += next.calls.length;
  const [line] =
    next.calls.find(([line]) => /\.(mou_fitxa|intercanvia)/.test(line)) ?? next.calls.at(-1) ?? [];
  if (line) agreed.querySelector("code").textContent = `>>> ${line}`;
  agreed.querySelector("output").value = made;
  agreed.hidden = false;
  document.body.dataset.agrees = made;
  return true;
}

/** Where the object first differs, null if it doesn't, or undefined if there is no Python. */
async function replay(calls, first) {
  for (let i = 0; i < calls.length; i += AT_A_TIME) {
    const answer = await python.ask(() => ({
      calls: calls.slice(i, i + AT_A_TIME),
      ...(first + i ? {} : job.modules),
    }));
    if (!answer) return undefined;
    if (answer.stopped) return { at: first + i, fault: STOPPED };
    const { differs } = answer.replies.at(-1);
    const { fault } = answer.replies[0]; // in loading the module, which explains a missing class
    if (differs)
      return differs.fault?.kind === "NameError" && fault ? { ...differs, fault } : differs;
  }
  return null;
}

async function stop(came) {
  const report = { came };
  const ways =
    came.fault === STOPPED
      ? []
      : await (await insist(() => get(`${here}/ways?at=${came.at}`))).json();
  for (const [way, calls] of ways.entries()) {
    const repeated = await replay(calls, 0);
    if (!repeated) continue;
    Object.assign(report, { way, repeated });
    break;
  }
  const fields = [
    ["report", JSON.stringify(report)],
    ["source", job.modules.sources[job.modules.module]],
  ];
  stopAt(await nodesOf(await insist(() => post(`${here}/difference`, fields))));
  return false;
}
