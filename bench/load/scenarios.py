"""Who moves when, and what was measured."""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from bench.load.moves import Audience, Delays, Move, delays
from bench.load.ours import Fight, Ours, Race, Revision
from bench.load.peer import Peer
from bench.load.screen import all_show
from bench.load.wire import Link

ROUND = 5  # seconds over which a round's rolls are spread
TAP = 3  # seconds between a revising pupil's answers and moves
SETTLE = 0.5  # seconds for whatever the server had still to send

Play = Callable[[int, float], Awaitable[list[Move]]]  # from a mover's number and first moment


@dataclass(frozen=True)
class Size:
    phones: int
    tables: int
    rounds: int
    bursts: int
    seconds: int
    warm_up: int


@dataclass(frozen=True)
class Outcome:
    delays: list[Delays]
    round_bytes: list[int] = field(default_factory=list)
    bits_per_second: float | None = None


class Table(Protocol):
    @property
    def audience(self) -> Audience: ...

    @property
    def links(self) -> Sequence[Link]:
        """Every connection that its people have opened."""


class DiceTable(Table, Protocol):
    """Seats roll in order, so the step that a roll follows says whose it is."""

    async def next_round(self) -> int:
        """The step that it starts from, in a new game if this one is over."""

    async def turn_comes(self, step: int) -> None:
        """Wait until the mover's own screen lets them roll."""

    async def roll(self, step: int) -> Move:
        """Roll, and wait for the server's answer to the mover."""


async def warm_up_dice(server: Ours | Peer, size: Size) -> None:
    table = await server.dice_table(size.phones)
    for _ in range(0, size.warm_up, size.phones):
        first = await table.next_round()
        for step in range(first, first + size.phones):
            await table.turn_comes(step)
            move = await table.roll(step)
        await _all_have([move], table)
    _leave(table)


async def warm_up_race(server: Ours, size: Size) -> None:
    table, player = await server.race(size.phones), random.Random(0)
    for number in range(size.warm_up):
        await table.act(number % size.phones, player)
    _leave(table)


async def rounds(server: Ours | Peer, size: Size) -> Outcome:
    table = await server.dice_table(size.phones)
    played, sent = await _rounds(table, size.rounds, ROUND / size.phones)
    return Outcome([delays(move, table.audience) for moves in played for move in moves], sent)


async def bursts(server: Ours, size: Size) -> Outcome:
    table = await server.dice_table(size.phones)
    played, sent = await _rounds(table, size.bursts, gap=0)
    return Outcome([_as_one(moves, table.audience) for moves in played], sent)


async def school(server: Ours | Peer, size: Size) -> Outcome:
    tables = [await server.dice_table(size.phones) for _ in range(size.tables)]

    async def play(number: int, start: float) -> list[Move]:
        moves: list[Move] = []
        while left := size.seconds - len(moves):
            moves += await _round(tables[number], start + len(moves), gap=1, most=left)
        return moves

    return await _every_second(tables, play, size.seconds)


async def race(server: Ours, size: Size) -> Outcome:
    return await _each_on_their_own(await server.race(size.phones), size, every=1)


async def revision(kind: str, server: Ours, size: Size) -> Outcome:
    return await _each_on_their_own(await server.revision(kind, size.phones), size, every=TAP)


async def builders(server: Ours, size: Size) -> Outcome:
    return await _each_on_their_own(await server.builders(size.phones), size, every=TAP)


async def fight(pack: str, server: Ours, size: Size) -> Outcome:
    return await _each_on_their_own(await server.fight(pack, size.phones), size, every=TAP)


async def _each_on_their_own(table: Race | Revision | Fight, size: Size, every: int) -> Outcome:
    async def play(seat: int, start: float) -> list[Move]:
        moves, player = [], random.Random(seat)
        for second in range(seat % every, size.seconds, every):
            late = await _sleep_until(start + second)
            moves.append(_charged(await table.act(seat, player), late))
        return moves

    return await _every_second([table] * size.phones, play, size.seconds)


async def _rounds(table: DiceTable, count: int, gap: float) -> tuple[list[list[Move]], list[int]]:
    """Each round's moves and bytes. A round waits until every screen has the one before."""
    played, sent = [], []
    await _settle()
    for _ in range(count):
        await table.next_round()  # so that the bytes of a new game's board aren't a round's
        before = _received([table])
        played.append(await _round(table, time.perf_counter(), gap, len(table.audience.phones)))
        await _all_have(played[-1], table)
        await asyncio.sleep(SETTLE)
        sent.append(_received([table]) - before)
    return played, sent


async def _round(table: DiceTable, start: float, gap: float, most: int) -> list[Move]:
    """Each mover keeps to the clock, and waits for no screen but their own."""
    first, seats = await table.next_round(), len(table.audience.phones)

    async def roll(seat: int) -> Move:
        late = await _sleep_until(start + seat * gap)
        woke = time.perf_counter()
        await table.turn_comes(first + seat)
        late += time.perf_counter() - woke
        return _charged(await table.roll(first + seat), late)

    moves = await asyncio.gather(*map(roll, range(min(seats, most))))
    if len(moves) == seats:
        projector = table.audience.projector
        await projector.until(lambda state: state.step >= first + seats)
        moves[-1] = replace(moves[-1], begins_round=not projector.state.over)
    return moves


async def _every_second(tables: Sequence[Table], play: Play, seconds: int) -> Outcome:
    """Runs `play` once for each entry of `tables`, each at its own moment in the second."""
    await _settle()
    before, start = _received(tables), time.perf_counter()
    played = await asyncio.gather(*(play(n, start + n / len(tables)) for n in range(len(tables))))
    took = max(seconds, time.perf_counter() - start)
    for table, moves in zip(tables, played, strict=True):
        await _all_have(moves, table)
    rate = 8 * (_received(tables) - before) / took
    pairs = zip(tables, played, strict=True)
    found = [delays(move, table.audience) for table, moves in pairs for move in moves]
    return Outcome(found, bits_per_second=rate)


def _as_one(moves: list[Move], audience: Audience) -> Delays:
    """From the first roll's sending until they have all arrived, in whatever order."""
    last, first = moves[-1], min(move.sent_at for move in moves)
    each = [delays(replace(move, version=last.version, sent_at=first), audience) for move in moves]
    return replace(each[-1], mover_and_projector=max(one.mover_and_projector for one in each))


def _charged(move: Move, late: float) -> Move:
    """A server that keeps a mover from moving on time is charged for that wait too."""
    return replace(move, sent_at=move.sent_at - late)


async def _sleep_until(moment: float) -> float:
    """Gives the seconds by which it had passed already."""
    early = moment - time.perf_counter()
    await asyncio.sleep(early)
    return max(-early, 0)


async def _all_have(moves: list[Move], table: Table) -> None:
    version = max(move.version for move in moves)
    await all_show(table.audience.screens, lambda state: state.version >= version)


def _received(tables: Sequence[Table]) -> int:
    return sum(link.received for link in {link for table in tables for link in table.links})


def _leave(table: Table) -> None:
    for link in table.links:
        link.transport.close()


async def _settle() -> None:
    gc.collect()
    await asyncio.sleep(SETTLE)
