"""Saves and loads tables, with their seats, games and steps."""

import time
from dataclasses import replace

from core.game import Setup
from webapp.model import Game, Person, Seat, Side, Step, Table
from webapp.store import packs, quota, records, steps
from webapp.store.codec import codec
from webapp.store.database import Database, Readable

ROW = 60  # bytes that a row and its index take, besides what it holds
CHECKED_EVERY = 100  # steps of a game, against its host's quota
NAME = "coalesce(json_extract(details, '$.room.name'), '')"


def load(db: Database, table_id: str) -> Table | None:
    table = load_without_games(db, table_id)
    return table and load_round(db, table, table.round)


def load_without_games(db: Readable, table_id: str) -> Table | None:
    rows = db.rows("SELECT details, version, pack_version FROM tables WHERE id = ?", table_id)
    if not rows:
        return None
    [(details, version, pack_version)] = rows
    table = codec.load(details, Table)
    seats = db.rows("SELECT seat FROM seats WHERE table_id = ? ORDER BY number", table_id)
    return replace(
        table,
        version=version,
        plan=replace(table.plan, setup=packs.put_back(db, table.plan.setup, pack_version)),
        seats=tuple(codec.load(seat, Seat) for (seat,) in seats),
    )


def load_round(db: Readable, table: Table, number: int, brief: bool = False) -> Table:
    """The table with the games of one of its rounds."""
    rows = db.rows(
        "SELECT id FROM games WHERE table_id = ? AND round = ? ORDER BY rowid", table.id, number
    )
    games = (load_game(db, game_id, brief=brief) for (game_id,) in rows)
    return replace(table, round=number, games=tuple(games))


def load_round_of(db: Database, table: Table, game_id: str) -> Table:
    """The table with the round that a game was in, if any. Its other games are brief."""
    number = db.value("SELECT round FROM games WHERE table_id = ? AND id = ?", table.id, game_id)
    if number is None:
        return replace(table, games=())
    return load_round(db, table, number, brief=True).with_game(load_game(db, game_id))


def load_game(db: Readable, game_id: str, up_to: int = steps.LAST, brief: bool = False) -> Game:
    """A game as it stood after step `up_to`. A brief one has that step alone."""
    [(seed, stored, sides, pack_version)] = db.rows(
        "SELECT seed, setup, sides, pack_version FROM games WHERE id = ?", game_id
    )
    setup = codec.load(stored, Setup)  # type: ignore[type-abstract]
    setup = packs.put_back(db, setup, pack_version)
    game = Game(game_id, seed, setup, codec.load(sides, dict[str, Side]), steps=())
    latest = steps.latest(db, game_id, 1 if brief else game.steps_to_keep, up_to)
    return replace(game, steps=tuple(codec.load_step(step, setup) for step in latest))


def load_steps(db: Readable, game: Game, up_to: int) -> list[Step]:
    return [codec.load_step(step, game.setup) for step in steps.read(db, game.id, last=up_to)]


def save(db: Database, before: Table | None, table: Table, due: float | None) -> None:
    """Write what has changed since `before`, all of it or none."""
    with db.transaction():
        written = 0
        if before is None or replace(before, games=table.games, version=table.version) != table:
            details = _save_details(db, table)
            written += 0 if before else details
        old_games = {game.id: game for game in before.games} if before else {}
        for game in table.games:
            if game is not old_games.get(game.id):
                written += _save_game(db, table, old_games.get(game.id), game)
        db.run(
            """UPDATE tables SET version = ?, over = ?, due = ?, touched = ?, bytes = bytes + ?
               WHERE id = ?""",
            table.version,
            table.over,
            due,
            time.time(),
            written,
            table.id,
        )
        if before and before.round != table.round:
            _save_absences(db, before)
        if before and before.plan is not table.plan:
            packs.drop_unused(db)
        if table.over and table.record_key:
            records.save(db, table.host, table.record_key, table.games[0].state.record())
        _check_quota(db, before, table)


