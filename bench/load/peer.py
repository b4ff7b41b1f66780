"""Runs boardgame.io with dice.js, and plays it over the least of WebSocket and Socket.IO."""

import base64
import json
import os
import re
import secrets
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from bench.load.moves import Audience, Move
from bench.load.screen import Screen, State
from bench.load.wire import HOST, Link

PEER, PEER_VERSION = "boardgame.io", "0.50.2"
STATE = re.compile(rb'42/dice,\["(?:update|sync)","(\w+)"')
STEP = re.compile(rb'"_stateID":(\d+)')


class Socket(Screen):
    """Reads only each state's match and number."""

    def __init__(self, *sync: object) -> None:
        """`sync` says which match it will ask for, and as whom."""
        super().__init__()
        self._sync, self._inbox, self._upgraded = sync, bytearray(), False

    def upgrade(self, port: int) -> None:
        self.transport.write(
            f"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: {HOST}:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )

    def emit(self, *event: object) -> float:
        """Gives the moment when it was sent."""
        packet = b"42/dice," + json.dumps(event).encode()
        sent_at = time.perf_counter()
        self._send(packet)
        return sent_at

    def read(self, data: bytes, at: float) -> None:
        inbox = self._inbox
        inbox += data
        if not self._upgraded:
            if (end := inbox.find(b"\r\n\r\n")) < 0:
                return
            del inbox[: end + 4]
            self._upgraded = True
        while len(inbox) >= 2:
            start = {126: 4, 127: 10}.get(inbox[1], 2)
            end = start + (inbox[1] if start == 2 else int.from_bytes(inbox[2:start]))
            if len(inbox) < end:
                return
            self._receive(bytes(inbox[start:end]), at)
            del inbox[:end]

    def _receive(self, packet: bytes, at: float) -> None:
        if (state := STATE.match(packet)) and (step := STEP.search(packet)):
            self.show(State(at, int(step[1]), state[1].decode(), int(step[1])))
        elif packet == b"2":  # ping
            self._send(b"3")
        elif packet.startswith(b"0"):  # the connection is open
            self._send(b"40/dice,")
        elif packet.startswith(b"40"):  # and has joined the game's namespace
            self.emit("sync", *self._sync)

    def _send(self, packet: bytes) -> None:
        """One text frame. A mask of zeros leaves its bytes as they are."""
        size = len(packet)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(b"\x81" + length + bytes(4) + packet)


@dataclass(frozen=True)
class Dice:
    """A match in turns, which never ends."""

    phones: list[Socket]
    audience: Audience

    @property
    def links(self) -> Sequence[Link]:
        return self.audience.screens

    async def next_round(self) -> int:
        return self.audience.projector.state.step

    async def turn_comes(self, step: int) -> None:
        await self.phones[step % len(self.phones)].until(lambda state: state.step >= step)

    async def roll(self, step: int) -> Move:
        seat = step % len(self.phones)
        phone = self.phones[seat]
        roll = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], "playerID": str(seat)}}
        sent_at = phone.emit("update", roll, step, phone.state.game, str(seat))
        await phone.until(lambda state: state.step > step)
        return Move(seat, step + 1, sent_at)


@dataclass(frozen=True)
class Peer:
    port: int
    pid: int

    async def dice_table(self, size: int) -> Dice:
        match = secrets.token_hex(6)
        phones = [await self._join(match, str(seat), size) for seat in range(size)]
        return Dice(phones, Audience(phones, await self._join(match, None, size)))

    async def _join(self, match: str, player: str | None, size: int) -> Socket:
        """Asking for a match that doesn't exist creates it. With no player, it is a spectator."""
        socket = await Socket(match, player, None, size).connect(self.port)
        socket.upgrade(self.port)
        await socket.until(lambda state: state.game == match)
        return socket


@contextmanager
def running() -> Iterator[Peer]:
    settings = {"NODE_PATH": str(installed() / "node_modules"), "NODE_ENV": "production"}
    command = ["node", str(Path(__file__).with_name("dice.js"))]
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE) as node:
        try:
            assert node.stdout
            if not (port := re.fullmatch(rb"port (\d+)\s*", node.stdout.readline())):
                raise SystemExit(f"{PEER} didn't start.")
            yield Peer(int(port[1]), node.pid)
        finally:
            node.kill()


def installed() -> Path:
    """A folder that holds the peer, made on first use."""
    if not (npm := shutil.which("npm")):
        raise SystemExit(f"{PEER} needs Node.js and npm. Install them, or use --only ours.")
    home = user_cache_path("serps-i-joies") / f"{PEER}-{PEER_VERSION}"
    if not (done := home / "installed").exists():
        print(f"Installing {PEER} in {home}", flush=True)
        home.mkdir(parents=True, exist_ok=True)
        options = ["--prefix", str(home), "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run([npm, "install", *options, f"{PEER}@{PEER_VERSION}"], check=True)
        done.touch()
    return home
