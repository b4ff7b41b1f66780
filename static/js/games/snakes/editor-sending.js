// Sends one edit until it gets through. The edits after it wait in htmx's queue, so order is kept.

import { fetchWhole } from "../../browser.js";

const editor = document.getElementById("editor");
const PATIENCE = 10_000;
const BETWEEN_TRIES = 2000;
const TRY_AGAIN = [502, 503, 504];

/** Takes the place of `fetch`. */
export async function sendUntilSaved(address, request) {
  // If only the reply gets lost, this tells the server not to undo or redo a second time.
  request.body.set("undone", document.getElementById("editor-stage").dataset.undone);
  for (;;) {
    const response = await fetchWhole(address, request, PATIENCE).catch(() => null);
    const arrived = response && !TRY_AGAIN.includes(response.status);
    editor.toggleAttribute("data-offline", !arrived);
    if (arrived) return response;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  }
}

addEventListener("beforeunload", (event) => {
  if (!editor.hasAttribute("data-offline")) return;
  event.preventDefault();
  event.returnValue = true; // for older browsers
});
