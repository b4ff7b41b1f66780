// Sends the editor's forms as they change, and keeps what is being typed until it is saved.

import { listen, redraw } from "./editor-board.js";
import { showMinutes } from "./editor-length.js";
import { sendUntilSaved } from "./editor-sending.js";

const editor = document.getElementById("editor");
const text = document.getElementById("editor-text");
const byId = (id) => document.getElementById(id);
const send = (form) => htmx.trigger(form, "submit");

const unanswered = new Set();
let waiting = null; // a button or link that leaves the page, held until everything is saved
let gesture = null;

editor.classList.add("scripted");
text.value ||= sessionStorage.getItem(location.pathname) ?? "";
if (text.value) byId("fold-paste").open = true;
text.addEventListener("input", () => sessionStorage.setItem(location.pathname, text.value));

/** For a browser whose stylesheets can't see a checkbox by themselves, with `:has()`. */
function followCheckboxes() {
  for (const id of ["editor-zoom", "show-heat", "show-route"]) {
    editor.classList.toggle(id, Boolean(byId(id)?.checked));
  }
}
editor.addEventListener("change", followCheckboxes);
followCheckboxes();

listen((fields) => {
  gesture = fields;
  send(byId("editor-gesture"));
});

// A row is sent when it is left, so that its two numbers make one change.
editor.addEventListener("focusout", ({ target, relatedTarget }) => {
  const row = target.closest("#editor-jumps form");
  if (!row || row.contains(relatedTarget) || !row.checkValidity()) return;
  if ([...row.querySelectorAll("input")].some((f) => f.value !== f.defaultValue)) send(row);
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const edit = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  const field = event.target.closest("textarea, input:not([type=checkbox])");
  if (!edit || (field && field.value !== field.defaultValue)) return; // typing has its own undo
  event.preventDefault();
  send(byId(`edit-${edit}`));
});

editor.addEventListener("click", (event) => {
  const leaving = event.target.closest(":is(#editor-play, #editor-file) .button");
  if (!leaving || !unanswered.size) return;
  event.preventDefault();
  waiting = leaving;
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "editor-gesture") {
    for (const [name, value] of Object.entries(gesture)) ctx.request.body.set(name, value);
  }
  if (!ctx.request.body.has("edit")) return;
  ctx.fetch = sendUntilSaved;
  ctx.request.timeout = 0; // each try has its own
  unanswered.add(ctx);
  editor.toggleAttribute("data-saving", true);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!unanswered.delete(ctx)) return;
  const saved = ctx.response?.status === 200 && !editor.querySelector(".problem[role=alert]");
  editor.toggleAttribute("data-refused", !saved);
  if (saved) tidy(ctx.request.body);
  else waiting = null;
  showMinutes();
  followCheckboxes();
  redraw();
  if (unanswered.size) return;
  editor.toggleAttribute("data-saving", false);
  waiting?.click();
  waiting = null;
});

// A field is emptied only once it is saved, and only if nothing more was typed meanwhile.
function tidy(sent) {
  const unchanged = (field) =>
    field.value.replaceAll("\r", "") === sent.get(field.name)?.replaceAll("\r", "");
  switch (sent.get("edit")) {
    case "add": {
      const form = byId("edit-add");
      const fields = [form.elements.from, form.elements.to];
      if (!fields.every(unchanged)) break;
      form.reset();
      if (form.contains(document.activeElement)) fields[0].focus();
      break;
    }
    case "paste":
      if (!unchanged(text)) break;
      text.value = "";
      sessionStorage.removeItem(location.pathname);
      break;
    case "undo":
    case "redo":
      for (const form of editor.querySelectorAll("#edit-rules, #edit-size, #editor-jumps form"))
        form.reset();
      break;
    case "size":
      if (
        !unanswered.size &&
        [...byId("edit-size").querySelectorAll("[type=number]")].every(unchanged)
      ) {
        byId("edit-size").reset(); // the server may have chosen the columns
      }
  }
}
