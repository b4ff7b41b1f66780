"""Answers with a table's screen: as a page, as an htmx reply, or as a stream."""

from functools import partial
from typing import Any

from flask import Response, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.model import Table
from webapp.screens.compose import compose
from webapp.screens.parts import Screen, View, Viewer
from webapp.screens.stream import Feed
from webapp.views.context import current_person, from_htmx, go_to, limits, painter, sites, tables
from webapp.web import language
from webapp.web.limits import ALL_STREAMS, OverLimit

PAGES: dict[View, str] = {"play": "play.page", "wall": "room.wall", "desk": "controls.page"}


def show(table: Table, view: View) -> ResponseReturnValue:
    """The screen as a page or, at the same address, as the stream that keeps it up to date."""
    who = viewer(view, request.args.get("selected", ""), "hint" in request.args)
    screen = compose(table, who)  # refuses an outsider while there is still a status to send
    if "stream" in request.args:
        return _stream(Feed(tables(), painter(), table.id, who))
    html = paint(screen, who)
    if from_htmx():
        return html
    if table.room and not limits().streams.has_room(who.person):  # a script can't see a 429
        flash(language._(ALL_STREAMS))
    return render_template("screens/page.html", table=table, viewer=who, screen=screen, html=html)


def reply(
    table: Table, notice: str = "", selected: str = "", hint: bool = False
) -> ResponseReturnValue:
    """What follows a POST: the screen that sent it, brought up to date."""
    playing = request.blueprint == "play" and table.seat_of(current_person())
    usual: View = "play" if playing else "desk"
    view = next((view for view in PAGES if view == request.form.get("view")), usual)
    who = viewer(view, selected, hint)
    screen = compose(table, who)
    if not from_htmx():
        wishes = {"selected": who.selected, "python": int(who.python), "hint": int(who.hint)}
        query: dict[str, Any] = {name: wish for name, wish in wishes.items() if wish}
        return go_to(url_for(PAGES[view], table_id=table.id, **query))
    return render_template("screens/reply.html", html=paint(screen, who), notice=notice)


def paint(screen: Screen, who: Viewer) -> Markup:
    """For htmx, without what the page that is asking has already."""
    same_game = from_htmx() and request.values.get("game") == screen.root.game_id
    return painter().html(screen, who.language, screen.fixed if same_game else {})


def viewer(view: View, selected: str = "", hint: bool = False) -> Viewer:
    addresses = () if view in ("play", "steps") else sites()
    python = bool(request.values.get("python"))
    spoken = language.current.get()
    return Viewer(current_person(), view, spoken, selected[:5], addresses, python, hint)


def _stream(feed: Feed) -> Response:
    streams = limits().streams
    if not streams.has_room(feed.viewer.person):
        raise OverLimit(ALL_STREAMS)
    streams.add(feed)
    response = Response(iter(feed), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"
    if adopt := request.environ.get("serps.adopt"):  # our own server sends the events itself
        adopt(feed, partial(streams.remove, feed))
    else:
        response.call_on_close(partial(streams.remove, feed))
    return response
