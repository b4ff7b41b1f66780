"""The host's part while a game with questions is under way: overruling an answer."""

import re

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from core.questions.moves import Overrule
from core.questions.quiz import QuizSetup
from webapp.rooms import moves
from webapp.views import screen
from webapp.views.context import rooms, seated_or_host
from webapp.web import forms
from webapp.web.visitor import current_person

bp = Blueprint("quiz", __name__, url_prefix="/t/<room_id>")


@bp.post("/overrule/<game_id>")
def overrule(room_id: str, game_id: str) -> ResponseReturnValue:
    if not seated_or_host(room_id).is_judge(current_person()):
        abort(403)
    verdict = re.fullmatch(r"(accept|reject) ([0-9]{1,9}) (\w+)", request.form.get("verdict", ""))
    if not (verdict and isinstance(rooms().get(room_id).round.plan.setup, QuizSetup)):
        raise forms.malformed()
    move = Overrule(int(verdict[2]), right=verdict[1] == "accept")
    return screen.reply(rooms().change(room_id, moves.judge, game_id, verdict[3], move))
