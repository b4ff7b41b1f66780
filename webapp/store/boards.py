"""Keeps the boards that each person has drawn, with their last few versions."""

import secrets
from dataclasses import dataclass

from core.game import Refused
from core.snakes.boards import Board
from core.snakes.rules import Rules
from webapp.model import Person
from webapp.store.codec import codec
from webapp.store.database import Database

MOST_BOARDS = 60  # for each person
UNDO_STEPS = 50


@dataclass(frozen=True)
class SavedBoard:
    """It may be a draft: ask `core.snakes.playable.faults` before playing or drawing it."""

    id: str
    name: str
    board: Board
    rules: Rules


@dataclass(frozen=True)
class History:
    """The other versions of a board. On both sides, the nearest comes first."""

    before: tuple[tuple[Board, Rules], ...] = ()
    after: tuple[tuple[Board, Rules], ...] = ()


def owned(db: Database, person: Person) -> list[SavedBoard]:
    """The newest first."""
    sql = "SELECT id, name, board, rules FROM boards WHERE person = ? ORDER BY rowid DESC"
    return [_read(*row) for row in db.rows(sql, person)]


def get(db: Database, person: Person, id: str) -> SavedBoard | None:
    sql = "SELECT id, name, board, rules FROM boards WHERE person = ? AND id = ?"
    return next((_read(*row) for row in db.rows(sql, person, id)), None)


def add(db: Database, person: Person, name: str, board: Board, rules: Rules) -> SavedBoard:
    saved = SavedBoard(secrets.token_hex(6), name, board, rules)
    with db.transaction():
        if db.value("SELECT count(*) FROM boards WHERE person = ?", person) >= MOST_BOARDS:
            raise Refused("You can keep up to %(most)s boards. Delete one first.", most=MOST_BOARDS)
        values = map(codec.dump, (board, rules, History()))
        db.run("INSERT INTO boards VALUES (?, ?, ?, ?, ?, ?)", saved.id, person, name, *values)
    return saved


def rename(db: Database, saved: SavedBoard, name: str) -> None:
    db.run("UPDATE boards SET name = ? WHERE id = ?", name, saved.id)


def history(db: Database, saved: SavedBoard) -> History:
    text = db.value("SELECT history FROM boards WHERE id = ?", saved.id)
    return codec.load(text or "{}", History)


def change(db: Database, saved: SavedBoard, board: Board, rules: Rules) -> None:
    if (board, rules) != (saved.board, saved.rules):
        before = (saved.board, saved.rules), *history(db, saved).before
        _write(db, saved, board, rules, History(before[:UNDO_STEPS]))


def undo(db: Database, saved: SavedBoard) -> None:
    versions = history(db, saved)
    if versions.before:
        after = (saved.board, saved.rules), *versions.after
        _write(db, saved, *versions.before[0], History(versions.before[1:], after))


def redo(db: Database, saved: SavedBoard) -> None:
    versions = history(db, saved)
    if versions.after:
        before = (saved.board, saved.rules), *versions.before
        _write(db, saved, *versions.after[0], History(before, versions.after[1:]))


def delete(db: Database, saved: SavedBoard) -> None:
    db.run("DELETE FROM boards WHERE id = ?", saved.id)


def hand_over(db: Database, old: Person, new: Person) -> None:
    """All of them, even past the limit."""
    db.run("UPDATE boards SET person = ? WHERE person = ?", new, old)


def _write(db: Database, saved: SavedBoard, board: Board, rules: Rules, versions: History) -> None:
    values = map(codec.dump, (board, rules, versions))
    db.run("UPDATE boards SET board = ?, rules = ?, history = ? WHERE id = ?", *values, saved.id)


def _read(id: str, name: str, board: str, rules: str) -> SavedBoard:
    return SavedBoard(id, name, codec.load(board, Board), codec.load(rules, Rules))
