"""The host's part in a game with questions: overruling an answer, and the results."""

import re

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from core.questions.moves import Overrule
from core.questions.quiz import QuizSetup
from webapp.model import Table
from webapp.questions import results
from webapp.server import slow
from webapp.tables import moves
from webapp.views import screen
from webapp.views.context import seated_or_host, tables
from webapp.web import forms, spreadsheet
from webapp.web.language import _
from webapp.web.replies import download
from webapp.web.visitor import current_person

bp = Blueprint("quiz", __name__, url_prefix="/t/<table_id>")


@bp.post("/overrule/<game_id>")
def overrule(table_id: str, game_id: str) -> ResponseReturnValue:
    if not _own(table_id).is_judge(current_person()):
        abort(403)
    verdict = re.fullmatch(r"(accept|reject) ([0-9]{1,9}) (\w+)", request.form.get("verdict", ""))
    if not (verdict and isinstance(tables().get(table_id).plan.setup, QuizSetup)):
        raise forms.malformed()
    move = Overrule(int(verdict[2]), right=verdict[1] == "accept")
    return screen.reply(tables().change(table_id, moves.judge, game_id, verdict[3], move))


@bp.get("/answers")
def answers(table_id: str) -> str:
    return slow.run(_report, _own(table_id))


@bp.get("/answers-by-<any(pupil, question):by>.csv")
def answers_file(table_id: str, by: str) -> Response:
    return download(slow.run(_sheet, _own(table_id), by), f"answers-by-{by}.csv", "text/csv")


def _report(table: Table) -> str:
    given = results.gather(tables().db, table)
    pupils, questions = results.by_pupil(given), results.by_question(given)
    return render_template(
        "questions/results.html", table=table, pupils=pupils, questions=questions
    )


def _sheet(table: Table, by: str) -> bytes:
    given = results.gather(tables().db, table)
    counts = [_("Right"), _("Asked"), "%"]
    rows: list[list[str | int]]
    if by == "pupil":
        rows = [[_("Name"), *counts]]
        rows += [[t.label, t.right, len(t.given), t.percent] for t in results.by_pupil(given)]
    else:
        rows = [[_("Question"), *counts, _("Right answer"), _("Commonest mistake")]]
        rows += [
            [
                t.label,
                t.right,
                len(t.given),
                t.percent,
                t.given[0].answer.solution,
                t.commonest_slip,
            ]
            for t in results.by_question(given)
        ]
    return spreadsheet.to_csv(rows)


def _own(table_id: str) -> Table:
    table = seated_or_host(table_id)
    return table if table.is_host(current_person()) else abort(403)
