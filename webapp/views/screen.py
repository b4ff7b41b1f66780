"""Answers with a table's screen: as a page, as an htmx reply, or as a stream."""

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp import language
from webapp.model import Table
from webapp.screens.compose import compose
from webapp.screens.parts import View, Viewer
from webapp.screens.stream import updates
from webapp.views.context import current_person, from_htmx, go_to, hall, painter


def viewer(view: View, selected: str = "") -> Viewer:
    return Viewer(current_person(), view, language.current.get(), selected[:5])


def page(table: Table, who: Viewer, stream: str) -> str:
    screen = compose(table, who)
    html = painter().paint(screen, who.language, shown={})
    return render_template(
        "screen/page.html", table=table, viewer=who, screen=screen, html=html, stream=stream
    )


def reply(table: Table, notice: str = "", selected: str = "") -> ResponseReturnValue:
    """What follows a POST: the screen that sent it, brought up to date."""
    who = viewer("play", selected)
    screen = compose(table, who)
    if not from_htmx():
        return go_to(url_for("play.page", table_id=table.id, selected=who.selected or None))
    same_game = request.form.get("game") == screen.game_id
    shown = {slot: part for slot, part in screen.parts.items() if part.fixed and same_game}
    html = painter().paint(screen, who.language, shown)
    return render_template("screen/reply.html", html=html, notice=notice)


def stream(table: Table, who: Viewer) -> Response:
    compose(table, who)  # refuses an outsider while there is still a status to send
    return Response(
        updates(hall(), painter(), table.id, who),
        mimetype="text/event-stream",
        headers={"X-Accel-Buffering": "no"},
    )
