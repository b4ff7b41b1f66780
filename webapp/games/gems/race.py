"""A class's race on a level, on the projector."""

from typing import NamedTuple

from core.gems.game import GemsSetup
from webapp.games.gems import words
from webapp.games.gems.briefing import Caption, task
from webapp.games.kind import About
from webapp.model import Table
from webapp.screens import shared
from webapp.web.painter import Part, Parts


class Race(NamedTuple):
    goals: tuple[Caption, ...]
    prize: str
    leaderboard: Part


def on_the_wall(table: Table, about: About) -> Parts:
    """The usual leaderboard, under the goals and the prize that explain its leaps."""
    setup = table.plan.setup
    if not (isinstance(setup, GemsSetup) and setup.level and setup.prize):
        return {}
    leaderboard = Part("screens/wall/leaderboard.html", shared.ranking(table, about))
    race = Race(tuple(map(task, setup.level.goals)), words.prize(setup), leaderboard)
    return {"leaderboard": Part("games/gems/race.html", race)}
