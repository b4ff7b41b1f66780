// The stepper's two listings: the lines that are tried, and the module that they lead into.

import { dialog, element, reveal } from "./elements.js";

const [script, pane] = ["#trace-script", "#trace-code"].map((it) => dialog.querySelector(it));
const MARKS = ["now", "just-run", "calling"];

export class Code {
  #trace;
  #goTo;
  #module; // the exercise's
  #listings = new Map(); // each module's lines, once it has been on show
  #onShow;
  #at = 0;

  constructor(trace, module, goTo) {
    [this.#trace, this.#module, this.#goTo] = [trace, module, goTo];
    script.hidden = !trace.lines.length && !trace.expected;
    script.querySelector("ol").replaceChildren(...trace.lines.map((line, n) => this.#example(line, n)));
    script.querySelector("p").hidden = !trace.expected;
    script.querySelector("p code").textContent = trace.expected ?? "";
  }

  /** Shows a moment's line, and gives its number. Between two examples, the last one stays. */
  show(at) {
    const { moments } = this.#trace;
    const moment = moments[(this.#at = at)];
    const nearest = [...moments.slice(0, at + 1).reverse(), ...moments].find((it) => it.line);
    const { module, line } = nearest ?? { module: this.#module, line: 1 };
    const lines = this.#listing(module);
    for (const marked of pane.querySelectorAll(MARKS.map((it) => `.${it}`))) marked.classList.remove(...MARKS);
    for (const [caller, number] of moment.callers) if (caller === module) lines[number - 1]?.classList.add("calling");
    const before = moments[at - 1];
    if (before?.event === "line" && before.module === module) lines[before.line - 1]?.classList.add("just-run");
    if (moment.line) lines[line - 1]?.classList.add("now");
    if (lines[line - 1]) reveal(lines[line - 1], pane, 4 * lines[0].offsetHeight);
    script.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const example = script.querySelectorAll("button")[moment.example];
    example?.setAttribute("aria-current", "step");
    if (example) reveal(example, script.querySelector("ol"), example.offsetHeight);
    return line;
  }

  /** A button that goes to an example's first step. */
  #example(source, n) {
    const first = this.#trace.moments.findIndex((it) => it.example === n);
    const button = element("button", "", `>>> ${source.replaceAll("\n", "\n... ")}`);
    Object.assign(button, { type: "button", disabled: first < 0, onclick: () => this.#goTo(first) });
    return element("li", "", button);
  }

  #listing(module) {
    if (!this.#listings.has(module)) {
      const lines = coloured(this.#trace.sources[module] ?? "");
      lines.forEach((line, n) => (line.onclick = () => this.#goToLine(module, n + 1)));
      this.#listings.set(module, lines);
    }
    if (this.#onShow !== module) {
      pane.querySelector("h3").textContent = `${(this.#onShow = module)}.py`;
      pane.querySelector("ol").replaceChildren(...this.#listings.get(module));
    }
    return this.#listings.get(module);
  }

  /** Goes to the next time that a line runs or, after the last, to the first. */
  #goToLine(module, line) {
    const times = this.#trace.moments.flatMap((it, n) =>
      it.event === "line" && it.module === module && it.line === line ? [n] : [],
    );
    if (times.length) this.#goTo(times.find((n) => n > this.#at) ?? times[0]);
  }
}

/** An item for each line of a module, in the editor's colours. */
function coloured(source) {
  const mode = CodeMirror.getMode({ indentUnit: 4 }, "python");
  const state = CodeMirror.startState(mode);
  return CodeMirror.splitLines(source.trimEnd()).map((text) => {
    const [, margin, rest] = text.match(/^(\s*)(.*)$/s);
    const stream = new CodeMirror.StringStream(text, 4);
    const words = element("span", "words");
    for (; !stream.eol(); stream.start = stream.pos) {
      const style = mode.token(stream, state);
      const word = text.slice(Math.max(stream.start, margin.length), stream.pos);
      words.append(style ? element("span", `is-${style.split(" ")[0]}`, word) : word);
    }
    return element("li", "", element("span", "margin", rest ? margin : " "), words);
  });
}
