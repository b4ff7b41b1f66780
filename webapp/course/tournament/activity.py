"""The activity of a room whose bots play each other. Each heat is an activity of its own."""

from dataclasses import dataclass, field, replace
from typing import Literal

from core.bots.heats import DuelHeat, GemsHeat, Heat, Records
from core.bots.house import HOUSE, HouseBot
from webapp.columns import pupil_at
from webapp.model import Activity, NoSuchRoom, Person, Room, Seat
from webapp.rooms.rooms import Rooms
from webapp.store import entries as store
from webapp.store import workshop
from webapp.store.codec import codec
from webapp.store.database import Readable

TAG = "Tournament"


@dataclass(frozen=True)
class Earlier:
    """How a pupil's bot did in their last heat."""

    strength: float
    margin: float
    code: str


@dataclass(frozen=True)
class Entrant:
    """A pupil's bot, or a house bot."""

    seat: int | None = None
    code: str = ""  # a digest of the pupil's modules, which tells whether they have changed
    house: str = ""  # a house bot's key
    earlier: Earlier | None = None


@dataclass(frozen=True)
class Show:
    """How much of a heat the class has seen: see `programme`."""

    stage: Literal["warm-up", "race", "table", "final", "podium"] = "warm-up"
    game: int = 0  # of the final. In the warm-up, how many bots had played when this game began
    beat: int = 0
    paused: bool = False
    code_of: int | None = None  # the seat whose bot the host has put on the projector


@dataclass(frozen=True)
class Tournament(Activity):
    id: str
    began: float
    entrants: tuple[Entrant, ...]  # the heat knows each by its index here
    heat: Heat
    show: Show = field(default_factory=Show)

    @property
    def has_results(self) -> bool:
        return True

    @property
    def over(self) -> bool:
        return self.show.stage == "podium"

    @property
    def scene(self) -> str:
        """Name the game that is on show, so that a late or repeated tap can't skip the next."""
        return f"{self.id} {self.show.stage} {self.show.game}"

    @property
    def cue(self) -> str:
        return f"{self.scene} {self.show.beat}"

    @property
    def module(self) -> str:
        return self.heat.contest.module

    @property
    def has_house_bots(self) -> bool:
        return any(entrant.house for entrant in self.entrants)

    @property
    def pupils_entrants(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.house]

    def house_bot(self, entrant: int) -> HouseBot | None:
        key = self.entrants[entrant].house
        return next((bot for bot in HOUSE[self.module] if bot.key == key), None)

    def entrant_at(self, room: Room, seat: Seat) -> int | None:
        """Return a pupil's entrant. If another came from a spare seat of theirs, the better one."""
        seats = [None if it.seat is None else pupil_at(room, it.seat).seat for it in self.entrants]
        best_first = [*(it.entrant for it in self.heat.table), *range(len(seats))]
        return next((it for it in best_first if seats[it] == seat.number), None)


TAGS = {TAG: Tournament, "GemsHeat": GemsHeat, "DuelHeat": DuelHeat}


def tournament_in(room: Room) -> Tournament:
    if not isinstance(room.activity, Tournament):
        raise NoSuchRoom
    return room.activity


def room_of(rooms: Rooms, person: Person) -> Room | None:
    """Return the latest room in which a person is at a tournament."""
    return next(map(rooms.get, workshop.rooms(rooms.db, person, TAG)), None)


def is_holding(room: Room, heat_id: str) -> bool:
    return isinstance(room.activity, Tournament) and room.activity.id == heat_id


def with_heat(room: Room, heat_id: str, heat: Heat) -> Room:
    """Bring a heat's results up to date, unless the room has gone on to something else."""
    if not is_holding(room, heat_id):
        return room
    return replace(room, activity=replace(tournament_in(room), heat=heat))


def held_in(db: Readable, room: Room) -> list[Tournament]:
    """List a room's heats, the oldest first."""
    return [codec.load(text, Tournament) for text in store.activities(db, room.id, TAG)]


def records_of(db: Readable, room: Room, tournament: Tournament) -> Records:
    return store.records(db, room.id, tournament.id)
