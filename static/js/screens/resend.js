// Sends a button's request again when its reply is lost. Its key lets the server do it only once.

import { fetchWhole } from "../browser.js";

const PATIENCE = [3000, 3000, 6000]; // ms for each attempt
const PAUSE = 300;

export function resendFrom(form) {
  form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    // Plain HTTP has no crypto.randomUUID.
    ctx.request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(3)).join("-");
    ctx.request.timeout = 0; // each attempt has its own
    ctx.fetch = insist;
  });
}

async function insist(address, request) {
  for (const patience of PATIENCE) {
    const reply = await fetchWhole(address, request, patience).catch(() => null);
    if (reply) return reply;
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
  throw new Error("no reply");
}
