// The page on which an exercise is edited: what each of its buttons does.

import { notify } from "../../browser.js";
import { forget, keep } from "./draft.js";
import { show } from "./files.js";
import { prove, tryOut } from "./running.js";

const root = document.getElementById("authoring");
const find = (selector) => root.querySelector(selector);
const saveButton = find("[data-action=save-exercise]");

/** Does some work once the server has the files, and ignores the button meanwhile. */
async function onceKept(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  if (await keep()) await work();
  else if (find("#standing").dataset.state === "offline") notify(root.dataset.unsent);
  button.removeAttribute("aria-busy");
  button.removeAttribute("data-pressed");
}

async function save() {
  let typedSince = false;
  root.addEventListener("input", ({ target }) => (typedSince ||= Boolean(target.dataset.file)));
  find("#results").replaceChildren();
  find("#results").replaceChildren(await prove(root.dataset.address));
  if (!find("#results .earned")) return;
  if (!typedSince) find("#standing").dataset.state = "saved";
  find("#using").hidden = find("[data-action=discard]").hidden = false;
  find("#added").hidden = true;
}

async function tryIt(form) {
  find("#added").hidden = true;
  find("#tried").replaceChildren(await tryOut(root.dataset.address, form));
  find("#tried").scrollIntoView({ block: "nearest" });
}

async function edit(form, button) {
  const fields = new FormData(form);
  if (button.name) fields.set(button.name, button.value);
  if (!(await keep(fields))) return;
  find("#results").replaceChildren();
  if (!form.closest("#tried")) return;
  find("#tried").replaceChildren();
  find("#added").hidden = false;
  find("[name=tried]").focus();
}

function submit(form, button) {
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value }));
  form.submit();
}

saveButton.addEventListener("click", () => onceKept(saveButton, save));

root.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if ("forgets" in form.dataset) return forget();
  event.preventDefault();
  if (form.id === "try") onceKept(button, () => tryIt(form));
  else if ("edits" in form.dataset) onceKept(button, () => edit(form, button));
  else onceKept(button, () => submit(form, button));
});

root.addEventListener("click", (event) => {
  const [link, line] = ["a[data-once-kept]", "[data-line]"].map((it) => event.target.closest(it));
  if (line) show()?.goToLine(Number(line.dataset.line));
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  onceKept(link, () => location.assign(link.href));
});

root.addEventListener("input", ({ target }) => target.dataset.file && find("#results .earned")?.remove());

root.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  (event.target.name === "tried" && event.key === "Enter" ? find("[data-action=try]") : saveButton).click();
});

// A file that is dropped anywhere joins the exercise.
const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
document.addEventListener(
  "drop",
  (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    find("[name=upload]").files = event.dataTransfer.files;
    find("[name=edit][value=upload]").click();
  },
  { capture: true }, // before an editor takes it as text
);

if (location.hash === "#save") {
  history.replaceState(null, "", location.pathname);
  saveButton.click();
}
