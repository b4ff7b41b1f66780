"""The pages that only match-3 has: its levels, how to play, and challenges."""

from flask import Blueprint, abort, render_template, request, url_for

from core.gems.game import GemsSetup
from core.gems.levels import LEVELS
from core.gems.waves import POINTS_PER_GEM
from webapp.games.gems import briefing, examples, options, worlds
from webapp.store import records
from webapp.views.context import seated, sites, tables
from webapp.web import forms
from webapp.web.visitor import current_person

bp = Blueprint("gems", __name__)


@bp.get("/gems/levels")
def levels() -> str:
    db, person = tables().db, current_person()
    stars = {n: records.best(db, person, setup.record_key()) or 0 for n, setup in LEVELS.items()}
    race = "race" in request.args  # then a level opens a lobby
    return render_template(
        "games/gems/levels.html",
        worlds=worlds.worlds(stars),
        next_level=None if race else worlds.next_level(stars),
        race=race,
    )


@bp.get("/gems/how-to-play")
def how_to_play() -> str:
    return render_template(
        "games/gems/how_to_play.html",
        chapters=examples.chapters(),
        obstacles=map(briefing.lesson, briefing.OBSTACLES),
        points=POINTS_PER_GEM,
    )


@bp.get("/t/<table_id>/challenge")
def challenge(table_id: str) -> str:
    """The link holds the seed, so there is none until the game is over, and none in a room."""
    table = seated(table_id)
    setup = table.plan.setup
    if not (isinstance(setup, GemsSetup) and table.over and options.can_challenge(table, setup)):
        abort(404)
    fields = options.challenge(table.plan, setup, table.games[0])
    link = sites()[0].url + url_for(".accept", **fields)  # type: ignore[arg-type]
    return render_template("games/gems/challenge.html", table=table, link=link)


@bp.get("/gems/challenge")
def accept() -> str:
    plan = options.read_plan(request.args, "turns")
    if plan.to_beat is None:
        raise forms.malformed()
    return render_template(
        "games/gems/accept.html", plan=plan, fields=forms.remembered(request.args)
    )
