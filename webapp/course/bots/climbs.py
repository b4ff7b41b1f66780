"""Keeps the climbs of the ladder that are under way. None is stored: it can be played again."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from core.bots.answers import Answer
from core.bots.ladder import CLIMBS, Climb
from core.game import Refused
from webapp.model import Person

MOST = 200  # at once. Each holds under a megabyte


class Attempt(NamedTuple):
    key: str
    source: str  # of the bot, to quote the line of a fault
    climb: Climb


class Climbs:
    """Call it in a turn of `slow`, so that one request at a time changes it."""

    def __init__(self) -> None:
        self._latest: dict[tuple[Person, str], Attempt] = {}  # the longest untouched first

    def begin(self, person: Person, module: str, source: str) -> Attempt:
        attempt = Attempt(secrets.token_urlsafe(6), source, CLIMBS[module].start())
        return self._keep(person, module, attempt)

    def go_on(
        self, person: Person, module: str, key: str, move: int, answers: Sequence[Answer]
    ) -> Attempt | None:
        """Play a move, unless it has been played already. A restart loses a climb: that is None."""
        attempt = self._latest.get((person, module))
        if attempt and attempt.key != key:
            raise Refused("Your bot is climbing the ladder in another tab.")
        if not attempt or move != attempt.climb.run.move or attempt.climb.is_over:
            return attempt
        return self._keep(person, module, attempt._replace(climb=attempt.climb.answered(answers)))

    def _keep(self, person: Person, module: str, attempt: Attempt) -> Attempt:
        self._latest.pop((person, module), None)
        if len(self._latest) >= MOST:
            del self._latest[next(iter(self._latest))]
        self._latest[person, module] = attempt
        return attempt
