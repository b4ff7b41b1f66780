// Makes the lab's box behave like Python's prompt: Enter runs it, and the arrows recall lines.

import { notify } from "../browser.js";
import "./pointing.js";

const form = document.getElementById("lab");
const box = document.getElementById("lab-lines");

let sent = "";
let back = 0; // how many lines up the history the box is
let draft = "";

function recall(by) {
  const lines = [...form.querySelectorAll(".lab-line")].map((line) => line.textContent);
  if (back === 0) draft = box.value;
  back = Math.max(0, Math.min(lines.length, back + by));
  box.value = back ? lines.at(-back) : draft;
}

box.addEventListener("keydown", (event) => {
  if (event.isComposing || event.shiftKey) return;
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (event.key === "Enter") {
    event.preventDefault();
    document.getElementById("lab-run").click();
  } else if (by && !box.value.includes("\n")) {
    event.preventDefault();
    recall(by);
  }
});

// A presenter's clicker sends these two keys.
document.addEventListener("keydown", (event) => {
  const walking = form.querySelector("[name=walk][aria-pressed=true]");
  if (!walking || !["PageDown", "PageUp"].includes(event.key)) return;
  event.preventDefault();
  form.querySelector(`[aria-keyshortcuts=${event.key}]`)?.click();
});

form.addEventListener("htmx:before:request", () => (sent = box.value));

// Only now does the text leave the box, so a lost connection loses nothing.
form.addEventListener("htmx:after:swap", () => {
  const said = form.querySelector("[data-left]");
  if (said && box.value.startsWith(sent)) {
    box.value = [said.dataset.left, box.value.slice(sent.length)].filter(Boolean).join("\n");
  }
  said?.removeAttribute("data-left");
  back = 0;
  if (said || document.activeElement === document.body) box.focus({ preventScroll: true });
  for (const id of ["lab-transcript", "lab-objects"]) document.getElementById(id).scrollTop = 0;
});

form.addEventListener("htmx:error", () => notify(form.dataset.unsent));
