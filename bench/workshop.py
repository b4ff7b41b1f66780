"""How long the workshop takes to start and to run, and what its downloads do to a game.

python -m bench.workshop
"""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from bench.load.browser import Browser
from bench.load.wire import HOST
from tests.browser import chromium
from tests.browser.workshop import run, run_tests, type_in, wait_for_python
from tests.proxy import Proxy
from tests.server import Server
from tests.solutions import EXERCISES
from tests.students import SOLUTION
from webapp.course.workshop import runtime

TEN = range(10)
VISITS = 5
THINKING = 2000  # ms that a pupil spends before they go on
PUPILS = 35
LINK = 10e6  # bits a second
SECONDS = 20  # of moves, with and without the downloads

# Timed in the page, since each of Playwright's steps takes a good part of the time.
MOVE_AND_RUN = """async (way) => {
  const find = (selector) => document.querySelector(selector);
  const until = async (is) => { while (!is()) await new Promise(requestAnimationFrame); };
  const [began, left] = [performance.now(), find("#bench")];
  find(`[rel=${way}]`).click();
  await until(() => !left.isConnected);
  find(".CodeMirror").CodeMirror.setValue("print(6 * 7)");
  find("[data-action=run]").click();
  await until(() => find("[data-output]").textContent.includes("42"));
  return performance.now() - began;
}"""
OPEN_A_TRACE = """async () => {
  const find = (selector) => document.querySelector(selector);
  const until = async (is) => { while (!is()) await new Promise(requestAnimationFrame); };
  const began = performance.now();
  find("#bench [data-action=trace]").click();
  await until(() => find("[data-line]"));
  const took = performance.now() - began;
  find("[data-action=close-trace]").click();
  await until(() => !find("[data-line]"));
  return took;
}"""
# With `SOLUTION`'s Match3 it runs over 1,000 lines, and changes the board 36 times.
A_LONG_RUN = """
m = Match3(6, 6)
for n in range(36):
    m[n // 6, n % 6] = n % 5 + 1
for n in range(165):
    print(m[n % 6, n % 5])
"""


def timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def report(what: str, times: Sequence[float]) -> None:
    print(f"  {what:46} {statistics.median(times):6.2f} {max(times):6.2f}")


def visit(page: Page, address: str) -> None:
    page.goto(address)
    wait_for_python(page)


def visits(server: Server, playwright: Playwright, profile: Path) -> None:
    """Each visit is by a browser that has just been opened, and keeps its data on disk."""
    times = []
    for _ in range(1 + VISITS):
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium.find(), args=chromium.FLAGS
        ) as browser:
            page = browser.new_page()
            page.goto(f"{server.url}/workshop")
            times.append(timed(visit, page, f"{server.url}/workshop/taulers"))
            page.wait_for_timeout(THINKING)
    report("The first visit, until Python is ready", times[:1])
    report("A later visit", times[1:])


def exercises(server: Server, playwright: Playwright) -> None:
    page = chromium.launch(playwright).new_page()
    for module in EXERCISES:
        visit(page, f"{server.url}/workshop/{module}")
        assert run_tests(page, SOLUTION[module]) == 10
        report(f"From Run the tests to the mark: {module}", [timed(run_tests, page) for _ in TEN])
    times = []
    for way in ["prev", "next"] * 5:
        page.wait_for_timeout(THINKING)
        times.append(page.evaluate(MOVE_AND_RUN, way) / 1000)
    report("The next exercise, until it has run a line", times)
    run(page, SOLUTION["match3"] + A_LONG_RUN)
    report("A trace of 1,000 lines opens", [page.evaluate(OPEN_A_TRACE) / 1000 for _ in TEN])
    run(page, "while True: input('? ')")
    report("From an answer to the next question", [timed(type_in, page, "6") for _ in TEN])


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
        with Server(Path(data) / "runs") as server, sync_playwright() as playwright:
            print("Seconds, on a plain HTTP address (median, worst)")
            visits(server, playwright, Path(data) / "profile")
            exercises(server, playwright)
        with Server(Path(data) / "link") as server, Proxy(server.port, LINK) as proxy:
            print(f"Milliseconds for a move through {LINK / 1e6:g} Mbit/s (median, worst)")
            for pupils in 0, PUPILS:
                asyncio.run(moves(proxy.port, pupils))


if __name__ == "__main__":
    main()
