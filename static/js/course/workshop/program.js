// Runs the module as a program, and passes it what the pupil types.
//
// Python can't wait for the keyboard here. Each answer runs the program again from its start, and
// only what is new is shown. See `core/marking/runner/running.py`.

import { STOPPED } from "./python.js";

const SECOND_PRESS = 500; // ms after an answer, in which an empty one is only Enter pressed twice

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Program {
  /** The job of the latest run, which repeats it exactly: its modules, seed, answers and clock. */
  lastRun = null;
  #live = null; // an AbortController, until the run ends or is stopped
  #ahead = []; // answers that were typed before their question came
  #answeredAt = 0;
  #bench;
  #button;
  #form;

  constructor(bench) {
    this.#bench = bench;
    [this.#button, this.#form] = [bench.find("[data-action=run]"), bench.find("#asking")];
    const press = () => this.#button.click();
    bench.editor.mirror.addKeyMap({ "Shift-Ctrl-Enter": press, "Shift-Cmd-Enter": press });
    if (!bench.find("#checklist"))
      bench.editor.mirror.addKeyMap({ "Ctrl-Enter": press, "Cmd-Enter": press });
    this.#button.addEventListener("click", () => this.#start());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { value } = this.#form.typed;
      this.#form.typed.value = "";
      if (value || Date.now() - this.#answeredAt > SECOND_PRESS) this.#take(value);
      this.#answeredAt = Date.now();
    });
    bench.find("[data-action=end-input]").addEventListener("click", () => this.#take(null));
    bench.find("[data-action=stop]").addEventListener("click", () => this.stop());
  }

  stop() {
    if (this.#live) this.#end("stopped");
  }

  /** Takes away a run of code that has changed since, as its errors would mislead. */
  clearIfOutdated() {
    if (!this.#isOutdated) return;
    this.stop();
    this.#bench.output.clear();
    this.lastRun = null;
    this.#bench.find("#bench [data-action=trace]").hidden = true;
  }

  /** Whether the pupil has gone on writing since the latest run began. */
  get #isOutdated() {
    const { sources, module } = this.lastRun ?? {};
    return Boolean(sources) && sources[module] !== this.#bench.editor.text;
  }

  /** On a phone, the panel grows past the foot of the screen. */
  #showPanel() {
    if (!this.#isOutdated) this.#bench.find("#output").scrollIntoView({ block: "nearest" });
  }

  /** One of "idle", "running", "pausing" and "waiting". */
  get #state() {
    return this.#bench.find("#output").dataset.state;
  }

  #become(state) {
    const hadTheFocus = this.#form.contains(document.activeElement);
    this.#bench.find("#output").dataset.state = state;
    if (state === "running") this.#button.setAttribute("aria-busy", "true");
    else this.#button.removeAttribute("aria-busy");
    if (state !== "idle") return;
    this.#live?.abort();
    this.#live = null;
    if (hadTheFocus) this.#button.focus({ preventScroll: true });
  }

  async #start() {
    if (this.#state === "running") return;
    const { output, editor } = this.#bench;
    this.#live?.abort();
    const { signal } = (this.#live = new AbortController());
    [this.lastRun, this.#ahead] = [null, []];
    this.#form.typed.value = "";
    this.#form.classList.remove("has-asked");
    output.clear();
    editor.markLine();
    this.#become("running");
    await this.#bench.opening;
    if (signal.aborted) return;
    this.#showPanel();
    this.#bench.find("[data-action=end-input]").hidden = !/stdin|EOFError/.test(editor.text);
    const modules = this.#bench.modules();
    const imports = modules.imports.filter((name) => name !== modules.module); // it is run instead
    this.#run({ ...modules, imports, seed: newSeed(), answers: [], clock: [] });
  }

  /** Takes a line that was typed, or null for the end of the input. */
  #take(typed) {
    this.#ahead.push(typed);
    if (this.#state === "waiting") this.#answer();
  }

  #answer() {
    const typed = this.#ahead.shift();
    if (typed !== null) this.#bench.output.print(`${typed}\n`, "typed");
    this.#run({ ...this.lastRun, answers: [...this.lastRun.answers, typed] });
  }

  async #run(job) {
    const { output, prompt } = this.#bench;
    const { signal } = this.#live;
    this.lastRun = job;
    this.#bench.find("#bench [data-action=trace]").hidden = false;
    this.#become("running");
    const answer = await output.waitFor(this.#bench.ask(() => job, { signal }), "slow-run");
    if (answer && !answer.stopped) prompt.goOnFrom(job.sources, job);
    if (signal.aborted) return;
    if (!answer) return this.#become("idle");
    const stretch = answer.stopped ? { shown: [], fault: STOPPED } : answer.replies.at(-1);
    job.clock = stretch.clock ?? job.clock;
    for (const piece of stretch.shown) {
      if (typeof piece === "string") output.print(piece);
      else await this.#pause(piece);
      if (signal.aborted) return;
    }
    if (stretch.waiting) this.#wait();
    else if (stretch.fault) this.#fail(stretch.fault, job);
    else this.#end(output.ofProgram.textContent ? "ended" : "silent");
    this.#showPanel();
    if (this.lastRun === job) this.#bench.stepping.afterARun(stretch);
  }

  #pause(seconds) {
    this.#become("pausing");
    return new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }

  #wait() {
    if (this.#ahead.length) return this.#answer();
    this.#form.classList.add("has-asked");
    this.#become("waiting");
    if (!this.#isOutdated) this.#form.typed.focus();
  }

  async #fail(fault, { sources, module }) {
    const { output, editor } = this.#bench;
    this.#become("idle");
    if (fault.module === module && !this.#isOutdated) editor.markLine(fault.line);
    await output.explain(fault, sources[module], output.ofProgram);
    this.#showPanel();
  }

  #end(how) {
    this.#become("idle");
    this.#bench.output.add("remark", this.#form.dataset[how]);
  }
}
