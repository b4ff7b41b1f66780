"""A class's race on a level, on the projector."""

from typing import NamedTuple

from core.gems.game import GemsSetup
from webapp.games.gems import words
from webapp.games.gems.briefing import Caption, task
from webapp.kind import About
from webapp.model import Room
from webapp.screens import shared
from webapp.web.painter import Part, Parts


class Race(NamedTuple):
    goals: tuple[Caption, ...]
    prize: str
    leaderboard: Part


def on_the_projector(room: Room, about: About) -> Parts:
    """The usual leaderboard, under the goals and the prize that explain its leaps."""
    setup = room.round.plan.setup
    if not (isinstance(setup, GemsSetup) and setup.level and setup.prize):
        return {}
    leaderboard = Part("screens/projector/leaderboard.html", shared.ranking(room, about))
    race = Race(tuple(map(task, setup.level.goals)), words.prize(setup), leaderboard)
    return {"leaderboard": Part("games/gems/race.html", race)}
