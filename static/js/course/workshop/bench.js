// One exercise, for as long as it is on the page: what the scripts of its parts share.

import { Editor } from "./editor.js";
import { Output } from "./output.js";
import { Program } from "./program.js";
import { Prompt } from "./prompt.js";
import { Draft } from "./saving.js";
import { Stepping } from "./stepper/bench.js";

export class Bench {
  /** Settles when the latest file that was opened is in the editor. */
  opening = Promise.resolve();
  /** Whether any of the pupil's code has gone to this bench's Python. */
  used = false;
  #closing = new AbortController();

  /** `root` holds all that is the exercise's own, and leaves the page with it. */
  constructor(root, python) {
    this.root = root;
    this.python = python;
    this.form = this.find("#bench");
    this.job = JSON.parse(this.find("#job").textContent);
    for (const element of document.querySelectorAll("[data-scripted]")) element.hidden = false;
    this.editor = new Editor(this.find("#source"));
    this.editor.obey(root.querySelectorAll("[data-edit]"));
    this.find("#source").removeAttribute("name"); // the draft saves it
    this.draft = new Draft(this);
    this.output = new Output(this);
    this.program = new Program(this);
    this.prompt = new Prompt(this);
    this.stepping = new Stepping(this);
  }

  /** Looks only in this exercise, so that a late reply can't change the next one. */
  find(selector) {
    return this.root.querySelector(selector);
  }

  /** Listens to something outside `root`, until the exercise leaves the page. */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.#closing.signal });
  }

  /** Gives the part of a job that says what the modules are, as they are now. */
  modules() {
    const { beside, boards, loading } = this.job;
    const board = boards[this.form.elements.board?.value];
    const chosen = board === undefined ? {} : { taulers: board };
    return { ...loading, sources: { ...beside, ...chosen, [loading.module]: this.editor.text } };
  }

  /** As `Python.ask`, once any file that is being opened has arrived. Once closed, it gives null. */
  async ask(job, options) {
    this.used = true;
    await this.opening;
    if (this.#closing.signal.aborted) return null;
    this.draft.save();
    const answer = await this.python.ask(job, options);
    this.root.dispatchEvent(new Event("answered"));
    return answer;
  }

  close() {
    this.program.stop();
    this.#closing.abort();
  }
}
