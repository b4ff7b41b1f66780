// Takes a pupil back to their room's screen when it leaves the workshop for a game.
//
// While the room is in the workshop, its address only redirects here. Asking now and then holds no
// connection, which a pupil with a tab for each exercise would run out of.

const EVERY = 3000; // ms
const PATIENCE = 6000;

const address = document.querySelector("meta[name=room]").content;

async function hasMovedOn() {
  const late = new AbortController();
  setTimeout(() => late.abort(), PATIENCE);
  const reply = await fetch(address, { method: "HEAD", redirect: "manual", signal: late.signal });
  return reply.ok;
}

async function follow() {
  if (document.hidden || !(await hasMovedOn().catch(() => false))) return setTimeout(follow, EVERY);
  if (document.getElementById("bench")) await (await import("./page.js")).bench.draft.save();
  location.assign(address);
}

setTimeout(follow, EVERY);
