// While a pupil chooses a square: shows where each piece would lead, and moves by the arrow keys.

import { aroundUpdates, form } from "../../screens/screen.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const squares = () => [...form.querySelectorAll("[name=square]")];

function centre(number) {
  const { x, y } = form.querySelector(`[data-number="${number}"]`);
  return [x.baseVal.value + 50, y.baseVal.value + 50];
}

function preview() {
  const chosen = squares().find((square) => square.checked);
  for (const button of form.querySelectorAll("[name=build]")) {
    const end = chosen?.dataset[button.value];
    const line = end ? `M${centre(chosen.value)} ${centre(end)}` : "";
    document.getElementById(`${button.value}-preview`).setAttribute("d", line);
    button.classList.toggle("primary", Boolean(end));
    button.classList.toggle("unfit", Boolean(chosen) && !end);
  }
}

/** The rows wind, so the next radio button isn't always the one that an arrow points to. */
function nearest(from, [dx, dy]) {
  const [x, y] = centre(from.value);
  const ahead = squares().flatMap((square) => {
    const [across, down] = [centre(square.value)[0] - x, centre(square.value)[1] - y];
    const along = across * dx + down * dy;
    return along > 0 ? [{ square, distance: along + 10 * Math.abs(across * dy + down * dx) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.square ?? from;
}

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.name !== "square" || !(key in ARROWS || key === "Enter")) return;
  event.preventDefault(); // or Enter would press the form's first button
  const square = key === "Enter" ? target : nearest(target, ARROWS[key]);
  square.checked = true;
  preview();
  (key === "Enter" ? form.querySelector("[name=build]:not(.unfit)") : square).focus();
});
form.addEventListener("change", preview);
aroundUpdates(() => preview);
preview();
