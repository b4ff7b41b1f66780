// An exercise's page: runs the tests in Python, and shows what the server makes of them.

import { notify, withStorage } from "../../browser.js";
import { editor, goToLine, markLine } from "./editor.js";
import { opening } from "./files.js";
import { offer, openPrompt } from "./prompt.js";
import { Python } from "./python.js";
import { save, saveAgain } from "./saving.js";
import { nodesOf, post, refusalIn } from "./server.js";

const form = document.getElementById("bench");
const button = form.querySelector("[data-action=run-tests]");
const job = JSON.parse(document.getElementById("job").textContent);
const python = new Python();

/** The modules in the order in which they are imported. */
function sources() {
  const board = job.boards[form.elements.board?.value];
  return { ...(board === undefined ? {} : { taulers: board }), [job.module]: editor.getValue() };
}

async function runTests() {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  document.getElementById("verdict")?.removeAttribute("data-mark");
  await opening;
  save();
  let source;
  const answer = await python.ask(() => {
    source = editor.getValue();
    return { sources: sources(), checks: job.checks };
  });
  if (answer) await judge(answer, source);
  button.removeAttribute("aria-busy");
}

async function judge(answer, source) {
  const fields = [
    ["answer", JSON.stringify(answer)],
    ["source", source],
  ];
  const reply = await post(`${form.action}/results`, fields).catch(() => null);
  if (!reply?.ok) return notify(reply ? await refusalIn(reply) : form.dataset.unsent);
  document.getElementById("checklist").replaceWith(await nodesOf(reply));
  const verdict = document.getElementById("verdict");
  document.getElementById("latest-mark").textContent = verdict.querySelector("b").textContent;
  document.getElementById("announced").textContent = verdict.textContent;
  const first = document.querySelector("[data-look-here]");
  (first ?? verdict).scrollIntoView({ block: first ? "start" : "nearest" });
  if (source === editor.getValue())
    markLine(Number(first?.querySelector("[data-line]")?.dataset.line));
}

button.addEventListener("click", runTests);
editor.addKeyMap({ "Ctrl-Enter": runTests, "Cmd-Enter": runTests, "Ctrl-S": save, "Cmd-S": save });

// The game's page gets the module from the server, so that has to be the latest.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await opening;
  if (await saveAgain()) Object.assign(form, { action: event.submitter.formAction }).submit();
  else notify(form.dataset.unsaved);
});

// So does the list of versions.
for (const link of form.querySelectorAll("[data-versions]"))
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    await save();
    if (form.querySelector("#saving[data-state=offline]")) notify(form.dataset.unsent);
    else location.assign(link.href);
  });

document.addEventListener("click", ({ target }) => {
  const { line, try: lines } = target.closest("[data-line], [data-try]")?.dataset ?? {};
  if (line) goToLine(Number(line));
  if (lines) offer(lines);
});

for (const element of document.querySelectorAll("[data-scripted]")) element.hidden = false;
editor.refresh();
openPrompt(python, sources);

// A game that stopped may have sent the pupil back here with something to look at.
const brought = withStorage(() => JSON.parse(sessionStorage.getItem("brought")));
withStorage(() => sessionStorage.removeItem("brought"));
if (brought?.line) goToLine(Number(brought.line));
if (brought?.try) offer(brought.try);
addEventListener("pageshow", (event) => event.persisted && location.reload());
