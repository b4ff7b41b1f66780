"""Saves and loads rooms, with their seats, activities, games and steps."""

import json
import time
from dataclasses import replace

from core.game import Setup
from webapp.model import Activity, Game, NoSuchRoom, Person, Room, Round, Side, Step
from webapp.store import packs, quota, records, remains, steps
from webapp.store.codec import codec
from webapp.store.database import Database, Readable

ROW = 60  # bytes that a row and its index take, besides what it holds
CHECKED_EVERY = 100  # steps of a game, against the quota
CLEARED_AT_ONCE = 50  # pieces of a deleted room, which is a lesson or two. The server does the rest
NAME = "coalesce(json_extract(details, '$.name'), '')"


def load(db: Readable, room_id: str, depth: int | None = None) -> Room | None:
    """Load a room with its present activity. `depth` limits the steps of each game."""
    rows = db.rows(
        """SELECT details, version, activity FROM rooms JOIN activities ON room_id = id
           WHERE id = ? ORDER BY number DESC LIMIT 1""",
        room_id,
    )
    if not rows:
        return None
    [(details, version, activity)] = rows
    seats = db.rows("SELECT seat FROM seats WHERE room_id = ? ORDER BY number", room_id)
    apart = {"activity": json.loads(activity), "seats": [json.loads(seat) for (seat,) in seats]}
    room = codec.build(json.loads(details) | apart | {"version": version}, Room)
    return as_it_was(db, room, room.activity.number, depth)


def as_it_was(db: Readable, room: Room, number: int, depth: int | None = None) -> Room:
    """Return a room with one of its activities. With a `depth` of 0, a round has no games."""
    sql = "SELECT activity, pack_version FROM activities WHERE room_id = ? AND number = ?"
    [(stored, pack_version)] = db.rows(sql, room.id, number)
    room = replace(room, activity=codec.load(stored, Activity))
    if not isinstance(room.activity, Round):
        return room
    plan = room.activity.plan
    sql = "SELECT id FROM games WHERE room_id = ? AND round = ? ORDER BY rowid"
    ids = db.rows(sql, room.id, number) if depth != 0 else []
    return room.with_round(
        plan=replace(plan, setup=packs.put_back(db, plan.setup, pack_version)),
        games=tuple(load_game(db, game_id, depth=depth) for (game_id,) in ids),
    )


def round_of(db: Readable, room_id: str, game_id: str) -> int:
    """Return the number of the room's round that a game was played in."""
    sql = "SELECT round FROM games WHERE room_id = ? AND id = ?"
    for (number,) in db.rows(sql, room_id, game_id):
        return int(number)
    raise NoSuchRoom


def load_game(
    db: Readable, game_id: str, up_to: int = steps.LAST, depth: int | None = None
) -> Game:
    """Load a game as it stood after step `up_to`, with its last `depth` steps or the usual few."""
    [(seed, stored, sides, pack_version)] = db.rows(
        "SELECT seed, setup, sides, pack_version FROM games WHERE id = ?", game_id
    )
    setup = codec.load(stored, Setup)  # type: ignore[type-abstract]
    setup = packs.put_back(db, setup, pack_version)
    game = Game(game_id, seed, setup, codec.load(sides, dict[str, Side]), steps=())
    latest = steps.latest(db, game_id, depth or game.steps_to_keep, up_to)
    return replace(game, steps=tuple(codec.load_step(step, setup) for step in latest))


def load_steps(db: Readable, game: Game, up_to: int) -> list[Step]:
    return [codec.load_step(step, game.setup) for step in steps.read(db, game.id, last=up_to)]


def save(db: Database, before: Room | None, room: Room, due: float | None) -> None:
    """Write what has changed since `before`, all of it or none."""
    with db.transaction():
        written = 0
        if before is None or replace(before, activity=room.activity, version=room.version) != room:
            details = _save_details(db, room)
            written += 0 if before else details
        if before is None or _without_games(before.activity) != _without_games(room.activity):
            size = _save_activity(db, room)
            written += 0 if before and before.activity.number == room.activity.number else size
        old_games = {game.id: game for game in _games(before.activity)} if before else {}
        changed = [game for game in _games(room.activity) if game is not old_games.get(game.id)]
        written += sum(_save_game(db, room, old_games.get(game.id), game) for game in changed)
        db.run(
            """UPDATE rooms SET version = ?, over = ?, due = ?, touched = ?, bytes = bytes + ?
               WHERE id = ?""",
            *(room.version, room.activity.over, due, time.time(), written, room.id),
        )
        if room.activity.over and room.record_key:
            records.save(db, room.host, room.record_key, room.round.games[0].state.record())
        # Nothing begins over the quota. A game under way has as much again, so that it can end.
        if before is None or (changed and _games(room.activity)[0].id not in old_games):
            quota.check(db, quota.payer(db, room))
        elif any(_is_checked(game.last) for game in changed):
            quota.check(db, quota.payer(db, room), leeway=2)


