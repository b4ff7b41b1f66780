"""Plays the ladder's deals with each house bot of gems, and writes down their points.

Run `python -m bench.house_points` after changing those bots, the deals or the rules of gems.
"""

import textwrap
from pathlib import Path

from core.bots.contests import GEMS
from core.bots.house import HOUSE, points
from core.bots.ladder import SEEDS
from core.bots.matches import Match

HEAD = '''"""What each house bot of gems scores on each of the ladder's deals.

`python -m bench.house_points` writes this file. It takes half a minute, which no pupil need wait.
"""

# fmt: off
POINTS = {
'''


def main():
    text = HEAD
    for bot in HOUSE[GEMS.module]:
        scores = [Match.start(GEMS, seed).played_out(bot.choose).state.record() for seed in SEEDS]
        lines = textwrap.indent(textwrap.fill(", ".join(map(str, scores)), 90), " " * 8)
        text += f'    "{bot.key}": (\n{lines},\n    ),\n'
        print(f"{bot.key}: {sum(scores) / len(scores):.0f} points a game")
    Path(points.__file__).write_text(text + "}\n", "utf-8")


if __name__ == "__main__":
    main()
