"""Measures what shouldn't grow with use: a move, the home page, starting, and a visit.

    python -m bench.scale [steps stored start visit]

A time is from a request until its whole reply, over HTTP on loopback. A move is a random legal
swap in endless match-3, played alone. What is compared takes turns, so that a busy machine
slows all alike. The visit needs Playwright and Chromium.
"""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median, quantiles
from typing import Self
from unittest.mock import patch

from bench.load.browser import Browser, Failed, Reply
from bench.load.ours import pick_swap
from core.gems.game import GemsSetup
from tests.server import Server
from webapp.games.gems import entry as gems
from webapp.model import Person, Plan
from webapp.rooms import moves, rounds
from webapp.rooms.looks import nth_side
from webapp.store import rooms as store
from webapp.store.codec import codec
from webapp.store.database import Database

PARTS = ("steps", "stored", "start", "visit")
FEW = 10  # games
EARLY = range(5, 15)  # the steps that are timed in a young game
STORED_MOVES = 5  # in each of the games that fill a database
STARTS = 5


@dataclass
class Endless:
    browser: Browser
    path: str
    screen: Reply
    player: random.Random

    @classmethod
    async def begin(cls, browser: Browser, seed: int = 0) -> Self:
        path = (await browser.post("/new/gems", length="endless")).headers["hx-redirect"]
        return cls(browser, path, await browser.get(path), random.Random(seed))

    @property
    def step(self) -> int:
        return int(self.screen.find(r'data-step="(\d+)"'))

    async def move(self) -> float:
        step, swap = self.step, pick_swap(self.screen.body, self.player)
        form = {"view": "play", "game": self.screen.find(r'data-game="(\w+)"'), "turn": step}
        start = time.perf_counter()
        self.screen = await self.browser.post(f"{self.path}/moves", **form, **swap)
        seconds = time.perf_counter() - start
        if self.step != step + 1:
            raise Failed("A move wasn't played.")
        return seconds

    async def play_to(self, step: int) -> Self:
        while self.step < step:
            await self.move()
        return self


async def arrive(server: Server) -> Browser:
    browser = Browser(server.port)
    await browser.visit("/")
    return browser


async def long_game(data: Path, steps: int, samples: int) -> None:
    with Server(data) as server:
        browser = await arrive(server)
        old = await (await Endless.begin(browser)).play_to(steps)
        early, late = [], []
        for seed in range(samples // len(EARLY)):
            young = await (await Endless.begin(browser, seed)).play_to(EARLY.start - 1)
            for _ in EARLY:
                early.append(await young.move())
                late.append(await old.move())
    rows = {f"steps {EARLY[0]} to {EARLY[-1]}": early, f"steps {steps + 1} to {old.step}": late}
    report("A move", rows)


async def many_games(folder: Path, games: int, samples: int) -> None:
    cases = {
        f"{FEW} games, all the visitor's": (FEW, FEW),
        f"{games} games, {FEW} the visitor's": (games, FEW),
        f"{games} games, all the visitor's": (games, games),
    }
    with ExitStack() as servers:
        browsers = {}
        for number, (name, (total, own)) in enumerate(cases.items()):
            data = folder / str(number)
            with Server(data) as server:  # a first game, to learn who the visitor is
                browser = browsers[name] = await arrive(server)
                await Endless.begin(browser)
            with closing(Database(data / "games.sqlite3")) as db:
                visitor = db.value("SELECT host FROM rooms")
                fill(db, [f"{n:032x}" for n in range(total - own)] + [visitor] * (own - 1))
            roomy = Server(data, GUEST_MB_EACH=1000)
            browser.port, browser.link = servers.enter_context(roomy).port, None
        await compare("The home page", {n: home_page(b) for n, b in browsers.items()}, samples)
        playing = {name: await Endless.begin(browser) for name, browser in browsers.items()}
        await compare("A move", {name: game.move for name, game in playing.items()}, samples)


async def starting(folder: Path, games: int) -> None:
    (full := folder / "full").mkdir(parents=True)
    with closing(Database(full / "games.sqlite3")) as db:
        fill(db, [f"{n:032x}" for n in range(games)])

    async def start(data: Path) -> float:
        began = time.perf_counter()
        with Server(data) as server:
            await arrive(server)
            return time.perf_counter() - began

    times = [(await start(folder / str(n)), await start(full)) for n in range(STARTS)]
    empty, filled = map(list, zip(*times, strict=True))
    report("From launch to the home page", {"a new folder": empty, f"{games} games": filled})


@patch("webapp.store.quota.check", lambda db, person: None)  # it would add them all up each time
def fill(db: Database, people: list[Person]) -> None:
    """Store a copy of one short game for each. Every other copy is finished."""
    codec.register(gems.ENTRY.stored)
    room = rounds.alone("", Plan(GemsSetup()), {}, [nth_side(0, (rounds.OWN_SEAT,))])
    [game], [seat] = room.round.games, room.seats
    for _ in range(STORED_MOVES):
        [game] = moves.stand_in(room, game, game.turns.waiting).round.games
    for number, person in enumerate(people):
        seats, games = (replace(seat, person=person),), (replace(game, id=rounds.new_id()),)
        copy = replace(room, id=rounds.new_id(), host=person, seats=seats).with_round(games=games)
        store.save(db, None, rounds.end(copy) if number % 2 else copy, None)


def home_page(browser: Browser) -> Callable[[], Awaitable[float]]:
    async def load() -> float:
        start = time.perf_counter()
        await browser.get("/")
        return time.perf_counter() - start

    return load


async def compare(title: str, cases: dict[str, Callable[[], Awaitable[float]]], count: int) -> None:
    warm_up = 10
    laps = [{name: await timed() for name, timed in cases.items()} for _ in range(warm_up + count)]
    report(title, {name: [lap[name] for lap in laps[warm_up:]] for name in cases})


def report(title: str, rows: dict[str, list[float]]) -> None:
    print(f"{title}: median (quartiles), count, and ratio to the first")
    first = median(next(iter(rows.values())))
    for name, times in rows.items():
        low, middle, high = (1000 * seconds for seconds in quantiles(times))
        spread = f"({low:.2f} to {high:.2f})"
        ratio = median(times) / first
        print(f"  {name:34}{middle:8.2f} ms {spread:22}{len(times):5}{ratio:7.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--steps", type=int, default=5000, help="of the long game")
    parser.add_argument("--games", type=int, default=10_000, help="in the full database")
    parser.add_argument("--samples", type=int, default=200, help="behind each figure")
    args = parser.parse_args()
    if not set(args.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    if args.samples < len(EARLY) or args.games <= FEW:
        parser.error(f"it takes at least {len(EARLY)} samples, and more than {FEW} games")
    gc.disable()  # a pause in the client would be charged to the server
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if "steps" in args.parts:
            asyncio.run(long_game(folder / "steps", args.steps, args.samples))
        if "stored" in args.parts:
            asyncio.run(many_games(folder / "stored", args.games, args.samples))
        if "start" in args.parts:
            asyncio.run(starting(folder / "start", args.games))
        if "visit" in args.parts:
            from bench.transfer import visits  # here, so that the rest runs without Playwright

            visits(folder / "visit")


if __name__ == "__main__":
    main()
