"""Wakes the screens that are watching a room when it changes."""

import queue
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Listener:
    """Holds one wake-up at most: a slow screen skips to the newest state and delays nobody."""

    def __init__(self) -> None:
        self._news: queue.Queue[None] = queue.Queue(maxsize=1)

    def wake(self) -> None:
        with suppress(queue.Full):
            self._news.put_nowait(None)

    def wait(self, seconds: float) -> bool:
        """Whether there was news within that time."""
        try:
            self._news.get(timeout=seconds)
        except queue.Empty:
            return False
        return True


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}

    @contextmanager
    def listen(self, room_id: str) -> Iterator[Listener]:
        listener = Listener()
        listeners = self._listeners.setdefault(room_id, set())
        listeners.add(listener)
        try:
            yield listener
        finally:
            listeners.discard(listener)
            if not listeners:
                self._listeners.pop(room_id, None)

    def is_heard(self, room_id: str) -> bool:
        return room_id in self._listeners

    def publish(self, room_id: str) -> None:
        for listener in list(self._listeners.get(room_id, ())):
            listener.wake()
