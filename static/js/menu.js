// The Menu: closes it as people expect, and changes language or theme without losing any work.

import { notify, withStorage } from "./browser.js";

const menu = document.querySelector(".menu");
const preferences = document.getElementById("preferences");
const KEPT = "kept"; // in sessionStorage, while the page is drawn again

document.addEventListener("pointerdown", ({ target }) => {
  if (!menu.contains(target)) menu.open = false;
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

preferences.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(preferences);
  body.set(event.submitter.name, event.submitter.value);
  try {
    await fetch(preferences.action, { method: "POST", body, redirect: "manual" });
  } catch {
    return notify(preferences.dataset.unsent);
  }
  redraw();
});

function redraw() {
  const button = document.getElementById("redraw"); // on a page that only its own form can bring back
  if (button) return button.click();
  keep();
  // A reload goes by the address bar, which scripts keep up to date, but would repeat a POST.
  if ("posted" in preferences.dataset) location.replace(preferences.elements.back.value);
  else location.reload();
}

const folds = () => [...document.querySelectorAll("main details")];
const stateOf = (field) => (["checkbox", "radio"].includes(field.type) ? "checked" : "value");

/** What a person can fill in, each under a key that is the same in every language. */
function fields() {
  const found = new Map();
  for (const field of document.querySelectorAll("main :is(input, select, textarea)")) {
    if (["hidden", "file"].includes(field.type) || field.readOnly) continue;
    if (field.closest("[data-private]")) continue; // storage may outlast this person's stay
    let key = [field.form?.id, field.id, field.name, field.type === "radio" && field.value].join();
    while (found.has(key)) key += "+";
    found.set(key, field);
  }
  return found;
}

function keep() {
  const values = [...fields()].map(([key, field]) => [key, field[stateOf(field)]]);
  const open = folds().map((fold) => fold.open);
  withStorage(() => sessionStorage.setItem(KEPT, JSON.stringify({ values, open })));
}

function restore() {
  const kept = withStorage(() => JSON.parse(sessionStorage.getItem(KEPT)));
  if (!kept) return;
  sessionStorage.removeItem(KEPT);
  folds().forEach((fold, n) => (fold.open ||= kept.open[n]));
  const now = fields();
  for (const [key, value] of kept.values) {
    const field = now.get(key);
    if (!field || field[stateOf(field)] === value) continue;
    field[stateOf(field)] = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

// By then, the page's own scripts are listening.
document.addEventListener("DOMContentLoaded", restore);
