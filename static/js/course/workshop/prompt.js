// The prompt under the editor. Enter runs what is typed, unless a block is still open.

import { editor } from "./editor.js";
import { STOPPED } from "./python.js";
import { nodesOf, post } from "./server.js";

const KEPT = 200; // entries

const form = document.getElementById("prompt");
const session = document.getElementById("session");
const box = document.getElementById("typed");

const history = [];
let back = 0; // how many entries up the history the box is
let loaded = null; // what Python has imported

export function offer(text) {
  box.value = text;
  fit();
  box.focus();
}

/** `sources()` gives the modules, as they are in the editor now. */
export function openPrompt(python, sources) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = box.value.trimEnd();
    offer("");
    back = 0;
    if (!typed) return;
    history.push(typed);
    run(typed, python, sources);
  });
}

async function run(typed, python, sources) {
  const answer = await python.ask(() => {
    const now = JSON.stringify(sources());
    const afresh = now !== loaded?.now || python.lives !== loaded.lives;
    if (loaded && afresh) add("remark", form.dataset.reloaded);
    loaded = { now, lives: python.lives };
    add("typed", /^\s*>>>/.test(typed) ? typed : `>>> ${typed.replaceAll("\n", "\n... ")}`);
    return afresh ? { typed, sources: sources() } : { typed };
  });
  if (!answer) return offer(typed);
  for (const { printed, fault } of [...answer.replies, answer.stopped ? { fault: STOPPED } : {}]) {
    if (printed) add("printed", printed);
    if (fault) explain(fault);
  }
}

/** Python's own words show at once, and what they mean when the server has said. */
async function explain(fault) {
  const entry = add("fault", fault.message ? `${fault.kind}: ${fault.message}` : fault.kind);
  const fields = [
    ["fault", JSON.stringify(fault)],
    ["source", editor.getValue()],
  ];
  const reply = await post(`${location.pathname}/explanation`, fields).catch(() => null);
  if (!reply?.ok) return;
  entry.after(await nodesOf(reply));
  if (["Endless", STOPPED.kind].includes(fault.kind)) entry.remove(); // Python has no words for these
  session.scrollTop = session.scrollHeight;
}

function add(className, textContent) {
  const entry = session.appendChild(
    Object.assign(document.createElement("pre"), { className, textContent }),
  );
  while (session.children.length > KEPT) session.firstElementChild.remove();
  session.scrollTop = session.scrollHeight;
  return entry;
}

function fit() {
  box.rows = Math.min(8, box.value.split("\n").length);
}
box.addEventListener("input", fit);

box.addEventListener("keydown", (event) => {
  if (event.isComposing || event.shiftKey) return;
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (event.key === "Enter") {
    event.preventDefault();
    const indent = event.ctrlKey ? null : nextIndent(box.value.slice(0, box.selectionStart));
    if (indent === null) form.querySelector("button").click();
    else box.setRangeText(`\n${indent}`, box.selectionStart, box.selectionEnd, "end");
    fit();
  } else if (by && box.value === (back ? history.at(-back) : "")) {
    event.preventDefault();
    back = Math.max(0, Math.min(history.length, back + by));
    offer(back ? history.at(-back) : "");
  }
});

/** The next line's margin inside a block, or null if there is nothing more to type. */
function nextIndent(text) {
  const line = text.split("\n").pop();
  const [margin] = line.match(/^ */);
  const code = text.replace(/(["']).*?\1|#.*/g, "");
  if (code.split(/[([{]/).length > code.split(/[)\]}]/).length) return margin;
  if (line.trimEnd().endsWith(":")) return `${margin}    `;
  return margin && line.trim() && text.includes("\n") ? margin : null;
}
