// Runs the tests on the code that is on the projector, and offers each failure for stepping.

import { Python } from "../python.js";
import { insist, nodesOf, post } from "../server.js";
import { setUpStepper } from "./stepper.js";

const { sources, tests, failures } = JSON.parse(document.getElementById("job").textContent);
const python = new Python();

setUpStepper(document.getElementById("choices"), python, () => ({ sources }));

const answer = await python.ask(() => ({ ...tests, sources }), { marked: true });
if (answer) {
  const reply = await insist(() => post(failures, [["answer", JSON.stringify(answer)]]));
  document.getElementById("failures").replaceChildren(await nodesOf(reply));
}
