// Sends the files of an exercise as soon as they are chosen, or dropped anywhere on the page.

import { refusalIn } from "../workshop/server.js";

const WANTED = /\.(py|txt|in|out|md|toml|zip)$/i;
const CLUTTER = /^(\.|__|venv$)/;

const shelf = document.getElementById("own");
const [chooser, problem] = ["[name=files]", ".problem"].map((it) => shelf.querySelector(it));

/** Goes to the new exercise. A refusal is shown here, where whatever was pasted still is. */
async function send(form) {
  const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" } };
  chooser.form.reset(); // so that the same files can be chosen again
  problem.hidden = true;
  form.setAttribute("aria-busy", "true");
  const reply = await fetch(form.action, request).catch(() => null);
  form.removeAttribute("aria-busy");
  form.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
  if (reply?.ok) return location.assign(reply.headers.get("HX-Redirect"));
  problem.textContent = reply ? await refusalIn(reply) : shelf.dataset.unsent;
  problem.hidden = false;
  form.after(problem);
  problem.scrollIntoView({ block: "center" });
}

chooser.addEventListener("change", () => chooser.files.length && send(chooser.form));
shelf.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target);
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
document.addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
  });
  const chosen = new DataTransfer();
  for (const file of (await Promise.all(found)).flat()) chosen.items.add(file);
  chooser.files = chosen.files;
  send(chooser.form);
});

/** The files in a folder that may be an exercise's, each named by its path. */
async function filesIn(folder) {
  const [reader, files] = [folder.createReader(), []];
  const some = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries; (entries = await some()).length;)
    for (const entry of entries.filter(({ name }) => !CLUTTER.test(name))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry)));
      else if (WANTED.test(entry.name)) {
        const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
      }
    }
  return files;
}
