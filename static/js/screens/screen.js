// Brings the server's HTML onto a game's screen, and tells each game's script when it has.

import { notify } from "../browser.js";
import { setServerTime } from "./countdown.js";
import { keepLive } from "./live.js";
import { resendFrom } from "./resend.js";

export const form = document.getElementById("screen");
export const game = () => document.getElementById("game");

const watchers = [];
let pending = [];
let hadFocus = false;

/** `watcher()` runs before each update, and what it returns runs after, given the step shown before. */
export function aroundUpdates(watcher) {
  watchers.push(watcher);
}

htmx.registerExtension("keep", {
  // The server sends an empty slot for a part that this screen has already.
  htmx_before_morph_node: (_, { newNode }) => !newNode.hasAttribute("data-keep"),
});

form.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  const incoming = tasks[0]?.type === "main" && tasks[0].fragment.firstElementChild;
  if (!incoming) return;
  const shown = { ...game().dataset };
  // A slow message must never put an older step over a newer one. Its notice still shows.
  if (Number(incoming.dataset.version) < Number(shown.version)) {
    tasks.shift();
    return;
  }
  // The room has switched to something that needs other scripts and styles.
  if (incoming.id === "game" && incoming.dataset.page !== shown.page) {
    tasks.shift();
    keepLive(form, false); // or a second update would start the loading again
    location.reload();
    return;
  }
  const since = incoming.dataset.game === shown.game ? Number(incoming.dataset.since ?? shown.step) : Infinity;
  hadFocus = game().contains(document.activeElement);
  pending = watchers.map((watcher) => watcher()).map((after) => () => after(since));
  // A morph is synchronous, so this runs straight after it, before anything is painted.
  queueMicrotask(updated);
});

function updated() {
  const notice = document.getElementById("notice");
  if (notice.textContent === form.dataset.unsent) notice.replaceChildren(); // it has been reached
  for (const after of pending.splice(0)) after();
  if (hadFocus && !game().contains(document.activeElement)) refocus();
  follow();
}

function follow() {
  setServerTime(Number(game().dataset.now));
  keepLive(form, game().hasAttribute("data-live"));
}

/** When the focused button has gone. A part marks where it should go, and "Play again" never does:
 * one more Space would press it. */
function refocus() {
  const next = game().querySelector("[data-focus], #board [tabindex='0']");
  const target = next ?? game().querySelector("[data-focus-within]") ?? document.getElementById("actions") ?? game();
  if (!next) target.tabIndex = -1; // a morph doesn't bring the server's tabindex
  target.focus({ preventScroll: true });
}

resendFrom(form);
form.addEventListener("htmx:error", () => notify(form.dataset.unsent));

// The Back button may bring back a frozen page.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const fullScreen = document.getElementById("full-screen");
if (fullScreen && document.fullscreenEnabled) {
  fullScreen.hidden = false;
  fullScreen.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

follow();
