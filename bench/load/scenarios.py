"""Who moves when. Each scenario gives the seconds that its moves took to arrive."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from bench.load.browser import Failed
from bench.load.ours import Ours
from bench.load.peer import Peer

PATIENCE = 30  # seconds for a move to arrive
SETTLE = 0.2  # seconds for a server to finish with a new game


@dataclass(frozen=True)
class Size:
    screens: int
    tables: int
    moves: int
    bursts: int
    seconds: int
    warm_up: int


class Mover(Protocol):
    async def move(self) -> float:
        """Make the next move, and say how long it took to arrive."""

    async def start_again(self) -> bool:
        """Start another game if this one is over, and say whether it was."""


async def one_table(server: Ours | Peer, size: Size) -> list[float]:
    table = await server.dice_table(size.screens)
    await _warm_up([table], size.warm_up)
    return [await _play(table, table.move) for _ in range(size.moves)]


async def school(server: Ours | Peer, size: Size) -> list[float]:
    tables = [await server.dice_table(size.screens) for _ in range(size.tables)]
    await _warm_up(tables, size.warm_up)
    return await _every_second(tables, size.seconds)


async def burst(server: Ours, size: Size) -> list[float]:
    table = await server.dice_table(size.screens)
    for _ in range(size.warm_up // size.screens):
        await _play(table, table.move_together)
    return [await _play(table, table.move_together) for _ in range(size.bursts)]


async def race(server: Ours, size: Size) -> list[float]:
    racers = await server.race(size.screens)
    await _warm_up(racers, size.warm_up)
    return await _every_second(racers, size.seconds)


async def _play(mover: Mover, move: Callable[[], Awaitable[float]]) -> float:
    try:
        async with asyncio.timeout(PATIENCE):
            seconds = await move()
            if await mover.start_again():
                await asyncio.sleep(SETTLE)
    except TimeoutError:
        raise Failed(f"A move didn't reach every screen in {PATIENCE} seconds.") from None
    return seconds


async def _warm_up(movers: Sequence[Mover], moves: int) -> None:
    for number in range(moves):
        mover = movers[number % len(movers)]
        await _play(mover, mover.move)
    gc.collect()
    await asyncio.sleep(SETTLE)


async def _every_second(movers: Sequence[Mover], seconds: int) -> list[float]:
    """Each mover has its own moment in the second. It can't move until its last move has
    arrived, so a server that falls behind is charged for that wait too."""
    start, times = time.perf_counter(), []

    async def keep_pace(mover: Mover, offset: float) -> None:
        for second in range(seconds):
            early = start + offset + second - time.perf_counter()
            await asyncio.sleep(max(early, 0))
            times.append(await _play(mover, mover.move) + max(-early, 0))

    await asyncio.gather(*(keep_pace(m, (n + 1) / len(movers)) for n, m in enumerate(movers)))
    return times
