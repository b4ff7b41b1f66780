// Sends the workshop's own requests, which carry the page's token and don't wait for ever.

import { fetchWhole, notify } from "../../browser.js";

const PATIENCE = 6000;
const RETRY = 2000;
const headers = { "HX-Request": "true" }; // so that a refusal is a sentence, and not a page

/** `fields` is a list of [name, value]. It fails only if no reply comes. */
export const post = (address, fields, patience) => postBody(address, new URLSearchParams(fields), patience);

/** As `post`, for one file. */
export function upload(address, file) {
  const body = new FormData();
  body.append("file", file);
  return postBody(address, body);
}

function postBody(address, body, patience = PATIENCE) {
  body.append("csrf_token", document.querySelector("[name=csrf_token]").value);
  return fetchWhole(address, { method: "POST", body, headers }, patience);
}

export const get = (address) => fetchWhole(address, { headers }, PATIENCE);

/** The reply to `send()`, however many tries that takes. If it is refused, the page says why. */
export async function insist(send) {
  for (;;) {
    const reply = await send().catch(() => null);
    if (reply?.ok) return reply;
    notify(reply ? await refusalIn(reply) : document.querySelector("[data-unsent]").dataset.unsent);
    if (reply?.status < 500) throw new Error(reply.statusText);
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

/** The server's HTML as nodes. It has escaped whatever a pupil's code gave. */
export async function nodesOf(reply) {
  const holder = Object.assign(document.createElement("template"), {
    innerHTML: await reply.text(),
  });
  return holder.content;
}

/** Why a request was refused, in the server's words. */
export const refusalIn = async (reply) => (await nodesOf(reply)).textContent.trim();
