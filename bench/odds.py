"""Times a board's odds: on their own, in the pages that show them, and beside another game.

    python -m bench.odds [alone pages beside]

`pages` goes through the whole app, with no socket. `beside` uses the real server, on loopback.
"""

import argparse
import asyncio
import io
import os
import platform
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from statistics import median, quantiles

from bench.load.browser import Browser, Failed
from bench.scale import arrive
from core.snakes import Rules, analyse, notation
from core.snakes.boards import CLASSIC, Board
from core.snakes.generator import generate
from core.snakes.simulation import simulate
from tests.server import Server
from tests.webapp.visitors import HTMX, Visitor
from webapp import create_app
from webapp.games.snakes.odds.report import report as cached_odds

PARTS = ("alone", "pages", "beside")
MOVES = 400  # behind each figure for a move
PAUSE = 0.01  # seconds between two moves on the real server
RULES = Rules(start=0, finish="exact")
FIGURES = ("mean_rolls", "median_rolls", "route", "lengths", "visits", "effects")


def report(name: str, work: Callable[[], object], runs: int) -> None:
    work()
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (time.process_time() - cpu))
    print(f"{name:52} {median(walls):8.2f} {max(walls):8.2f} {median(cpus):8.2f}")


def heading(title: str, *columns: str) -> None:
    print(f"\n{title + ', in ms':52}", *(f"{column:>8}" for column in columns))


def every_figure(board: Board, rules: Rules) -> None:
    odds = analyse(board.tauler(), rules)
    for figure in FIGURES:
        getattr(odds, figure)
    odds.win_chances([rules.start] * 2)


def time_board(board: Board) -> None:
    size, again = f"{board.squares} squares:", replace(RULES, six_again=True)
    odds = analyse(board.tauler(), RULES)
    eight, sixty = list(range(2, 10)), list(range(2, 62))
    report(f"{size} every figure", lambda: every_figure(board, RULES), 21)
    report(f"{size} every figure, six rolls again", lambda: every_figure(board, again), 21)
    report(f"{size} live chances, 2 tokens in turns", lambda: odds.win_chances([2, 3]), 501)
    report(f"{size} live chances, 8 tokens in turns", lambda: odds.win_chances(eight), 501)
    report(
        f"{size} live chances, 60 tokens at once",
        lambda: odds.round_chances(sixty[:30], sixty[30:]),
        501,
    )
    # Each run has a new size, so that none profits from the stock of boards of the one before.
    sizes = iter(range(board.squares, 0, -1))
    mean = odds.mean_rolls
    report(f"{size} generate", lambda: generate(next(sizes), board.columns, mean, RULES, "b"), 5)


def upload(visitor: Visitor, board: Board) -> str:
    """Gives the path of the board's editor."""
    file = io.BytesIO(notation.write_file("Bench", board, RULES)), "bench.json"
    return str(visitor.post("/boards", how="upload", file=file).location)


def time_editor(visitor: Visitor, board: Board) -> None:
    path = upload(visitor, board)

    def load() -> None:
        cached_odds.cache_clear()
        if b"data-mean" not in visitor.get(path).data:
            raise Failed("The editor shows no odds.")

    report(f"{board.squares} squares: the editor, with a new analysis", load, 21)


def time_chances(visitor: Visitor, board: Board, tokens: int) -> None:
    """A game with chances and one without take turns, so that a busy machine slows both."""
    form = {f"who-{n}": "person" for n in range(tokens)}
    form["board"] = upload(visitor, board).rpartition("/")[2]
    rooms = {switch: visitor.start("snakes", form, chances=switch) for switch in ("off", "on")}
    times: dict[str, list[float]] = {"off": [], "on": []}
    while len(times["on"]) < MOVES:
        for switch, table in rooms.items():
            turn = visitor.turn(table)
            start = time.perf_counter()
            reply = visitor.post(f"/t/{table}/moves", turn, HTMX, move="roll")
            times[switch].append(1000 * (time.perf_counter() - start))
            if visitor.rooms.get(table).round.over:
                rooms[switch] = visitor.start("snakes", form, chances=switch)
            elif (b"data-chance=" in reply.data) != (switch == "on"):
                raise Failed(f"A move's reply doesn't have its chances {switch}.")
    off, on = median(times["off"]), median(times["on"])
    print(f"{f'{board.squares} squares, {tokens} tokens':52} {off:8.2f} {on:8.2f} {on - off:8.2f}")


