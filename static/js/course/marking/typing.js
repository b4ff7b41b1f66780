// Saves a mark or a comment while it is being typed, so that no way of leaving the page loses it.

import "./fresh.js";
import { post, refusalIn } from "../workshop/server.js";

const RETRY = 2000;

const form = document.getElementById("pupil");
const status = document.getElementById("saved");
const fields = [...form.querySelectorAll("[data-typed]")];
let sending = false;

/** The hidden field that holds what the server has. */
const kept = (field) => form.elements[`was-${field.name}`];

// "11" is typed by way of "1", so a bad mark puts back the last one that was meant.
const meant = new Map(fields.map((field) => [field, kept(field).value]));
const valueOf = (field) => (field.validity.valid ? field.value : meant.get(field));

const unsaved = () => fields.filter((field) => valueOf(field) !== kept(field).value);
const isAllGood = () => fields.every((field) => field.validity.valid);

function show(words, isProblem = false) {
  status.textContent = words;
  status.classList.toggle("problem", isProblem);
}

async function save() {
  if (sending) return;
  sending = true;
  if (!status.classList.contains("problem")) show("");
  while (unsaved().length) {
    const sent = unsaved().map((field) => [field.name, valueOf(field)]);
    const reply = await post(form.dataset.saves, sent).catch(() => null);
    if (reply?.ok) {
      for (const [name, value] of sent) kept({ name }).value = value;
      showMarks(await reply.json());
      continue;
    }
    show(reply ? await refusalIn(reply) : status.dataset.failed, true);
    if (reply?.status < 500) break;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
  if (!unsaved().length) show(isAllGood() ? status.dataset.saved : status.dataset.bad, !isAllGood());
  sending = false;
}

function showMarks(marks) {
  for (const place of form.querySelectorAll("[data-mark-of]")) place.textContent = marks[place.dataset.markOf];
}

form.addEventListener("input", ({ target }) => {
  target.removeAttribute("aria-invalid");
  save();
});
form.addEventListener("change", ({ target }) => meant.set(target, valueOf(target)));

// The last keys may still be waiting their turn when the tab is closed.
let isSubmitted = false;
form.addEventListener("submit", () => (isSubmitted = true));
addEventListener("beforeunload", (event) => {
  if (isSubmitted || !status.classList.contains("problem")) return;
  event.preventDefault();
  event.returnValue = true;
});
addEventListener("pagehide", () => {
  if (isSubmitted || !unsaved().length) return;
  const last = ["csrf_token", form.elements.csrf_token.value];
  const sent = unsaved().map((field) => [field.name, valueOf(field)]);
  navigator.sendBeacon(form.dataset.saves, new URLSearchParams([...sent, last]));
});
