"""Holds every table, and is the one way to change any: save first, publish second."""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from webapp.model import Table
from webapp.store import tables as store
from webapp.store.database import Database
from webapp.tables import automatic
from webapp.tables.clock import Clock
from webapp.tables.hub import Hub

P = ParamSpec("P")

IN_MEMORY = 200  # tables; the one that has been quiet for longest makes way


class NoSuchTable(Exception):
    """There is no such table, or it isn't this person's to see."""


class Tables:
    def __init__(self, db: Database, pace: float) -> None:
        self.db = db
        self.hub = Hub()
        self.clock = Clock(store.due_times(db), ring=self._make_due_moves)
        self._pace = pace
        self._tables: dict[str, Table] = {}

    def get(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            return table
        with self.db.lock:
            if table := store.load(self.db, table_id):
                return self._remember(table)
        raise NoSuchTable

    def add(self, table: Table) -> Table:
        with self.db.lock:
            return self._save(None, table)

    def change(
        self,
        table_id: str,
        how: Callable[Concatenate[Table, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Replace a table with `how(table, ...)`. If that raises, nothing changes."""
        with self.db.lock:
            before = self.get(table_id)
            after = how(before, *args, **kwargs)
            table = self._save(before, replace(after, version=before.version + 1))
        self.hub.publish(table_id)
        return table

    def delete(self, table_id: str) -> None:
        with self.db.lock:
            store.delete(self.db, table_id)
            self._tables.pop(table_id, None)
            self.clock.set(table_id, None)
        self.hub.publish(table_id)

    def _save(self, before: Table | None, table: Table) -> Table:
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
            del self._tables[next(iter(self._tables))]
        return table

    def _make_due_moves(self, table_id: str) -> None:
        self.change(table_id, automatic.make_due_moves, self._pace)
