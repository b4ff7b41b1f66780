"""Times a class's moves while one guest leans on the server, and weighs a quiz lesson.

    python -m bench.stall [--seconds 10] [names of what to measure]

A class of 35 rolls all at once, ten moves a second. A move is timed from its POST until its reply.
Meanwhile one guest does one thing of `cases.py` over and over, from four tabs, each with a
twentieth of a second between a reply and the next click. Each case has a new server.

Quiet, Busy   The class's median move in a spell just before, and while the guest clicks.
Slowest       The class's slowest move while the guest clicks.
First         The guest's wait for a first reply. In that time, other people's slow work waits.
MB            The most memory that the server has held, as Linux reports it.

"restart" deletes a room of 100 lessons from beside another, kills the server, and times its start.
"lesson" is two whole games with a question before each roll, from a pack of 40. Its size is how
much the data folder has grown, with the server stopped.
"""

import argparse
import asyncio
import re
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from flask import Flask

from bench.load.browser import Browser
from bench.load.ours import Ours, Snakes
from bench.load.wire import Failed
from bench.stall.cases import CASES, Click, Guest
from tests.server import Server
from tests.webapp import lesson
from tests.webapp.visitors import Visitor
from webapp import create_app
from webapp.views.teacher import path as teacher_path

PUPILS, TABS = 35, 4
BETWEEN_MOVES, BETWEEN_CLICKS = 0.1, 0.05  # seconds
MOST_RATIO, MOST_MS, MOST_MB = 3, 500, 400  # the targets
NAMES = ["lesson", *CASES, "restart"]


def open_app(data: Path) -> Flask:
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


def time_restart(data: Path) -> None:
    app = open_app(data)
    with closing(app.extensions["rooms"].db):
        _kept, guest = Guest(app).term, Guest(app)
        path, cookie = f"{guest.term}/delete", guest.cookie

    async def delete(port: int) -> None:
        await (await open_tab(port, cookie)).post(path)

    began = time.perf_counter()
    with Server(data) as server:
        usual, size = time.perf_counter() - began, size_of(data) / 1e6
        asyncio.run(delete(server.port))
        server.kill()
        began = time.perf_counter()
        server.start()
        after = time.perf_counter() - began
    print(f"A start with {size:.0f} MB: {usual:.1f} s. After a deletion and a kill: {after:.1f} s")


async def open_tab(port: int, cookie: str) -> Browser:
    tab = Browser(port)
    tab.cookie = cookie
    await tab.visit("/packs")
    return tab


async def time_moves(room: Snakes, seconds: float) -> list[float]:
    delays, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:  # whole rounds
        first = await room.next_round()
        for step in range(first, first + PUPILS):
            await room.turn_comes(step)
            move = await room.roll(step)
            delays.append(1000 * (move.replied_at - move.sent_at))
            await asyncio.sleep(BETWEEN_MOVES)
        await room.audience.projector.until(lambda state, last=step: state.step > last)
    return delays


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


async def measure(server: Ours, name: str, click: Click, cookie: str, seconds: float) -> None:
    room = await server.dice_table(PUPILS)
    waits: list[float] = []
    refusals: list[str] = []

    async def keep_clicking(tab: Browser) -> None:
        while tab is not tabs[0] and not waits:  # the first click is timed by itself
            await asyncio.sleep(BETWEEN_CLICKS)
        while True:
            began = time.perf_counter()
            try:
                await click(tab)
            except Failed as failure:
                refusals.append(str(failure))
            waits.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(BETWEEN_CLICKS)

    tabs = [await open_tab(server.port, cookie) for _ in range(TABS)]
    quiet = statistics.median(await time_moves(room, seconds / 3))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_clicking(tab)) for tab in tabs]
        delays = await time_moves(room, seconds)
        for task in tasks:
            task.cancel()
    busy, slowest, memory = statistics.median(delays), max(delays), peak_mb(server.pid)
    holds = waits and busy <= MOST_RATIO * quiet and slowest <= MOST_MS and memory <= MOST_MB
    print(
        f"{name:14}{quiet:7.1f}{busy:8.1f}{busy / quiet:7.1f}×{slowest:9.0f}"
        f"{waits[0] if waits else float('inf'):8.0f}{memory:6.0f}{len(waits):8}{len(refusals):9}"
        f"{'' if holds else '  over the target'}",
        flush=True,
    )
    if refusals:  # so that a case which no longer does what it says can't pass unseen
        print(f"    {statistics.mode(refusals)[:95]}")


def measure_cases(data: Path, names: list[str], seconds: float) -> None:
    app = open_app(data)
    with closing(app.extensions["rooms"].db):
        guest = Guest(app)
        clicks = {name: CASES[name](guest) for name in names}
    print(f"{'ms':14}  Quiet    Busy   Ratio  Slowest   First    MB  Clicks  Refused")
    for name, click in clicks.items():
        with Server(data) as server:
            ours = Ours(server.port, server.process.pid)
            asyncio.run(measure(ours, name, click, guest.cookie, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.stall", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=NAMES, help="all, unless named")
    parser.add_argument("--seconds", type=float, default=10, help="of each case")
    args = parser.parse_args()
    if not set(args.names) <= set(NAMES):
        parser.error(f"the names are {', '.join(NAMES)}")
    with tempfile.TemporaryDirectory() as folder:
        if "lesson" in args.names:
            weigh_lesson(Path(folder, "lesson"))
        if names := [name for name in CASES if name in args.names]:
            measure_cases(Path(folder, "data"), names, args.seconds)
        if "restart" in args.names:
            time_restart(Path(folder, "restart"))


if __name__ == "__main__":
    main()
