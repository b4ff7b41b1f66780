"""Reads back all that a table has played. That is slow work, so it is given a snapshot."""

import json
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

from core.game import Event
from core.recorder import Calls
from webapp.model import Game, Table
from webapp.store import steps, tables
from webapp.store.codec import codec
from webapp.store.database import Snapshot


def rounds(db: Snapshot, table_id: str) -> Iterator[Table]:
    """The table with the games of each round in turn. A game has only its last step."""
    if table := tables.load_without_games(db, table_id):
        for number in range(table.round + 1):
            yield tables.load_round(db, table, number, brief=True)


def openings(db: Snapshot, table_id: str) -> dict[int, Game]:
    """By round, one of its games as it began: that says what was played, and when."""
    sql = "SELECT round, id, min(rowid) FROM games WHERE table_id = ? GROUP BY round ORDER BY round"
    return {
        number: tables.load_game(db, game_id, up_to=0, brief=True)
        for number, game_id, _first in db.rows(sql, table_id)
    }


def podiums(db: Snapshot, table_id: str) -> Iterator[Table]:
    """The same, but with whoever was in the room when each round's podium was last on show."""
    [(current,)] = db.rows("SELECT max(round) FROM tables WHERE id = ?", table_id)
    for table in rounds(db, table_id):
        sql = "SELECT seat FROM absences WHERE table_id = ? AND round = ?"
        absent = {number for (number,) in db.rows(sql, table_id, table.round)}
        seats = (replace(s, status="removed" if s.number in absent else "in") for s in table.seats)
        yield table if table.round == current else replace(table, seats=tuple(seats))


def calls(db: Snapshot, game_id: str) -> list[Calls]:
    return [tuple(map(tuple, json.loads(step)["calls"])) for step in steps.read(db, game_id)]


class Happening(NamedTuple):
    """A step, without the cost of building its state."""

    number: int
    side: str
    seat: int | None
    events: tuple[Event, ...]
    at: float
    by_a_person: bool


def happenings(db: Snapshot, game_id: str, tags: Container[str]) -> Iterator[Happening]:
    """With only the events that are stored under these tags."""
    for step in map(json.loads, steps.read(db, game_id)):
        wanted = [event for event in step["events"] if event["type"] in tags]
        events = codec.build(wanted, tuple[Event, ...])
        by_a_person = not step["unattended"]
        yield Happening(step["number"], step["side"], step["seat"], events, step["at"], by_a_person)