def delete(db: Database, room_id: str) -> list[str]:
    """Delete a room and those that report to it, and return their ids."""
    with db.transaction():
        gone = db.rows("SELECT id FROM rooms WHERE id = ? OR reports_to = ?", room_id, room_id)
        remains.set_aside(db, room_id)
        db.run("DELETE FROM rooms WHERE id = ?", room_id)
        packs.drop_unused(db)
        for _ in range(CLEARED_AT_ONCE):
            if not remains.clear_a_piece(db):
                break
    db.scrub()
    return [each for (each,) in gone]


def with_code(db: Database, code: str) -> str:
    """Return the id of the room that has this join code, or nothing."""
    return db.value("SELECT id FROM rooms WHERE code = ?", code) or ""


def with_watch_key(db: Database, key: str) -> str:
    return db.value("SELECT id FROM rooms WHERE watch = ?", key) or ""


def hosted(db: Database, person: Person) -> list[str]:
    return [room_id for (room_id,) in db.rows("SELECT id FROM rooms WHERE host = ?", person)]


def quick_rooms(db: Database, person: Person, limit: int, skip: int = 0) -> list[str]:
    """List the shared rooms without a name that a person hosts, the latest first."""
    rows = db.rows(
        f"""SELECT id FROM rooms WHERE host = ? AND code IS NOT NULL AND {NAME} = ''
           ORDER BY touched DESC LIMIT ? OFFSET ?""",
        person,
        limit,
        skip,
    )
    return [room_id for (room_id,) in rows]


def classes(db: Database, person: Person) -> dict[str, str]:
    """Return the names that a person has given to rooms, by id, in order of name."""
    sql = f"SELECT id, {NAME} AS name FROM rooms WHERE host = ? AND name != '' ORDER BY name"
    return dict(db.rows(sql, person))


def played_at(db: Database, person: Person, limit: int, skip: int, over: bool) -> list[str]:
    """List the rooms that a person can go back to, the latest first. A class is never over."""
    rows = db.rows(
        f"""SELECT id FROM rooms WHERE (over AND {NAME} = '') = ? AND id IN (
               SELECT room_id FROM seats WHERE person = ? AND playing)
           ORDER BY touched DESC LIMIT ? OFFSET ?""",
        over,
        person,
        limit,
        skip,
    )
    return [room_id for (room_id,) in rows]


def due_times(db: Database) -> dict[str, float]:
    return dict(db.rows("SELECT id, due FROM rooms WHERE due IS NOT NULL"))


def _games(activity: Activity) -> tuple[Game, ...]:
    return activity.games if isinstance(activity, Round) else ()


def _without_games(activity: Activity) -> Activity:
    return replace(activity, games=()) if isinstance(activity, Round) else activity


def _is_checked(step: Step) -> bool:
    """The server's own moves have a limit of their own, and nobody to read a refusal."""
    return step.number % CHECKED_EVERY == 0 and bool(step.side) and not step.unattended


def _save_activity(db: Database, room: Room) -> int:
    """Write a room's activity without its games, and say about how many bytes that takes."""
    activity, pack_version = room.activity, None
    if isinstance(activity, Round):
        setup, pack_version = packs.take_out(db, activity.plan.setup)
        activity = replace(activity, plan=replace(activity.plan, setup=setup))
    text, place = codec.dump(activity, Activity), (room.id, activity.number)
    old = db.value("SELECT pack_version FROM activities WHERE room_id = ? AND number = ?", *place)
    db.run("REPLACE INTO activities VALUES (?, ?, ?, ?)", *place, text, pack_version)
    if old not in (None, pack_version):
        packs.drop_unused(db)
    return ROW + len(text)


def _save_details(db: Database, room: Room) -> int:
    """Write a room and its seats, and say about how many bytes the room takes."""
    details = codec.dump(room)
    db.run(
        """INSERT INTO rooms (id, host, code, watch, reports_to, details, version, over, touched)
           VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0)
           ON CONFLICT (id) DO UPDATE SET host = excluded.host, code = excluded.code,
               watch = excluded.watch, details = excluded.details""",
        *(room.id, room.host, room.code or None, room.watch_key or None, room.reports_to, details),
    )
    db.run("DELETE FROM seats WHERE room_id = ?", room.id)
    for seat in room.seats:
        db.run(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
            room.id,
            seat.number,
            seat.person,
            seat.status == "in",
            codec.dump(seat),
        )
    return ROW + len(details)


def _save_game(db: Database, room: Room, before: Game | None, game: Game) -> int:
    """Write what is new in a game, and say about how many bytes that has added."""
    written = 0
    if before is None:
        setup, pack_version = packs.take_out(db, game.setup)
        texts = codec.dump(setup, Setup), codec.dump(game.sides)
        values = game.id, room.id, room.round.number, game.seed, *texts, pack_version
        db.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
        written += ROW + sum(map(len, texts))
    elif before.sides != game.sides:
        db.run("UPDATE games SET sides = ? WHERE id = ?", codec.dump(game.sides), game.id)
    for step in game.steps:
        if before is None or step.number > before.last.number:
            written += ROW + steps.add(db, game.id, step.number, codec.dump(step))
    return written
