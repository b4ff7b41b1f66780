"""The twelve levels. `bench/levels.py` measures how often the computer wins each."""

from core.gems.game import GemsSetup
from core.gems.goals import Goal, Level

# On each of these boards one swap makes the special, and the next can fire it.
LINE_LESSON = (
    "411251",
    "413544",
    "554135",
    "311415",
    "332211",
    "411252",
)
BOMB_LESSON = (
    "4352144",
    "5441122",
    "1123453",
    "3523415",
    "3212212",
    "2211334",
    "1423425",
)
COLOUR_BOMB_LESSON = (
    "1335422",
    "4212452",
    "1324531",
    "2413121",
    "1335334",
    "1241452",
    "4542514",
)

OPENINGS = {1: LINE_LESSON, 2: BOMB_LESSON, 3: COLOUR_BOMB_LESSON}

# number: (height, width, kinds, moves, moves to spare for two stars and for three, goals)
PLANS = {
    1: (6, 6, 5, 20, (7, 11), {"line": 1, "points": 1000}),
    2: (7, 7, 5, 20, (7, 10), {"bomb": 1, "points": 1800}),
    3: (7, 7, 5, 22, (7, 11), {"colour-bomb": 1, "points": 2200}),
    4: (8, 8, 6, 24, (6, 10), {"gem-1": 22}),
    5: (6, 9, 5, 17, (4, 7), {"line": 4, "gem-4": 25}),
    6: (5, 5, 4, 23, (5, 9), {"points": 3000}),
    7: (9, 6, 5, 19, (3, 6), {"gem-2": 35, "gem-5": 35}),
    8: (8, 8, 5, 23, (4, 8), {"bomb": 4, "points": 4000}),
    9: (9, 9, 7, 29, (4, 7), {"gem-3": 20, "gem-6": 20, "gem-7": 20}),
    10: (10, 7, 5, 23, (5, 10), {"colour-bomb": 2, "gem-3": 50}),
    11: (8, 10, 6, 28, (4, 8), {"line": 5, "bomb": 2, "points": 3500}),
    12: (10, 10, 6, 33, (4, 8), {"colour-bomb": 1, "bomb": 3, "points": 6500}),
}


def _setup(number: int) -> GemsSetup:
    height, width, kinds, moves, spare, targets = PLANS[number]
    goals = tuple(Goal(what, target) for what, target in targets.items())
    level = Level(number, goals, spare, OPENINGS.get(number, ()))
    return GemsSetup(height, width, kinds, moves, level=level)


LEVELS = {number: _setup(number) for number in PLANS}
