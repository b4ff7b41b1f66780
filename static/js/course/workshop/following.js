// Keeps a pupil with their room. It takes them to a game, and offers them the way to other exercises.
//
// Asking now and then holds no connection, which a pupil with a tab for each exercise would run out of.

import { fetchWhole } from "../../browser.js";

const EVERY = 3000; // ms
const PATIENCE = 6000;

const known = document.getElementById("following").dataset;
const notice = Object.assign(document.createElement("div"), { id: "news" });
notice.setAttribute("role", "alert");
document.querySelector("main").prepend(notice);
notice.addEventListener("click", ({ target }) => {
  if (target.closest("a, button")) setTimeout(() => notice.replaceChildren()); // once it has acted
});

async function ask() {
  const at = location.pathname.split("/")[2] ?? "";
  const query = new URLSearchParams({ set: known.set, at, unattended: "" });
  const reply = await fetchWhole(`${known.address}?${query}`, {}, PATIENCE);
  return reply.json();
}

async function follow() {
  const news = document.hidden ? {} : await ask().catch(() => ({}));
  if (news.address) {
    if (document.getElementById("bench")) await (await import("./page.js")).bench.draft.save();
    return location.assign(news.address);
  }
  if (news.set) {
    if (document.getElementById("path")) return location.reload(); // which has nothing to lose
    known.set = news.set;
    notice.innerHTML = news.notice;
  }
  setTimeout(follow, EVERY);
}

setTimeout(follow, EVERY);
