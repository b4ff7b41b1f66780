// The prompt under the editor. Enter runs what is typed, unless a block is still open.

import { newSeed } from "./program.js";
import { STOPPED } from "./python.js";

export class Prompt {
  #bench;
  #form;
  #box;
  #history = [];
  #back = 0; // how many entries up the history the box is
  #loaded = null; // what Python has imported
  #since = null; // how the prompt came to be as it is, for stepping through its next line

  constructor(bench) {
    [this.#bench, this.#form, this.#box] = [bench, bench.find("#prompt"), bench.find("#typed")];
    this.#box.addEventListener("input", () => this.#fit());
    this.#box.addEventListener("keydown", (event) => this.#onKey(event));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const typed = this.#box.value.trimEnd();
      this.offer("");
      this.#back = 0;
      if (!typed) return;
      this.#history.push(typed);
      this.#run(typed);
    });
  }

  offer(text) {
    this.#box.value = text;
    this.#fit();
    this.#box.focus();
  }

  /** Notes that Python's prompt now has the names that a run of these sources left. */
  goOnFrom(sources, run) {
    this.#since = { run, lines: [] };
    this.#loaded = this.#labelOf(sources);
  }

  #labelOf(sources) {
    return JSON.stringify([sources, this.#bench.python.lives]);
  }

  async #run(typed) {
    const { output, editor, job } = this.#bench;
    const { module, imports } = job.loading;
    const isProgram = !imports.includes(module);
    const answer = await this.#bench.ask(() => {
      const modules = this.#bench.modules();
      const afresh = this.#labelOf(modules.sources) !== this.#loaded;
      if (this.#loaded && afresh) output.add("remark", this.#form.dataset.reloaded);
      if (afresh) this.goOnFrom(modules.sources);
      output.add("typed", /^\s*>>>/.test(typed) ? typed : `>>> ${typed.replaceAll("\n", "\n... ")}`);
      if (!afresh) return { typed };
      const start = { imports: isProgram ? [module] : imports, seed: newSeed() };
      Object.assign(this.#since, start);
      return { typed, ...modules, ...start };
    });
    if (!answer) return this.offer(typed);
    const replies = answer.stopped ? [...answer.replies, { fault: STOPPED }] : answer.replies;
    // A program is imported only for its functions: what it prints and asks is for Run to show.
    for (const { printed, fault } of isProgram ? replies.slice(-1) : replies) {
      if (printed) output.add("printed", printed);
      if (fault) output.explain(fault, editor.text);
    }
    if (!answer.stopped) this.#bench.stepping.afterThePrompt(replies.at(-1), this.#since);
  }

  #fit() {
    this.#box.rows = Math.min(8, this.#box.value.split("\n").length);
  }

  #onKey(event) {
    if (event.isComposing || event.shiftKey) return;
    const box = this.#box;
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const recalled = () => (this.#back ? this.#history.at(-this.#back) : "");
    if (event.key === "Enter") {
      event.preventDefault();
      const indent = event.ctrlKey ? null : nextIndent(box.value.slice(0, box.selectionStart));
      if (indent === null) this.#form.querySelector("button").click();
      else box.setRangeText(`\n${indent}`, box.selectionStart, box.selectionEnd, "end");
      this.#fit();
    } else if (by && box.value === recalled()) {
      event.preventDefault();
      this.#back = Math.max(0, Math.min(this.#history.length, this.#back + by));
      this.offer(recalled());
    }
  }
}

/** The next line's margin inside a block, or null if there is nothing more to type. */
function nextIndent(text) {
  const line = text.split("\n").pop();
  const [margin] = line.match(/^ */);
  const code = text.replace(/(["']).*?\1|#.*/g, "");
  if (code.split(/[([{]/).length > code.split(/[)\]}]/).length) return margin;
  if (line.trimEnd().endsWith(":")) return `${margin}    `;
  return margin && line.trim() && text.includes("\n") ? margin : null;
}
