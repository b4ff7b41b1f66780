"""Runs Serps i Joies, and plays in its rooms as a class would."""

import asyncio
import random
import re
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from bench.load.browser import Browser, Failed, Reply, Stream
from bench.load.wire import all_show
from core.gems.grid import from_rows
from core.gems.swaps import legal_swaps
from tests.server import Server

CELL = re.compile(rb'data-row="(\d+)" data-col="\d+" data-gem="(\d+)"')


@dataclass(frozen=True)
class Room:
    path: str
    host: Browser
    pupils: list[Browser]
    screens: list[Stream]
    sent: Counter[str]

    async def send(self, seat: int, game: str, turn: int, **move: str) -> Reply:
        self.sent[game] += 1
        return await self.pupils[seat].post(
            f"{self.path}/moves", view="play", game=game, turn=turn, **move
        )


@dataclass(frozen=True)
class Snakes:
    """A class that plays all at once, so that a turn is a lap of everyone."""

    room: Room

    async def move(self) -> float:
        return await self._roll(1)

    async def move_together(self) -> float:
        return await self._roll(len(self.room.pupils))

    async def start_again(self) -> bool:
        room, old = self.room, self.room.screens[0].game
        if over := room.screens[0].over:
            await room.host.post(f"{room.path}/again")
            await all_show(room.screens, lambda screen: screen.game != old)
        return over

    async def _roll(self, count: int) -> float:
        room = self.room
        game, step = room.screens[0].game, room.screens[0].step
        lap, first = divmod(step, len(room.pupils))
        arrival = all_show(room.screens, lambda screen: screen.step >= step + count)
        start = time.perf_counter()
        await asyncio.gather(*(room.send(first + n, game, lap, move="roll") for n in range(count)))
        return await arrival - start


@dataclass(frozen=True)
class Racer:
    room: Room
    seat: int
    projector: Stream
    player: random.Random

    async def move(self) -> float:
        own = self.room.screens[self.seat]
        swap, step = pick_swap(own.board, self.player), own.step
        # The projector shows no one game, so it is asked for the version that the mover got.
        arrivals: list[asyncio.Future[float]] = []

        def has_it(screen: object) -> bool:
            if own.step > step:
                version = own.version
                arrivals.append(all_show([self.projector], lambda wall: wall.version >= version))
            return own.step > step

        arrival = all_show([own], has_it)
        start = time.perf_counter()
        await self.room.send(self.seat, own.game, step, **swap)
        return max(await arrival, await arrivals[0]) - start

    async def start_again(self) -> bool:
        return False  # the race is endless


def pick_swap(html: bytes, player: random.Random) -> dict[str, str]:
    """The form of a random legal move on the board that a screen shows."""
    rows = groupby(CELL.findall(html), key=lambda cell: cell[0])
    m = from_rows([[int(gem) for _, gem in row] for _, row in rows])
    p, q = player.choice(legal_swaps(m))
    return {"selected": f"{p[0]},{p[1]}", "cell": f"{q[0]},{q[1]}"}


@dataclass(frozen=True)
class Ours:
    port: int
    pid: int
    sent: Counter[str] = field(default_factory=Counter)  # moves, by game

    async def dice_table(self, size: int) -> Snakes:
        return Snakes(await self._room("snakes", size, way="at-once"))

    async def race(self, size: int) -> list[Racer]:
        room = await self._room("gems", size, way="race", mode="endless")
        projector = await room.host.watch(f"{room.path}/wall")
        await all_show([projector], lambda screen: screen.version >= 0)
        return [Racer(room, seat, projector, random.Random(seat)) for seat in range(size)]

    async def _room(self, kind: str, size: int, **options: str) -> Room:
        host, pupils = Browser(self.port), [Browser(self.port) for _ in range(size)]
        await host.visit("/")
        wall = (await host.post(f"/host/{kind}", **options)).headers["hx-redirect"]
        join = (await host.get(wall)).find(r'data-join-url="[^"]*?(/j/\w+)"')
        for number, pupil in enumerate(pupils, 1):
            await pupil.visit(join)
            await pupil.post(join, name=f"Alumne {number}")
        path = wall.removesuffix("/wall")
        await host.post(f"{path}/start")
        screens = [await pupil.watch(path, keeps_board=kind == "gems") for pupil in pupils]
        await all_show(screens, lambda screen: screen.step == 0)
        return Room(path, host, pupils, screens, self.sent)


@contextmanager
def running() -> Iterator[Ours]:
    """A server on an empty folder. Afterwards it is killed, and must have saved every move."""
    with tempfile.TemporaryDirectory() as data:
        with Server(data) as server:
            ours = Ours(server.port, server.process.pid)
            yield ours
        check_saved(Path(data), ours.sent)


def check_saved(data: Path, sent: Counter[str]) -> None:
    with closing(sqlite3.connect(data / "games.sqlite3")) as db:
        rows = db.execute("SELECT game_id, count(*) FROM steps WHERE number > 0 GROUP BY game_id")
        saved = dict(rows.fetchall())
    if wrong := {game: (n, saved.get(game)) for game, n in sent.items() if saved.get(game) != n}:
        raise Failed(f"Moves sent and moves saved differ: {wrong}")
