"""Has 35 pupils climb the ladder at once, while another class plays.

    python -m bench.ladder gems_bot|duel_bot

Their bots answer at once, with the last of their choices, which is the worst case for the server.
The other class, of 35, rolls ten times a second, first with nothing else going on.
The pupils' pages are opened beforehand, so only the climbs are measured.
"""

import asyncio
import json
import statistics
import sys
import time
from tempfile import TemporaryDirectory

from bench.load.browser import Browser
from bench.load.ours import Ours
from bench.stall.__main__ import PUPILS, time_moves
from bench.tournament import QUIET, seconds_of
from tests.server import Server


async def climb(pupil: Browser, address: str) -> tuple[float, float, int]:
    """Return the seconds until its first results and its last, and how many calls it answered."""
    began, results, calls, fields = time.perf_counter(), [], 0, {}
    while True:
        reply = json.loads((await pupil.post(f"{address}/ladder", **fields)).body)
        results += [time.perf_counter() - began] if reply["deals"] else []
        if "job" not in reply:
            return results[0], results[-1], calls
        answers = [{"value": str(it[-1][-1]), "line": 2} for it in reply["job"]["questions"]]
        calls += len(answers)
        fields = {name: reply[name] for name in ("climb", "move", "deals")}
        fields["answers"] = json.dumps(answers, separators=(",", ":"))


async def measure(server: Server, module: str) -> None:
    room = await Ours(server.port, server.process.pid).dice_table(PUPILS)
    pupils, address = [Browser(server.port) for _ in range(PUPILS)], f"/workshop/{module}/bot"
    for pupil in pupils:
        await pupil.visit(address)
    quiet, busy, before = await time_moves(room, QUIET), [], seconds_of([server.process.pid])
    climbs = asyncio.gather(*(climb(pupil, address) for pupil in pupils))
    while not climbs.done():
        busy += await time_moves(room, 1)
    first, last, calls = map(max, zip(*climbs.result(), strict=True))
    print(f"Everyone has some results after {first:.1f} s, and all of them after {last:.1f} s")
    print(f"Each bot was called {calls} times")
    print(f"The server took {seconds_of([server.process.pid]) - before:.0f} s of processor time")
    medians = " ms, and then ".join(f"{statistics.median(it):.1f}" for it in (quiet, busy))
    print(f"The other class's median move: {medians} ms. Its slowest: {max(busy):.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as data, Server(data) as running:
        asyncio.run(measure(running, sys.argv[1]))
