"""The pages that only match-3 has: its levels, how to play, and challenges."""

from flask import Blueprint, abort, render_template, request, url_for

from core.gems.game import GemsSetup
from core.gems.levels import LEVELS
from core.gems.waves import POINTS_PER_GEM
from webapp.games.gems import briefing, examples, options, worlds
from webapp.model import IN_TURNS
from webapp.store import records
from webapp.views.context import rooms, seated, sites
from webapp.web import forms
from webapp.web.visitor import current_person

bp = Blueprint("gems", __name__)


@bp.get("/gems/levels")
def levels() -> str:
    db, person = rooms().db, current_person()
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


@bp.get("/t/<room_id>/challenge")
def challenge(room_id: str) -> str:
    """The link holds the seed, so there is none until the game is over, and none in a room."""
    room = seated(room_id)
    setup = room.round.plan.setup
    if not (
        isinstance(setup, GemsSetup) and room.round.over and options.can_challenge(room, setup)
    ):
        abort(404)
    fields = options.challenge(room.round.plan, setup, room.round.games[0])
    link = sites()[0].url + url_for(".accept", **fields)  # type: ignore[arg-type]
    return render_template("games/gems/challenge.html", room=room, link=link)


@bp.get("/gems/challenge")
def accept() -> str:
    fields = forms.remembered(request.args)
    fields["length"] = "clock" if "minutes" in fields else "moves"
    plan = options.read_plan(fields, IN_TURNS)
    if plan.to_beat is None:
        raise forms.malformed()
    return render_template("games/gems/accept.html", plan=plan, fields=fields)
