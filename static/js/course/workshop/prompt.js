// The prompt under the editor. Enter runs what is typed, unless a block is still open.

import { STOPPED } from "./python.js";
import { nodesOf, post } from "./server.js";

const KEPT = 200; // entries

export class Prompt {
  #bench;
  #form;
  #box;
  #history = [];
  #back = 0; // how many entries up the history the box is
  #loaded = null; // what Python has imported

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

  async #run(typed) {
    const answer = await this.#bench.ask(() => {
      const modules = this.#bench.modules();
      const now = JSON.stringify([modules, this.#bench.python.lives]);
      const afresh = now !== this.#loaded;
      if (this.#loaded && afresh) this.#add("remark", this.#form.dataset.reloaded);
      this.#loaded = now;
      this.#add("typed", /^\s*>>>/.test(typed) ? typed : `>>> ${typed.replaceAll("\n", "\n... ")}`);
      return afresh ? { typed, ...modules } : { typed };
    });
    if (!answer) return this.offer(typed);
    const replies = answer.stopped ? [...answer.replies, { fault: STOPPED }] : answer.replies;
    for (const { printed, fault } of replies) {
      if (printed) this.#add("printed", printed);
      if (fault) this.#explain(fault);
    }
  }

  /** Python's own words show at once, and what they mean when the server has said. */
  async #explain(fault) {
    const entry = this.#add("fault", fault.message ? `${fault.kind}: ${fault.message}` : fault.kind);
    const fields = [
      ["fault", JSON.stringify(fault)],
      ["source", this.#bench.editor.text],
    ];
    const reply = await post(`${this.#bench.form.action}/explanation`, fields).catch(() => null);
    if (!reply?.ok) return;
    entry.after(await nodesOf(reply));
    if (["Endless", STOPPED.kind].includes(fault.kind)) entry.remove(); // Python has no words for these
    const session = this.#bench.find("#session");
    session.scrollTop = session.scrollHeight;
  }

  #add(className, textContent) {
    const session = this.#bench.find("#session");
    const entry = session.appendChild(
      Object.assign(document.createElement("pre"), { className, textContent }),
    );
    while (session.children.length > KEPT) session.firstElementChild.remove();
    session.scrollTop = session.scrollHeight;
    return entry;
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
