// Turns the page's text area into an editor for Python.

const area = document.getElementById("source");

export const editor = CodeMirror.fromTextArea(area, {
  mode: "python",
  lineNumbers: true,
  matchBrackets: true,
  indentUnit: 4,
  viewportMargin: 200,
  screenReaderLabel: area.labels[0].textContent,
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    Backspace: deleteIndent,
  },
});
area.removeAttribute("name"); // the script saves it

// Tab indents once the pupil has clicked or typed here, and not while they are only passing through.
let writing = false;
editor.on("mousedown", () => (writing = true));
editor.on("blur", () => (writing = false));
editor.on("keydown", (_, event) => {
  if (event.key === "Tab") event.codemirrorIgnore = !writing;
  else if (event.key !== "Shift") writing = event.key !== "Escape";
});

/** In the margin, Backspace takes away a whole level. */
function deleteIndent() {
  const { line, ch } = editor.getCursor();
  if (editor.somethingSelected() || !/^ +$/.test(editor.getLine(line).slice(0, ch)))
    return CodeMirror.Pass;
  editor.replaceRange("", { line, ch: ch - (ch % 4 || 4) }, { line, ch }, "+delete");
}

for (const button of document.querySelectorAll("[data-edit]")) {
  button.addEventListener("mousedown", (event) => event.preventDefault()); // a phone's keyboard stays up
  button.addEventListener("click", () => editor.execCommand(button.dataset.edit));
}

let marked = null;

/** Tints a line until the next change. Without a number, it only takes the tint away. */
export function markLine(number) {
  if (marked) editor.removeLineClass(marked, "background", "at-fault");
  marked = number ? editor.addLineClass(number - 1, "background", "at-fault") : null;
}
editor.on("changes", () => markLine());

export function goToLine(number) {
  markLine(number);
  editor.setCursor(number - 1);
  editor.scrollIntoView(null, 80);
  editor.focus();
  writing = true;
}

/** As one step, so that Undo brings the old text back. */
export function replaceAll(text) {
  editor.replaceRange(text, { line: 0, ch: 0 }, { line: editor.lastLine() });
  editor.setCursor(0, 0);
}
