"""Times random legal moves on 8×8, with six kinds and specials, beside tile-match-gym.

    python -m bench.gems

A move is: list the legal swaps, pick one, resolve the cascade. Ours goes through `GemsState`,
as the server's do, so it also yields a new state, the events and the lines of Python.
The two take turns, batch by batch, so that a busy machine slows both alike.
"""

import argparse
import cProfile
import os
import platform
import random
import subprocess
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from platformdirs import user_cache_path

from core.chance import Chance
from core.gems.game import GemsSetup
from core.turns import Turns

PEER, PEER_VERSION = "tile-match-gym", "1.0.6"
WARM_UP = 500  # moves that aren't timed: the peer compiles its JIT code in them


class Seconds(NamedTuple):
    wall: float
    cpu: float


def our_batches(size: int) -> Iterator[Seconds]:
    player, steps = random.Random(1), count(1)
    setup = GemsSetup(8, 8, kinds=6, moves=None, specials=True)
    state = setup.start(Turns.first(["blau"]), Chance("bench")).state
    moves = WARM_UP
    while True:
        wall, cpu = time.perf_counter(), time.process_time()
        for step in islice(steps, moves):
            move = player.choice(state.legal_moves())
            state = state.play("blau", move, Chance("bench", step)).state
        yield Seconds(time.perf_counter() - wall, time.process_time() - cpu)
        moves = size


@contextmanager
def peer_batches(python: Path, size: int) -> Iterator[Iterator[Seconds]]:
    command = [python, Path(__file__).with_name("gems_peer.py")]
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=quiet) as peer:
        assert peer.stdin and peer.stdout
        requests, replies = peer.stdin, peer.stdout
        if replies.readline().split() != ["ready", PEER_VERSION]:
            raise SystemExit(f"{python} doesn't have {PEER} {PEER_VERSION}.")

        def batches() -> Iterator[Seconds]:
            for batch in count():
                print(size if batch else WARM_UP, file=requests, flush=True)
                if not (reply := replies.readline()):
                    raise SystemExit(f"{PEER} stopped.")
                yield Seconds(*map(float, reply.split()))

        yield batches()


def installed_peer() -> Path:
    """The Python of an environment that holds the peer, made on first use."""
    home = user_cache_path("serps-i-joies") / f"{PEER}-{PEER_VERSION}"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (done := home / "installed").exists():
        print(f"Installing {PEER} in {home}", flush=True)
        venv.create(home, with_pip=True)
        subprocess.run(
            [python, "-m", "pip", "-q", "install", f"{PEER}=={PEER_VERSION}"], check=True
        )
        done.touch()
    return python


def report(ours: tuple[Seconds, ...], theirs: tuple[Seconds, ...], size: int) -> None:
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} CPUs")
    print(f"Moves a second, in {len(ours)} batches of {size}: median (quartiles)")
    for clock in Seconds._fields:
        for name, batches in ("Serps i Joies", ours), (f"{PEER} {PEER_VERSION}", theirs):
            rates = [size / getattr(batch, clock) for batch in batches]
            low, _, high = quantiles(rates)
            print(f"{clock:5} {name:21} {median(rates):6.0f} ({low:.0f} to {high:.0f})")
        # Neighbours in time had the same machine, so each batch is compared with its own pair.
        ratios = [getattr(b, clock) / getattr(a, clock) for a, b in zip(ours, theirs, strict=True)]
        low, middle, high = quantiles(ratios)
        print(f"{clock:5} {'ratio':21} {middle:6.2f} ({low:.2f} to {high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--batches", type=int, default=21)
    parser.add_argument("--size", type=int, default=300, help="moves in a batch")
    parser.add_argument("--peer-python", type=Path, help=f"a Python that has {PEER}")
    parser.add_argument("--profile", action="store_true", help="profile ours, without the peer")
    args = parser.parse_args()
    if args.batches < 2 or args.size < 100:
        parser.error("it takes at least 2 batches of 100 moves")
    ours = our_batches(args.size)
    if args.profile:
        with cProfile.Profile() as profile:
            list(islice(ours, args.batches))
        profile.print_stats("cumulative")
        return
    with peer_batches(args.peer_python or installed_peer(), args.size) as theirs:
        _warm_up, *timed = islice(zip(ours, theirs, strict=True), 1 + args.batches)
    our_times, their_times = zip(*timed, strict=True)
    report(our_times, their_times, args.size)


if __name__ == "__main__":
    main()
