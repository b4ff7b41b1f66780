// Steps through a game by the keyboard or a presenter's clicker, or lets it play.

import { aroundUpdates, form, game } from "../screens/screen.js";

const PACE = 1700;

const autoplay = document.getElementById("autoplay");
const place = () => form.elements.from.value;
let timer = null;
let busy = false;
const queue = [];

/** Each button's target comes with the reply before it, so quick presses wait their turn. */
function press(id) {
  if (busy) return queue.push(id);
  document.getElementById(id).click();
}
form.addEventListener("htmx:before:request", () => (busy = true));
form.addEventListener("htmx:finally:request", () =>
  setTimeout(() => {
    busy = false;
    if (queue.length) press(queue.shift());
  }),
);

function play(on) {
  clearInterval(timer);
  timer = on ? setInterval(() => press("step-forward"), PACE) : null;
  autoplay.setAttribute("aria-pressed", on);
}

autoplay.hidden = false;
autoplay.addEventListener("click", () => {
  play(!timer);
  if (timer) press("step-forward");
});

document.addEventListener(
  "keydown",
  (event) => {
    const button = form.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}"]`);
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.closest(".python") && /Up|Down/.test(event.key) && !/Page/.test(event.key)) return; // scrolls
    event.preventDefault();
    event.stopPropagation();
    play(false);
    if (!(event.repeat && busy)) press(button.id);
  },
  { capture: true },
);

aroundUpdates(() => {
  const before = place();
  return () => {
    if (place() === before) play(false); // the end
    history.replaceState(null, "", `?game=${game().dataset.game}&at=${place()}`);
  };
});
