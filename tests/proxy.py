"""Bad networks on loopback: proxies that share one rate, or delay, drop, buffer and go silent."""

import asyncio
import math
import multiprocessing
import socket
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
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
            await self._carry(client, server)

    async def _carry(self, client: socket.socket, server: socket.socket) -> None:
        await asyncio.gather(
            _relay(client, self.to_server, server), _relay(server, self.to_client, client)
        )


class BadWifi(Proxy):
    """A phone's link, which works well until it is told otherwise."""

    def __init__(self, server_port: int) -> None:
        super().__init__(server_port, math.inf)
        shared = multiprocessing.get_context("spawn").RawValue  # with the proxy's process
        self._delay, self._silenced_at = shared("d", 0), shared("d", -math.inf)
        self._replies_to_lose, self._hangs_up = shared("i", 0), shared("b", False)
        self._open, self._holding = shared("i", 0), shared("b", False)

    @property
    def connections(self) -> int:
        """How many are open."""
        return self._open.value

    def delay(self, seconds: float) -> None:
        """A round trip takes this long, and opening a connection takes one more."""
        self._delay.value = seconds

    @contextmanager
    def holding(self) -> Iterator[None]:
        """A delay that lasts for as long as the `with`. Nothing is lost."""
        self._holding.value = True
        yield
        self._holding.value = False

    def go_silent(self) -> None:
        """The open connections carry nothing more, and neither end is told. New ones work."""
        self._silenced_at.value = time.monotonic()

    def lose_replies(self, count: int, hang_up: bool = False) -> None:
        """The next POSTs reach the server. Then their connections go silent, or are closed."""
        self._replies_to_lose.value, self._hangs_up.value = count, hang_up

    async def _carry(self, client: socket.socket, server: socket.socket) -> None:
        opened, doomed = time.monotonic(), False

        def passes_up(packet: bytes) -> bool:
            nonlocal doomed
            alive = opened > self._silenced_at.value
            if alive and packet.startswith(b"POST ") and self._replies_to_lose.value:
                self._replies_to_lose.value -= 1
                doomed = True
            return alive

        def passes_down(packet: bytes) -> bool:
            if doomed and self._hangs_up.value:
                client.shutdown(socket.SHUT_RDWR)
            return opened > self._silenced_at.value and not doomed

        self._open.value += 1
        await asyncio.sleep(self._delay.value)
        replies = asyncio.create_task(self._relay_late(server, passes_down, client))
        await self._relay_late(client, passes_up, server)
        self._open.value -= 1
        await replies

    async def _relay_late(
        self, source: socket.socket, passes: Callable[[bytes], bool], sink: socket.socket
    ) -> None:
        """Packets travel together, so that a long reply is no later than a short one."""
        loop = asyncio.get_running_loop()
        travelling: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take_in() -> None:
            with suppress(OSError):
                while packet := await loop.sock_recv(source, 65536):
                    travelling.put_nowait((time.monotonic() + self._delay.value / 2, packet))
            travelling.put_nowait((0, b""))

        taking_in = asyncio.create_task(take_in())
        with suppress(OSError):
            while True:
                arrives, packet = await travelling.get()
                await asyncio.sleep(arrives - time.monotonic())
                while self._holding.value:
                    await asyncio.sleep(0.01)
                if not packet:
                    break
                if passes(packet):
                    await loop.sock_sendall(sink, packet)
            if passes(b""):
                sink.shutdown(socket.SHUT_WR)
        await taking_in


class Scanner(Proxy):
    """Holds back a reply of unknown length until it has ended, as some antivirus programs do."""

    def __init__(self, server_port: int) -> None:
        super().__init__(server_port, math.inf)
        self._scanning = multiprocessing.get_context("spawn").RawValue("b", True)

    def stop_scanning(self) -> None:
        self._scanning.value = False

    async def _carry(self, client: socket.socket, server: socket.socket) -> None:
        held = b""

        async def when_whole(packet: bytes) -> bytes:
            nonlocal held
            held += packet
            if self._scanning.value and _is_unfinished(held):
                return b""
            reply, held = held, b""
            return reply

        await asyncio.gather(
            _relay(client, self.to_server, server), _relay(server, when_whole, client)
        )


def _is_unfinished(reply: bytes) -> bool:
    head, _, body = reply.partition(b"\r\n\r\n")
    return b"Transfer-Encoding: chunked" in head and not body.endswith(b"0\r\n\r\n")


async def _relay(source: socket.socket, passage: Passage, sink: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    with suppress(OSError):
        while packet := await loop.sock_recv(source, PACKET):
            await loop.sock_sendall(sink, await passage(packet))
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)
