// Python, in a worker that is ended and replaced whenever it stops answering.

import { download } from "./download.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

const SILENCE = 4000; // ms without a sign of life from a job, after which it is taken to be stuck
const LONGEST_START = 120_000;

/** As the runner would report it, if it could. */
export const STOPPED = { kind: "Stopped", message: "" };

const status = document.getElementById("python-status");
const kit = JSON.parse(document.getElementById("kit").textContent);
// All that a snapshot of Python's memory depends on.
const MADE_WITH = JSON.stringify([kit, status.dataset.worker, navigator.userAgent]);
const kept = keptSnapshot(MADE_WITH); // read while the files are fetched

// For all of a page's workers: Python's files, and what the first to start passes on.
let files, warm;

export class Python {
  /** Rises when the worker is replaced, and all that it held is lost. */
  lives = 0;
  #worker;
  #place; // the module and line that the job has just said it is at, if any
  #restartTook = 0; // ms, which tell how slow this machine is just now
  #queue = this.#start(); // jobs take turns. It gives whether Python is running

  /** The replies to a job of `core/marking/runner/jobs.py`, or null if this browser has no Python.
   * `job` is a function, called when its turn comes. A stop may be the machine's fault, so a job
   * that is `marked` gets a second and more patient try, as in `marking/sandbox.py`. Then `job` is
   * given the first try's replies.
   * An abort `signal` stops the job at once. */
  async ask(job, { marked = false, signal } = {}) {
    const answer = await this.#try(job, () => SILENCE, signal);
    if (!(marked && answer?.stopped) || signal?.aborted) return answer;
    return this.#try(() => job(answer.replies), () => 2 * SILENCE + 5 * this.#restartTook, signal);
  }

  #try(job, patience, signal) {
    const asked = this.#queue.then(async (running) => {
      if (!running) return null;
      const replies = [];
      const message = { task: "run", job: JSON.stringify(job()) };
      const done = !signal?.aborted && (await this.#send(message, patience(), replies, signal));
      return { replies, stopped: !done, place: this.#place };
    });
    this.#queue = asked.then((answer) => (answer?.stopped ? this.#restart() : answer !== null));
    return asked;
  }

  close() {
    this.#queue = this.#queue.then(() => this.#worker.terminate()); // and later jobs get null
  }

  async #start() {
    this.#worker = new Worker(status.dataset.worker, { type: "module" });
    let running = await this.#send({ task: "probe" }, LONGEST_START);
    if (running) {
      files ??= download(kit, show);
      const start = { task: "start", files: await files, sources: kit.runner };
      if (warm) running = await this.#send({ ...start, warm: await warm }, LONGEST_START);
      else running = await (warm = this.#startTheFirst(start));
    }
    show(running ? "ready" : "unable");
    return Boolean(running);
  }

  /** Starts from the memory that an earlier visit kept, or else keeps its own for the next. */
  async #startTheFirst(start) {
    show("starting");
    const memory = await kept;
    const started = await this.#send({ ...start, warm: memory && { memory } }, LONGEST_START);
    if (started.memory) keepSnapshot(MADE_WITH, started.memory);
    return started && { memory, ...started };
  }

  async #restart() {
    this.#worker.terminate();
    this.lives++;
    const began = performance.now();
    const running = await this.#start();
    this.#restartTook = performance.now() - began;
    return running;
  }

  /** Gives the task's result, or false if it wasn't done. */
  #send(message, patience, replies = [], signal) {
    return new Promise((resolve) => {
      let timer = setTimeout(resolve, patience, false);
      signal?.addEventListener("abort", () => resolve(false));
      this.#worker.onerror = () => resolve(false);
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (!data.reply && !data.alive) return resolve(data.done ?? false);
        this.#place = data.place;
        if (data.reply) replies.push(JSON.parse(data.reply));
        timer = setTimeout(resolve, patience, false);
      };
      this.#worker.postMessage(message);
    });
  }
}

function show(state, bytes = 0) {
  status.dataset.state = state;
  status.querySelector("progress").value = bytes;
}
