// Sends the server any unsent work that the editor has left in this browser, whoever wrote it.
//
// Every page runs this, as the author may never sit here again.

import { withStorage } from "../../browser.js";

const address = document.querySelector("meta[name=copies]").content;

export async function handIn(label, copy) {
  const { post } = await import("./server.js"); // most pages have nothing to send
  return post(address, Object.entries({ label, copy }));
}

/** Gives what the server said of each copy that it took. */
export async function relay() {
  const shelf = document.getElementById("bench")?.dataset.shelf; // the editor takes up its own copy
  const replies = [];
  for (const [label, copy] of withStorage(() => Object.entries(localStorage)) ?? []) {
    if (!/^(copy|version|draft) /.test(label) || label.startsWith(`copy ${shelf} `)) continue;
    const reply = await handIn(label, copy).catch(() => null);
    const news = reply?.ok && (await reply.json());
    if (!news?.taken) continue; // the next page tries again
    if (localStorage.getItem(label) === copy) localStorage.removeItem(label); // unless it has changed
    replies.push(news);
  }
  return replies;
}

export const relayed = relay();
