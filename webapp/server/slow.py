"""Runs slow work where it can't freeze other people's games, and shares it out fairly."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec, TypeVar

from flask import current_app, has_request_context, request

from webapp.model import TEACHER, Person
from webapp.web.limits import TOO_MUCH_AT_ONCE, OverLimit
from webapp.web.visitor import current_person

P = ParamSpec("P")
T = TypeVar("T")

SHARE = 1 / 5  # of the time, at most, goes on one guest's work
CREDIT = 8.0  # seconds of rest that a guest may owe, so that ordinary use never waits
GLANCE = 0.1  # seconds between looks at whether a browser is still waiting


@dataclass(frozen=True, eq=False)
class Job:
    person: Person
    abandoned: Callable[[], bool]


def this_request() -> Job:
    return Job(current_person(), request.environ.get("serps.abandoned", lambda: False))


class Queue:
    """Gives one job a turn at a time, since each busy thread slows the one that serves moves.

    After a guest's job they owe a rest. Whoever owes least goes next.
    """

    def __init__(self, most_each: int) -> None:
        self.waiting: list[Job] = []
        self._most_each = most_each
        self._busy = False
        self._rested_at: dict[Person, float] = {}
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, job: Job) -> Iterator[None]:
        with self._changed:
            self._wait(job)
            self._busy = True
        began = time.monotonic()
        try:
            yield
        finally:
            with self._changed:
                self._charge(job.person, began)
                self._busy = False
                self._changed.notify_all()

    def _wait(self, job: Job) -> None:
        own = [other for other in self.waiting if other.person == job.person]
        if sum(not other.abandoned() for other in own) >= self._most_each:
            raise OverLimit(TOO_MUCH_AT_ONCE)
        self.waiting.append(job)
        try:
            while not job.abandoned():
                if not self._busy and job is self._next():
                    return
                self._changed.wait(GLANCE)
            raise OverLimit(TOO_MUCH_AT_ONCE)  # which nobody is there to read
        finally:
            self.waiting.remove(job)

    def _next(self) -> Job | None:
        job = min(self.waiting, key=lambda job: self._rested_at.get(job.person, 0))
        return job if self._rested_at.get(job.person, 0) <= time.monotonic() + CREDIT else None

    def _charge(self, person: Person, began: float) -> None:
        now = time.monotonic()
        cost = (now - began) / (1 if person == TEACHER else SHARE)
        rested_at = max(self._rested_at.get(person, 0), began) + cost
        self._rested_at = {other: at for other, at in self._rested_at.items() if at > now}
        self._rested_at[person] = rested_at


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `work` when the visitor's turn comes, unless their browser has left by then.

    Never from inside a transaction: this yields. `work` reads the database through a snapshot.
    """
    return in_turn(run_now)(work, *args, **kwargs)


def in_turn(work: Callable[P, T]) -> Callable[P, T]:
    """Makes a function wait for the visitor's turn, and count against their share.

    By itself it is for a view that needs the database's own connection, and so this thread.
    """

    @wraps(work)
    def waiting(*args: P.args, **kwargs: P.kwargs) -> T:
        if not has_request_context():
            return work(*args, **kwargs)
        queue: Queue = current_app.extensions["slow"]
        with queue.turn(this_request()):
            return work(*args, **kwargs)

    return waiting


def run_now(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `work` in a real thread, at once: within a turn, or for a whole room's screens."""
    from gevent import get_hub, monkey

    if not monkey.is_module_patched("threading"):
        return work(*args, **kwargs)  # `flask run` has given this request a thread already
    outcome: list[T] = []
    failure: list[Exception] = []

    def attempt() -> None:
        try:
            outcome.append(work(*args, **kwargs))
        except Exception as error:  # gevent's pool would print it, even a plain refusal
            failure.append(error)

    get_hub().threadpool.apply(copy_context().run, (attempt,))
    if failure:
        raise failure[0]
    return outcome[0]
