"""The routes of a heat's show: its beats, the host's buttons, and each pupil's replays."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from core.bots.heats import Records
from webapp.course.bots import replays
from webapp.course.bots.replays import Contender
from webapp.course.tournament import activity, entering, naming, programme
from webapp.course.tournament.activity import Tournament, tournament_in
from webapp.model import Room
from webapp.server import slow
from webapp.views import screen
from webapp.views.context import hosted, rooms, seated
from webapp.web import forms
from webapp.web.language import _
from webapp.web.visitor import current_person

bp = Blueprint("show", __name__, url_prefix="/t/<room_id>/show")


@bp.post("/beat")
def beat(room_id: str) -> ResponseReturnValue:
    """Go on from the beat that the page names, so that two pages make the show no quicker."""
    hosted(room_id)
    rooms().change(room_id, _after, request.form.get("cue", ""))
    return "", 204


@bp.post("/skip")
def skip(room_id: str) -> ResponseReturnValue:
    hosted(room_id)
    return screen.reply(rooms().change(room_id, _skipped, request.form.get("scene", "")))


@bp.post("/pause")
def pause(room_id: str) -> ResponseReturnValue:
    hosted(room_id)
    return screen.reply(rooms().change(room_id, _paused, forms.switch(request.form, "paused")))


@bp.post("/code")
def code(room_id: str) -> ResponseReturnValue:
    """Put a pupil's bot on the projector in place of the podium or, with no seat, take it off."""
    room, form = hosted(room_id), request.form
    seat = forms.number(form, "seat", 0, len(room.seats) - 1) if form.get("seat") else None
    entering.code_of(rooms().db, room, tournament_in(room), seat)  # ready before the projector asks
    return screen.reply(rooms().change(room_id, _with_code, seat))


@bp.get("/<heat_id>/<any(best, worst):which>")
def replay(room_id: str, heat_id: str, which: str) -> str:
    room = seated(room_id)
    held = next((it for it in activity.held_in(rooms().db, room) if it.id == heat_id), None)
    seat = room.seat_of(current_person())
    entrant = held.entrant_at(room, seat) if held and seat else None
    if not (held and held.over) or entrant is None:
        abort(404)
    records = activity.records_of(rooms().db, room, held)
    return render_template(
        "course/tournament/replay.html",
        room=room,
        held=held,
        which=which,
        replay=slow.run(_replay, room, held, entrant, records, which),
    )


def _after(room: Room, cue: str) -> Room:
    held = tournament_in(room)
    if cue != held.cue or held.show.paused or held.over:
        return room
    records = activity.records_of(rooms().db, room, held)
    return programme.with_show(room, programme.after(held.show, held.heat, records))


def _skipped(room: Room, scene: str) -> Room:
    held = tournament_in(room)
    if scene != held.scene or held.heat.waiting:
        return room
    return programme.with_show(room, programme.skipped(held.show, held.heat))


def _paused(room: Room, paused: bool) -> Room:
    held = tournament_in(room)
    return programme.with_show(room, replace(held.show, paused=paused and not held.over))


def _with_code(room: Room, seat: int | None) -> Room:
    held = tournament_in(room)
    return programme.with_show(room, replace(held.show, code_of=seat if held.over else None))


def _replay(room: Room, held: Tournament, entrant: int, records: Records, which: str) -> Markup:
    best, worst = held.heat.best_and_worst(entrant, records)
    game = best if which == "best" else worst
    named = {it.entrant for it in naming.winners(held.heat.standings)}

    def contender(player: int) -> Contender:
        if player == entrant:
            return Contender(_("Your bot"))
        bot = naming.bot_of(room, held, player) if player in named else naming.mystery()
        return Contender(bot.name, bot.face)

    return replays.html_of(held.heat.steps(game), [contender(it) for it in game.entrants])
