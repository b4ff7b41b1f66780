// Animates a recorded game's moves, with each game's own animation.
//
// `before(root)` is called while the old position is on show. What it returns is called once the
// new one is, with the speed, and settles when the move has been played out.

import { finish, replay } from "../../games/gems/animation.js";
import { readCounters } from "../../games/gems/counters.js";
import { setSpeed } from "../../games/gems/stage.js";
import { soundTravel, travel } from "../../games/snakes/travel.js";
import { animated, whileMoving } from "../../screens/motion.js";

export const MOVES = {
  gems: {
    pause: 800, // ms for which a choice is shown before it is played
    before(root) {
      finish();
      const cells = [...root.querySelectorAll("[data-gem]")];
      const board = cells.map(({ dataset }) => [dataset.row, dataset.col, dataset.gem, 0].map(Number));
      const counts = readCounters();
      return (speed) => {
        setSpeed(speed);
        return replay(board, counts, 0);
      };
    },
  },

  duel: {
    pause: 1500,
    holdsTheScores: true, // until both tokens have arrived
    before(root) {
      for (const animation of scripted(root)) animation.finish();
      return (speed) => animated() && whileMoving(travelAll(root, speed));
    },
  },
};

function travelAll(root, speed) {
  const tokens = [...root.querySelectorAll("[data-moved]")];
  const journeys = tokens.map(travel);
  for (const animation of scripted(root)) animation.playbackRate = speed;
  if (speed === 1) soundTravel(tokens[0]);
  return Promise.all(journeys.map((it) => it.finished));
}

const scripted = (root) => root.getAnimations({ subtree: true }).filter((it) => it.constructor === Animation);
