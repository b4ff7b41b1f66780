"""Answers with a room's screen: as a page, as an htmx reply, as a stream or to a poll."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.model import Room
from webapp.screens.feed import Feed
from webapp.screens.viewing import Screen, View, Viewer
from webapp.views.context import limits, polls, repeats, rooms, screens, sites
from webapp.web import language
from webapp.web.delivery import GzipStream
from webapp.web.limits import ALL_STREAMS, OverLimit
from webapp.web.replies import from_htmx, go_to
from webapp.web.visitor import current_person

PAGES: dict[View, str] = {
    "play": "play.page",
    "projector": "hosting.projector",
    "controls": "controls.page",
}


def show(room: Room, view: View, template: str = "", **more: object) -> ResponseReturnValue:
    """Answer with a screen as a page or, at the same address, as the stream that updates it."""
    who = viewer(view, request.args.get("selected", ""), "hint" in request.args)
    # An outsider is refused here, before any stream.
    screen = screens().compose(room, who._replace(afresh="stream" not in request.args))
    rooms().note_shown(room)
    if "stream" in request.args:
        return _poll(room, who) if "poll" in request.args else _stream(room, who)
    html = paint(screen, who)
    if from_htmx():
        return html
    if room.is_shared and not limits().streams.has_room(who.person):  # a script can't see a 429
        flash(language._(ALL_STREAMS))
    more |= {"room": room, "viewer": who, "screen": screen, "html": html}
    return render_template(template or screens().kind_at(room).template, **more)


def reply(
    room: Room, notice: str = "", selected: str = "", hint: bool = False
) -> ResponseReturnValue:
    """Answer a POST with the screen that sent it, brought up to date."""
    playing = request.blueprint == "play" and room.seat_of(current_person())
    usual: View = "play" if playing else "controls"
    view = next((view for view in PAGES if view == request.form.get("view")), usual)
    who = viewer(view, selected, hint)
    screen = screens().compose(room, who)
    if not from_htmx():
        wishes = {"selected": who.selected, "python": int(who.python), "hint": int(who.hint)}
        query: dict[str, Any] = {name: wish for name, wish in wishes.items() if wish}
        return go_to(url_for(PAGES[view], room_id=room.id, **query))
    if not (notice or selected or hint):  # which would have to be shown again
        repeats().note_done()
    for feed in limits().streams.of(who.person, room.id):
        if feed.viewer.view == view:
            feed.note_reply(room.version)
    return render_template("screens/reply.html", html=paint(screen, who), notice=notice)


def back_to(room: Room) -> ResponseReturnValue:
    """Send the host back to the screen that they left for a page of options."""
    view: View = "controls" if request.values.get("back") == "controls" else "projector"
    return go_to(url_for(PAGES[view], room_id=room.id))


def answer_a_repeat() -> ResponseReturnValue | None:
    """Answer, before any view, a request that has been carried out already. It is no error."""
    room_id = (request.view_args or {}).get("room_id")
    if room_id and request.method == "POST" and repeats().is_done():
        return reply(rooms().get(room_id))
    return None


def paint(screen: Screen, who: Viewer) -> Markup:
    """Draw a screen. For htmx, leave out what the page that is asking has already."""
    shown = screen.fixed_in(request.values.get("game", "")) if from_htmx() else {}
    return screens().html(screen, who.language, shown)


def viewer(view: View, selected: str = "", hint: bool = False) -> Viewer:
    addresses = () if view in ("play", "steps") else sites()
    python = bool(request.values.get("python"))
    person, spoken = current_person(), language.current.get()
    return Viewer(person, view, spoken, selected[:5], addresses, python, hint)


def _stream(room: Room, who: Viewer) -> Response:
    gzip = request.accept_encodings["gzip"]
    feed, on_close = _open_feed(room, who, GzipStream().compress if gzip else bytes)
    headers = {"X-Accel-Buffering": "no"} | ({"Content-Encoding": "gzip"} if gzip else {})
    if adopt := request.environ.get("serps.adopt"):  # the seam of `server.pumps`
        adopt(feed, on_close)
        return Response(iter(()), headers=headers, mimetype="text/event-stream")
    response = Response(iter(feed), headers=headers, mimetype="text/event-stream")
    response.call_on_close(on_close)
    return response


def _poll(room: Room, who: Viewer) -> Response:
    """Answer with a stream that ends after one event, which no proxy holds back."""
    kept = polls().redeem(request.args["poll"], room.id, who)
    feed, on_close = (kept.feed, kept.on_close) if kept else _open_feed(room, who, bytes)
    return Response(polls().answer(feed, on_close), mimetype="text/event-stream")


def _open_feed(
    room: Room, who: Viewer, encode: Callable[[bytes], bytes]
) -> tuple[Feed, Callable[[], None]]:
    """Return a new feed, and what to call when it closes."""
    streams = limits().streams
    polls().close_forgotten()
    if not streams.has_room(who.person):
        raise OverLimit(ALL_STREAMS)
    feed = Feed(rooms(), screens(), room.id, who, encode)
    streams.add(who.person, room.id, feed)
    return feed, partial(streams.remove, who.person, room.id, feed)
