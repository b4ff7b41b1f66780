// Python, in a worker that is ended and replaced whenever it stops answering.

import { download } from "./download.js";

const SILENCE = 4000; // ms without a reply to a job, after which it is taken to be stuck
const LONGEST_START = 120_000;

/** As the runner would report it, if it could. */
export const STOPPED = { kind: "Stopped", message: "" };

const status = document.getElementById("python-status");
const kit = JSON.parse(document.getElementById("kit").textContent);

let worker, files;
let queue = start(); // jobs take turns. It gives whether Python is running
/** Rises when the worker is replaced, and all that it held is lost. */
export let lives = 0;

/** The replies to a job of `core/marking/runner/jobs.py`, or null if this browser has no Python.
 * `job` is a function, called when its turn comes. */
export function ask(job) {
  const asked = queue.then(async (running) => {
    if (!running) return null;
    const replies = [];
    const done = await send({ task: "run", job: JSON.stringify(job()) }, SILENCE, replies);
    return { replies, stopped: !done };
  });
  queue = asked.then((answer) => (answer?.stopped ? restart() : answer !== null));
  return asked;
}

async function start() {
  worker = new Worker(status.dataset.worker, { type: "module" });
  let running = await send({ task: "probe" }, LONGEST_START);
  if (running) {
    files ??= await download(kit, show);
    show("starting");
    running = await send({ task: "start", files, sources: kit.runner }, LONGEST_START);
  }
  show(running ? "ready" : "unable");
  return running;
}

function restart() {
  worker.terminate();
  lives++;
  return start();
}

/** Gives whether the task was done. */
function send(message, patience, replies = []) {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, patience, false);
    worker.onerror = () => resolve(false);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (!data.reply) return resolve(data.done === true);
      replies.push(JSON.parse(data.reply));
      timer = setTimeout(resolve, patience, false);
    };
    worker.postMessage(message);
  });
}

function show(state, bytes = 0) {
  status.dataset.state = state;
  status.querySelector("progress").value = bytes;
}
