"""A pupil's own mistakes, once their game is over, and practising them."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Table
from webapp.questions.reports import again
from webapp.questions.reports.archive import Archive
from webapp.questions.reports.report import Heading, Report
from webapp.questions.reports.routes.context import consult
from webapp.server import slow
from webapp.store import practice
from webapp.views.context import games, limits, seated, shelf, tables
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("mistakes", __name__, url_prefix="/t/<table_id>/mistakes")


@bp.get("")
def page(table_id: str) -> str:
    table = seated(table_id)
    report, headings = _own_report(table)
    return slow.run(
        render_template,
        "questions/reports/mistakes.html",
        table=table,
        report=report,
        headings=headings,
        link=practice.link_behind(tables().db, table.id),
    )


@bp.post("")
def practise(table_id: str) -> ResponseReturnValue:
    """At a table of their own, which is in no report of the teacher's."""
    report, _headings = _own_report(seated(table_id))
    if not (report and report.mistakes and report.heading.setup):
        abort(404)
    limits().tables.check(current_person())
    plan = again.plan_of(games(), shelf(), report.heading.setup, report.mistakes)
    table = again.alone(current_person(), plan)
    # No shelf has this pack, so playing again keeps these questions.
    tables().add(replace(table, choices=again.WHOLE_PACK | {"pack": "mistakes"}))
    limits().tables.count(table)
    return go_to(url_for("play.page", table_id=table.id))


def _own_report(table: Table) -> tuple[Report | None, list[Heading]]:
    """Not even an earlier game's during a game, which may ask the same questions."""
    seat = table.seat_of(current_person()) or abort(404)
    standing = table.standing_of(seat)
    if standing and not standing.game.turns.over:
        raise Refused("You can go over your mistakes when your game is over.")
    key = request.args.get("report") or (str(table.round + 1) if standing else "")

    def read(archive: Archive) -> tuple[Report | None, list[Heading]]:
        return _find(archive, key, seat.number), list(archive.games.values())

    return consult(table, read)


def _find(archive: Archive, key: str, seat: int) -> Report | None:
    """Of that game, or else of the last one in which they answered anything."""
    if key in archive.games:
        return archive.report(key).of(seat)
    reports = (archive.report(other).of(seat) for other in archive.games)
    return next((report for report in reports if report.given), None)
