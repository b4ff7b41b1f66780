// Sends the workshop's own requests, which carry the page's token and don't wait for ever.

import { fetchWhole } from "../../browser.js";

const PATIENCE = 6000;

/** `fields` is a list of [name, value]. It fails only if no reply comes. */
export function post(address, fields) {
  const token = ["csrf_token", document.querySelector("[name=csrf_token]").value];
  const request = {
    method: "POST",
    body: new URLSearchParams([token, ...fields]),
    headers: { "HX-Request": "true" },
  };
  return fetchWhole(address, request, PATIENCE);
}

export const get = (address) => fetchWhole(address, {}, PATIENCE);

/** The server's HTML as nodes. It has escaped whatever a pupil's code gave. */
export async function nodesOf(reply) {
  const holder = Object.assign(document.createElement("template"), {
    innerHTML: await reply.text(),
  });
  return holder.content;
}

/** Why a request was refused, in the server's words. */
export const refusalIn = async (reply) => (await nodesOf(reply)).textContent.trim();
