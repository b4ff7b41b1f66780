// Sends a button's request again when its reply is lost. Its key lets the server do it only once.

const ATTEMPTS = 3;
const PATIENCE = 3000; // ms for each, so that all fit in htmx's own time-out
const PAUSE = 300;

export function resendFrom(form) {
  form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    // Plain HTTP has no crypto.randomUUID.
    ctx.request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(3)).join("-");
    ctx.fetch = persist;
  });
}

async function persist(address, request) {
  for (let attempt = 1; ; attempt++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE);
    // The last attempt waits for as long as htmx does.
    const signal = attempt < ATTEMPTS ? giveUp.signal : request.signal;
    try {
      const reply = await fetch(address, { ...request, signal });
      return new Response(await reply.blob(), reply); // a reply that stops halfway is lost too
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    } finally {
      clearTimeout(timer);
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
}
