"""How long the workshop takes to start and to run, and what its downloads do to a game.

python -m bench.workshop
"""

import asyncio
import statistics
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench.load.browser import Browser
from bench.load.wire import HOST
from tests.browser import chromium
from tests.browser.workshop import open_file, run_tests
from tests.proxy import Proxy
from tests.server import Server
from tests.solutions import EXERCISES
from tests.students import SOLUTION
from webapp.course.workshop import runtime

RUNS = 10
PUPILS = 35
LINK = 10e6  # bits a second
SECONDS = 20  # of moves, with and without the downloads


def runs(server: Server) -> None:
    print(f"Seconds for Python to start, and from the button to the mark (median, worst of {RUNS})")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for module in EXERCISES:
            began = time.perf_counter()
            page.goto(f"{server.url}/workshop/{module}")
            page.wait_for_selector("#python-status[data-state=ready]", state="attached")
            start, times = time.perf_counter() - began, []
            open_file(page, SOLUTION[module])
            for _ in range(RUNS):
                began = time.perf_counter()
                assert run_tests(page) == 10
                times.append(time.perf_counter() - began)
            print(f"  {module:8} {start:5.1f} {statistics.median(times):6.2f} {max(times):6.2f}")


async def download(port: int, name: str, sizes: list[int]) -> None:
    reader, writer = await asyncio.open_connection(HOST, port)
    head = f"Host: {HOST}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n"
    writer.write(f"GET /static/pyodide/{runtime.VERSION}/{name} HTTP/1.1\r\n{head}".encode())
    with suppress(asyncio.CancelledError):
        while piece := await reader.read(2**16):
            sizes.append(len(piece))
    writer.close()


async def moves(port: int, pupils: int) -> None:
    """One player rolls five times a second, while some pupils fetch Python for the first time."""
    player, times, sizes = Browser(port), [], []
    await player.visit("/")
    fetching = [download(port, name, sizes) for _ in range(pupils) for name in runtime.FILES]
    downloads, end = [*map(asyncio.create_task, fetching)], time.monotonic() + SECONDS
    while time.monotonic() < end:
        address = (await player.post("/new/snakes", **{"who-1": "person"})).headers["hx-redirect"]
        game = (await player.get(address)).find(r'name="game" value="(.*?)"')
        for turn in range(8):  # too few to end a game
            began = time.perf_counter()
            await player.post(f"{address}/moves", game=game, turn=turn, move="roll")
            times.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.2)
    for task in downloads:
        task.cancel()
    figures = f"{statistics.median(times):6.1f} {max(times):6.1f}"
    print(f"  {pupils:2} downloading {figures}   {sum(sizes) / 1e6:6.1f} MB fetched meanwhile")


def main() -> None:
    with TemporaryDirectory() as data:
        with Server(Path(data) / "runs") as server:
            runs(server)
        with Server(Path(data) / "link") as server, Proxy(server.port, LINK) as proxy:
            print(f"Milliseconds for a move through {LINK / 1e6:g} Mbit/s (median, worst)")
            for pupils in 0, PUPILS:
                asyncio.run(moves(proxy.port, pupils))


if __name__ == "__main__":
    main()
