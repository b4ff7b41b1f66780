"""Hands Python to browsers: Pyodide's files, and the runner that goes inside it."""

import gzip
import itertools
import threading
import time
from functools import cache, partial

from flask import Blueprint, Response, abort, current_app, request
from flask.blueprints import BlueprintSetupState

from webapp.course.pyodide import FILES, FOLDER, VERSION, runner_sources
from webapp.server import slow
from webapp.web import delivery

bp = Blueprint("runtime", __name__)

LARGE = FILES[:3]
AT_ONCE = 2  # large downloads
LONGEST_TURN = 15  # seconds, after which a download that crawls holds up no other

_compressing = threading.Lock()  # so that a class that asks all at once has it done once


class Turnstile:
    """Lets a few downloads through at a time, in order.

    A Wi-Fi link is shared out among connections, so a whole class's downloads would leave a
    game's moves almost nothing. In turns they take no longer in all, and the first end sooner.
    """

    def __init__(self) -> None:
        self._tickets = itertools.count()
        self._waiting: list[int] = []
        self._turn_ends: dict[int, float] = {}
        self._changed = threading.Condition()

    def enter(self) -> int:
        with self._changed:
            self._waiting.append(ticket := next(self._tickets))
            try:
                while ticket != self._waiting[0] or self._inside() >= AT_ONCE:
                    self._changed.wait(1)
            finally:
                self._waiting.remove(ticket)
                self._changed.notify_all()
            self._turn_ends[ticket] = time.monotonic() + LONGEST_TURN
        return ticket

    def leave(self, ticket: int) -> None:
        with self._changed:
            del self._turn_ends[ticket]
            self._changed.notify_all()

    def _inside(self) -> int:
        return sum(end > time.monotonic() for end in self._turn_ends.values())


@bp.record_once
def _install(state: BlueprintSetupState) -> None:
    state.app.extensions["downloads"] = Turnstile()


@bp.get(f"/static/pyodide/{VERSION}/<name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    response = Response(mimetype="application/octet-stream")
    if request.accept_encodings["gzip"]:
        with _compressing:
            response.set_data(slow.run_now(_compressed, name))
        response.content_encoding = "gzip"
    else:
        response.set_data(_plain(name))
    response.headers["Cache-Control"] = delivery.FOR_EVER
    response.vary.add("Accept-Encoding")
    if name in LARGE:
        turnstile: Turnstile = current_app.extensions["downloads"]
        response.call_on_close(partial(turnstile.leave, turnstile.enter()))
    return response


@cache
def kit() -> dict[str, object]:
    """What a page needs to start Python: the files to fetch, their size, and the runner."""
    return {
        "folder": f"/static/pyodide/{VERSION}/",
        "files": FILES,
        "bytes": sum((FOLDER / name).stat().st_size for name in FILES),
        "runner": runner_sources(),
    }


@cache
def _plain(name: str) -> bytes:
    return (FOLDER / name).read_bytes()


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress((FOLDER / name).read_bytes(), delivery.LEVEL)
