"""A lesson on the projector and at the controls."""

import re
import unicodedata
from collections import Counter
from functools import partial
from typing import NamedTuple

from flask import url_for

from core.marking.exercise import Exercise
from core.marking.exercises import EXERCISES
from core.marking.marks import mark
from webapp.course.workshop import progress
from webapp.course.workshop.lessons import Lesson, lesson_at
from webapp.model import Seat, Table
from webapp.screens import controls, player
from webapp.screens.activity import Activity
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.screens.wall import classes, invitation
from webapp.store import practice
from webapp.store import workshop as store
from webapp.store.database import Database
from webapp.store.workshop import Progress
from webapp.tables.looks import seat_name
from webapp.tables.rooms import room_of
from webapp.web.colouring import Source, coloured
from webapp.web.language import N_, _
from webapp.web.painter import Part

PARTICLES = {"de", "del", "la", "las", "los", "el", "al", "da", "di", "van"}  # that name nobody

Made = dict[str, Progress]
"""One pupil's, by module."""


class Tally(NamedTuple):
    name: str
    finished: int
    methods: tuple[tuple[str, int], ...]  # each with how many have it working


class Mistake(NamedTuple):
    pupils: int
    method: str
    hint: str


class Board(NamedTuple):
    pupils: int
    tallies: tuple[Tally, ...]
    mistake: Mistake | None
    classes: Part | None


class Work(NamedTuple):
    module: str
    mark: float | None
    working: tuple[bool, ...]


class Pupil(NamedTuple):
    seat: int
    name: str
    work: tuple[Work, ...]
    stuck_on: str


class Register(NamedTuple):
    table_id: str
    door: Part
    pupils: tuple[Pupil, ...]


def activity(db: Database) -> Activity:
    def address(table: Table) -> str:
        return url_for("workshop.exercise", module=lesson_at(table).modules[0])

    title, template = N_("Python workshop"), "course/workshop/room/page.html"
    offer = "course/workshop/room/offer.html"
    return Activity(Lesson, "workshop", title, template, partial(_screen, db), address, offer)


def _screen(db: Database, table: Table, viewer: Viewer) -> Screen:
    if viewer.view == "play" and (seat := table.seat_of(viewer.person)):
        door = Part("course/workshop/room/way_in.html", table.id)
        card = player.waiting(table, seat) if seat.status == "asking" else door
        return Screen("lobby", table.version, {"waiting": card}, refresh=SOON)
    made = store.progress(db, [seat.person for seat in table.present.values()])
    by_seat = {seat: made[seat.person] for seat in table.present.values()}
    if viewer.view == "desk":
        return _desk(db, table, viewer, by_seat)
    lesson, way_in = lesson_at(table), invitation(table, viewer.sites, viewer.view == "wall")
    board = _board(lesson, list(by_seat.values()), classes(table, viewer))
    parts = {"progress": Part("course/workshop/room/progress.html", board)}
    if shown := _on_the_wall(db, table):
        parts = {"progress": Part("course/workshop/room/listing.html", shown)}
    # The QR code stays large until most of the class is at work.
    at_work = sum(any(map(progress.is_recent, own.values())) for own in by_seat.values())
    slot = "corner" if shown or 2 * at_work > len(by_seat) else "invitation"
    parts[slot] = Part(f"screens/wall/{slot}.html", way_in)
    return Screen("lesson", table.version, parts, refresh=5)


def _board(lesson: Lesson, pupils: list[Made], offer: Part | None) -> Board:
    tallies, mistakes = [], Counter[tuple[str, str]]()
    for exercise in map(EXERCISES.__getitem__, lesson.modules):
        latest = [own[exercise.module] for own in pupils if exercise.module in own]
        working = [progress.working(exercise, it) for it in latest]
        methods = tuple((name, sum(own[name] for own in working)) for name in exercise.methods)
        tallies.append(Tally(exercise.name, sum(all(own.values()) for own in working), methods))
        mistakes.update(_mistake(exercise, it.mistakes[0]) for it in latest if it.mistakes)
    commonest = [Mistake(count, *words) for words, count in mistakes.most_common(1)]
    return Board(len(pupils), tuple(tallies), commonest[0] if commonest else None, offer)


def _mistake(exercise: Exercise, key: str) -> tuple[str, str]:
    """A method, and a hint. Only a pupil's first failure counts: the rest often follow from it."""
    for check in exercise.checks:
        if check.key == key:
            return exercise.where(check), _(check.hint)
    return "SyntaxError", _("Python can't read the module. Check colons, brackets and indentation.")


def _on_the_wall(db: Database, table: Table) -> tuple[str, Source] | None:
    number, module = lesson_at(table).on_the_wall or (-1, "")
    seat = table.players.get(number)
    draft = seat and store.drafts(db, seat.person).get(module)
    return (module, _unnamed(coloured(draft.source), seat.name)) if seat and draft else None


def _unnamed(source: Source, name: str) -> Source:
    """A comment or a text that has any word of its author's name is blanked, surname and all."""
    words, pieces = _words(name), []
    for style, text in source:
        names_them = style in ("comment", "text") and words & _words(text)
        pieces.append((style, re.sub(r"[^\s#'\"]+", "…", text) if names_them else text))
    return tuple(pieces)


def _words(text: str) -> set[str]:
    """Whatever their case and accents."""
    bare = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return set(re.findall(r"\w{2,}", "".join(bare).casefold())) - PARTICLES


def _desk(db: Database, table: Table, viewer: Viewer, by_seat: dict[Seat, Made]) -> Screen:
    room, lesson = room_of(table), lesson_at(table)
    pupils = tuple(_pupil(table, seat, made) for seat, made in by_seat.items())
    register = Register(table.id, controls.door(table), pupils)
    has_answers = table.round > 0 or bool(practice.links_of(db, table.id))
    settings = controls.Settings(room, invitation(table, viewer.sites), has_answers=has_answers)
    parts = {
        "running": Part("course/workshop/room/running.html", (table.id, room, lesson)),
        "pupils": Part("course/workshop/room/pupils.html", register),
        "settings": Part("screens/controls/settings.html", settings),
    }
    return Screen("desk", table.version, parts)


def _pupil(table: Table, seat: Seat, made: Made) -> Pupil:
    work, modules = [], lesson_at(table).modules
    for module in modules:
        exercise, latest = EXERCISES[module], made.get(module)
        working = tuple(progress.working(exercise, latest or Progress()).values())
        work.append(Work(module, mark(exercise, latest.passed) if latest else None, working))
    stuck_on = ""
    if begun := made.keys() & set(modules):
        module = max(begun, key=lambda module: made[module].at)
        exercise, latest = EXERCISES[module], made[module]
        if progress.seems_stuck(exercise, latest):
            stuck_on = (
                _mistake(exercise, latest.mistakes[0])[0] if latest.mistakes else exercise.name
            )
    return Pupil(seat.number, seat.name or seat_name(table, seat), tuple(work), stuck_on)
