"""The workshop on the projector and in Controls."""

from typing import NamedTuple

from flask import url_for

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.workshop import bars, choosing, lending, listing, path, progress
from webapp.course.workshop.activity import Workshop, workshop_in
from webapp.course.workshop.choosing import Group
from webapp.course.workshop.progress import Made
from webapp.course.workshop.tasks import task_title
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


class Work(NamedTuple):
    key: str
    title: str
    mark: float | None
    working: tuple[bool, ...]


class Writer(NamedTuple):
    room_id: str
    seat: int
    name: str
    work: tuple[Work, ...]
    stuck_on: str


class Setting(NamedTuple):
    room_id: str
    name: str
    code: str
    title: str
    titles: tuple[str, ...]  # of its exercises
    modules: tuple[str, ...]
    groups: tuple[Group, ...]
    next: Group | None
    lends_taulers: bool
    may_lend: bool
    needs_taulers: bool
    shows_code: bool


class Register(NamedTuple):
    room_id: str
    door: Part
    pupils: tuple[Part, ...]  # each is drawn again only when it changes
    stuck: tuple[str, ...]


class WorkshopKind(ActivityKind):
    activity = Workshop
    name = "workshop"
    template = "course/workshop/room/page.html"
    offer = "course/workshop/room/offer.html"

    def title(self, room: Room) -> str:
        return _("Python workshop")

    def address(self, db: Database, room: Room, seat: Seat) -> str:
        exercises = catalogue.find_all(db, workshop_in(room).modules)
        if not exercises:  # they have been deleted
            return url_for("workshop.page")
        onward = path.journey_of(db, seat.person).first_unfinished(exercises) or exercises[0]
        return url_for("workshop.exercise", key=onward.key)

    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        if viewer.view == "play":  # someone who has just been given their seat back
            card = Part("course/workshop/room/way_in.html", room.id)
            return Screen("lobby", room.version, {"waiting": card}, refresh=SOON)
        present = [seat.person for seat in room.present.values()]
        made = store.progress(db, present, workshop_in(room).modules)
        by_seat = {seat: made[seat.person] for seat in room.present.values()}
        if viewer.view == "controls":
            return _controls(db, room, by_seat)
        return _projector(db, room, viewer, by_seat)


def _projector(db: Database, room: Room, viewer: Viewer, by_seat: dict[Seat, Made]) -> Screen:
    way_in = people.invitation(room, viewer.sites, viewer.view == "projector")
    exercises = catalogue.find_all(db, workshop_in(room).modules)
    board = bars.of_a_class(exercises, list(by_seat.values()))
    parts = {"progress": Part("course/workshop/room/progress.html", board)}
    if shown := listing.on_the_projector(db, room):
        hosts = room.id if viewer.view == "projector" else ""  # and not whoever is watching
        parts = {"progress": Part("course/workshop/room/listing.html", (*shown, hosts))}
    # The QR code stays large until most of the class is at work.
    at_work = sum(any(map(progress.is_recent, own.values())) for own in by_seat.values())
    slot = "corner" if shown or 2 * at_work > len(by_seat) else "invitation"
    parts[slot] = Part(f"screens/projector/{slot}.html", way_in)
    return Screen("workshop-room", room.version, parts, refresh=5)


def _controls(db: Database, room: Room, by_seat: dict[Seat, Made]) -> Screen:
    exercises = catalogue.find_all(db, workshop_in(room).modules)
    running = _setting(db, room, exercises)
    titled = dict(zip(exercises, running.titles, strict=True))
    pupils = [_pupil(room, titled, seat, made) for seat, made in by_seat.items()]
    rows = tuple(Part("course/workshop/room/pupil.html", pupil) for pupil in pupils)
    stuck = tuple(pupil.name for pupil in pupils if pupil.stuck_on)
    register = Register(room.id, people.door(room), rows, stuck)
    parts = {
        "running": Part("course/workshop/room/running.html", running),
        "pupils": Part("course/workshop/room/pupils.html", register),
    }
    return Screen("controls", room.version, parts)


def _setting(db: Database, room: Room, exercises: list[Exercise]) -> Setting:
    workshop = workshop_in(room)
    groups = choosing.groups_for(db, room.host, workshop.modules)
    return Setting(
        room_id=room.id,
        name=room.name,
        code=room.code,
        title=choosing.title_of_set(exercises),
        titles=tuple(task_title(it) for it in exercises),
        modules=workshop.modules,
        groups=groups,
        next=choosing.next_chapter(groups, workshop.modules),
        lends_taulers=lending.is_lent_in(db, room.host, workshop),
        may_lend=lending.may_lend(db, room.host),
        needs_taulers=any(it.needs_taulers for it in exercises),
        shows_code=workshop.on_the_projector is not None,
    )


def _pupil(room: Room, titles: dict[Exercise, str], seat: Seat, made: Made) -> Writer:
    work = []
    for exercise, title in titles.items():
        latest = made.get(exercise.key)
        working = tuple(progress.working(exercise, latest or Progress()).values())
        work.append(Work(exercise.key, title, latest.mark if latest else None, working))
    begun = [exercise for exercise in titles if exercise.key in made]
    last = max(begun, key=lambda exercise: made[exercise.key].at, default=None)
    stuck_on = titles[last] if last and progress.seems_stuck(made[last.key]) else ""
    return Writer(room.id, seat.number, seat.name or seat_name(room, seat), tuple(work), stuck_on)
