"""Keeps each guest to a share of the thread that serves moves, while other people are playing.

No page takes long, but one that is asked for over and over would leave that thread no time. So a
guest owes a rest after any request but a move, as they do after slow work.
"""

import time
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import greenlet
from flask import Flask, g, request

from webapp.model import TEACHER, Person
from webapp.server.slow import CREDIT, GLANCE, SHARE, this_request
from webapp.web.limits import TOO_MUCH_AT_ONCE, OverLimit
from webapp.web.visitor import current_person

LATELY = 10  # seconds for which someone who has pressed a button counts as playing
DEAREST = 1  # seconds that a request pays for, at most: the laptop may have frozen during it


class Stopwatch:
    """Counts how long each greenlet runs, so that a request pays nothing while it waits."""

    def __init__(self) -> None:
        self._switched_at = time.perf_counter()
        self._used: WeakKeyDictionary[object, float] = WeakKeyDictionary()

    def note_switch(self, _event: str, between: tuple[Any, Any]) -> None:
        self._count_for(between[0])

    def lap(self) -> float:
        """Return the seconds that this greenlet has run for since it last asked."""
        self._count_for(current := greenlet.getcurrent())
        return self._used.pop(current)

    def _count_for(self, runner: object) -> None:
        before, self._switched_at = self._switched_at, time.perf_counter()
        self._used[runner] = self._used.get(runner, 0) + self._switched_at - before


class Shares:
    def __init__(self) -> None:
        self._rested_at: dict[Person, float] = {}
        self._pressed_at: dict[Person, float] = {}  # of the latest two people, the latest last

    def note_press(self, person: Person) -> None:
        others = [it for it in self._pressed_at.items() if it[0] != person]
        self._pressed_at = dict([*others[-1:], (person, time.monotonic())])

    def charge(self, person: Person, seconds: float) -> None:
        now = time.monotonic()
        others = (at for other, at in self._pressed_at.items() if other != person)
        if person != TEACHER and any(now - at < LATELY for at in others):
            self._rested_at = {other: at for other, at in self._rested_at.items() if at > now}
            self._rested_at[person] = self._rested_at.get(person, now) + seconds / SHARE

    def must_rest(self, person: Person) -> bool:
        return self._rested_at.get(person, 0) > time.monotonic() + CREDIT


def install(app: Flask, lap: Callable[[], float]) -> None:
    """Ration an app's requests. `lap` is a `Stopwatch`'s."""
    shares = Shares()

    @app.before_request
    def rest() -> None:
        if request.path.startswith("/static/"):  # which is nobody's
            return
        if request.method == "POST":
            shares.note_press(current_person())
        if request.endpoint != "play.move":
            g.payer = current_person()
            while shares.must_rest(g.payer):
                if this_request().abandoned():
                    raise OverLimit(TOO_MUCH_AT_ONCE)  # which nobody is there to read
                time.sleep(GLANCE)

    @app.teardown_request
    def charge(_error: BaseException | None) -> None:
        seconds = lap()
        if "payer" in g:
            shares.charge(g.payer, min(seconds, DEAREST))
