"""Keeps the climbs of the ladder that are under way. None is stored: it can be played again."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from core.bots.answers import Answer
from core.bots.ladder import CLIMBS, Climb
from core.game import Refused
from webapp.model import Person

MOST = 200  # at once. A climb of duels holds about a megabyte


class Attempt(NamedTuple):
    key: str
    climb: Climb


class Climbs:
    """Call it in a turn of `slow`, so that one request at a time changes it."""

    def __init__(self) -> None:
        self._latest: dict[tuple[Person, str], Attempt] = {}  # the longest untouched first

    def go_on(
        self, person: Person, module: str, key: str, move: int, answers: Sequence[Answer]
    ) -> Attempt:
        """Play a move, unless it has been played already. A climb that is lost begins again."""
        attempt = self._latest.get((person, module)) if key else None
        if attempt is None:
            attempt = Attempt(secrets.token_urlsafe(6), CLIMBS[module].start())
        elif attempt.key != key:
            raise Refused("Your bot is climbing the ladder in another tab.")
        elif move == attempt.climb.run.move and not attempt.climb.is_over:
            attempt = Attempt(key, attempt.climb.answered(answers))
        self._latest.pop((person, module), None)
        if len(self._latest) >= MOST:
            del self._latest[next(iter(self._latest))]
        self._latest[person, module] = attempt
        return attempt
