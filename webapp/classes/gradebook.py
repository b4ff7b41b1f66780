"""Every pupil of a room, by everything that they have done."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.columns import Participant, ResultColumn, ResultGroup, pupils_in
from webapp.model import Room
from webapp.rooms import names
from webapp.web.language import _


class GradebookRow(NamedTuple):
    pupil: Participant
    whole_name: str  # from the class's list
    has_left: bool  # they were removed, and are here for their results alone
    did_nothing: bool
    concerns: tuple[str, ...]  # why they may need help

    @property
    def has_page(self) -> bool:
        """Whether this is a seat's pupil, and not one of several people at one screen."""
        return not self.pupil.side


@dataclass(frozen=True)
class Gradebook:
    room: Room
    groups: tuple[ResultGroup, ...]

    @cached_property
    def filled(self) -> list[ResultGroup]:
        """The groups that have any column."""
        return [group for group in self.groups if group.columns]

    @cached_property
    def rows(self) -> list[GradebookRow]:
        """A row for everyone who is in the room or has a result there, in order of name."""
        pupils = dict.fromkeys(pupils_in(self.room))
        workers: set[Participant] = set()
        for group in self.groups:
            for column in group.columns:
                pupils |= dict.fromkeys(column.cells)
                workers.update(pupil for pupil, cell in column.cells.items() if cell.is_work)
        in_order = sorted(pupils, key=lambda pupil: names.bare(pupil.name))
        return [self._row(pupil, pupil in workers) for pupil in in_order]

    def sheet(self) -> Iterator[list[str | int]]:
        """Yield the rows of the spreadsheet. An average leaves out the cells that are empty."""
        columns = [it for group in self.groups for it in (group.total, *group.columns) if it]
        is_listed = any(row.whole_name for row in self.rows)
        labels = [label for column in columns for label in column.labels]
        yield [_("Name"), *labels, *([_("Whole name")] if is_listed else [])]
        for row in self.rows:
            values = [value for column in columns for value in _values(column, row.pupil)]
            yield [row.pupil.name, *values, *([row.whole_name] if is_listed else [])]

    def _row(self, pupil: Participant, has_worked: bool) -> GradebookRow:
        seat = None if pupil.seat is None else self.room.seats[pupil.seat]
        whole_name = seat.listed_as if seat else ""
        if seat and seat.status != "in":
            return GradebookRow(pupil, whole_name, has_left=True, did_nothing=False, concerns=())
        concerns = tuple(it.concerns[pupil] for it in self.groups if pupil in it.concerns)
        return GradebookRow(pupil, whole_name, False, not has_worked, concerns)


def latest_first(groups: list[ResultGroup]) -> list[tuple[ResultGroup, ResultColumn]]:
    columns = [(group, column) for group in groups for column in group.columns]
    return sorted(columns, key=lambda pair: -pair[1].when)


def _values(column: ResultColumn, pupil: Participant) -> tuple[str | int, ...]:
    cell = column.cells.get(pupil)
    return cell.values if cell and cell.values else ("",) * len(column.labels)