def delete(db: Database, *table_ids: str) -> None:
    with db.transaction():
        for table_id in table_ids:
            db.run("DELETE FROM tables WHERE id = ?", table_id)
        packs.drop_unused(db)
    db.scrub()


def with_code(db: Database, code: str) -> str:
    """The id of the room that has this join code, or nothing."""
    return db.value("SELECT id FROM tables WHERE code = ?", code) or ""


def with_watch_key(db: Database, key: str) -> str:
    return db.value("SELECT id FROM tables WHERE watch = ?", key) or ""


def hosted(db: Database, person: Person) -> list[str]:
    return [table_id for (table_id,) in db.rows("SELECT id FROM tables WHERE host = ?", person)]


def rooms(db: Database, person: Person, limit: int, skip: int = 0) -> list[str]:
    """The ids of the rooms that a person hosts: those with names, and then the latest, first."""
    rows = db.rows(
        f"""SELECT id FROM tables WHERE host = ? AND code IS NOT NULL
           ORDER BY {NAME} = '', touched DESC LIMIT ? OFFSET ?""",
        person,
        limit,
        skip,
    )
    return [table_id for (table_id,) in rows]


def classes(db: Database, person: Person) -> dict[str, str]:
    """The names that a person has given to rooms, by id, in order of name."""
    sql = f"SELECT id, {NAME} AS name FROM tables WHERE host = ? AND name != '' ORDER BY name"
    return dict(db.rows(sql, person))


def played_at(db: Database, person: Person, limit: int, skip: int, over: bool) -> list[str]:
    """The ids of the tables that a person can go back to, the latest first. A class goes on."""
    rows = db.rows(
        f"""SELECT id FROM tables WHERE (over AND {NAME} = '') = ? AND id IN (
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


def _check_quota(db: Database, before: Table | None, table: Table) -> None:
    """Nothing begins over the quota. A game under way has as much again, so that it can end."""
    if before is None or (table.games and not before.game(table.games[0].id)):
        quota.check(db, table.host)
    elif any(_is_checked(game.last) and game is not before.game(game.id) for game in table.games):
        quota.check(db, table.host, leeway=2)


def _is_checked(step: Step) -> bool:
    """The server's own moves have a limit of their own, and nobody to read a refusal."""
    return step.number % CHECKED_EVERY == 0 and bool(step.side) and not step.unattended


def _save_absences(db: Database, table: Table) -> None:
    for seat in table.seats:
        if seat.number not in table.players:
            db.run("INSERT INTO absences VALUES (?, ?, ?)", table.id, table.round, seat.number)


def _save_details(db: Database, table: Table) -> int:
    """Also says about how many bytes they take."""
    setup, pack_version = packs.take_out(db, table.plan.setup)
    details = codec.dump(replace(table, plan=replace(table.plan, setup=setup), seats=(), games=()))
    db.run(
        """INSERT INTO tables
               (id, host, code, watch, round, details, pack_version, version, over, touched)
           VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, 0)
           ON CONFLICT (id) DO UPDATE SET host = excluded.host, code = excluded.code,
               watch = excluded.watch, round = excluded.round, details = excluded.details,
               pack_version = excluded.pack_version""",
        table.id,
        table.host,
        table.room and table.room.code,
        table.room and table.room.watch_key,
        table.round,
        details,
        pack_version,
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
    return ROW + len(details)


def _save_game(db: Database, table: Table, before: Game | None, game: Game) -> int:
    """Also says about how many bytes that has added."""
    written = 0
    if before is None:
        setup, pack_version = packs.take_out(db, game.setup)
        texts = codec.dump(setup, Setup), codec.dump(game.sides)
        values = game.id, table.id, table.round, game.seed, *texts, pack_version
        db.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
        written += ROW + sum(map(len, texts))
    elif before.sides is not game.sides:
        db.run("UPDATE games SET sides = ? WHERE id = ?", codec.dump(game.sides), game.id)
    for step in game.steps:
        if before is None or step.number > before.last.number:
            written += ROW + steps.add(db, game.id, step.number, codec.dump(step))
    return written
