// Three things that scripts ask of the browser: a notice, its storage, and a whole reply.

export function notify(message) {
  const line = Object.assign(document.createElement("p"), { textContent: message });
  document.getElementById("notice").replaceChildren(line);
}

/** `use()`, or null where storage is denied or full. Whatever it keeps then lasts as long as the page. */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** As `fetch`, but it also fails if the reply stops halfway, or takes more than `patience` ms. */
export async function fetchWhole(address, request, patience) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), patience);
  const reply = await fetch(address, { ...request, signal: limit.signal });
  return new Response(await reply.text(), reply);
}
