// Tries the solution of each exercise that has just been dropped, one after another.

import { prove } from "./running.js";

for (const exercise of document.querySelectorAll("[data-address]"))
  exercise.querySelector("[aria-live]").replaceChildren(await prove(exercise.dataset.address));
