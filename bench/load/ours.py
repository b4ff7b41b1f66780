"""Runs Serps i Joies, and plays in its rooms as a class would."""

import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path
from typing import TypeVar

from bench.load import markup
from bench.load.browser import Browser, Stream
from bench.load.moves import Audience, Move
from bench.load.screen import State, all_show
from bench.load.wire import Failed, Link
from core.gems.grid import from_rows
from core.gems.swaps import legal_swaps
from core.snakes.boards import CIRCUIT
from core.snakes.builders.pieces import PIECE_KINDS, Plot, plots
from tests.server import Server
from webapp.store import steps
from webapp.store.database import Database

AnyRoom = TypeVar("AnyRoom", bound="Room")


@dataclass(frozen=True)
class Room:
    path: str
    host: Browser
    pupils: list[Browser]
    phones: list[Stream]
    audience: Audience
    sent: Counter[str]
    replies: dict[int, bytes] = field(default_factory=dict)  # each seat's latest

    @property
    def links(self) -> list[Link]:
        return [link for browser in (self.host, *self.pupils) for link in browser.opened]

    async def send(self, seat: int, turn: int, **form: str) -> tuple[Move, State]:
        """Make a move. Also gives the state in its reply, which may have later moves too."""
        phone = self.phones[seat]
        game = phone.state.game
        self.sent[game] += 1
        reply = await self.pupils[seat].post(
            f"{self.path}/moves", view="play", game=game, turn=turn, **form
        )
        self.replies[seat] = reply.body
        state = phone.swap(reply.body, reply.arrived_at)
        return Move(seat, state.version, reply.asked_at, reply.arrived_at), state


class Snakes(Room):
    """A class that plays all at once, so that a turn is a round of everyone."""

    async def next_round(self) -> int:
        projector = self.audience.projector
        if (old := projector.state).over:
            await self.host.post(f"{self.path}/again")
            await all_show(self.audience.screens, lambda state: state.game != old.game)
        return projector.state.step

    async def turn_comes(self, step: int) -> None:
        seat = step % len(self.phones)
        await self.phones[seat].until(lambda state: state.step >= step - seat)

    async def roll(self, step: int) -> Move:
        lap, seat = divmod(step, len(self.phones))
        move, state = await self.send(seat, lap, move="roll")
        later_rolls = state.step - (step + 1)
        return replace(move, version=move.version - later_rolls)


class Race(Room):
    """Endless match-3, with a board for each pupil."""

    async def act(self, seat: int, player: random.Random) -> Move:
        phone = self.phones[seat]
        step = phone.state.step
        move, state = await self.send(seat, step, **pick_swap(phone.board, player))
        if state.step != step + 1:
            raise Failed("A swap wasn't played.")
        return move


@dataclass(frozen=True)
class Revision(Room):
    """Times tables at each pupil's own pace. They all know them, which makes the most moves."""

    async def act(self, seat: int, player: random.Random) -> Move:
        phone = self.phones[seat]
        html = self.replies.get(seat) or (await self.pupils[seat].get(self.path)).body
        form = self.form_for(html, player)
        step = phone.state.step
        move, state = await self.send(seat, step, **form)
        if state.step != step + 1:
            raise Failed("A move wasn't played.")
        return move

    def form_for(self, html: bytes, player: random.Random) -> dict[str, str]:
        return markup.answer_in(html) or markup.roll_in(html) or pick_swap(html, player)


@dataclass(frozen=True)
class Builders(Revision):
    """They build on one square after another, so that no two want the same."""

    next_plot: Iterator[Plot] = field(default_factory=lambda: cycle(plots(CIRCUIT).values()))

    def form_for(self, html: bytes, player: random.Random) -> dict[str, str]:
        if b'name="build"' not in html:
            return super().form_for(html, player)
        plot = next(self.next_plot)
        kind = player.choice([kind for kind in PIECE_KINDS if plot.end_of(kind)])
        return {"square": str(plot.square), "build": kind}


class Fight(Room):
    """The dragon, with times tables or none. Its breaths and gifts are steps, but not turns."""

    async def act(self, seat: int, player: random.Random) -> Move:
        html = self.replies.get(seat) or (await self.pupils[seat].get(self.path)).body
        form = markup.answer_in(html) or pick_swap(html, player)
        move, _state = await self.send(seat, markup.turn_in(html), **form)
        return move


def pick_swap(html: bytes, player: random.Random) -> dict[str, str]:
    """The form of a random legal move on the board that a screen shows."""
    p, q = player.choice(legal_swaps(from_rows(markup.gems_in(html))))
    return {"selected": f"{p[0]},{p[1]}", "cell": f"{q[0]},{q[1]}"}


@dataclass(frozen=True)
class Ours:
    port: int
    pid: int
    sent: Counter[str] = field(default_factory=Counter)  # moves, by game

    async def dice_table(self, size: int) -> Snakes:
        return await self._open(Snakes, "snakes", size, mode="at-once")

    async def race(self, size: int) -> Race:
        return await _with_controls(
            await self._open(Race, "gems", size, mode="race", length="endless")
        )

    async def revision(self, kind: str, size: int) -> Revision:
        room = await self._open(Revision, kind, size, mode="own-pace", pack="tables-2")
        return await _with_controls(room)

    async def builders(self, size: int) -> Builders:
        return await _with_controls(await self._open(Builders, "snakes", size, mode="builders"))

    async def fight(self, pack: str, size: int) -> Fight:
        room = await self._open(Fight, "gems", size, mode="dragon", pack=pack)
        return await _with_controls(room)

    async def _open(self, room: type[AnyRoom], kind: str, size: int, **options: str) -> AnyRoom:
        host, pupils = Browser(self.port), [Browser(self.port) for _ in range(size)]
        await host.visit("/")
        wall = (await host.post(f"/host/{kind}", **options)).headers["hx-redirect"]
        join = (await host.get(wall)).find(r'data-join-url="[^"]*?(/j/\w+)"')
        for number, pupil in enumerate(pupils, 1):
            await pupil.visit(join)
            await pupil.post(join, name=f"Alumne {number}")
        path = wall.removesuffix("/wall")
        await host.post(f"{path}/start")
        phones = [await pupil.watch(path) for pupil in pupils]
        audience = Audience(phones, await host.watch(wall))
        return room(path, host, pupils, phones, audience, self.sent)


async def _with_controls(room: AnyRoom) -> AnyRoom:
    controls = await room.host.watch(f"{room.path}/desk")
    return replace(room, audience=replace(room.audience, controls=controls))


@contextmanager
def running() -> Iterator[Ours]:
    """A server on an empty folder. Afterwards it is killed, and must have saved every move."""
    with tempfile.TemporaryDirectory() as data:
        with Server(data) as server:
            ours = Ours(server.port, server.process.pid)
            yield ours
        check_saved(Path(data), ours.sent)


def check_saved(data: Path, sent: Counter[str]) -> None:
    """Count the steps that someone made, which leaves out those that a shared state sent."""
    with closing(Database(data / "games.sqlite3")) as db:
        saved = {
            game: sum(bool(json.loads(step)["side"]) for step in steps.read(db, game))
            for game in sent
        }
    if wrong := {game: (n, saved.get(game)) for game, n in sent.items() if saved.get(game) != n}:
        raise Failed(f"Moves sent and moves saved differ: {wrong}")
