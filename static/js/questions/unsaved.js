// Keeps a half-written question for as long as the tab is open, so that leaving its page loses nothing.

import { withStorage } from "../browser.js";

const form = document.querySelector("form[data-unsaved-question]");
const key = `question ${form.dataset.unsavedQuestion}`;

/** What a person can fill in, but for a file, which no script may choose again. */
const fields = () => [...form.querySelectorAll("textarea, select, input:not([type=hidden], [type=file])")];
const stateOf = (field) => (field.type === "checkbox" ? "checked" : "value");

function keep() {
  const kept = {};
  for (const field of fields()) (kept[field.name] ??= []).push(field[stateOf(field)]);
  withStorage(() => sessionStorage.setItem(key, JSON.stringify(kept)));
}

const forget = () => withStorage(() => sessionStorage.removeItem(key));

function restore(kept) {
  for (const [name, values] of Object.entries(kept))
    values.forEach((value, n) => {
      const field = fieldFor(name, n, value);
      if (!field || field[stateOf(field)] === value) return;
      field[stateOf(field)] = value;
      for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    });
}

/** After a preview, a form may have had more answers than a new one, or answers of several lines. */
function fieldFor(name, n, value) {
  const named = fields().filter((field) => field.name === name);
  const field = named[n] ?? named.at(-1);
  const fits = named[n] && !(field.matches("input") && String(value).includes("\n"));
  if (fits || !field || !value) return named[n];
  const area = Object.assign(document.createElement("textarea"), { name });
  area.setAttribute("aria-label", field.getAttribute("aria-label"));
  if (named[n]) field.replaceWith(area);
  else field.after(area);
  return area;
}

form.addEventListener("input", keep);
form.addEventListener("submit", forget);
form.querySelector("[data-action=cancel]")?.addEventListener("click", forget);

// A form that was previewed or refused comes back filled in, and is still unsaved.
if ("sentBack" in form.dataset) keep();
else restore(withStorage(() => JSON.parse(sessionStorage.getItem(key))) ?? {});
