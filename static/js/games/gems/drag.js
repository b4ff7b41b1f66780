// Turns a drag or a swipe, by mouse, finger or pen, into a swap.

import { lean, leanBack, straighten } from "./lean.js";

const TREMBLE = 4; // px that a plain click may move
const ENOUGH = 0.35; // of a cell, to swap on letting go
const ALL_THE_WAY = 0.9; // of a cell, to swap without waiting for that

/**
 * `grab(cell)` says whether a cell may be dragged, `accepts(cell)` whether it may be dragged onto,
 * and `swap(from, to)` is told where it went.
 */
export function watchDrags(form, { grab, accepts, swap }) {
  let drag = null;
  let handled = false; // so the browser's own click, which may or may not follow, is ignored

  function release() {
    drag?.from.removeAttribute("data-held");
    drag = null;
  }

  form.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    release();
    handled = false;
    const from = event.target.closest("[data-gem]");
    if (!from || !grab(from)) return;
    drag = { from, start: event, size: from.offsetWidth };
    from.setAttribute("data-held", "");
    from.setPointerCapture(event.pointerId);
  });

  function follow(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { from, start, size } = drag;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const distance = Math.max(Math.abs(dx), Math.abs(dy));
    handled ||= distance > TREMBLE;
    const [df, dc] = Math.abs(dx) > Math.abs(dy) ? [0, Math.sign(dx)] : [Math.sign(dy), 0];
    const to = document.getElementById(`cell-${Number(from.dataset.row) + df}-${Number(from.dataset.col) + dc}`);
    const part = to && accepts(to) ? Math.min(1, distance / size) : 0;
    if (handled && part) lean(from, to, part);
    else if (handled) straighten();

    const lifted = event.type === "pointerup";
    if (part >= (lifted ? ENOUGH : ALL_THE_WAY)) {
      release();
      swap(from, to);
    } else if (lifted) {
      release();
      if (!handled) return;
      leanBack();
      from.click(); // an unsteady tap is still a tap
    }
  }
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);

  // Though nothing scrolls, Chromium takes a quick swipe for a fling, and spends the next tap stopping it.
  form.addEventListener("touchmove", (event) => handled && event.target.closest("[data-gem]") && event.preventDefault());

  addEventListener("pointercancel", () => {
    if (drag) leanBack();
    release();
  });

  form.addEventListener(
    "click",
    (event) => {
      if (!handled || !event.detail) return;
      handled = false;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
