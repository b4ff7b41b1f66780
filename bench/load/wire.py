"""What the clients of both servers share: a bare connection, and the wait for a step."""

import asyncio
import socket
import time
from collections.abc import Callable, Sequence
from typing import Self

HOST = "127.0.0.1"
_SCRATCH = memoryview(bytearray(256 * 1024))  # shared, so that a read allocates nothing big


class Link(asyncio.BufferedProtocol):
    """A TCP connection that calls `read` whenever its inbox grows."""

    def __init__(self) -> None:
        self.inbox = bytearray()

    async def connect(self, port: int) -> Self:
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(
            lambda: self, HOST, port, family=socket.AF_INET
        )
        return self

    def get_buffer(self, sizehint: int) -> memoryview:
        return _SCRATCH

    def buffer_updated(self, nbytes: int) -> None:
        self.inbox += _SCRATCH[:nbytes]
        self.read()

    def read(self) -> None:
        raise NotImplementedError


class Screen(Link):
    """A connection that is told of every move, and knows the last that it got in full."""

    def __init__(self) -> None:
        super().__init__()
        self.game, self.step, self.version, self.over = "", -1, -1, False
        self.shown_at = 0.0
        self.watchers: list[Callable[[Screen], bool]] = []

    def shown(self) -> None:
        self.shown_at = time.perf_counter()
        if self.watchers:
            self.watchers = [watcher for watcher in self.watchers if not watcher(self)]


def all_show(screens: Sequence[Screen], wanted: Callable[[Screen], bool]) -> asyncio.Future[float]:
    """The moment when the last of the screens shows what is wanted."""
    arrival: asyncio.Future[float] = asyncio.get_running_loop().create_future()
    missing, latest = len(screens), 0.0

    def check(screen: Screen) -> bool:
        nonlocal missing, latest
        if not wanted(screen):
            return False
        missing, latest = missing - 1, max(latest, screen.shown_at)
        if not missing and not arrival.done():
            arrival.set_result(latest)
        return True

    for screen in screens:
        if not check(screen):
            screen.watchers.append(check)
    return arrival
