"""A pupil's bot plays in their browser, one move at a time, and the server referees."""

import ast
import json
from typing import Any

from flask import Blueprint, abort, current_app, render_template, request
from flask.blueprints import BlueprintSetupState

from core.bots.answers import Answer, job_for
from core.bots.contests import CONTESTS, Contest
from core.bots.house import HOUSE, HouseBot
from core.bots.ladder import SEEDS, Climb, Rung
from core.bots.watching import Watched, watch
from core.marking.exercise import Exercise
from core.marking.runner.bots import MOST_PRINTED
from webapp.course.bots import mistakes, replays
from webapp.course.bots.climbs import Climbs
from webapp.course.bots.replays import Contender, Insight
from webapp.course.untrusted import LARGEST_ANSWER
from webapp.course.workshop import activity, own, reports
from webapp.model import Person
from webapp.server import slow
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _
from webapp.web.visitor import current_person

bp = Blueprint("bots", __name__, url_prefix="/workshop/<key>/bot")

Json = dict[str, object]


@bp.record_once
def _install(state: BlueprintSetupState) -> None:
    state.app.extensions["climbs"] = Climbs()


@bp.url_value_preprocessor
def _allow_large_answers(endpoint: str | None, values: object) -> None:
    request.max_content_length = request.max_form_memory_size = LARGEST_ANSWER


@bp.get("")
def page(key: str) -> str:
    exercise = _bot(key)
    return render_template(
        "course/bots/page.html",
        exercise=exercise,
        job={"module": key, "sources": own.sources_of(current_person(), exercise)},
        rivals=HOUSE[key] if len(CONTESTS[key].sides) > 1 else (),
        rungs=[Rung(rival) for rival in HOUSE[key]],
        deals=len(SEEDS),
        workshop_room=activity.room_of(rooms(), current_person()),
    )


@bp.post("/game")
def game(key: str) -> Json:
    """Take all of a game's answers so far. Give the next job or, at the end, the game to watch."""
    exercise, rivals = _bot(key), {rival.key: rival for rival in HOUSE.get(key, ())}
    seed = SEEDS[forms.number(request.form, "deal", 0, len(SEEDS) - 1)]
    rival = rivals[forms.choice(request.form, "rival", rivals, default=next(iter(rivals)))]
    return slow.run(_game, exercise, seed, rival)


@bp.post("/ladder")
def ladder(key: str) -> Json:
    """Begin a climb, or take one move's answers. Give the next job, and any new results."""
    return slow.run(_ladder, _bot(key), current_person())


def _bot(key: str) -> Exercise:
    exercise = own.exercise_at(key)
    return exercise if exercise.is_a_bot else abort(404)


def _answers() -> tuple[Answer, ...]:
    return reports.read("answers", tuple[Answer, ...], MOST_PRINTED)


def _game(exercise: Exercise, seed: str, rival: HouseBot) -> Json:
    contest = CONTESTS[exercise.key]
    watched = watch(contest, seed, rival, _answers())
    if not watched.steps[-1].is_over:
        return {"job": job_for(contest, [watched.steps[-1].question], prints=True)}
    contenders = [Contender(_("Your bot")), Contender(_(rival.name), rival.key)]
    insights = _insights(exercise, contest, watched)
    return {"html": replays.html_of(watched.steps, contenders[: len(contest.sides)], insights)}


def _insights(exercise: Exercise, contest: Contest[Any], watched: Watched) -> dict[int, Insight]:
    insights = {}
    for n, (fault, printed, was_asked) in watched.thoughts.items():
        script = mistakes.script_of(exercise, contest, watched.steps[n].question, fault)
        error = mistakes.error_of(contest, fault, reports.source()) if fault else None
        insights[n] = Insight(json.dumps(script) if script else "", error, printed, was_asked)
    return insights


def _ladder(exercise: Exercise, person: Person) -> Json:
    climbs: Climbs = current_app.extensions["climbs"]
    if key := request.form.get("climb"):
        move, answers = forms.number(request.form, "move", 0, 10**6), _answers()
        if not answers:
            raise forms.malformed()
        attempt = climbs.go_on(person, exercise.key, key, move, answers)
    else:
        attempt = climbs.begin(person, exercise.key, reports.source())
    if attempt is None:
        return {"lost": True}
    key, source, climb = attempt
    reply: Json = {"climb": key, "move": climb.run.move, "deals": climb.deals}
    if not climb.is_over:
        reply |= {"job": job_for(climb.contest, climb.run.questions), "progress": climb.progress}
    if str(climb.deals) != request.form.get("deals"):
        reply["html"] = _results(exercise, climb, source)
    return reply


def _results(exercise: Exercise, climb: Climb, source: str) -> str:
    contest, error, script = climb.contest, None, None
    if trouble := climb.run.trouble:
        question = ast.literal_eval(trouble.call.removeprefix(contest.function))
        error = mistakes.error_of(contest, trouble.fault, source)
        script = mistakes.script_of(exercise, contest, question, trouble.fault)
    return render_template(
        "course/bots/ladder.html",
        climb=climb,
        rungs=climb.rungs,
        deals=len(SEEDS),
        error=error,
        script=script,
    )
