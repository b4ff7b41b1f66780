// Opens a module from the pupil's computer, downloads theirs, and brings the starter code back.

import { notify } from "../../browser.js";
import { editor } from "./editor.js";
import { replaceCode } from "./saving.js";
import { refusalIn, upload } from "./server.js";

const form = document.getElementById("bench");
const job = JSON.parse(document.getElementById("job").textContent);
const chooser = form.querySelector("[name=module]");

/** Settles when the latest file is in the editor. */
export let opening = Promise.resolve();

chooser.addEventListener("change", () => {
  if (chooser.files[0]) opening = open(chooser.files[0]).finally(() => (chooser.value = ""));
});

/** The server reads the file, since Notepad and PowerShell may not have saved it as UTF-8. */
async function open(file) {
  if (file.size > 4 * job.longest) return notify(form.dataset.notPython);
  const reply = await upload(form.dataset.reader, file).catch(() => null);
  if (reply?.ok) replaceWith((await reply.json()).text);
  else notify(reply ? await refusalIn(reply) : form.dataset.unsent);
}

function replaceWith(text) {
  if (editor.getValue() !== job.starter) notify(form.dataset.replaced);
  replaceCode(text);
}

document
  .querySelector("[data-action=start-over]")
  .addEventListener("click", () => replaceWith(job.starter));

// Chrome holds back a `.py` that comes from a plain HTTP page, and lets a `.txt` through.
const asText = !isSecureContext && /Chrome\//.test(navigator.userAgent);
const link = form.querySelector("[data-action=download]");
if (asText) link.download += ".txt";

// From the editor and not the server, so that it works without Wi-Fi.
link.addEventListener("click", () => {
  const type = asText ? "text/plain" : "text/x-python";
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([editor.getValue()], { type }));
  if (asText) notify(link.dataset.asText);
});
