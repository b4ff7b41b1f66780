"""The exercises that a teacher can choose from: the path's chapters, and their own."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.catalogue import Chapter
from webapp.course.wording import said
from webapp.course.workshop.tasks import task_title
from webapp.model import Person
from webapp.store.database import Readable
from webapp.views.context import rooms
from webapp.web.language import _
from webapp.web.visitor import current_person


class Choice(NamedTuple):
    key: str
    title: str
    module: str


class Group(NamedTuple):
    chapter: str  # its key, or "" for the teacher's own exercises
    title: str
    choices: tuple[Choice, ...]


def groups_for(db: Readable, person: Person, now_set: Collection[str] = ()) -> tuple[Group, ...]:
    """Return what `chooser.html` shows to a person."""
    groups = [Group(it.key, heading_of(it), _choices(it.exercises)) for it in catalogue.chapters()]
    if own := [it for it in open_to(db, person, now_set) if not it.is_built_in]:
        groups.append(Group("", _("My exercises"), _choices(own)))
    return tuple(groups)


def visitors_groups() -> tuple[Group, ...]:
    return groups_for(rooms().db, current_person())


def open_to(db: Readable, person: Person, now_set: Collection[str] = ()) -> list[Exercise]:
    """Return the exercises that a person may set, in the order in which they are listed.

    One that they have deleted stays in a room that has it, until they take it out.
    """
    usual = {**catalogue.built_in(), **{it.key: it for it in catalogue.own(db, person)}}
    return [*usual.values(), *catalogue.find_all(db, (it for it in now_set if it not in usual))]


def next_chapter(groups: Iterable[Group], keys: Collection[str]) -> Group | None:
    """Return the chapter after the last one that has any of some exercises."""
    chapters = [group for group in groups if group.chapter]
    begun = [n for n, it in enumerate(chapters) if any(one.key in keys for one in it.choices)]
    return next(iter(chapters[begun[-1] + 1 :]), None) if begun else None


def title_of_set(exercises: Sequence[Exercise]) -> str:
    """Name some exercises by their chapter, if they are all of one."""
    for chapter in catalogue.chapters():
        if exercises and all(it in chapter.exercises for it in exercises):
            return heading_of(chapter)
    return _("Python workshop")


def heading_of(chapter: Chapter) -> str:
    return f"{catalogue.chapters().index(chapter) + 1}. {said(chapter.title)}"


def _choices(exercises: Iterable[Exercise]) -> tuple[Choice, ...]:
    return tuple(Choice(it.key, task_title(it), it.module) for it in exercises)
