// Steps through a run. Python records it all at once, so a step needs neither Python nor the server.
//
// A trace's parts are described in `core/marking/runner/recording.py`.

import { Boards } from "./boards.js";
import { Code } from "./code.js";
import { dialog, element, nameOfType, said } from "./elements.js";
import { drawMemory } from "./memory.js";
import { unnamed } from "./unnamed.js";

const SECOND_TAP = 850; // ms. The page's shield against it is under the dialog
const MOST_LINES = 200; // of what has been printed
const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };

const find = (selector) => dialog.querySelector(selector);
const [slider, asking] = [find("[type=range]"), find("#trace-asking")];

let wanted = null; // what was last asked for, until the dialog closes
let shown = null; // its trace, with the code and the boards
let at = 0;
let openedAt = 0;

/** Has each button with a script, inside `root`, open the stepper. `modules(button)` has the sources. */
export function setUpStepper(root, python, modules) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action=trace][data-script]");
    if (button) stepThrough(python, () => modules(button), JSON.parse(button.dataset.script));
  });
}

/** `python` is anything with Python's `ask`. The script is one of `workshop/scripts.py`. */
export function stepThrough(python, modules, script) {
  if (dialog.open) return;
  dialog.showModal();
  openedAt = Date.now();
  dialog.classList.add("empty");
  delete dialog.dataset.line;
  load({ python, modules, script });
}

export function closeStepper() {
  dialog.close();
}

/** Opens at the step with this number in the whole run, or else where Python says. */
async function load(asked, step) {
  [wanted, shown, asking.hidden] = [asked, null, true];
  say(said("working"));
  const { loading, expected, ...script } = asked.script;
  let modules;
  const answer = await asked.python.ask(() => ({ ...(modules = asked.modules()), ...loading, trace: script }));
  if (wanted !== asked) return;
  if (!answer || answer.stopped) return say(said(answer ? "endless" : "unable"));
  const whole = { ...answer.replies[0], sources: modules.sources, lines: script.lines ?? [], expected };
  const trace = dialog.dataset.unnaming ? await unnamed(whole) : whole;
  if (wanted !== asked) return;
  if (!trace) return say(said("unsent"));
  if (!trace.moments.length) return say(said(trace.fault ? "unreadable" : "empty"), wordsOf(trace.fault));
  shown = { trace, code: new Code(trace, loading.module, goTo), boards: new Boards(trace.boards) };
  slider.max = trace.moments.length - 1;
  dialog.classList.remove("empty");
  dialog.classList.toggle("with-board", trace.boards.some(Boolean));
  dialog.classList.toggle("with-printed", trace.printed.length > 0);
  if (!trace.boards.some(Boolean)) view("memory");
  find("[data-action=next-line]").focus();
  goTo(step === undefined ? trace.opening : step - trace.first);
}

function goTo(index) {
  if (!shown) return;
  const { trace, code, boards } = shown;
  const last = trace.moments.length - 1;
  slider.value = at = Math.max(0, Math.min(last, index));
  const moment = trace.moments[at];
  const count = said("count", { number: trace.first + at + 1, count: trace.first + last + 1 }).join("");
  find("#trace-count").textContent = count;
  slider.setAttribute("aria-valuetext", count);
  find("[data-action=previous-line]").setAttribute("aria-disabled", at === 0);
  find("[data-action=next-line]").setAttribute("aria-disabled", at === last);
  asking.hidden = !(at === last && trace.end === "waiting");
  dialog.dataset.event = moment.event;
  say(sentence(trace, moment), at === last ? ending(trace) : beginning(trace));
  showPrinted(trace, moment);
  boards.show(moment.board);
  dialog.dataset.line = code.show(at);
  drawMemory(trace, at);
}

function sentence({ parts, lines }, { event, line, value, calls, things, example }) {
  if (event === "failed" && value.startsWith("Endless")) return said("endless");
  const name = line ? parts[calls.at(-1)].name : lines[example].split("\n")[0];
  const objects = new Map(things.map((it) => [parts[it].number, parts[it]]));
  return said(event === "shown" && !value ? "done" : event, {
    line,
    name: element("code", "", name),
    value: element("code", "", inBrief(value, objects)),
  });
}

/** A short list, or a list of those, is written out. Any other object is only named. */
function inBrief(value, objects, depth = 2) {
  if (!objects.has(value)) return value;
  const { type, slots, more } = objects.get(value);
  if (type !== "list" || more || slots.length > 12 || !depth) return `<${nameOfType(type)}>`;
  return `[${slots.map(([, item]) => inBrief(item, objects, depth - 1)).join(", ")}]`;
}

function beginning({ first }) {
  return first && !at ? said("begun", { count: first }) : [];
}

function ending({ end, fault, first, moments }) {
  if (end === "cut") return [...said("cut", { count: first + moments.length }), " ", ...said("later")];
  if (end === "waiting") return said("waiting");
  return moments.at(-1).event === "line" ? wordsOf(fault) : [];
}

function wordsOf(fault) {
  if (!fault) return [];
  if (fault.kind === "Endless") return said("endless");
  return [element("code", "", `${fault.module}.py:${fault.line} ${fault.kind}: ${fault.message ?? ""}`)];
}

function say(words, note = []) {
  find("#trace-says").replaceChildren(...words);
  find("#trace-note").replaceChildren(...note);
}

function showPrinted({ printed, moments }, moment) {
  const before = moments[at - 1]?.printed ?? moment.printed;
  const soFar = printed.filter(([start]) => start < moment.printed).slice(-MOST_LINES);
  const lines = soFar.map(([start, text, isTyped]) => {
    const letters = [...text].slice(0, moment.printed - start); // as Python counts them
    const old = letters.splice(0, Math.max(0, before - start));
    return element(isTyped ? "kbd" : "span", "", old.join(""), element("mark", "", letters.join("")));
  });
  find("#trace-printed pre").replaceChildren(...lines);
  find("#trace-printed").scrollTop = find("#trace-printed").scrollHeight;
}

/** On a small screen, and on the projector, the variables and the board take turns. */
function view(name) {
  dialog.dataset.view = name;
  for (const button of dialog.querySelectorAll(".segments button"))
    button.setAttribute("aria-pressed", button.value === name);
  goTo(at);
}

dialog.addEventListener(
  "click",
  (event) => {
    const isSecondTap = event.detail > 1 && Date.now() - openedAt < SECOND_TAP;
    if (isSecondTap) event.stopPropagation();
  },
  { capture: true },
);
find("[data-action=previous-line]").addEventListener("click", () => goTo(at - 1));
find("[data-action=next-line]").addEventListener("click", () => goTo(at + 1));
find("[data-action=close-trace]").addEventListener("click", closeStepper);
find(".segments").addEventListener("click", ({ target }) => target.value && view(target.value));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
addEventListener("resize", () => goTo(at));

addEventListener("keydown", (event) => {
  const isAShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (!shown || !KEYS[event.key] || isAShortcut || asking.contains(event.target)) return;
  event.preventDefault();
  goTo(at + KEYS[event.key]);
});

asking.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!shown) return;
  const { script } = wanted;
  const answers = [...script.answers, find("#trace-answer").value];
  asking.reset();
  load({ ...wanted, script: { ...script, answers } }, shown.trace.first + at + 1);
});

dialog.addEventListener("close", () => {
  if (dialog.open) return; // again, already
  wanted = shown = null;
  delete dialog.dataset.line;
  delete dialog.dataset.event;
});
