"""The frozen values that every layer passes around: who is here, and what they are doing."""

from webapp.model.activity import (
    AT_ONCE,
    IN_TURNS,
    MOST_PLAYERS,
    RACE,
    Activity,
    Ballot,
    Clock,
    Mode,
    Plan,
    Reason,
    Round,
    Standing,
)
from webapp.model.game import Game, Side, Step
from webapp.model.room import TEACHER, NoSuchRoom, Person, Room, Seat, Withheld

__all__ = [
    "AT_ONCE",
    "IN_TURNS",
    "MOST_PLAYERS",
    "RACE",
    "TEACHER",
    "Activity",
    "Ballot",
    "Clock",
    "Game",
    "Mode",
    "NoSuchRoom",
    "Person",
    "Plan",
    "Reason",
    "Room",
    "Round",
    "Seat",
    "Side",
    "Standing",
    "Step",
    "Withheld",
]
