// Keeps a swap that is made before the reply to the last one, as a quick player's is on slow Wi-Fi.
//
// htmx holds it back until that reply, by when the turn that it names has been played. On a board
// of one's own it is sent as the next turn's, provided that its two gems are still where they were.
// So is an Undo, which takes back whichever move is then the last.

import { form, game } from "../../screens/screen.js";

const unanswered = new Map(); // the swaps, by htmx's context for each request

const cellsOf = (body) => [body.get("selected"), body.get("cell")].sort();
const gemAt = (cell) => game().querySelector(`[data-gem][value="${cell}"]`)?.dataset.gem;
// By their kinds, since a gift may have made one of them special meanwhile.
const gemsOf = (body) => cellsOf(body).map((cell) => gemAt(cell) % 10).join();

export function keepEarlySwaps() {
  form.addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    const { body } = ctx.request;
    if (!body?.has("cell")) return; // a GET has no body
    const swap = { name: `${body.get("turn")} ${cellsOf(body)}`, gems: gemsOf(body) };
    // Whoever sees nothing happen makes the same swap again, and means it once.
    if ([...unanswered.values()].some(({ name }) => name === swap.name)) event.preventDefault();
    else unanswered.set(ctx, swap);
  });

  form.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    const { body } = ctx.request;
    const ownBoard = !game().matches(".room.turns");
    const maySwap = document.getElementById("selected") !== null;
    const stillMeant = unanswered.has(ctx) ? unanswered.get(ctx).gems === gemsOf(body) : body?.get("move") === "undo";
    if (ownBoard && maySwap && stillMeant) {
      body.set("turn", form.elements.namedItem("turn").value);
    }
  });

  form.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => unanswered.delete(ctx));
}
