// Steps through a check that a pupil's work has failed. Python starts when it is first needed.

import { Python } from "../workshop/python.js";
import { setUpStepper } from "../workshop/stepper/stepper.js";

let python;
const whenNeeded = { ask: (job) => (python ??= new Python()).ask(job) };

setUpStepper(document.getElementById("pupil"), whenNeeded, (button) =>
  JSON.parse(button.closest(".beside").querySelector("script").textContent),
);
