"""Times a move from its sending until the last screen has it, beside boardgame.io.

    python -m bench.load [a b c d] [--only ours]

a  One table, where everyone plays snakes and has a screen. One move at a time.
b  Many such tables, with a move a second each, spread over the second.
c  One such table, where everyone rolls in the same instant. One figure for each burst:
   from before the first roll is sent until every screen has every roll.
d  A match-3 race with a move a second from each player, and a projector. Every player's
   stream is read, and a move has arrived when the mover's stream and the projector's have it.

Each figure has a fresh server on loopback. Ours sends HTML and saves every move, which is
checked in its database after it is killed. The peer plays a and b only, with dice.js: it
sends JSON and saves nothing. Both get one raw-socket client, without compression, which
reads no more of a message than its step. Warm-up moves and new games aren't timed.
Memory is the server's resident set at the end, with every screen still connected.
It needs Linux or macOS.
"""

import argparse
import asyncio
import gc
import math
import os
import platform
import resource
import subprocess
from collections.abc import Awaitable
from statistics import median

from bench.load import ours, peer, scenarios
from bench.load.browser import Failed
from bench.load.scenarios import Size

SCENARIOS = {
    "a": ("1 table of {screens}", scenarios.one_table),
    "b": ("{tables} tables of {screens}", scenarios.school),
    "c": ("{screens} rolls at once", scenarios.burst),
    "d": ("race of {screens}", scenarios.race),
}
SERVERS = {
    "ours": ("Serps i Joies", ours.running, "abcd"),
    "peer": (f"{peer.PEER} {peer.PEER_VERSION}", peer.running, "ab"),
}
ROW = "{:22}{:21}{:>10}{:>10}{:>7}{:>9}  {}"


async def with_memory(scenario: Awaitable[list[float]], pid: int) -> tuple[list[float], float]:
    times = await scenario
    return times, int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def measure(letter: str, who: str, size: Size) -> None:
    (title, scenario), (name, running, _) = SCENARIOS[letter], SERVERS[who]
    with running() as server:
        times, megabytes = asyncio.run(with_memory(scenario(server, size), server.pid))
    gc.collect()  # closes the connections
    slow = sorted(times)[math.ceil(0.99 * len(times)) - 1]
    figures = f"{median(times) * 1000:.1f} ms", f"{slow * 1000:.1f} ms", len(times)
    saved = f"all {server.sent.total()}" if isinstance(server, ours.Ours) else "none"
    title = f"{letter} {title.format(**vars(size))}"
    print(ROW.format(title, name, *figures, f"{megabytes:.0f} MB", saved), flush=True)


def allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except (ValueError, OSError):
        raise SystemExit(f"This needs {wanted} open files, and the limit is {hard}.") from None


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.load", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", default=list(SCENARIOS), help="all, unless named")
    parser.add_argument("--only", choices=SERVERS)
    parser.add_argument("--screens", type=int, default=35, help="at a table")
    parser.add_argument("--tables", type=int, default=30, help="in b")
    parser.add_argument("--moves", type=int, default=1000, help="in a")
    parser.add_argument("--bursts", type=int, default=100, help="in c")
    parser.add_argument("--seconds", type=int, default=30, help="of b and d")
    parser.add_argument("--warm-up", type=int, default=210, help="moves that aren't timed")
    args = parser.parse_args()
    letters = "".join(args.scenarios)
    size = Size(args.screens, args.tables, args.moves, args.bursts, args.seconds, args.warm_up)
    if not set(letters) <= set(SCENARIOS):
        parser.error(f"the scenarios are {', '.join(SCENARIOS)}")
    if min(vars(size).values()) < 1 or size.screens < 2:
        parser.error("it takes at least 2 screens, and 1 of everything else")
    allow_open_files(2 * size.tables * (size.screens + 1) + 256)
    gc.disable()  # a pause in the client would be charged to the server
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} CPUs")
    print(ROW.format("Load", "Server", "Median", "99th", "Count", "Memory", "Moves saved"))
    try:
        for letter in letters:
            for who, (_, _, plays) in SERVERS.items():
                if letter in plays and args.only in (None, who):
                    measure(letter, who, size)
    except Failed as failure:
        raise SystemExit(str(failure)) from None


if __name__ == "__main__":
    main()
