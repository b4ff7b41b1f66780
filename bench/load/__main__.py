"""Measures the bytes that a class is sent, and how soon it sees a move, beside boardgame.io.

    python -m bench.load [a b c d e f g h] [--only ours]

a  Rounds of snakes, all at once, from the start of a game: 35 phones and a projector. A round's
   rolls are spread over five seconds, and the next round waits until every screen has them.
b  The same with 60 phones: directly, and then through a proxy in another process that shares
   10 Mbit/s among everything that the server sends.
c  A match-3 race of 35, at a move a second each, with a projector and Controls.
d  A school: 30 rooms of 35 phones and a projector, at a move a second each.
e  35 rolls in one instant. They are timed as one, from before the first is sent.
f  Revision at their own pace for 60, on each game, with a projector and Controls, through
   10 Mbit/s. Everyone answers right or moves every three seconds.
g  The same for Builders, where they build as soon as they can.
h  The dragon, likewise, without questions and with them. It breathes after 35 seconds.

Sent                 All that the clients read after set-up: HTTP heads, chunks, replies, streams
                     and heartbeats, as compressed. Not TCP's or IP's headers, which the proxy
                     doesn't count either.
Mover and projector  From sending a move until both have it: the mover by its reply or its
                     stream, whichever is first.
Every screen         Until the last screen shows that move, or a newer state.
Whose turn has come  From a round's last roll until every phone has it.
Memory               The server's resident set at the end, with every screen still connected.

Movers keep to the clock, and wait for no screen but their own. If that makes one late, the wait
is added to its move's delays. A message has arrived when its last byte is read, which is before
it is inflated or parsed. The projector is the last to connect, but for Controls.

Each column has a fresh server on loopback, warmed up at another table, and a raw-socket client.
Ours is offered gzip, sends HTML and saves every move, which is checked in its database after it
is killed. The peer plays a, b and d with dice.js, in turns and at the same pace, with a
spectator for a projector. It sends JSON, uncompressed, and saves nothing.
It needs Linux or macOS.
"""

import argparse
import asyncio
import gc
import os
import platform
import resource
import subprocess
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bench.load import ours, peer, report, scenarios
from bench.load.report import Result, Targets
from bench.load.scenarios import Outcome, Size
from bench.load.wire import Failed
from tests.proxy import Proxy

SERVERS: dict[str, tuple[str, Callable[[], AbstractContextManager[ours.Ours | peer.Peer]]]] = {
    "ours": ("Serps i Joies", ours.running),
    "peer": (f"{peer.PEER} {peer.PEER_VERSION}", peer.running),
}
ACCESS_POINT = 10e6  # bits a second


@dataclass(frozen=True)
class Scenario:
    letter: str
    title: str
    play: Callable[[Any, Size], Awaitable[Outcome]]
    targets: Targets
    phones: int = 35
    warm_up: Callable[[Any, Size], Awaitable[None]] = scenarios.warm_up_dice
    servers: tuple[str, ...] = tuple(SERVERS)
    throttled: bool = False


ROUNDS = "Rounds of snakes, {phones} phones"
LIGHTER = Targets(memory="under the peer's")
SCENARIOS = [
    Scenario("a", ROUNDS, scenarios.rounds, replace(LIGHTER, sent="0.4 MB")),
    Scenario("b", ROUNDS, scenarios.rounds, replace(LIGHTER, sent="1 MB"), phones=60),
    Scenario(
        "b",
        f"{ROUNDS}, through {ACCESS_POINT / 1e6:.0f} Mbit/s",
        scenarios.rounds,
        replace(LIGHTER, sent="1 MB", every_screen="under 1000 ms"),
        phones=60,
        throttled=True,
    ),
    Scenario(
        "c",
        "A race of {phones}",
        scenarios.race,
        Targets(sent="2 Mbit/s"),
        warm_up=scenarios.warm_up_race,
        servers=("ours",),
    ),
    Scenario("d", "{tables} rooms of {phones}", scenarios.school, LIGHTER),
    Scenario("e", "{phones} rolls in one instant", scenarios.bursts, Targets(), servers=("ours",)),
    *(
        Scenario(
            "f",
            f"Revision on {kind}, {{phones}} phones, through {ACCESS_POINT / 1e6:.0f} Mbit/s",
            partial(scenarios.revision, kind),
            Targets(sent="2 Mbit/s"),
            phones=60,
            warm_up=scenarios.warm_up_race,
            servers=("ours",),
            throttled=True,
        )
        for kind in ("snakes", "gems")
    ),
    Scenario(
        "g",
        f"Builders, {{phones}} phones, through {ACCESS_POINT / 1e6:.0f} Mbit/s",
        scenarios.builders,
        Targets(sent="2 Mbit/s"),
        phones=60,
        warm_up=scenarios.warm_up_race,
        servers=("ours",),
        throttled=True,
    ),
    *(
        Scenario(
            "h",
            f"The dragon, {how}, {{phones}} phones, through {ACCESS_POINT / 1e6:.0f} Mbit/s",
            partial(scenarios.fight, pack),
            Targets(sent="2 Mbit/s"),
            phones=60,
            warm_up=scenarios.warm_up_race,
            servers=("ours",),
            throttled=True,
        )
        for how, pack in (("without questions", ""), ("with questions", "tables-2"))
    ),
]


