// Turns a text area into an editor for Python. A page may have several.

export class Editor {
  #marked = null;
  // Tab indents once the pupil has clicked or typed here, and not while they are only passing through.
  #writing = false;

  /** The area needs a label. Its form still sends the text, if the area has a name. */
  constructor(area, mode = "python") {
    this.mirror = CodeMirror.fromTextArea(area, {
      mode,
      lineNumbers: true,
      matchBrackets: true,
      indentUnit: 4,
      viewportMargin: 200,
      screenReaderLabel: area.labels[0].textContent,
      extraKeys: { Tab: indent, "Shift-Tab": "indentLess", Backspace: deleteIndent },
    });
    this.mirror.on("mousedown", () => (this.#writing = true));
    this.mirror.on("blur", () => (this.#writing = false));
    this.mirror.on("keydown", (_, event) => {
      if (event.key === "Tab") event.codemirrorIgnore = !this.#writing;
      else if (event.key !== "Shift") this.#writing = event.key !== "Escape";
    });
    this.mirror.on("changes", () => this.markLine());
  }

  get text() {
    return this.mirror.getValue();
  }

  /** Replaces all the text in one step, so that Undo brings the old text back. */
  replace(text) {
    this.mirror.replaceRange(text, { line: 0, ch: 0 }, { line: this.mirror.lastLine() });
    this.mirror.setCursor(0, 0);
  }

  /** Tints a line until the next change. Without a number, it only takes the tint away. */
  markLine(number) {
    if (this.#marked) this.mirror.removeLineClass(this.#marked, "background", "at-fault");
    this.#marked = number ? this.mirror.addLineClass(number - 1, "background", "at-fault") : null;
  }

  goToLine(number) {
    this.markLine(number);
    this.mirror.setCursor(number - 1);
    this.mirror.scrollIntoView(null, 80);
    this.mirror.focus();
    this.#writing = true;
  }

  /** Makes each button carry out the command that its `data-edit` names. */
  obey(buttons) {
    for (const button of buttons) {
      button.addEventListener("mousedown", (event) => event.preventDefault()); // a phone's keyboard stays up
      button.addEventListener("click", () => this.mirror.execCommand(button.dataset.edit));
    }
  }
}

function indent(mirror) {
  mirror.execCommand(mirror.somethingSelected() ? "indentMore" : "insertSoftTab");
}

/** In the margin, Backspace takes away a whole level. */
function deleteIndent(mirror) {
  const { line, ch } = mirror.getCursor();
  if (mirror.somethingSelected() || !/^ +$/.test(mirror.getLine(line).slice(0, ch)))
    return CodeMirror.Pass;
  mirror.replaceRange("", { line, ch: ch - (ch % 4 || 4) }, { line, ch }, "+delete");
}