def pages(data: Path, boards: list[Board]) -> None:
    app = create_app({"DATA": data, "CLOCK": False, "PACE": 0})
    with closing(app.extensions["rooms"].db):
        heading("A page", "median", "worst", "CPU")
        for board in boards:
            time_editor(Visitor(app), board)
        heading("A move's median, by live chances", "without", "with", "added")
        for board in boards:
            for tokens in 2, 8:
                time_chances(Visitor(app), board, tokens)


async def rolls(browser: Browser) -> list[float]:
    """The milliseconds of each move, in as many games for two people as it takes."""
    times: list[float] = []
    while len(times) < MOVES:
        path = (await browser.post("/new/snakes", **{"who-1": "person"})).headers["hx-redirect"]
        screen = await browser.get(path)
        while b"data-over" not in screen.body and len(times) < MOVES:
            game, turn = (screen.find(f'name="{n}" value="(.*?)"') for n in ("game", "turn"))
            await asyncio.sleep(PAUSE)
            start = time.perf_counter()
            screen = await browser.post(f"{path}/moves", game=game, turn=turn, move="roll")
            times.append(1000 * (time.perf_counter() - start))
    return times


async def time_rolls(name: str, player: Browser, *jobs: Callable[[], Awaitable[object]]) -> None:
    """Each job is asked for again and again, until the player has finished."""
    playing = asyncio.create_task(rolls(player))

    async def repeat(job: Callable[[], Awaitable[object]]) -> int:
        done = 0
        while not playing.done():
            await job()
            done += 1
        return done

    done = await asyncio.gather(*map(repeat, jobs))
    times = await playing
    late = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name:52} {median(times):8.2f} {late:8.2f} {max(times):8.2f} {sum(done):8}")


async def beside(data: Path) -> None:
    heading("A move at another table", "median", "99%", "worst", "jobs")
    with Server(data, NEW_TABLES_EACH=9999, TABLES_EACH=9999) as server:  # its games are short
        player, watcher, designer = [await arrive(server) for _ in range(3)]
        editor = (await designer.post("/boards", how="new", squares=400)).headers["hx-redirect"]

        async def simulation() -> None:
            (await watcher.get("/boards/classic/simulation")).find('(class="simulated")')

        async def generation() -> None:
            (await designer.post(editor, edit="generate", rolls=150)).find("(data-mean)")

        await time_rolls("with nothing else to do", player)
        await time_rolls("during simulations", player, simulation)
        await time_rolls("during generations of 400 squares", player, generation)
        await time_rolls("during both", player, simulation, generation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parts = parser.parse_args().parts
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the server does, before NumPy loads
    print(f"Python {platform.python_version()}, NumPy {version('numpy')}, {os.cpu_count()} CPUs")
    boards = [CLASSIC, generate(400, 20, 150, RULES, "bench")]
    if "alone" in parts:
        heading("On its own", "median", "worst", "CPU")
        for board in boards:
            time_board(board)
        report("100 squares: simulate 1,000 games", lambda: simulate(CLASSIC, RULES, 1000, "b"), 3)
    with tempfile.TemporaryDirectory() as folder:
        if "pages" in parts:
            pages(Path(folder) / "pages", boards)
        if "beside" in parts:
            asyncio.run(beside(Path(folder) / "beside"))


if __name__ == "__main__":
    main()
