"""What the clients of both servers share: a bare connection that counts and times its bytes."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

HOST = "127.0.0.1"
PATIENCE = 60  # seconds
_SCRATCH = memoryview(bytearray(256 * 1024))  # shared, so that a read allocates nothing big


class Failed(Exception):
    """The server didn't do what was asked, so the figures would mean nothing."""


class Link(asyncio.BufferedProtocol):
    def __init__(self) -> None:
        self.received = 0  # bytes

    async def connect(self, port: int) -> Self:
        self._loop = asyncio.get_running_loop()
        self.transport, _ = await self._loop.create_connection(
            lambda: self, HOST, port, family=socket.AF_INET
        )
        return self

    def read(self, data: bytes, at: float) -> None:
        """Take the bytes that arrived at that moment."""
        raise NotImplementedError

    def fail(self, failure: Failed) -> None:
        """Tell whoever is waiting that nothing more will come."""
        raise NotImplementedError

    def get_buffer(self, sizehint: int) -> memoryview:
        return _SCRATCH

    def buffer_updated(self, nbytes: int) -> None:
        # Every connection that has bytes waiting gets its time before any of them is parsed.
        at = time.perf_counter()
        self.received += nbytes
        self._loop.call_soon(self._read_or_fail, bytes(_SCRATCH[:nbytes]), at)

    def connection_lost(self, error: Exception | None) -> None:
        self.fail(Failed("The server hung up."))

    def _read_or_fail(self, data: bytes, at: float) -> None:
        try:
            self.read(data, at)
        except Exception as error:  # the event loop would only log it
            self.fail(Failed(f"The server sent something unexpected: {error}"))
            self.transport.abort()


@asynccontextmanager
async def patiently(awaited: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except TimeoutError:
        raise Failed(f"Waited {PATIENCE} seconds for {awaited}.") from None
