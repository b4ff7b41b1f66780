// Runs an exercise's solution in this browser, and gives what the server makes of the run.

import { Python } from "../workshop/python.js";
import { nodesOf, post, refusalIn } from "../workshop/server.js";

const python = new Python();

/** Runs every check, and the server saves the exercise if they all pass. */
export const prove = (address) => run(address, "results", []);

/** Runs what a form asks to be tried. */
export const tryOut = (address, form) => run(address, "tried", [...new FormData(form)]);

async function run(address, judge, fields) {
  let reply = await post(`${address}/job`, fields).catch(() => null);
  if (!reply?.ok) return problem(reply);
  const { job, of } = await reply.json();
  const answer = await python.ask(() => job, { marked: true });
  if (!answer) return ""; // the page already says that there is no Python
  const outcome = Object.entries({ of, answer: JSON.stringify(answer) });
  reply = await post(`${address}/${judge}`, [...fields, ...outcome]).catch(() => null);
  return reply?.ok ? nodesOf(reply) : problem(reply);
}

async function problem(reply) {
  const { unsent } = document.querySelector("[data-unsent]").dataset;
  const textContent = reply ? await refusalIn(reply) : unsent;
  return Object.assign(document.createElement("p"), { className: "problem", textContent });
}
