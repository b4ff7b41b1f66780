// Opens a module from the pupil's computer, downloads theirs, and brings the starter code back.

import { notify } from "../../browser.js";
import { refusalIn, upload } from "./server.js";

// Chrome holds back a `.py` that comes from a plain HTTP page, and lets a `.txt` through.
const AS_TEXT = !isSecureContext && /Chrome\//.test(navigator.userAgent);

export function setUpFiles(bench) {
  const chooser = bench.find("[name=module]");
  chooser.addEventListener("change", () => {
    const [file] = chooser.files;
    if (file) bench.opening = open(bench, file).finally(() => (chooser.value = ""));
  });

  const startOver = document.querySelector("[data-action=start-over]");
  bench.listen(startOver, "click", () => replaceCode(bench, bench.job.starter));

  // From the editor and not the server, so that it works without Wi-Fi.
  const link = bench.find("[data-action=download]");
  if (AS_TEXT) link.download += ".txt";
  link.addEventListener("click", () => {
    const type = AS_TEXT ? "text/plain" : "text/x-python";
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([bench.editor.text], { type }));
    if (AS_TEXT) notify(link.dataset.asText);
  });
}

/** The server reads the file, since Notepad and PowerShell may not have saved it as UTF-8. */
async function open(bench, file) {
  const { notPython, reader, unsent } = bench.form.dataset;
  if (file.size > 4 * bench.job.longest) return notify(notPython);
  const reply = await upload(reader, file).catch(() => null);
  if (reply?.ok) replaceCode(bench, (await reply.json()).text);
  else notify(reply ? await refusalIn(reply) : unsent);
}

function replaceCode({ editor, job, form, draft }, text) {
  if (editor.text !== job.starter) notify(form.dataset.replaced);
  draft.replace(text);
}
