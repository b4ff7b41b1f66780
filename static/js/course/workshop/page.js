// An exercise's page: sets up the parts of the exercise on show, and does so again for the next.

import { notify, withStorage } from "../../browser.js";
import { Bench } from "./bench.js";
import { setUpFiles } from "./files.js";
import { setUpMoving } from "./moving.js";
import { Python } from "./python.js";
import { relay, relayed } from "./relay.js";
import { closeStepper } from "./stepper/stepper.js";
import { setUpTests } from "./testing.js";

/** The exercise on show. */
export let bench;

// A pupil's code can change Python itself, so the next exercise gets one that has run none.
// It is started beforehand, while the pupil reads their first result.
let spare = null;

function open(python, relaying) {
  const opened = (bench = new Bench(document.querySelector(".workshop"), python));
  relaying.then((replies) => replies.forEach((reply) => opened.draft.takeUp(reply)));
  opened.listen(opened.root, "answered", () => (spare ??= new Python()));
  setUpFiles(opened);
  if (opened.find("#checklist")) setUpTests(opened);
  setUpSaving(opened);
  opened.root.addEventListener("click", ({ target }) => {
    follow(target.closest("[data-own-line], [data-try]")?.dataset);
  });
}

function openTheNext() {
  let { python } = bench;
  bench.close();
  closeStepper();
  if (bench.used) {
    python.close();
    [python, spare] = [spare ?? new Python(), null];
  }
  open(python, relay());
}

/** The game's page and the list of versions get the module from the server, so it is saved first. */
function setUpSaving(bench) {
  const { form, draft, editor } = bench;
  editor.mirror.addKeyMap({ "Ctrl-S": () => draft.save(), "Cmd-S": () => draft.save() });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await bench.opening;
    if (!(await draft.saveAgain())) notify(form.dataset.unsaved);
    else Object.assign(form, { action: event.submitter.formAction }).submit();
  });
  for (const link of bench.root.querySelectorAll("[data-versions], [data-once-saved]"))
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      await draft.save();
      if (form.querySelector("#saving[data-state=offline]")) notify(form.dataset.unsent);
      else location.assign(link.href);
    });
}

/** Goes to a line of the module, or puts some lines at the prompt. */
function follow(pointer) {
  if (pointer?.ownLine) bench.editor.goToLine(Number(pointer.ownLine));
  if (!pointer?.try) return;
  bench.program.stop();
  bench.prompt.offer(pointer.try);
}

open(new Python(), relayed);
setUpMoving(() => bench, openTheNext);

// A game that stopped may have sent the pupil back here with something to look at.
follow(withStorage(() => JSON.parse(sessionStorage.getItem("brought"))));
withStorage(() => sessionStorage.removeItem("brought"));
addEventListener("pageshow", (event) => event.persisted && location.reload());
