"""A room with a name is a class: it meets lesson after lesson, and not everyone comes to each.

Nobody says when a lesson begins. It is the first thing that happens after a long quiet: then
everyone is away until their browser shows up. A locked phone misses nothing within a lesson.
"""

import time
from collections.abc import Iterable
from dataclasses import replace

from core.game import Refused
from webapp.model import Plan, Table
from webapp.tables import absence, line_up, names, rooms, rounds, seats

BREAK = 3600  # seconds of quiet between two lessons
ABANDONED = 600  # seconds without a move
NOTED_EVERY = 300  # seconds; noting every move would write the seats again each time


def name(table: Table, typed: str, taken: Iterable[str]) -> Table:
    """`taken` are the names of the host's other rooms."""
    chosen = names.clean(typed)
    if any(names.same(chosen, other) for other in taken):
        raise Refused("You already have a room called “%(name)s”.", name=chosen)
    if not rooms.room_of(table).name:  # so far, nothing has noted its use
        table = rooms.adjust(table, used_at=_last_step(table) or time.time())
    return rooms.adjust(table, name=chosen)


def has_been_quiet(table: Table, seconds: float = BREAK) -> bool:
    return bool(table.room and table.room.name and time.time() - table.room.used_at > seconds)


def note_use(table: Table) -> Table:
    """After a break this begins a lesson, and a game that the last one left waits for the host."""
    if has_been_quiet(table):
        table = replace(table, seats=tuple(replace(seat, away=True) for seat in table.seats))
        if table.under_way:
            paused = absence.pause_itself(table) if table.paused_at is None else table
            table = replace(paused, adjourned=True)
    return rooms.adjust(table, used_at=time.time())


def arrive(table: Table, number: int) -> Table:
    return seats.turn_up(note_use(table), number)


def shows_an_old_podium(table: Table) -> bool:
    is_a_class = bool(table.room and table.room.name)
    return is_a_class and table.over and time.time() - _last_step(table) > BREAK


def is_playing(table: Table) -> bool:
    """Whether a game is under way now, rather than left unfinished at the bell."""
    return table.under_way and time.time() - _last_step(table) < ABANDONED


def carry_on(table: Table) -> Table:
    """Resume. A game of an earlier lesson goes on without those that it would wait for in vain."""
    if table.adjourned:
        if not any(map(table.standing_of, table.present.values())):
            raise Refused("Nobody has joined yet.")
        if not (table.plan.has_a_game_each and table.deadline):
            for seat in table.players.values():
                table = line_up.leave(table, seat) if seat.away else table
    return rounds.resume(table)


def switch(table: Table, plan: Plan, choices: dict[str, str], ending: int | None = None) -> Table:
    """To the lobby of something else. `ending` is the round that the host has agreed to end."""
    table = note_use(table)
    if table.adjourned or table.round == ending:
        table = rounds.end(table)
    return rounds.replan(table, plan, choices)


def _last_step(table: Table) -> float:
    return max((game.last.at or game.last.turn_began for game in table.games), default=0)
