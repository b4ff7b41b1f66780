// Sends a button's request again when its reply is late. Its key lets the server do it only once.
//
// A late reply may be lost or only slow. So no attempt is given up for the next: the first reply wins.

import { dropDeadConnections } from "./connections.js";

const ATTEMPTS = 4; // with the stream's, they fit in a browser's six connections
const LEAST_PATIENCE = 3000; // ms before the second attempt
const MOST_PATIENCE = 6000;
const PAUSE = 300; // ms after a plain failure

let patience = LEAST_PATIENCE; // more on a slow link, which copies would only make slower

export function resendFrom(form) {
  form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    // Plain HTTP has no crypto.randomUUID.
    ctx.request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(3)).join("-");
    ctx.request.timeout = 0; // `insist` has its own
    ctx.fetch = insist;
  });
}

async function insist(address, request) {
  const finished = new AbortController();
  const attempts = [];
  try {
    while (attempts.length < ATTEMPTS) {
      attempts.push(attempt(address, { ...request, signal: finished.signal }));
      const wait = attempts.length === 1 ? patience : MOST_PATIENCE;
      const reply =
        (await replyDuring(sleep(wait), attempts)) ??
        (await replyDuring(dropDeadConnections(), attempts));
      if (reply) return reply;
    }
    throw new Error("no reply");
  } finally {
    finished.abort();
  }
}

/** A reply counts only when it is whole, since one can stop halfway. */
async function attempt(address, request) {
  const began = performance.now();
  const reply = await fetch(address, request);
  const whole = new Response(await reply.text(), reply);
  patience = Math.min(MOST_PATIENCE, Math.max(LEAST_PATIENCE, 2 * (performance.now() - began)));
  return whole;
}

/** The first reply, or undefined if `wait` ends sooner or every attempt has failed. */
function replyDuring(wait, attempts) {
  return Promise.race([Promise.any(attempts), wait]).catch(() => sleep(PAUSE));
}

function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
