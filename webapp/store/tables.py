"""Saves and loads tables, with their seats, games and steps."""

import json
import time
from dataclasses import replace

from core.game import Event, Setup
from core.recorder import Calls
from webapp.model import Game, Person, Seat, Side, Step, Table
from webapp.store import records
from webapp.store.codec import codec
from webapp.store.database import Database


def load(db: Database, table_id: str) -> Table | None:
    rows = db.rows("SELECT details, version FROM tables WHERE id = ?", table_id)
    if not rows:
        return None
    table = codec.load(rows[0][0], Table)
    seats = db.rows("SELECT seat FROM seats WHERE table_id = ? ORDER BY number", table_id)
    table = replace(table, version=rows[0][1], seats=tuple(codec.load(s, Seat) for (s,) in seats))
    return load_round(db, table, table.round)


def load_round(db: Database, table: Table, number: int) -> Table:
    """The table with the games of one of its rounds."""
    rows = db.rows(
        "SELECT id FROM games WHERE table_id = ? AND round = ? ORDER BY rowid", table.id, number
    )
    return replace(table, round=number, games=tuple(load_game(db, row[0]) for row in rows))


def load_game(db: Database, game_id: str, up_to: int = 2**62) -> Game:
    """A game as it stood after step `up_to`."""
    [(seed, setup, sides)] = db.rows("SELECT seed, setup, sides FROM games WHERE id = ?", game_id)
    game = Game(
        game_id,
        seed,
        codec.load(setup, Setup),  # type: ignore[type-abstract]
        codec.load(sides, dict[str, Side]),
        steps=(),
    )
    steps = db.rows(
        "SELECT step FROM steps WHERE game_id = ? AND number <= ? ORDER BY number DESC LIMIT ?",
        game_id,
        up_to,
        game.steps_to_keep,
    )
    return replace(
        game, steps=tuple(codec.load_step(step, game.setup) for (step,) in reversed(steps))
    )


def load_steps(db: Database, game: Game, up_to: int) -> list[Step]:
    rows = db.rows(
        "SELECT step FROM steps WHERE game_id = ? AND number <= ? ORDER BY number", game.id, up_to
    )
    return [codec.load_step(step, game.setup) for (step,) in rows]


def load_calls(db: Database, game_id: str) -> list[Calls]:
    rows = db.rows("SELECT step FROM steps WHERE game_id = ? ORDER BY number", game_id)
    return [tuple(map(tuple, json.loads(step)["calls"])) for (step,) in rows]


def load_events(db: Database, game_id: str) -> list[tuple[str, int | None, tuple[Event, ...]]]:
    """Each step's side, seat and events, without the cost of its state."""
    rows = db.rows(
        """SELECT json_extract(step, '$.side'), json_extract(step, '$.seat'),
                  json_extract(step, '$.events')
           FROM steps WHERE game_id = ? ORDER BY number""",
        game_id,
    )
    return [(side, seat, codec.load(events, tuple[Event, ...])) for side, seat, events in rows]


def round_of(db: Database, table_id: str, game_id: str) -> int:
    """Which of a table's rounds a game was in, or -1."""
    rows = db.rows("SELECT round FROM games WHERE table_id = ? AND id = ?", table_id, game_id)
    return int(rows[0][0]) if rows else -1


def save(db: Database, before: Table | None, table: Table, due: float | None) -> None:
    """Write what has changed since `before`, all of it or none."""
    with db.transaction():
        if before is None or replace(before, games=table.games, version=table.version) != table:
            _save_details(db, table)
        db.run(
            "UPDATE tables SET version = ?, over = ?, due = ?, touched = ? WHERE id = ?",
            table.version,
            table.over,
            due,
            time.time(),
            table.id,
        )
        old_games = {game.id: game for game in before.games} if before else {}
        for game in table.games:
            if game is not old_games.get(game.id):
                _save_game(db, table, old_games.get(game.id), game)
        if table.over and table.record_key:
            records.save(db, table.host, table.record_key, table.games[0].state.record())


def delete(db: Database, table_id: str) -> None:
    db.run("DELETE FROM tables WHERE id = ?", table_id)
    db.scrub()


def with_code(db: Database, code: str) -> str:
    """The id of the room that has this join code, or nothing."""
    return db.value("SELECT id FROM tables WHERE code = ?", code) or ""


def with_watch_key(db: Database, key: str) -> str:
    return db.value("SELECT id FROM tables WHERE watch = ?", key) or ""


def hosted(db: Database, person: Person) -> list[str]:
    return [table_id for (table_id,) in db.rows("SELECT id FROM tables WHERE host = ?", person)]


def rooms(db: Database, person: Person, limit: int, skip: int = 0) -> list[str]:
    """The ids of the rooms that a person hosts, the latest first."""
    rows = db.rows(
        """SELECT id FROM tables WHERE host = ? AND code IS NOT NULL
           ORDER BY touched DESC LIMIT ? OFFSET ?""",
        person,
        limit,
        skip,
    )
    return [table_id for (table_id,) in rows]


def played_at(db: Database, person: Person, limit: int, skip: int, over: bool) -> list[str]:
    """The ids of the tables that a person can go back to, the latest first."""
    rows = db.rows(
        """SELECT id FROM tables WHERE over = ? AND id IN (
               SELECT table_id FROM seats WHERE person = ? AND playing)
           ORDER BY touched DESC LIMIT ? OFFSET ?""",
        over,
        person,
        limit,
        skip,
    )
    return [table_id for (table_id,) in rows]


def due_times(db: Database) -> dict[str, float]:
    return dict(db.rows("SELECT id, due FROM tables WHERE due IS NOT NULL"))


def _save_details(db: Database, table: Table) -> None:
    db.run(
        """INSERT INTO tables (id, host, code, watch, round, details, version, over, touched)
           VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0)
           ON CONFLICT (id) DO UPDATE SET host = excluded.host, code = excluded.code,
               watch = excluded.watch, round = excluded.round, details = excluded.details""",
        table.id,
        table.host,
        table.room and table.room.code,
        table.room and table.room.watch_key,
        table.round,
        codec.dump(replace(table, seats=(), games=())),
    )
    db.run("DELETE FROM seats WHERE table_id = ?", table.id)
    for seat in table.seats:
        db.run(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
            table.id,
            seat.number,
            seat.person,
            seat.status == "in",
            codec.dump(seat),
        )


def _save_game(db: Database, table: Table, before: Game | None, game: Game) -> None:
    if before is None:
        db.run(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)",
            game.id,
            table.id,
            table.round,
            game.seed,
            codec.dump(game.setup, Setup),
            codec.dump(game.sides),
        )
    elif before.sides is not game.sides:
        db.run("UPDATE games SET sides = ? WHERE id = ?", codec.dump(game.sides), game.id)
    for step in game.steps:
        if before is None or step.number > before.last.number:
            db.run("INSERT INTO steps VALUES (?, ?, ?)", game.id, step.number, codec.dump(step))
