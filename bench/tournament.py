"""Works out a heat of 35 bots in Chromium, while another class plays. It needs Linux.

    python -m bench.tournament gems_bot|duel_bot [--house]

The browser is new, so it also fetches Python and starts it for the first time. Six of the bots are
broken, and every pupil's screen is open. The other class, of 35, rolls ten times a second, first
with nothing else going on. Memory is the most that all of the browser's processes held together,
counting shared pages once.
"""

import argparse
import asyncio
import os
import sqlite3
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory
from threading import Event

from playwright.sync_api import Browser, sync_playwright

from bench.load.ours import Ours
from bench.stall.__main__ import time_moves
from core.bots.heats import HEATS
from tests.browser import chromium
from tests.browser.tournaments import class_with_bots
from tests.server import Server

BROKEN = {"crashes": 2, "nonsense": 1, "endless": 2, "hangs": 1}
CLASS = [*Counter(first=3, random=3, simple=6, good=13, best=4, **BROKEN).elements()]
QUIET = 4  # seconds


def pids_of(browser: Browser) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [process["id"] for process in found["processInfo"]]


def mb_of(pid: int) -> float:
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


def most_mb(pids: list[int], ended: Event) -> float:
    return max(sum(map(mb_of, pids)) for _ in iter(lambda: ended.wait(0.5), True))


def seconds_of(pids: list[int]) -> float:
    """Return the processor time that some processes have used."""
    rows = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(row[11]) + int(row[12]) for row in rows) / os.sysconf("SC_CLK_TCK")


def watch(stream: socket, ended: Event) -> None:
    with stream:
        while stream.recv(2**16) and not ended.is_set():
            pass


async def other_class(server: Server, begun: Event, ended: Event) -> list[list[float]]:
    """Return the milliseconds of its moves: before the heat, and during it."""
    room = await Ours(server.port, server.process.pid).dice_table(len(CLASS))
    quiet, busy = await time_moves(room, QUIET), []
    begun.set()
    while not ended.is_set():
        busy += await time_moves(room, 1)
    return [quiet, busy]


def stored_mb(data: Path) -> float:
    with closing(sqlite3.connect(f"file:{data}/games.sqlite3?mode=ro", uri=True)) as db:
        [(size,)] = db.execute(
            """SELECT (SELECT total(length(sources)) + total(length(record)) FROM entries)
                + total(length(activity)) FROM activities WHERE activity LIKE '%"Tournament"%'"""
        )
    return size / 2**20


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.tournament", None, __doc__)
    parser.add_argument("module", choices=HEATS)
    parser.add_argument("--house", action="store_true", help="add the house bots")
    args, begun, ended = parser.parse_args(), Event(), Event()
    with (
        TemporaryDirectory() as data,
        Server(data) as server,
        sync_playwright() as playwright,
        ThreadPoolExecutor(len(CLASS) + 2) as threads,
    ):
        lesson = class_with_bots(server, args.module, CLASS)
        browser = chromium.launch(playwright)
        page = browser.new_context().new_page()
        lesson.show(lesson.lend(lesson.host, page), "/switch")
        page.set_checked("[type=checkbox][name=house]", args.house)
        for pupil in lesson.pupils:
            threads.submit(watch, pupil.stream(lesson.address), ended)
        moves = threads.submit(asyncio.run, other_class(server, begun, ended))
        try:
            begun.wait(60)
            began, before = time.perf_counter(), seconds_of([server.process.pid])
            page.click(f"[data-action=hold-tournament][value={args.module}]")
            page.wait_for_selector("#game.working")
            memory = threads.submit(most_mb, pids := pids_of(browser), ended)
            page.wait_for_selector("[data-played]:not([data-played='0'])", timeout=0)
            print(f"Something to watch after {time.perf_counter() - began:.1f} s (target: 10)")
            page.wait_for_selector("#game:not(.working)", timeout=0)
            print(f"Worked out in {time.perf_counter() - began:.1f} s (120)")
            print(f"  with {seconds_of(pids):.0f} s of processor time in the browser")
            print(f"  and {seconds_of([server.process.pid]) - before:.0f} s in the server")
        finally:
            ended.set()
        quiet, busy = map(statistics.median, moves.result())
        print(f"The other class's median move: {quiet:.1f} ms, and then {busy:.1f} ms (3×)")
        print(f"  and its slowest: {max(moves.result()[1]):.0f} ms")
        print(f"The browser held {memory.result():.0f} MB (1,000)")
        print(f"The heat stores {stored_mb(Path(data)):.2f} MB (2)")


if __name__ == "__main__":
    main()
