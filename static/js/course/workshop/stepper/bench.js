// Opens the stepper from an exercise's page: from a failed check, a run, or a `breakpoint()`.

import { setUpStepper, stepThrough } from "./stepper.js";

export class Stepping {
  #bench;
  #met = 0; // breakpoints of the latest run that have been opened
  #error; // the kind that it ended in, if any

  constructor(bench) {
    this.#bench = bench;
    setUpStepper(bench.root, bench, () => bench.modules());
    bench.find("#bench [data-action=trace]").addEventListener("click", () => this.#open(this.#ofTheRun()));
  }

  /** Each answer runs a program again, so only a breakpoint that is new opens the stepper. */
  afterARun({ breakpoints = 0, fault }) {
    this.#error = fault?.kind;
    if (!this.#bench.program.lastRun.answers.length) this.#met = 0;
    if (breakpoints > this.#met) this.#open({ ...this.#ofTheRun(), breakpoint: this.#met + 1 });
    this.#met = breakpoints;
  }

  /** Opens the first check that met a breakpoint, if any did. */
  afterTheTests({ replies }) {
    const key = replies.find((it) => it.check && it.breakpoints)?.check;
    for (const { checks, inside } of this.#bench.job.tests.sessions) {
      const at = checks.findIndex(([it]) => it === key);
      if (at < 0) continue;
      const sources = (some) => some.flatMap(([, trials]) => trials.map(([source]) => source));
      const [[source, typed]] = checks[at][1];
      const script = source
        ? { inside, lead_up: sources(checks.slice(0, at)), lines: sources([checks[at]]) }
        : { answers: [...(typed.match(/.*\n|.+/g) ?? []).map((it) => it.replace("\n", "")), null] };
      this.#open({ ...script, breakpoint: 1 });
    }
  }

  /** `since` has what the prompt began with, and the lines that it has run. */
  afterThePrompt({ breakpoints, source }, since) {
    const { run, imports, seed, lines } = since;
    const { answers, clock } = run ?? {};
    const script = { inside: true, answers, clock, seed: run?.seed ?? seed, lead_up: [...lines], lines: [source] };
    const loading = { ...this.#bench.job.loading, imports: run?.imports ?? imports };
    if (breakpoints) this.#open({ ...script, loading, breakpoint: 1 });
    lines.push(source);
  }

  /** The code as it is now, with the latest run's answers, chance and clock. */
  #ofTheRun() {
    const { answers = [], seed, clock } = this.#bench.program.lastRun ?? {};
    return { answers, seed, clock, error: this.#error };
  }

  #open(script) {
    stepThrough(this.#bench, () => this.#bench.modules(), { ...this.#bench.job.stepping, ...script });
  }
}
