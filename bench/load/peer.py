"""Runs boardgame.io with dice.js, and plays it over the least of WebSocket and Socket.IO."""

import base64
import json
import os
import re
import secrets
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from bench.load.wire import HOST, Screen, all_show

PEER, PEER_VERSION = "boardgame.io", "0.50.2"
STATE = re.compile(rb'42/dice,\["(?:update|sync)","(\w+)"')
STEP = re.compile(rb'"_stateID":(\d+)')


class Socket(Screen):
    """Reads only each state's match, number and whether it is over."""

    upgraded = joined = False

    def upgrade(self, port: int) -> None:
        self.transport.write(
            f"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: {HOST}:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )

    def emit(self, *event: object) -> None:
        self._send(b"42/dice," + json.dumps(event).encode())

    def read(self) -> None:
        inbox = self.inbox
        if not self.upgraded:
            if (end := inbox.find(b"\r\n\r\n")) < 0:
                return
            del inbox[: end + 4]
            self.upgraded = True
        while len(inbox) >= 2:
            start = {126: 4, 127: 10}.get(inbox[1], 2)
            end = start + (inbox[1] if start == 2 else int.from_bytes(inbox[2:start]))
            if len(inbox) < end:
                return
            self._receive(bytes(inbox[start:end]))
            del inbox[:end]

    def _receive(self, packet: bytes) -> None:
        if (state := STATE.match(packet)) and (step := STEP.search(packet)):
            self.game, self.step = state[1].decode(), int(step[1])
            self.over = b'"gameover"' in packet
            self.shown()
        elif packet == b"2":  # ping
            self._send(b"3")
        elif packet.startswith(b"0"):  # the connection is open
            self._send(b"40/dice,")
        elif packet.startswith(b"40"):
            self.joined = True
            self.shown()

    def _send(self, packet: bytes) -> None:
        """One text frame. A mask of zeros leaves its bytes as they are."""
        size = len(packet)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(b"\x81" + length + bytes(4) + packet)


@dataclass(frozen=True)
class Dice:
    screens: list[Socket]

    async def move(self) -> float:
        match, step = self.screens[0].game, self.screens[0].step
        seat = step % len(self.screens)
        roll = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], "playerID": str(seat)}}
        arrival = all_show(self.screens, lambda screen: screen.step > step)
        start = time.perf_counter()
        self.screens[seat].emit("update", roll, step, match, str(seat))
        return await arrival - start

    async def start_again(self) -> bool:
        if over := self.screens[0].over:
            await self.begin()
        return over

    async def begin(self) -> None:
        """Asking for a match that doesn't exist creates it."""
        match = secrets.token_hex(6)
        for seat, screen in enumerate(self.screens):
            screen.emit("sync", match, str(seat), None, len(self.screens))
            await all_show([screen], lambda screen: screen.game == match)


@dataclass(frozen=True)
class Peer:
    port: int
    pid: int

    async def dice_table(self, size: int) -> Dice:
        table = Dice([await Socket().connect(self.port) for _ in range(size)])
        for screen in table.screens:
            screen.upgrade(self.port)
        await all_show(table.screens, lambda screen: isinstance(screen, Socket) and screen.joined)
        await table.begin()
        return table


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
