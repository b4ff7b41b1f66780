// The panel under the editor, where a program and the prompt say what they have to say.

import { STOPPED } from "./python.js";
import { nodesOf, post } from "./server.js";

const KEPT = 200; // entries of the prompt's
const SLOW = 1000; // ms, after which a pupil needs to see that something is going on

export class Output {
  #bench;

  constructor(bench) {
    this.#bench = bench;
    /** What the latest run has printed. */
    this.ofProgram = bench.find("[data-output]");
    /** What has been said since. */
    this.after = bench.find("#session");
  }

  clear() {
    this.ofProgram.replaceChildren();
    this.after.replaceChildren();
  }

  /** Adds to what the program has printed. */
  print(text, className = "printed") {
    this.ofProgram.append(Object.assign(document.createElement("span"), { className, textContent: text }));
    this.#scroll();
  }

  /** Adds an entry of its own under that, and gives it. */
  add(className, textContent) {
    const entry = Object.assign(document.createElement("pre"), { className, textContent });
    this.after.append(entry);
    while (this.after.children.length > KEPT) this.after.firstElementChild.remove();
    this.#scroll();
    return entry;
  }

  /** Waits for some work, and gives its result. While it is slow, the panel has that class. */
  async waitFor(work, className) {
    const panel = this.#bench.find("#output");
    const timer = setTimeout(() => {
      panel.classList.add(className);
      if (!this.#bench.editor.mirror.hasFocus()) panel.scrollIntoView({ block: "nearest" });
    }, SLOW);
    const result = await work;
    clearTimeout(timer);
    panel.classList.remove(className);
    return result;
  }

  /** Shows a fault of `source` in Python's words at once, and what it means when the server has said. */
  async explain(fault, source, place = this.after) {
    const entry = Object.assign(document.createElement("pre"), {
      className: "fault",
      textContent: this.#wordsFor(fault),
    });
    place.append(entry);
    this.#scroll();
    const fields = [
      ["fault", JSON.stringify(fault)],
      ["source", source],
    ];
    const reply = await post(`${this.#bench.form.action}/explanation`, fields).catch(() => null);
    if (!reply?.ok) return;
    entry.replaceWith(await nodesOf(reply));
    this.#scroll();
  }

  #wordsFor({ kind, message, module, line }) {
    const { endless, place } = this.#bench.find("#output").dataset;
    const isOurs = ["Endless", STOPPED.kind].includes(kind); // Python has no words for these
    const words = isOurs ? endless : [kind, message].filter(Boolean).join(": ");
    return line ? `${place.replace("FILE", `${module}.py`).replace("LINE", line)}\n${words}` : words;
  }

  #scroll() {
    const log = this.#bench.find("#log");
    log.scrollTop = log.scrollHeight;
  }
}
