"""The peer's half of `bench/gems.py`, which runs it in a virtual environment of its own.

For each number that it reads, it plays that many moves and writes the seconds that they took.
"""

import random
import sys
import time
from importlib.metadata import version

from tile_match_gym.tile_match_env import TileMatchEnv


def main() -> None:
    specials = ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]
    env = TileMatchEnv(8, 8, 6, 10**9, *specials, seed=1)
    player = random.Random(1)
    _, info = env.reset()
    print("ready", version("tile-match-gym"), flush=True)
    for line in sys.stdin:
        wall, cpu = time.perf_counter(), time.process_time()
        for _ in range(int(line)):
            *_, info = env.step(player.choice(info["effective_actions"]))
        print(time.perf_counter() - wall, time.process_time() - cpu, flush=True)


if __name__ == "__main__":
    main()
