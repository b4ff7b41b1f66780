// What the games on a pupil's code share. The server's reply to a move is held back until that
// code has agreed with it, so the board on show is always one that the code has arrived at.

import { withStorage } from "../../browser.js";
import { aroundUpdates, form, game } from "../../screens/screen.js";
import { sound } from "../../screens/sound.js";
import { setOff } from "./travel.js";

const difference = document.getElementById("difference");

/** `catchUp` tries the moves that are new on the pupil's code, and gives whether it agrees. */
export function holdMoves(catchUp) {
  let agrees = catchUp();
  agrees.then((soFar) => soFar && noteTheEnd());
  aroundUpdates(() => noteTheEnd);
  form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const send = ctx.fetch;
    ctx.fetch = async (...request) => {
      const reply = await send(...request);
      agrees = agrees.then((soFar) => soFar && catchUp());
      return (await agrees) ? reply : new Response(null, { status: 204 });
    };
  });
}

function noteTheEnd() {
  document.body.classList.toggle("played-out", game().hasAttribute("data-over"));
}

export function stopAt(shown) {
  game().replaceChildren();
  document.body.classList.add("stopped");
  difference.replaceChildren(shown);
  difference.querySelector("h2").focus();
  sound("snake");
  setOff(difference);
}

difference.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-own-line], [data-action=mend]")) return;
  const ownLine = difference.querySelector("[data-own-line]")?.dataset.ownLine;
  const { try: lines, back } = difference.querySelector("[data-action=mend]").dataset;
  withStorage(() => sessionStorage.setItem("brought", JSON.stringify({ ownLine, try: lines })));
  location.assign(back);
});
