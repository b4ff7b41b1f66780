"""How much one person, and everyone together, may ask of the server.

A whole school can come from one address, so each limit counts by person first.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from core.game import Refused
from webapp.model import MOST_PLAYERS, TEACHER, Person, Room
from webapp.web.language import N_

DEFAULTS = {
    "MAX_CONTENT_LENGTH": 256 * 1024,
    "NEW_TABLES_EACH": 60,  # a minute
    "NEW_TABLES": 3000,
    "TABLES_EACH": 200,  # in play
    "TABLES": 5000,
    "SEATS": MOST_PLAYERS,  # can only be lowered
    "STREAMS_EACH": 12,  # in one room
    "STREAMS": 3000,
    "CODE_TRIES_EACH": 20,  # wrong ones, a minute
    "CODE_TRIES_NO_COOKIE": 300,  # from one address
    "PIN_TRIES_EACH": 5,  # wrong ones at a seat, from one browser, in ten minutes
    "PIN_TRIES": 20,  # from one address
    "SLOW_EACH": 6,  # requests for slow work that are waiting their turn
    "GUEST_MB_EACH": 30,  # of games and packs
    "GUEST_MB": 1000,
    "PATIENCE": 60,  # seconds that a connection may stay silent, or leave its replies unread
}
IN_PLAY = 3600  # seconds for which an unfinished room counts

YOUR_ROOMS = N_("You have started too many games. Go on with one of them, or try again later.")
ALL_ROOMS = N_("The server has too many games going. Try again in a few minutes.")
ALL_STREAMS = N_("The server has too many screens open, so this one may not update by itself.")
TOO_MUCH_AT_ONCE = N_("The server is still working on what you asked for. Try again in a moment.")
WRONG_CODES = N_("Too many wrong codes. Wait a minute and try again.")

Config = Mapping[str, Any]
Unfinished = Callable[[float], set[str]]
"""Gives the ids of the unfinished rooms that have changed since a time."""


class Stream(Protocol):
    def end(self) -> None: ...


S = TypeVar("S", bound=Stream)


class OverLimit(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class MinuteCounts:
    """Counts that all start again each minute, so they never pile up."""

    def __init__(self, minutes: int = 1) -> None:
        self._counts: Counter[str] = Counter()
        self._seconds = 60 * minutes
        self._began = 0.0

    def now(self) -> Counter[str]:
        if not 0 <= time.time() - self._began < self._seconds:
            self._counts, self._began = Counter(), time.time()
        return self._counts


class NewRooms:
    """Counts the rooms that have been opened lately."""

    def __init__(self, config: Config, unfinished: Unfinished) -> None:
        self._config, self._unfinished = config, unfinished
        self._new = MinuteCounts()
        self._in_play: dict[str, tuple[Person, float]] = {}  # each room's host, and its start

    def check(self, person: Person) -> None:
        new = self._new.now()
        if new[person] >= self._config["NEW_TABLES_EACH"]:
            raise OverLimit(YOUR_ROOMS)
        if new.total() >= self._config["NEW_TABLES"] and person != TEACHER:
            raise OverLimit(ALL_ROOMS)
        if self._crowding(person):  # only now is it worth asking which of them have finished
            since = time.time() - IN_PLAY
            unfinished = self._unfinished(since)
            self._in_play = {
                room_id: (host, began)
                for room_id, (host, began) in list(self._in_play.items())
                if room_id in unfinished and began >= since
            }
            if message := self._crowding(person):
                raise OverLimit(message)

    def count(self, room: Room) -> None:
        self._new.now()[room.host] += 1
        self._in_play[room.id] = room.host, time.time()

    def _crowding(self, person: Person) -> str | None:
        hosts = [host for host, _began in list(self._in_play.values())]
        if hosts.count(person) >= self._config["TABLES_EACH"]:
            return YOUR_ROOMS
        return ALL_ROOMS if len(hosts) >= self._config["TABLES"] and person != TEACHER else None


class Codes:
    """Counts wrong room codes: by person, or by address for a browser with no cookie yet."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._wrong = MinuteCounts()

    def spent(self, guesser: str, has_cookie: bool) -> bool:
        most: int = self._config["CODE_TRIES_EACH" if has_cookie else "CODE_TRIES_NO_COOKIE"]
        return self._wrong.now()[guesser] >= most

    def count(self, guesser: str) -> None:
        self._wrong.now()[guesser] += 1


class Pins:
    """Counts wrong PINs at each seat by who tries them, so that nobody uses up another's tries."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._wrong = MinuteCounts(minutes=10)

    def spent(self, owner: Person, browser: str, address: str) -> bool:
        """Whether a browser has used up its tries. Without an address, it has only its own."""
        wrong = self._wrong.now()
        by_address: bool = wrong[f"{owner} {address}"] >= self._config["PIN_TRIES"]
        own: bool = wrong[f"{owner} {browser}"] >= self._config["PIN_TRIES_EACH"]
        return own or (bool(address) and by_address)

    def count(self, owner: Person, browser: str, address: str) -> None:
        self._wrong.now().update([f"{owner} {browser}", f"{owner} {address}"])


class Streams(Generic[S]):
    """Counts open streams. Past a person's limit the oldest goes, as it is most likely dead."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._open: dict[tuple[Person, str], list[S]] = {}
        self._lock = threading.Lock()
        self.total = 0

    def has_room(self, person: Person) -> bool:
        return self.total < self._config["STREAMS"] or person == TEACHER

    def add(self, person: Person, room_id: str, stream: S) -> None:
        with self._lock:
            own = self._open.setdefault((person, room_id), [])
            own.append(stream)
            self.total += 1
            for old in own[: -self._config["STREAMS_EACH"]]:
                old.end()

    def of(self, person: Person, room_id: str) -> list[S]:
        return list(self._open.get((person, room_id), ()))

    def remove(self, person: Person, room_id: str, stream: S) -> None:
        key = person, room_id
        with self._lock:
            self.total -= 1
            self._open[key].remove(stream)
            if not self._open[key]:
                del self._open[key]


class Limits(Generic[S]):
    def __init__(self, config: Config, unfinished: Unfinished) -> None:
        self._config = config
        self.rooms, self.codes = NewRooms(config, unfinished), Codes(config)
        self.pins, self.streams = Pins(config), Streams[S](config)

    def check_seats(self, room: Room) -> None:
        if len(room.present) >= self._config["SEATS"]:
            raise Refused("This room is full.")
