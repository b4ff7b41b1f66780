"""What the reports' views reach for."""

from collections.abc import Callable
from typing import TypeVar

from flask import abort, request

from webapp.model import Table
from webapp.questions.reports.archive import Archive
from webapp.questions.reports.report import Report
from webapp.server import slow
from webapp.store import answers
from webapp.views.context import games, seated_or_host, tables
from webapp.web.visitor import current_person

T = TypeVar("T")


def consult(table: Table, work: Callable[[Archive], T]) -> T:
    def at_a_snapshot() -> tuple[T, Archive]:
        with tables().db.snapshot() as db:
            archive = Archive(db, games(), table.id)
            return work(archive), archive

    found, archive = slow.run(at_a_snapshot)
    answers.keep(tables().db, archive.readings)
    return found


def chosen(archive: Archive) -> Report | None:
    """The report that the address names, or else that of the last game with any answers."""
    if (key := request.args.get("report")) is None:
        return next(archive.reports(), None)
    return archive.report(key) if key in archive.headings else abort(404)


def own(table_id: str) -> Table:
    """A room or a game at one screen, if the person asking is its host."""
    table = seated_or_host(table_id)
    return table if table.is_host(current_person()) else abort(403)
