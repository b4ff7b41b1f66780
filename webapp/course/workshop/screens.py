"""The workshop on the projector and in Controls."""

from collections import Counter
from typing import NamedTuple

from flask import url_for

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.wording import title_of
from webapp.course.workshop import choosing, lending, listing, progress
from webapp.course.workshop.activity import Workshop, workshop_in
from webapp.course.workshop.choosing import Group
from webapp.model import Room, Seat
from webapp.rooms.looks import seat_name
from webapp.screens import people
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.store import workshop as store
from webapp.store.database import Database
from webapp.store.workshop import Progress
from webapp.web.language import _
from webapp.web.painter import Part

Made = dict[str, Progress]
"""One pupil's, by the exercise's key."""


class Bars(NamedTuple):
    name: str
    finished: int
    methods: tuple[tuple[str, int], ...]  # each with how many have it working


class Mistake(NamedTuple):
    pupils: int
    exercise: str
    check: str  # its title. The method that it is about may not be the one at fault


class ClassProgress(NamedTuple):
    pupils: int
    tallies: tuple[Bars, ...]
    mistake: Mistake | None


class Work(NamedTuple):
    key: str
    name: str
    mark: float | None
    working: tuple[bool, ...]


class Writer(NamedTuple):
    seat: int
    name: str
    work: tuple[Work, ...]
    stuck_on: str


class Setting(NamedTuple):
    room_id: str
    name: str
    code: str
    title: str
    modules: tuple[str, ...]
    groups: tuple[Group, ...]
    next: Group | None
    lends_taulers: bool
    may_lend: bool
    shows_code: bool


class Register(NamedTuple):
    room_id: str
    door: Part
    pupils: tuple[Writer, ...]


class WorkshopKind(ActivityKind):
    activity = Workshop
    name = "workshop"
    template = "course/workshop/room/page.html"
    offer = "course/workshop/room/offer.html"

    def title(self, room: Room) -> str:
        return _("Python workshop")

    def address(self, room: Room) -> str:
        return url_for("workshop.exercise", key=workshop_in(room).modules[0])

    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        if viewer.view == "play":  # someone who has just been given their seat back
            card = Part("course/workshop/room/way_in.html", room.id)
            return Screen("lobby", room.version, {"waiting": card}, refresh=SOON)
        made = store.progress(db, [seat.person for seat in room.present.values()])
        by_seat = {seat: made[seat.person] for seat in room.present.values()}
        if viewer.view == "controls":
            return _controls(db, room, by_seat)
        return _projector(db, room, viewer, by_seat)


def _projector(db: Database, room: Room, viewer: Viewer, by_seat: dict[Seat, Made]) -> Screen:
    way_in = people.invitation(room, viewer.sites, viewer.view == "projector")
    board = _board(catalogue.find_all(db, workshop_in(room).modules), list(by_seat.values()))
    parts = {"progress": Part("course/workshop/room/progress.html", board)}
    if shown := listing.on_the_projector(db, room):
        parts = {"progress": Part("course/workshop/room/listing.html", shown)}
    # The QR code stays large until most of the class is at work.
    at_work = sum(any(map(progress.is_recent, own.values())) for own in by_seat.values())
    slot = "corner" if shown or 2 * at_work > len(by_seat) else "invitation"
    parts[slot] = Part(f"screens/projector/{slot}.html", way_in)
    return Screen("workshop-room", room.version, parts, refresh=5)


def _board(exercises: list[Exercise], pupils: list[Made]) -> ClassProgress:
    tallies, mistakes = [], Counter[tuple[str, str]]()
    for exercise in exercises:
        latest = [own[exercise.key] for own in pupils if exercise.key in own]
        working = [progress.working(exercise, it) for it in latest]
        methods = tuple(
            (name, sum(own[name] for own in working)) for name in exercise.for_pupils.parts
        )
        tallies.append(Bars(exercise.name, sum(it.mark == 10 for it in latest), methods))
        # Only a pupil's first failure counts: the rest often follow from it.
        mistakes.update(_mistake(exercise, it.mistakes[0]) for it in latest if it.mistakes)
    commonest = [Mistake(count, *words) for words, count in mistakes.most_common(1)]
    return ClassProgress(len(pupils), tuple(tallies), commonest[0] if commonest else None)


def _mistake(exercise: Exercise, key: str) -> tuple[str, str]:
    """Return an exercise's name, and the title of one of its checks."""
    if key == progress.UNREADABLE:
        return "SyntaxError", _(
            "Python can't read the module. Check colons, brackets and indentation."
        )
    titles = (title_of(check) for check in exercise.for_pupils.checks if check.key == key)
    return exercise.name, next(titles, "")


def _controls(db: Database, room: Room, by_seat: dict[Seat, Made]) -> Screen:
    exercises = catalogue.find_all(db, workshop_in(room).modules)
    running = _setting(db, room, exercises)
    pupils = tuple(_pupil(room, exercises, seat, made) for seat, made in by_seat.items())
    register = Register(room.id, people.door(room), pupils)
    parts = {
        "running": Part("course/workshop/room/running.html", running),
        "pupils": Part("course/workshop/room/pupils.html", register),
    }
    return Screen("controls", room.version, parts)


def _setting(db: Database, room: Room, exercises: list[Exercise]) -> Setting:
    workshop, groups = workshop_in(room), choosing.groups_for(db, room.host)
    return Setting(
        room_id=room.id,
        name=room.name,
        code=room.code,
        title=choosing.title_of_set(exercises),
        modules=workshop.modules,
        groups=groups,
        next=choosing.next_chapter(groups, workshop.modules),
        lends_taulers=lending.is_lent_in(db, room.host, workshop),
        may_lend=lending.may_lend(db, room.host),
        shows_code=workshop.on_the_projector is not None,
    )


def _pupil(room: Room, exercises: list[Exercise], seat: Seat, made: Made) -> Writer:
    work = []
    for exercise in exercises:
        latest = made.get(exercise.key)
        working = tuple(progress.working(exercise, latest or Progress()).values())
        work.append(Work(exercise.key, exercise.name, latest.mark if latest else None, working))
    begun = [exercise for exercise in exercises if exercise.key in made]
    last = max(begun, key=lambda exercise: made[exercise.key].at, default=None)
    stuck_on = last.name if last and progress.seems_stuck(made[last.key]) else ""
    return Writer(seat.number, seat.name or seat_name(room, seat), tuple(work), stuck_on)
