"""The house bots: our own players, from the weakest to the best that we have.

Each takes the same arguments as a pupil's function, so it sees only what a player would. They run
on the server, since their code is the answer to the exercises.
"""

from collections.abc import Callable
from typing import NamedTuple

from core.bots.contests import DUEL, GEMS
from core.bots.house import duel, gems
from core.messages import N_


class HouseBot(NamedTuple):
    key: str  # which also names its face, in `static/art/bots/`
    name: str
    thinks: str
    choose: Callable[..., object]


HOUSE = {
    DUEL.module: (
        HouseBot("flea", N_("Flea"), N_("Keeps any die, at random."), duel.flea),
        HouseBot("hare", N_("Hare"), N_("Always keeps the higher die."), duel.hare),
        HouseBot("goat", N_("Goat"), N_("Goes as far as it can, and ignores you."), duel.goat),
        HouseBot("fox", N_("Fox"), N_("Takes the biggest lead, and minds the end."), duel.fox),
        HouseBot("owl", N_("Owl"), N_("Knows every exact chance, and never slips."), duel.owl),
    ),
    GEMS.module: (
        HouseBot("fly", N_("Fly"), N_("Makes any swap, at random."), gems.fly),
        HouseBot("mole", N_("Mole"), N_("Always makes the lowest swap."), gems.mole),
        HouseBot("magpie", N_("Magpie"), N_("Grabs the most gems at once."), gems.magpie),
        HouseBot("otter", N_("Otter"), N_("Follows each cascade to its end."), gems.otter),
        HouseBot("octopus", N_("Octopus"), N_("Plans two moves, with specials."), gems.octopus),
    ),
}
