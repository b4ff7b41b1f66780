// Saves the module as it is typed: at once in this browser, and on the server a moment later.
//
// Each save has a new stamp, and names the stamps that it may replace: the last that the server
// confirmed, and any sent since. The server refuses to replace any other, which is another tab's.
// What waits in the browser is sealed, and if this page doesn't send it, `relay.js` will.

import { notify, withStorage } from "../../browser.js";
import { editor, replaceAll } from "./editor.js";
import { handIn, relayed } from "./relay.js";
import { seal, unseal } from "./seal.js";
import { post, refusalIn } from "./server.js";

const PAUSE = 700; // ms after the last key
const RETRY = 3000;

const form = document.getElementById("bench");
const conflict = document.getElementById("conflict");
const status = document.getElementById("saving");
const job = JSON.parse(document.getElementById("job").textContent);

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const shelf = `copy ${form.dataset.shelf} `;
const ownStamp = newStamp(); // what this tab's copy is saved with, if another page relays it
const ownKey = shelf + ownStamp; // so that two tabs without Wi-Fi keep a copy each
const versions = new Map(); // those that the server has yet to get, sealed, by their keys

let saved = editor.getValue();
let over = [job.stamp];
let other = null; // the draft that stands in the way
let sending = Promise.resolve();
let timer;

const isSaved = () => editor.getValue() === saved && over.length === 1 && !versions.size;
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

/** Puts another text in the editor, and keeps the one that was there as a version. */
export function replaceCode(text) {
  if (text !== editor.getValue()) keepVersion(editor.getValue());
  replaceAll(text);
}

function keepVersion(source) {
  if (source === job.starter) return;
  const copy = { module: job.module, source: source.slice(0, 2 * job.longest), replaced: true };
  versions.set(`version ${form.dataset.shelf} ${newStamp()}`, seal(copy));
  keepHere();
}

async function send() {
  for (const [key, sealed] of versions) {
    const reply = await handIn(key, sealed).catch(() => null);
    if (!reply?.ok && reply?.status !== 413) return failed(reply); // one too large never gets in
    versions.delete(key);
    withStorage(() => localStorage.removeItem(key));
  }
  if (other) return false;
  if (!isSaved()) {
    const [source, stamp] = [editor.getValue(), newStamp()];
    const known = [...over, ownStamp].map((it) => ["over", it]);
    const fields = [["source", source], ["stamp", stamp], ...known];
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
  const copy = { module: job.module, source: editor.getValue(), over, stamp: ownStamp };
  const kept = withStorage(() => {
    for (const [key, sealed] of versions) localStorage.setItem(key, sealed);
    if (isSaved()) localStorage.removeItem(ownKey);
    else localStorage.setItem(ownKey, seal(copy));
  });
  return kept !== null || isSaved();
}

/** Takes up one copy that an earlier page left unsent. Any other waits for the next page. */
function recover() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(shelf))) {
    const copy = unseal(localStorage.getItem(key));
    if (!copy) continue;
    localStorage.removeItem(key);
    if (copy.source === saved) continue;
    over = [...copy.over, copy.stamp];
    return replaceAll(copy.source);
  }
}

/** Shows what this page has relayed, if it was this very module's. */
function takeUp({ module, draft, unseen }) {
  if (module !== job.module) return;
  if (unseen) document.getElementById("arrived").hidden = false;
  if (!draft || draft.source === saved || !isSaved()) return;
  [saved, over] = [draft.source, [draft.stamp]];
  replaceAll(draft.source);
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
  if (target.dataset.action === "take-other") replaceCode(other.source);
  else keepVersion(other.source);
  other = null;
  conflict.hidden = true;
  editor.focus();
  save();
});

document.addEventListener("visibilitychange", save);
addEventListener("online", save);
addEventListener("beforeunload", (event) => keepHere() || event.preventDefault());
withStorage(recover);
relayed.then((replies) => replies.forEach(takeUp));
