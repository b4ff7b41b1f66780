"""A room's reports, for its host: their pages and files, correcting one, and asking again."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.questions.packs import saving
from webapp.questions.reports import again, mending, practising, sheets
from webapp.questions.reports.archive import Filed
from webapp.questions.reports.report import Wording, about, key_of
from webapp.questions.reports.routes.context import chosen, consult, own
from webapp.rooms import hosting
from webapp.server import slow
from webapp.store import corrections
from webapp.store.corrections import Correction
from webapp.views.context import hosted, registry, rooms, seated_or_host, shelf
from webapp.views.plans import read_lobby
from webapp.web import forms, spreadsheet
from webapp.web.language import _, explain
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("reports", __name__, url_prefix="/t/<room_id>")


class Mending(NamedTuple):
    """The pack that an accepted answer can be added to, or else a sentence about it."""

    pack: str = ""
    note: str = ""


@bp.get("/answers")
def answers(room_id: str) -> str:
    room = own(room_id)
    report = consult(room, chosen)
    return slow.run(
        render_template,
        "questions/reports/game.html",
        room=room,
        report=report,
        is_judge=room.is_judge(current_person()),
        offers=_offers(room, report) if report else {},
        hard=again.hard(report) if report else [],
        pack=report and _pack_behind(room, report),
    )


@bp.get("/answers-by-<any(pupil, question):by>.csv")
def answers_file(room_id: str, by: str) -> Response:
    rows = sheets.by_pupil if by == "pupil" else sheets.by_question
    content = consult(own(room_id), lambda archive: spreadsheet.to_csv(rows(chosen(archive))))
    return download(content, f"answers-by-{by}.csv", "text/csv")


@bp.post("/answers/ask-again")
def ask_again(room_id: str) -> ResponseReturnValue:
    """Make a pack of the hard questions, so that the lobby's options work as for any other."""
    report = consult(hosted(room_id), chosen)
    room = hosted(room_id)
    if not (report and (pack := again.pack_of(report)).questions):
        abort(404)
    if room.activity.under_way:
        raise Refused("A game is already under way.")
    saving.add(rooms().db, room.host, pack)
    game, choices = again.game_for(registry(), room)
    lobby = read_lobby(game, choices | again.WHOLE_PACK | {"pack": pack.id}, shelf(room.host))
    rooms().change(room.id, hosting.switch, lobby)
    return go_to(url_for("hosting.projector", room_id=room.id))


@bp.post("/answers/correct")
def correct(room_id: str) -> ResponseReturnValue:
    """Correct a typed answer. The form names the verdict, so a double click does no harm."""
    db, (room, report, wording) = rooms().db, _posted(room_id)
    verdict = forms.choice(request.form, "count", ("right", "wrong", "as-played"))
    new = Correction(key_of(wording.question), wording.answer, verdict == "right")
    old = about(wording, corrections.of(db, room.id, report.heading.key))
    corrections.swap(db, room.id, report.heading.key, old, None if verdict == "as-played" else new)
    rooms().redraw(room.id)  # a podium's awards follow the report
    return _back_to(room, report, wording)


@bp.post("/answers/add-to-pack")
def add_to_pack(room_id: str) -> ResponseReturnValue:
    room, report, wording = _posted(room_id)
    if room.host != current_person():
        abort(403)
    try:
        if not wording.right:
            raise forms.malformed()
        pack = slow.in_turn(mending.mend)(shelf(), report.heading.pack, wording)
        flash(_("The pack “%(pack)s” accepts this answer.", pack=pack.name))
    except Refused as refusal:
        flash(explain(refusal))
    return _back_to(room, report, wording)


def _posted(room_id: str) -> tuple[Room, Filed, Wording]:
    room = seated_or_host(room_id)
    if not room.is_judge(current_person()):
        abort(403)
    report = consult(room, chosen)
    wording = report and report.wording(request.form.get("wording", ""))
    return (room, report, wording) if report and wording else abort(404)


def _pack_behind(room: Room, report: Filed) -> str | None:
    """Return a report's pack as a form names it, if the host still has one of that name."""
    packs = practising.packs(registry(), shelf(room.host))
    return next((key for key in packs if packs[key] == report.heading.pack), None)


@slow.in_turn
def _offers(room: Room, report: Filed) -> dict[str, Mending]:
    """Say what can be done with each answer that counts as right, but that its pack refused."""
    wordings = (wording for tally in report.by_question for wording in tally.wordings)
    accepted = (each for each in wordings if each.right and not each.question.accepts(each.answer))
    return {wording.key: _offer(room, report, wording) for wording in accepted}


def _offer(room: Room, report: Filed, wording: Wording) -> Mending:
    if room.host != current_person():
        return Mending(note=_("Only the browser that opened the room can add it to the pack."))
    try:
        pack, changed = mending.mended(shelf(), report.heading.pack, wording)
    except Refused as refusal:
        return Mending(note=explain(refusal))
    if changed:
        return Mending(pack=pack.name)
    return Mending(note=_("The pack “%(pack)s” accepts this answer.", pack=pack.name))


def _back_to(room: Room, report: Filed, wording: Wording) -> ResponseReturnValue:
    question = key_of(wording.question)
    place = {"report": report.heading.key, "open": question, "_anchor": f"q-{question}"}
    return go_to(url_for(".answers", room_id=room.id, **place))  # type: ignore[arg-type]