async def play(
    scenario: Scenario, server: ours.Ours | peer.Peer, port: int, size: Size
) -> tuple[Outcome, int]:
    """The outcome and the memory. Only the warm-up bypasses `port`."""
    await scenario.warm_up(server, size)
    outcome = await scenario.play(replace(server, port=port), size)
    return outcome, 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)]))


def measure(scenario: Scenario, who: str, size: Size) -> Result:
    name, running = SERVERS[who]
    with ExitStack() as stack:
        server = stack.enter_context(running())
        port = server.port
        if scenario.throttled:
            port = stack.enter_context(Proxy(port, ACCESS_POINT)).port
        outcome, memory = asyncio.run(play(scenario, server, port, size))
    gc.collect()  # closes the connections
    saved = server.sent.total() if isinstance(server, ours.Ours) else None
    return Result(name, outcome, memory, saved)


def run(scenario: Scenario, args: argparse.Namespace) -> None:
    phones = args.phones or scenario.phones
    size = Size(phones, args.tables, args.rounds, args.bursts, args.seconds, args.warm_up)
    allow_open_files(2 * (size.tables if scenario.play is scenarios.school else 2) * (phones + 1))
    players = [who for who in scenario.servers if args.only in (None, who)]
    if results := [measure(scenario, who, size) for who in players]:
        # A target in bytes is for its own size of class.
        targets = scenario.targets
        targets = targets if phones == scenario.phones else replace(targets, sent="")
        report.show(f"{scenario.letter} {scenario.title.format(**vars(size))}", results, targets)


def allow_open_files(connections: int) -> None:
    wanted = connections + 256
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except (ValueError, OSError):
        raise SystemExit(f"This needs {wanted} open files, and the limit is {hard}.") from None


def main() -> None:
    known = sorted({scenario.letter for scenario in SCENARIOS})
    parser = argparse.ArgumentParser(
        "python -m bench.load", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", default=known, help="all, unless named")
    parser.add_argument("--only", choices=SERVERS)
    parser.add_argument("--phones", type=int, help="in a room, in place of 35 or 60")
    parser.add_argument("--tables", type=int, default=30, help="in d")
    parser.add_argument("--rounds", type=int, default=6, help="in a and b")
    parser.add_argument("--bursts", type=int, default=100, help="in e")
    parser.add_argument("--seconds", type=int, default=40, help="of c, d, f and g")
    parser.add_argument("--warm-up", type=int, default=700, help="moves at the other table")
    args = parser.parse_args()
    letters = "".join(args.scenarios)
    if not set(letters) <= set(known):
        parser.error(f"the scenarios are {', '.join(known)}")
    counts = args.tables, args.rounds, args.bursts, args.seconds, args.warm_up
    if min(counts) < 1 or (args.phones is not None and args.phones < 2):
        parser.error("it takes at least 2 phones, and 1 of everything else")
    gc.disable()  # a pause in the client would be charged to the server
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} CPUs")
    try:
        for scenario in SCENARIOS:
            if scenario.letter in letters:
                run(scenario, args)
    except Failed as failure:
        raise SystemExit(str(failure)) from None


if __name__ == "__main__":
    main()
