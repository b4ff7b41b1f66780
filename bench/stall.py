"""Times a class's moves while one pupil leans on the server, and weighs a quiz lesson.

    python -m bench.stall [--seconds 20] [--games 20] [names of what to measure]

A class of 35 rolls all at once, ten moves a second. A move is timed from its POST until its reply.
Meanwhile one guest does one thing over and over, from four tabs, each with a twentieth of a second
between a reply and the next click. Each has a new server, and a quiet spell just before it to be
compared with. The reports are of the guest's own room of 35, with a question before each roll.

The lesson is two whole games of that kind, with a pack of 40 questions. Its size is how much the
data folder has grown, with the server stopped.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from bench.load.browser import Browser
from bench.load.ours import Ours, Snakes
from bench.load.wire import Failed
from core.questions import Question
from tests.server import Server
from tests.webapp import lesson
from tests.webapp.visitors import Visitor
from webapp import create_app
from webapp.rooms import moves
from webapp.views.teacher import path as teacher_path

PUPILS, TABS = 35, 4
BETWEEN_MOVES, BETWEEN_CLICKS = 0.1, 0.05  # seconds
TARGET = 3  # times the quiet median


@dataclass(frozen=True)
class Belongings:
    """What the guest has made before the timing starts."""

    cookie: str
    room: str
    long_game: str
    board: str


Click = Callable[[Browser, Belongings], Awaitable[object]]


async def reload_simulation(tab: Browser, own: Belongings) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(tab.get(f"{own.board}/simulation"), BETWEEN_CLICKS)
    tab.link.transport.abort()


CLICKS: dict[str, Click] = {
    "doctest": lambda tab, own: tab.get(f"/t/{own.long_game}/doctest"),
    "results": lambda tab, own: tab.get(f"/t/{own.room}/results.csv"),
    "answers": lambda tab, own: tab.get(f"/t/{own.room}/answers"),
    "games": lambda tab, own: tab.get(f"/t/{own.room}/games"),
    "simulation": lambda tab, own: tab.get(f"{own.board}/simulation"),
    "reloads": reload_simulation,
    "pack-games": lambda tab, own: tab.post("/new/snakes", pack="large"),
    "pack-editor": lambda tab, own: tab.get("/packs/large"),
}


def open_app(data: Path):
    return create_app({"DATA": data, "CLOCK": False, "PACE": 0})


def size_of(data: Path) -> int:
    return sum(file.stat().st_size for file in data.iterdir())


def weigh_lesson(data: Path) -> None:
    open_app(data).extensions["rooms"].db.close()
    before, app = size_of(data), open_app(data)
    with closing(app.extensions["rooms"].db) as db:
        teacher = Visitor(app)
        teacher.get(teacher_path(app))
        lesson.teach(teacher, games=2)
        steps = db.value("SELECT count(*) FROM steps")
    print(f"A lesson of {steps} steps: {(size_of(data) - before) / 1e6:.2f} MB (target: under 1.5)")


def prepare(data: Path, games: int) -> Belongings:
    app = open_app(data)
    with closing(app.extensions["rooms"].db):
        guest = Visitor(app)
        room = lesson.teach(guest, games, laps=5)
        long_game = guest.start("gems", length="endless")
        for _ in range(300):
            game = guest.rooms.get(long_game).round.games[0]
            guest.rooms.change(long_game, moves.play_for, game.id, game.turns.number, "", False)
        large = (Question(random.randbytes(480).hex(), ("a",), ("b", "c")) for _ in range(5000))
        lesson.give_pack(guest, tuple(large), "large")
        board = guest.post("/boards", how="course").location
        cookie = guest.client.get_cookie(app.config["SESSION_COOKIE_NAME"])
    return Belongings(f"{cookie.key}={cookie.value}", room.id, long_game, board)


async def time_moves(room: Snakes, seconds: float) -> list[float]:
    delays, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:  # whole rounds
        first = await room.next_round()
        for step in range(first, first + PUPILS):
            await room.turn_comes(step)
            move = await room.roll(step)
            delays.append(1000 * (move.replied_at - move.sent_at))
            await asyncio.sleep(BETWEEN_MOVES)
    return delays


async def measure(server: Ours, name: str, own: Belongings, seconds: float) -> None:
    room, served, refused = await server.dice_table(PUPILS), count(), count()

    async def keep_clicking() -> None:
        tab = Browser(server.port)
        tab.cookie = own.cookie
        await tab.visit("/packs")
        while True:
            try:
                await CLICKS[name](tab, own)
                next(served)
            except Failed as failure:
                if "massa partides" not in str(failure):  # the limit on new rooms
                    raise
                next(refused)
            await asyncio.sleep(BETWEEN_CLICKS)

    quiet = statistics.median(await time_moves(room, seconds / 2))
    async with asyncio.TaskGroup() as group:
        tabs = [group.create_task(keep_clicking()) for _ in range(TABS)]
        delays = await time_moves(room, seconds)
        for tab in tabs:
            tab.cancel()
    busy = statistics.median(delays)
    print(
        f"{name:12}{quiet:9.1f}{busy:9.1f}{busy / quiet:8.1f}×{max(delays):9.0f}"
        f"{next(served):8}{next(refused):9}{'' if busy <= TARGET * quiet else '  over the target'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.stall", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["lesson", *CLICKS], help="all, unless named")
    parser.add_argument("--seconds", type=float, default=20, help="of each thing")
    parser.add_argument("--games", type=int, default=20, help="in the guest's room")
    args = parser.parse_args()
    if not set(args.names) <= {"lesson", *CLICKS}:
        parser.error(f"the names are lesson, {', '.join(CLICKS)}")
    with tempfile.TemporaryDirectory() as folder:
        if "lesson" in args.names:
            weigh_lesson(Path(folder, "lesson"))
        if names := [name for name in args.names if name in CLICKS]:
            own = prepare(data := Path(folder, "data"), args.games)
            print(f"{'ms':12}    Quiet     Busy    Ratio  Slowest  Clicks  Refused")
            for name in names:
                with Server(data) as server:
                    ours = Ours(server.port, server.process.pid)
                    asyncio.run(measure(ours, name, own, args.seconds))


if __name__ == "__main__":
    main()
