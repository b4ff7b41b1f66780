"""Holds every room, and is the one way to change any: save first, publish second."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from webapp.model import NoSuchRoom, Room, Round
from webapp.rooms import automatic, lessons, line_up, pauses, timers, together
from webapp.rooms.alarm import Alarm
from webapp.rooms.hub import Hub
from webapp.rooms.thinker import Slowly, Thinker
from webapp.store import ages, records
from webapp.store import rooms as store
from webapp.store.database import Database

P = ParamSpec("P")

IN_MEMORY = 200  # rooms, so that a move loads none. The one that is quiet for longest makes way
WATCHED = 30  # seconds for which a room without a stream counts as on show


class Rooms:
    def __init__(self, db: Database, pace: float, slowly: Slowly) -> None:
        self.db = db
        self.hub = Hub()
        due = store.due_times(db)
        self.alarm = Alarm(due, self._make_due_moves, self._in_a_lesson, self._after_a_gap)
        self._thinker = Thinker(slowly, done=lambda room_id: self.alarm.set(room_id, time.time()))
        self._pace = pace
        self._rooms: dict[str, Room] = {}
        self._shown_at: dict[str, float] = {}
        self._maybe_under_way = set(self._in_a_lesson(time.time()))

    def get(self, room_id: str) -> Room:
        if room := self._rooms.get(room_id):
            return room
        with self.db.lock:
            if room := store.load(self.db, room_id):
                return self._remember(room)
        raise NoSuchRoom

    def shared_under_way(self) -> list[Room]:
        """List the shared rooms that are in a lesson, and in the middle of an activity."""
        found, looked_at = [], set(self._maybe_under_way)
        for room_id in looked_at:
            with suppress(NoSuchRoom):
                room = self.get(room_id)
                if room.activity.under_way and not lessons.has_been_quiet(room):
                    found.append(room)
        self._maybe_under_way -= looked_at - {room.id for room in found}
        return found

    def add(self, room: Room) -> Room:
        with self.db.lock:
            self._shown_at[room.id] = time.time()
            return self._save(None, together.follow(None, room))

    def note_shown(self, room: Room) -> None:
        """Note that someone looks at a room. A game at one screen plays by itself only then."""
        with self.db.lock:
            self._shown_at[room.id] = time.time()
            self.alarm.set(room.id, automatic.next_due(self.get(room.id), self._pace))

    def change(
        self,
        room_id: str,
        how: Callable[Concatenate[Room, P], Room],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Room:
        """Replace a room with `how(room, ...)`. If that raises, nothing changes."""
        self.alarm.notice_gap()  # a move can be the first thing to happen after a sleep
        with self.db.lock:
            before = self.get(room_id)
            after = line_up.follow(before, how(before, *args, **kwargs))
            after = together.follow(before.activity, after)
            room = self._save(before, replace(after, version=before.version + 1))
        self.hub.publish(room_id)
        return room

    def redraw(self, room_id: str) -> None:
        """Tell a room's screens that something which they show has changed outside the room."""
        self.change(room_id, lambda room: room)

    def delete(self, room_id: str) -> None:
        """Delete a room, with the rooms that report to it."""
        with self.db.lock:
            gone = store.delete(self.db, room_id)
            for each in gone:
                self._forget(each)
                self.alarm.set(each, None)
        for each in gone:
            self.hub.publish(each)

    def _save(self, before: Room | None, room: Room) -> Room:
        if room.record_key and not (before and before.round.over and room.round.over):
            # Another game may have raised it since this one began.
            room = room.with_round(best=records.best(self.db, room.host, room.record_key))
        due = automatic.next_due(room, self._pace)
        store.save(self.db, before, room, due)
        self.alarm.set(room.id, due)
        self._thinker.think_ahead(room)
        if room.is_shared and room.activity.under_way:
            self._maybe_under_way.add(room.id)
        return self._remember(room)

    def _remember(self, room: Room) -> Room:
        games = room.activity.games if isinstance(room.activity, Round) else ()
        if any(len(game.steps) > game.steps_to_keep + 8 for game in games):
            cut = (replace(game, steps=game.steps[-game.steps_to_keep :]) for game in games)
            room = room.with_round(games=tuple(cut))
        self._rooms.pop(room.id, None)
        self._rooms[room.id] = room
        if len(self._rooms) > IN_MEMORY:
            self._forget(next(iter(self._rooms)))
        return room

    def _forget(self, room_id: str) -> None:
        self._rooms.pop(room_id, None)
        self._shown_at.pop(room_id, None)

    def _make_due_moves(self, room_id: str) -> None:
        room, shown = self.get(room_id), time.time() - self._shown_at.get(room_id, 0) < WATCHED
        if automatic.waits_for_thought(room):
            self._thinker.think_ahead(room)  # and then the alarm rings again
        elif room.is_shared or room.round.clock.deadline or shown or self.hub.is_heard(room_id):
            self.change(room_id, automatic.make_due_moves, self._pace)

    def _in_a_lesson(self, when: float) -> list[str]:
        """List the rooms that were in use at a time. Any other pauses as its next lesson begins."""
        return ages.shared_since(self.db, when - lessons.BREAK)

    def _after_a_gap(self, room_id: str, since: float) -> None:
        room = self.get(room_id)
        if pauses.is_running(room) and (room.is_shared or timers.is_timed(room)):
            self.change(room_id, pauses.after_a_gap, since)
            if lessons.has_been_quiet(room):  # so that the projector lists nobody from yesterday
                self.change(room_id, lessons.note_use)
