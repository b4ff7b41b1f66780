// Runs the jobs of every pupil who isn't marked yet, and fills in their rows.

import { Python } from "../workshop/python.js";
import { insist, post } from "../workshop/server.js";

const AT_ONCE = Math.min(4, navigator.hardwareConcurrency ?? 2);

const waiting = [...document.querySelectorAll("[data-work]")];

/** Each pupil gets a Python of their own, so that nothing they do to it reaches another's mark. */
async function mark({ id, dataset }) {
  const python = new Python();
  for (let fields = []; ;) {
    const { row, key, job } = await (await insist(() => post(dataset.work, fields))).json();
    document.getElementById(id).outerHTML = row;
    if (!job) break;
    const answer = await python.ask(() => JSON.parse(job), { marked: true });
    if (!answer) return false;
    fields = [
      ["key", key],
      ["answer", JSON.stringify(answer)],
    ];
  }
  python.close();
  document.getElementById("marked").value++;
  return true;
}

async function markInTurn() {
  while (waiting.length) if (!(await mark(waiting.shift()))) return false;
  return true;
}

Promise.all(Array.from({ length: AT_ONCE }, markInTurn)).then(
  (done) => done.every(Boolean) && location.reload(),
);
