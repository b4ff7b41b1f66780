// Wiggles the two gems of a swap when nothing has been touched for a while. The swap comes with
// the page, so an idle class sends no requests.

const IDLE = 6000;

let timer = 0;
let waitingAt = null; // the step
let due = false;

function show() {
  const cells = document.getElementById("selected")?.dataset.nudge?.split(" ") ?? [];
  const wanted = due && !document.querySelector("[data-hint]") ? cells : [];
  for (const cell of document.querySelectorAll("[data-gem]"))
    cell.toggleAttribute("data-nudged", wanted.includes(cell.value));
}

function restart() {
  clearTimeout(timer);
  if (due) {
    due = false;
    show();
  }
  timer = setTimeout(() => {
    due = !document.body.classList.contains("moving");
    if (due) show();
    else restart();
  }, IDLE);
}

/** After each update. Those that others' moves bring to a race don't start the wait again. */
export function nudgeWhenIdle(step) {
  if (step !== waitingAt) restart();
  else if (due) show();
  waitingAt = step;
}

for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, restart);
