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
    holdsTheScores: true, // until both tokens have arrived
    before(root) {
      for (const animation of scripted(root)) animation.finish();
      return (speed) => animated() && whileMoving(travelInTurn(root, speed));
    },
  },
};

/** The chooser's token goes first, and its rival's waits where it was. */
function travelInTurn(root, speed) {
  const tokens = [...root.querySelectorAll("[data-moved]")];
  let [journey, wait] = [null, 0];
  for (const token of tokens.sort((a, b) => a.dataset.moved - b.dataset.moved)) {
    const earlier = scripted(root);
    journey = travel(token);
    journey.effect.updateTiming({ fill: "backwards" });
    for (const animation of scripted(root).filter((it) => !earlier.includes(it))) {
      animation.effect.updateTiming({ delay: animation.effect.getTiming().delay + wait });
      animation.playbackRate = speed;
    }
    if (speed === 1) setTimeout(soundTravel, wait, token);
    wait += journey.effect.getTiming().duration;
  }
  return journey.finished;
}

const scripted = (root) => root.getAnimations({ subtree: true }).filter((it) => it.constructor === Animation);
