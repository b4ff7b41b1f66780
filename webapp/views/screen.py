"""Answers with a table's screen: as a page, as an htmx reply, or as a stream."""

from functools import partial
from typing import Any

from flask import Response, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.model import Table
from webapp.screens.feed import Feed
from webapp.screens.viewing import Screen, View, Viewer
from webapp.store import tables as store
from webapp.views.context import kind_at, limits, repeats, screens, sites, tables
from webapp.web import language
from webapp.web.delivery import GzipStream
from webapp.web.limits import ALL_STREAMS, OverLimit
from webapp.web.replies import from_htmx, go_to
from webapp.web.visitor import current_person

PAGES: dict[View, str] = {"play": "play.page", "wall": "room.wall", "desk": "controls.page"}


def show(
    table: Table, view: View, template: str = "screens/page.html", **more: object
) -> ResponseReturnValue:
    """The screen as a page or, at the same address, as the stream that keeps it up to date."""
    who = viewer(view, request.args.get("selected", ""), "hint" in request.args)
    # A page is drawn afresh, for its clocks. An outsider is refused here, before any stream.
    screen = screens().compose(table, who, afresh="stream" not in request.args)
    tables().note_shown(table)
    if "stream" in request.args:
        return _stream(table, who)
    html = paint(screen, who)
    if from_htmx():
        return html
    if table.room and not limits().streams.has_room(who.person):  # a script can't see a 429
        flash(language._(ALL_STREAMS))
    more |= {"table": table, "viewer": who, "screen": screen, "html": html}
    if activity := screens().activity_at(table):
        return render_template(activity.template, **more)
    return render_template(template, about=kind_at(table).about, **more)


def reply(
    table: Table, notice: str = "", selected: str = "", hint: bool = False
) -> ResponseReturnValue:
    """What follows a POST: the screen that sent it, brought up to date."""
    playing = request.blueprint == "play" and table.seat_of(current_person())
    usual: View = "play" if playing else "desk"
    view = next((view for view in PAGES if view == request.form.get("view")), usual)
    who = viewer(view, selected, hint)
    screen = screens().compose(table, who)
    if not from_htmx():
        wishes = {"selected": who.selected, "python": int(who.python), "hint": int(who.hint)}
        query: dict[str, Any] = {name: wish for name, wish in wishes.items() if wish}
        return go_to(url_for(PAGES[view], table_id=table.id, **query))
    if not (notice or selected or hint):  # which would have to be shown again
        repeats().note_done()
    for feed in limits().streams.of(who.person, table.id):
        if feed.viewer.view == view:
            feed.note_reply(table.version)
    return render_template("screens/reply.html", html=paint(screen, who), notice=notice)


def answer_a_repeat() -> ResponseReturnValue | None:
    """Before any view: what has been done isn't done again, and is no error."""
    table_id = (request.view_args or {}).get("table_id")
    if table_id and request.method == "POST" and repeats().is_done():
        return reply(tables().get(table_id))
    return None


def paint(screen: Screen, who: Viewer) -> Markup:
    """For htmx, without what the page that is asking has already."""
    shown = screen.fixed_in(request.values.get("game", "")) if from_htmx() else {}
    return screens().html(screen, who.language, shown)


def viewer(view: View, selected: str = "", hint: bool = False) -> Viewer:
    addresses = () if view in ("play", "steps") else sites()
    python = bool(request.values.get("python"))
    person, spoken = current_person(), language.current.get()
    classes = tuple(store.classes(tables().db, person).items()) if view == "wall" else ()
    return Viewer(person, view, spoken, selected[:5], addresses, python, hint, classes)


def _stream(table: Table, who: Viewer) -> Response:
    streams, gzip = limits().streams, request.accept_encodings["gzip"]
    if not streams.has_room(who.person):
        raise OverLimit(ALL_STREAMS)
    feed = Feed(tables(), screens(), table.id, who, GzipStream().compress if gzip else bytes)
    streams.add(who.person, table.id, feed)
    on_close = partial(streams.remove, who.person, table.id, feed)
    headers = {"X-Accel-Buffering": "no"} | ({"Content-Encoding": "gzip"} if gzip else {})
    if adopt := request.environ.get("serps.adopt"):  # the seam of `server.pumps`
        adopt(feed, on_close)
        return Response(iter(()), headers=headers, mimetype="text/event-stream")
    response = Response(iter(feed), headers=headers, mimetype="text/event-stream")
    response.call_on_close(on_close)
    return response
