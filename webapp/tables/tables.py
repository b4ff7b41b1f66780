"""Holds every table, and is the one way to change any: save first, publish second."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from webapp.model import NoSuchTable, Table
from webapp.store import practice, records
from webapp.store import tables as store
from webapp.store.database import Database
from webapp.tables import absence, automatic, classes, rounds
from webapp.tables.clock import Clock
from webapp.tables.hub import Hub

P = ParamSpec("P")

IN_MEMORY = 200  # tables; the one that has been quiet for longest makes way
WATCHED = 30  # seconds for which a table without a stream counts as on show


class Tables:
    def __init__(self, db: Database, pace: float) -> None:
        self.db = db
        self.hub = Hub()
        self.clock = Clock(store.due_times(db), self._make_due_moves, self._after_a_gap)
        self.merged: dict[str, str] = {}  # for each new room that made way for a class, its id
        self._pace = pace
        self._tables: dict[str, Table] = {}
        self._shown_at: dict[str, float] = {}

    def get(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            return table
        with self.db.lock:
            if table := store.load(self.db, table_id):
                return self._remember(table)
        raise NoSuchTable

    def add(self, table: Table) -> Table:
        with self.db.lock:
            self._shown_at[table.id] = time.time()
            return self._save(None, table)

    def note_shown(self, table: Table) -> None:
        """A game at one screen plays on by itself only while someone looks at it."""
        with self.db.lock:
            self._shown_at[table.id] = time.time()
            self.clock.set(table.id, automatic.next_due(self.get(table.id), self._pace))

    def change(
        self,
        table_id: str,
        how: Callable[Concatenate[Table, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Replace a table with `how(table, ...)`. If that raises, nothing changes."""
        self.clock.notice_gap()  # a move can be the first thing to happen after a sleep
        with self.db.lock:
            before = self.get(table_id)
            after = rounds.end_if_all_are_done(before, how(before, *args, **kwargs))
            table = self._save(before, replace(after, version=before.version + 1))
        self.hub.publish(table_id)
        return table

    def delete(self, table_id: str) -> None:
        """With a room go the tables at which its pupils have practised."""
        with self.db.lock:
            gone = [*practice.tables_of(self.db, table_id), table_id]
            store.delete(self.db, *gone)
            for each in gone:
                self._forget(each)
                self.clock.set(each, None)
        for each in gone:
            self.hub.publish(each)

    def _save(self, before: Table | None, table: Table) -> Table:
        if table.games and table.record_key and not (before and before.over and table.over):
            # Another game may have raised it since this one began.
            table = replace(table, best=records.best(self.db, table.host, table.record_key))
        due = automatic.next_due(table, self._pace)
        store.save(self.db, before, table, due)
        self.clock.set(table.id, due)
        return self._remember(table)

    def _remember(self, table: Table) -> Table:
        if any(len(game.steps) > game.steps_to_keep + 8 for game in table.games):
            games = (replace(game, steps=game.steps[-game.steps_to_keep :]) for game in table.games)
            table = replace(table, games=tuple(games))
        self._tables.pop(table.id, None)
        self._tables[table.id] = table
        if len(self._tables) > IN_MEMORY:
            self._forget(next(iter(self._tables)))
        return table

    def _forget(self, table_id: str) -> None:
        self._tables.pop(table_id, None)
        self._shown_at.pop(table_id, None)

    def _make_due_moves(self, table_id: str) -> None:
        table, shown = self.get(table_id), time.time() - self._shown_at.get(table_id, 0) < WATCHED
        if table.room or table.deadline or shown or self.hub.is_heard(table_id):
            self.change(table_id, automatic.make_due_moves, self._pace)

    def _after_a_gap(self, table_id: str, since: float) -> None:
        if classes.has_been_quiet(self.get(table_id)):  # its timers mustn't play for an empty room
            self.change(table_id, classes.note_use)
        elif self.get(table_id).is_timed:
            self.change(table_id, absence.after_a_gap, since)
