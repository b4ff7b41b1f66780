"""A slow network on loopback: a proxy whose connections share one rate, like an access point's."""

import asyncio
import multiprocessing
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.synchronize import Event
from typing import Self

HOST = "127.0.0.1"
PACKET = 1460  # bytes that a connection sends before it is the next one's turn
BUFFER = 8 * 1024  # bytes: so few that it is the server that has to hold what can't be sent yet
SLACK = 0.002  # seconds that a packet may make up for, since a sleep always ends late

Passage = Callable[[bytes], Awaitable[bytes]]


class Proxy:
    """Inside a `with`, `port` leads to the server's port, with the replies slowed down.

    It runs in a process of its own, on a copy of this object, so that it takes no time from
    whoever is measuring. For another kind of bad network, override `to_client` or `to_server`.
    """

    def __init__(self, server_port: int, bits_per_second: float) -> None:
        self.server_port, self.bits_per_second = server_port, bits_per_second
        self._free_at = 0.0

    def __enter__(self) -> Self:
        context = multiprocessing.get_context("spawn")
        with socket.create_server((HOST, 0), backlog=1024) as listener:
            self.port: int = listener.getsockname()[1]
            ready = context.Event()
            process = context.Process(target=self._run, args=(listener, ready), daemon=True)
            process.start()
        self._process = process
        if not ready.wait(30):
            self.__exit__()
            raise TimeoutError("The proxy didn't start.")
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.join()

    async def to_server(self, packet: bytes) -> bytes:
        """What to pass on of a client's packet, once it is time to."""
        return packet

    async def to_client(self, packet: bytes) -> bytes:
        """Each connection has one packet in the queue at most, so they take turns."""
        now = time.monotonic()
        self._free_at = max(self._free_at, now - SLACK) + 8 * len(packet) / self.bits_per_second
        await asyncio.sleep(self._free_at - now)
        return packet

    def _run(self, listener: socket.socket, ready: Event) -> None:
        async def while_the_parent_lives() -> None:
            accepting = asyncio.create_task(self._accept(listener))
            ready.set()
            if parent := multiprocessing.parent_process():
                await asyncio.to_thread(parent.join)
            accepting.cancel()

        with suppress(KeyboardInterrupt):
            asyncio.run(while_the_parent_lives())

    async def _accept(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        async with asyncio.TaskGroup() as connections:
            while True:
                client, _ = await asyncio.get_running_loop().sock_accept(listener)
                connections.create_task(self._connect(client))

    async def _connect(self, client: socket.socket) -> None:
        with client, socket.socket() as server, suppress(OSError):
            for end in client, server:
                end.setblocking(False)
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            server.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER)
            await asyncio.get_running_loop().sock_connect(server, (HOST, self.server_port))
            await asyncio.gather(
                _relay(client, self.to_server, server), _relay(server, self.to_client, client)
            )


async def _relay(source: socket.socket, passage: Passage, sink: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    with suppress(OSError):
        while packet := await loop.sock_recv(source, PACKET):
            await loop.sock_sendall(sink, await passage(packet))
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)
