"""Times the duel's solver, and what the largest board's solving does to a real server.

    python -m bench.duel

Solve     The CPU time to solve a board. The boards of 400 squares come from the editor's generator.
Answer    From a person's first move, made at once, until the perfect computer's. It always waits
          2.5 seconds or more for the tokens to walk, so only what exceeds that can be noticed.
Others    The median and slowest move of another game: just before, and until that answer.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from core.snakes.boards import CLASSIC, COURSE
from core.snakes.generator import generate
from core.snakes.rules import Rules
from tests.server import Server
from tests.webapp.faults.phones import Phone
from tests.webapp.visitors import HTMX

LARGEST = {"die": "20", "finish": "bounce"}


def time_solves() -> None:
    from core.snakes.duel.solver import solve

    boards = [("The course's", COURSE, Rules()), ("Classic", CLASSIC, Rules(0, "exact"))]
    for die, rolls in (2, 220), (6, 150), (20, 60):
        rules = Rules(finish="bounce", die=die)
        boards.append((f"400 squares, die of {die}", generate(400, 20, rolls, rules, "a"), rules))
    for name, board, rules in boards:
        began = time.process_time()
        solve(board, rules)
        print(f"Solve   {name:24}{time.process_time() - began:6.2f} s")


def time_moves(phone: Phone, address: str, enough: Callable[[int], bool]) -> str:
    times: list[float] = []
    while not enough(len(times)):
        turn, began = phone.turn(address), time.perf_counter()
        phone.roll(address, turn)
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.05)
    return f"{statistics.median(times):.0f} ms, {max(times):.0f} ms"


def time_a_server(port: int) -> None:
    phone = Phone(port)
    made = phone.post("/boards", {"how": "new", "squares": "400"})
    board = {"board": made.getheader("Location").split("/")[2]}
    other = phone.open("/new/snakes", board | {"die": "2", "who-1": "person"})
    print("Others, before:", time_moves(phone, other, lambda moves: moves == 40))
    duel, began = phone.open("/duel", board | LARGEST | {"rival": "perfect"}), time.perf_counter()
    die = phone.ask(duel).text.partition('data-die="')[2].partition('"')[0]
    phone.post(f"{duel}/moves", phone.turn(duel) | {"die": die}, HTMX)
    during = time_moves(phone, other, lambda _: phone.turn(duel)["turn"] == "2")
    print(f"Others, during: {during}\nAnswer: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the server does, before NumPy loads
    time_solves()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        time_a_server(server.port)
