"""Recognises a request that a browser has sent again because its reply was lost."""

from collections import deque

from flask import request

from webapp.web.visitor import current_person

KEPT = 2000  # requests: more than a school makes in the seconds for which a browser insists


class Repeats:
    def __init__(self) -> None:
        self._done: deque[str] = deque(maxlen=KEPT)

    def note_done(self) -> None:
        if (key := _key()) and key not in self._done:
            self._done.append(key)

    def is_done(self) -> bool:
        return _key() in self._done


def _key() -> str:
    key = request.headers.get("Idempotency-Key", "")[:64]
    return key and f"{current_person()} {request.path} {key}"
