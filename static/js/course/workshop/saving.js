// Saves the module as it is typed: at once in this browser, and on the server a moment later.
//
// Each save has a new stamp, and names the stamps that it may replace: the last that the server
// confirmed, and any sent since. The server refuses to replace any other, which is another tab's.

import { notify, withStorage } from "../../browser.js";
import { editor, replaceAll } from "./editor.js";
import { post, refusalIn } from "./server.js";

const PAUSE = 700; // ms after the last key
const RETRY = 3000;

const form = document.getElementById("bench");
const conflict = document.getElementById("conflict");
const status = document.getElementById("saving");
const job = JSON.parse(document.getElementById("job").textContent);

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const shelf = `draft ${job.owner} ${job.module} `;
const ownKey = shelf + newStamp(); // so that two tabs without Wi-Fi keep a copy each

let saved = editor.getValue();
let over = [job.stamp];
let other = null; // the draft that stands in the way
let sending = Promise.resolve();
let timer;

const isSaved = () => editor.getValue() === saved && over.length === 1;
const show = (state) => (status.dataset.state = state);

/** Gives whether the server now has what the editor has. */
export function save() {
  clearTimeout(timer);
  return (sending = sending.then(send));
}

/** As `save`, but it also finds out if another tab has saved since this one did. */
export function saveAgain() {
  saved = null;
  return save();
}

async function send() {
  if (other) return false;
  if (!isSaved()) {
    const [source, stamp] = [editor.getValue(), newStamp()];
    const fields = [["source", source], ["stamp", stamp], ...over.map((it) => ["over", it])];
    over = [over[0], ...over.slice(1).slice(-200), stamp];
    keepHere();
    const reply = await post(form.action, fields).catch(() => null);
    if (!reply?.ok) return failed(reply);
    [saved, over] = [source, [(await reply.json()).stamp]];
  }
  if (keepHere()) show(isSaved() ? "saved" : "saving");
  return isSaved();
}

async function failed(reply) {
  if (reply?.status === 409) {
    other = await reply.json();
    conflict.querySelector("pre").textContent = other.source;
    conflict.hidden = false;
  } else if (reply && reply.status < 500) {
    notify(await refusalIn(reply));
  } else {
    timer = setTimeout(save, RETRY);
  }
  show(keepHere() && !(reply?.status < 500) ? "offline" : "unsaved");
  return false;
}

/** Gives whether closing the page would lose nothing. */
function keepHere() {
  const copy = JSON.stringify({ source: editor.getValue(), over });
  const kept = withStorage(() =>
    isSaved() ? localStorage.removeItem(ownKey) : localStorage.setItem(ownKey, copy),
  );
  return kept !== null || isSaved();
}

/** Takes up one copy that an earlier page left unsent. Any other waits for the next visit. */
function recover() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(shelf))) {
    const copy = JSON.parse(localStorage.getItem(key));
    localStorage.removeItem(key);
    if (copy.source === saved) continue;
    over = copy.over;
    return replaceAll(copy.source);
  }
}

editor.on("changes", () => {
  keepHere();
  if (status.dataset.state === "saved") show("saving");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
});

conflict.addEventListener("click", ({ target }) => {
  if (!other || !target.matches("button")) return;
  [saved, over] = [other.source, [other.stamp]];
  if (target.dataset.action === "take-other") replaceAll(other.source);
  other = null;
  conflict.hidden = true;
  editor.focus();
  save();
});

document.addEventListener("visibilitychange", save);
addEventListener("online", save);
addEventListener("beforeunload", (event) => keepHere() || event.preventDefault());
withStorage(recover);
