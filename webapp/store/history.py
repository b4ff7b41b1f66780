"""Reads back all that a room has played. That is slow work, so it is given a snapshot."""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from core.game import Event
from core.recorder import Calls
from webapp.model import Game, Room, Side
from webapp.store import rooms, steps
from webapp.store.codec import codec
from webapp.store.database import Snapshot


def rounds(db: Snapshot, room_id: str) -> Iterator[Room]:
    """Yield the room with each round that it has played. A game has only its last step."""
    if room := rooms.load(db, room_id, depth=0):
        sql = "SELECT DISTINCT round FROM games WHERE room_id = ? ORDER BY round"
        for (number,) in db.rows(sql, room_id):
            yield rooms.as_it_was(db, room, number, depth=1)


def openings(db: Snapshot, room_id: str) -> dict[int, Game]:
    """Return one game of each round as it began, which says what was played, and when."""
    sql = "SELECT round, id, min(rowid) FROM games WHERE room_id = ? GROUP BY round ORDER BY round"
    return {
        number: rooms.load_game(db, game_id, up_to=0, depth=1)
        for number, game_id, _first in db.rows(sql, room_id)
    }


def sides(db: Snapshot, room_id: str, number: int) -> list[Side]:
    """List the sides of all the games of a round."""
    rows = db.rows("SELECT sides FROM games WHERE room_id = ? AND round = ?", room_id, number)
    return [side for (text,) in rows for side in codec.load(text, dict[str, Side]).values()]


def calls(db: Snapshot, game_id: str) -> list[Calls]:
    return [tuple(map(tuple, json.loads(step)["calls"])) for step in steps.read(db, game_id)]


class Happening(NamedTuple):
    """A step, without the cost of building its state."""

    number: int
    side: str
    seat: int | None
    events: tuple[Event, ...]


def happenings(db: Snapshot, game_id: str, tags: Collection[str]) -> Iterator[Happening]:
    """Yield a game's steps, each with only the events that are stored under these tags."""
    for step in map(json.loads, steps.read(db, game_id)):
        if wanted := [event for event in step["events"] if event["type"] in tags]:
            events = codec.build(wanted, tuple[Event, ...])
            yield Happening(step["number"], step["side"], step["seat"], events)
