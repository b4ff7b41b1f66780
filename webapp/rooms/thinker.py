"""Does the slow thinking that a game's computer player needs, where it holds up no other room."""

import threading
from collections.abc import Callable

from core.game import State
from webapp.model import Room, Round

Slowly = Callable[[Callable[[], None]], None]
"""Calls a function in a real thread, and waits for it: see `server.slow`."""


class Thinker:
    def __init__(self, slowly: Slowly, done: Callable[[str], None]) -> None:
        self._slowly, self._done = slowly, done
        self._for_rooms: set[str] = set()
        self._one_at_a_time = threading.Lock()  # each busy thread slows the one that serves moves

    def think_ahead(self, room: Room) -> None:
        """Begin whatever a room's games still need. `done` is then called with its id."""
        games = room.activity.games if isinstance(room.activity, Round) else ()
        state = next((game.state for game in games if not game.state.is_prepared), None)
        if state and room.id not in self._for_rooms:
            self._for_rooms.add(room.id)
            threading.Thread(target=self._think, args=(room.id, state), daemon=True).start()

    def _think(self, room_id: str, state: State) -> None:
        try:
            with self._one_at_a_time:
                self._slowly(state.prepare)
        finally:
            self._for_rooms.discard(room_id)
        self._done(room_id)
