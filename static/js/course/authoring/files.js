// The tabs of an exercise's files, and the editor in each.

import { Editor } from "../workshop/editor.js";

const root = document.getElementById("authoring");
const all = (selector) => [...root.querySelectorAll(selector)];
const editors = new WeakMap(); // by their text areas, from when each is first shown
let shown;

/** Gives the text of each file, by its name. */
export function texts() {
  const areas = all("[data-file]").filter((area) => area.value || !("offered" in area.dataset));
  return Object.fromEntries(areas.map((area) => [area.dataset.file, area.value]));
}

/** Opens the tab that has a file or, failing that, the first. Gives its editor, if it has one. */
export function show(file) {
  const area = all("[data-file]").find((it) => it.dataset.file === file);
  const panels = all("[data-panel]");
  const panel = area?.closest("[data-panel]") ?? panels.find((it) => it.dataset.panel === file) ?? panels[0];
  shown = panel.dataset.panel;
  for (const each of panels) each.hidden = each !== panel;
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", tab.dataset.tab === shown);
  const edited = panel.querySelector(".editor > [data-file]");
  if (edited && !editors.has(edited)) editors.set(edited, editorFor(edited));
  return editors.get(edited);
}

/** Puts the server's tabs in place of these, and shows the end of a file that has changed. */
export function replace(html, changed) {
  const hadTheFocus = root.querySelector("#files").contains(document.activeElement);
  root.querySelector("#files").outerHTML = html;
  const others = changed.filter((name) => name !== "exercise.toml");
  const likeliest = others.find((name) => name.endsWith(".py")) ?? others[0] ?? shown;
  const mirror = show(changed.includes(shown) ? shown : likeliest)?.mirror;
  if (mirror && changed.includes(shown) && shown.endsWith(".txt")) mirror.setCursor(mirror.lastLine());
  if (hadTheFocus) root.querySelector("[data-tab][aria-pressed=true]").focus();
}

/** While the server is changing the files, anything typed into them would be lost. */
export function lock(isLocked) {
  for (const area of all("[data-file]")) {
    area.readOnly = isLocked;
    editors.get(area)?.mirror.setOption("readOnly", isLocked);
  }
}

function editorFor(area) {
  const editor = new Editor(area, area.dataset.mode);
  editor.mirror.setOption("lineWrapping", area.dataset.file.endsWith(".md"));
  editor.mirror.on("changes", () => {
    editor.mirror.save();
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return editor;
}

root.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-tab]");
  if (tab) show(tab.dataset.tab);
});
show();
