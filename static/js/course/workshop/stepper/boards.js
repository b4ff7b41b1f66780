// The board at each step. The server draws many at a time, before they are needed.

import { nodesOf, post } from "../server.js";
import { dialog } from "./elements.js";

const AT_A_TIME = 24; // `routes/stepping.py` takes these, and the one before them

const pane = dialog.querySelector("#trace-board");
let latest; // the boards of the trace on show

export class Boards {
  #sketches;
  #figures = [];
  #asked = new Set();
  #wanted = null;

  constructor(sketches) {
    [this.#sketches, latest] = [sketches, this];
  }

  show(index) {
    this.#wanted = index;
    const figure = this.#figures[index];
    if (figure !== pane.firstChild) pane.replaceChildren(figure ?? "");
    for (const near of [0, 1, -1]) this.#fetch(Math.floor(((index ?? 0) + (near * AT_A_TIME) / 2) / AT_A_TIME));
  }

  async #fetch(batch) {
    const first = batch * AT_A_TIME;
    if (first < 0 || first >= this.#sketches.length || this.#asked.has(batch)) return;
    this.#asked.add(batch);
    const sketches = [this.#sketches[first - 1] ?? null, ...this.#sketches.slice(first, first + AT_A_TIME)];
    const reply = await post(dialog.dataset.boards, [["asked", JSON.stringify({ sketches })]]).catch(() => null);
    if (!reply || reply.status >= 429) return this.#asked.delete(batch); // the next step asks again
    if (!reply.ok) return;
    [...(await nodesOf(reply)).children].forEach((figure, n) => (this.#figures[first + n] = figure));
    if (latest === this) pane.replaceChildren(this.#figures[this.#wanted] ?? "");
  }
}
