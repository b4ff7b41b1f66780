"""A table's reports, for its host: their pages and files, correcting one, and asking again."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Table
from webapp.questions.packs import saving
from webapp.questions.reports import again, mending, practising, sheets, term
from webapp.questions.reports.report import Report, Wording, about, key_of
from webapp.questions.reports.routes.context import chosen, consult, own
from webapp.server import slow
from webapp.store import corrections
from webapp.store.corrections import Correction
from webapp.tables import classes
from webapp.views.context import games, hosted, seated_or_host, shelf, tables
from webapp.views.plans import read_room_plan
from webapp.web import forms, spreadsheet
from webapp.web.language import _, explain
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("reports", __name__, url_prefix="/t/<table_id>")


class Offer(NamedTuple):
    """The pack that an accepted answer can be added to, or else a sentence about it."""

    pack: str = ""
    note: str = ""


@bp.get("/answers")
def answers(table_id: str) -> str:
    table = own(table_id)
    report = consult(table, chosen)
    return slow.run(
        render_template,
        "questions/reports/game.html",
        table=table,
        report=report,
        is_judge=table.is_judge(current_person()),
        offers=_offers(table, report) if report else {},
        hard=again.hard(report) if report else [],
        pack=report and _pack_behind(table, report),
    )


@bp.get("/answers-by-<any(pupil, question):by>.csv")
def answers_file(table_id: str, by: str) -> Response:
    rows = sheets.by_pupil if by == "pupil" else sheets.by_question
    content = consult(own(table_id), lambda archive: spreadsheet.to_csv(rows(chosen(archive))))
    return download(content, f"answers-by-{by}.csv", "text/csv")


@bp.get("/progress")
def term_page(table_id: str) -> str:
    table = own(table_id)
    found = consult(table, term.gather)
    return slow.run(render_template, "questions/reports/term.html", table=table, term=found)


@bp.get("/progress.csv")
def term_file(table_id: str) -> Response:
    rows = sheets.across_games(consult(own(table_id), term.gather))
    return download(slow.run(spreadsheet.to_csv, rows), "progress.csv", "text/csv")


@bp.post("/answers/ask-again")
def ask_again(table_id: str) -> ResponseReturnValue:
    """The hard questions become a pack, so the lobby's options work as they do for any other."""
    report = consult(hosted(table_id), chosen)
    table = hosted(table_id)
    if not (report and (pack := again.pack_of(report)).questions):
        abort(404)
    if table.games and not table.over:
        raise Refused("A game is already under way.")
    saving.add(tables().db, table.host, pack)
    kind, choices = again.game_for(games(), table)
    choices = choices | again.WHOLE_PACK | {"pack": pack.id}
    plan = read_room_plan(kind, choices, shelf(table.host))
    tables().change(table.id, classes.switch, plan, choices)
    return go_to(url_for("room.wall", table_id=table.id))


@bp.post("/answers/correct")
def correct(table_id: str) -> ResponseReturnValue:
    """The form names the verdict that it wants, so that a double click does no harm."""
    db, (table, report, wording) = tables().db, _posted(table_id)
    verdict = forms.choice(request.form, "count", ("right", "wrong", "as-played"))
    new = Correction(key_of(wording.question), wording.answer, verdict == "right")
    old = about(wording, corrections.of(db, table.id, report.heading.key))
    corrections.swap(db, table.id, report.heading.key, old, None if verdict == "as-played" else new)
    return _back_to(table, report, wording)


@bp.post("/answers/add-to-pack")
def add_to_pack(table_id: str) -> ResponseReturnValue:
    table, report, wording = _posted(table_id)
    if table.host != current_person():
        abort(403)
    try:
        if not wording.right:
            raise forms.malformed()
        pack = slow.in_turn(mending.mend)(shelf(), report.heading.pack, wording)
        flash(_("The pack “%(pack)s” accepts this answer.", pack=pack.name))
    except Refused as refusal:
        flash(explain(refusal))
    return _back_to(table, report, wording)


def _posted(table_id: str) -> tuple[Table, Report, Wording]:
    table = seated_or_host(table_id)
    if not table.is_judge(current_person()):
        abort(403)
    report = consult(table, chosen)
    wording = report and report.wording(request.form.get("wording", ""))
    return (table, report, wording) if report and wording else abort(404)


def _pack_behind(table: Table, report: Report) -> str | None:
    """As a form names it, if the host still has a pack of that name."""
    packs = practising.packs(games(), shelf(table.host))
    return next((key for key in packs if packs[key] == report.heading.pack), None)


@slow.in_turn
def _offers(table: Table, report: Report) -> dict[str, Offer]:
    """For each answer that is counted as right, although its question didn't accept it."""
    wordings = (wording for tally in report.by_question for wording in tally.wordings)
    accepted = (each for each in wordings if each.right and not each.question.accepts(each.answer))
    return {wording.key: _offer(table, report, wording) for wording in accepted}


def _offer(table: Table, report: Report, wording: Wording) -> Offer:
    if table.host != current_person():
        return Offer(note=_("Only the browser that opened the room can add it to the pack."))
    try:
        pack, changed = mending.mended(shelf(), report.heading.pack, wording)
    except Refused as refusal:
        return Offer(note=explain(refusal))
    if changed:
        return Offer(pack=pack.name)
    return Offer(note=_("The pack “%(pack)s” accepts this answer.", pack=pack.name))


def _back_to(table: Table, report: Report, wording: Wording) -> ResponseReturnValue:
    question = key_of(wording.question)
    place = {"report": report.heading.key, "open": question, "_anchor": f"q-{question}"}
    return go_to(url_for(".answers", table_id=table.id, **place))  # type: ignore[arg-type]
