// Starts the recorded game on a pupil's page.

import "../bots/replay.js";

document.querySelector("bot-replay").play();
