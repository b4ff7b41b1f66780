// Keeps an exercise's files as they are typed: at once in this browser, and on the server a moment later.
//
// As in the workshop's `saving.js`, each change names the stamps that it may replace, and the server
// refuses to replace another tab's. What waits in the browser is sealed, since it has the solution.

import { fetchWhole, notify, withStorage } from "../../browser.js";
import { seal, unseal } from "../workshop/seal.js";
import { refusalIn } from "../workshop/server.js";
import * as files from "./files.js";

const PAUSE = 700; // ms after the last key
const RETRY = 3000;
const PATIENCE = 20_000;

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const root = document.getElementById("authoring");
const { address, stamp, unsent } = root.dataset;
const [conflict, standing] = ["#conflict", "#standing"].map((it) => root.querySelector(it));
const key = JSON.parse(root.dataset.seal);
const shelf = `exercise ${address} `;
const label = shelf + newStamp(); // two tabs without Wi-Fi keep a copy each

let kept = JSON.stringify(files.texts()); // what the server has
let over = [stamp];
let recovered = null; // an earlier page's files, until the server has drawn their tabs
let sending = Promise.resolve();
let timer;

const latest = () => JSON.stringify(recovered ?? files.texts());
const isKept = () => latest() === kept && over.length === 1 && !recovered;

/** Gives whether the server now has the files. With `edit`, a form's data, it also changes them. */
export function keep(edit) {
  clearTimeout(timer);
  return (sending = sending.then(() => (isKept() && !edit) || send(edit)));
}

/** Lets go of what hasn't been sent, as its author has asked to delete it. */
export function forget() {
  clearTimeout(timer);
  [kept, over, recovered] = [JSON.stringify(files.texts()), [stamp], null];
  keepHere();
}

async function send(edit) {
  if (recovered && !edit) (edit = new FormData()).set("edit", "none");
  const [body, text, next] = [edit ?? new FormData(), latest(), newStamp()];
  const token = document.querySelector("[name=csrf_token]").value;
  for (const field of Object.entries({ files: text, stamp: next, csrf_token: token })) body.set(...field);
  for (const known of over) body.append("over", known);
  over = [over[0], ...over.slice(1).slice(-200), next];
  keepHere();
  files.lock(Boolean(edit));
  const request = { method: "POST", body, headers: { "HX-Request": "true" } };
  const reply = await fetchWhole(address, request, PATIENCE).catch(() => null);
  const news = reply?.ok && (await reply.json());
  if (recovered && reply?.status === 409) files.replace((await reply.json()).html, []);
  if (reply?.status < 500) recovered = null;
  files.lock(Boolean(recovered));
  if (!news) return failed(reply, edit);
  if (news.html) files.replace(news.html, news.changed);
  if (news.notice) notify(news.notice);
  [over, conflict.hidden] = [[next], true];
  kept = news.html ? latest() : text;
  root.querySelector("h1").textContent = news.title;
  standing.dataset.state = news.has_changes || !isKept() ? "unsaved" : "saved";
  keepHere();
  return true;
}

async function failed(reply, edit) {
  if (reply?.status === 409) {
    conflict.hidden = false;
    conflict.scrollIntoView({ block: "nearest" });
  } else if (reply?.status < 500) {
    notify(await refusalIn(reply));
  } else {
    if (edit) notify(unsent);
    standing.dataset.state = "offline";
    timer = setTimeout(keep, RETRY);
  }
  return false;
}

/** Gives whether closing the page would lose nothing. */
function keepHere() {
  if (isKept()) {
    withStorage(() => localStorage.removeItem(label));
    return true;
  }
  const copy = { files: recovered ?? files.texts(), over };
  return withStorage(() => localStorage.setItem(label, seal(copy, key))) !== null;
}

/** Takes up one copy that an earlier page left unsent. Any other waits for the next page. */
function recover() {
  for (const [name, sealed] of Object.entries(localStorage)) {
    const copy = name.startsWith(shelf) && unseal(sealed, key);
    if (!copy) continue;
    [recovered, over] = [copy.files, copy.over];
    if (keepHere()) localStorage.removeItem(name);
    return keep();
  }
}

root.addEventListener("input", ({ target }) => {
  if (!target.dataset.file) return;
  keepHere();
  if (standing.dataset.state === "saved") standing.dataset.state = "unsaved";
  clearTimeout(timer);
  timer = setTimeout(keep, PAUSE);
});
conflict.addEventListener("click", ({ target }) => {
  if (!target.dataset.prefer) return;
  const choice = new FormData();
  choice.set("prefer", target.dataset.prefer);
  choice.set("edit", "none");
  keep(choice);
});
document.addEventListener("visibilitychange", () => keep());
addEventListener("online", () => keep());
addEventListener("beforeunload", (event) => keepHere() || event.preventDefault());
withStorage(recover);
