// Opens a module from the pupil's computer, downloads theirs, and brings the starter code back.

import { notify } from "../../browser.js";
import { editor } from "./editor.js";
import { replaceCode } from "./saving.js";

const form = document.getElementById("bench");
const job = JSON.parse(document.getElementById("job").textContent);
const chooser = form.querySelector("[name=module]");

/** Settles when the latest file is in the editor. */
export let opening = Promise.resolve();

chooser.addEventListener("change", () => {
  if (chooser.files[0]) opening = open(chooser.files[0]).finally(() => (chooser.value = ""));
});

async function open(file) {
  const bytes = file.size <= 4 * job.longest && (await file.arrayBuffer().catch(() => null));
  const text = bytes ? decode(new Uint8Array(bytes)) : null;
  if (text === null || text.length > job.longest || /[\0-\x08]/.test(text))
    notify(form.dataset.notPython);
  else replaceWith(text);
}

/** Notepad and PowerShell may save as UTF-16, or in Windows' own encoding. */
function decode(bytes) {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function replaceWith(text) {
  if (editor.getValue() !== job.starter) notify(form.dataset.replaced);
  replaceCode(text);
}

document
  .querySelector("[data-action=start-over]")
  .addEventListener("click", () => replaceWith(job.starter));

// From the editor and not the server, so that it works without Wi-Fi.
form
  .querySelector("[data-action=download]")
  .addEventListener("click", ({ currentTarget: link }) => {
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([editor.getValue()], { type: "text/x-python" }));
  });
