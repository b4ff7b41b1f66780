"""Turns every refusal and failure into a message in the visitor's language."""

from contextlib import suppress

from flask import Flask, Response, flash, make_response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from core.game import Refused
from webapp.model import NoSuchRoom, Withheld
from webapp.screens.feed import GONE
from webapp.store.faults import Fault
from webapp.views import screen
from webapp.views.context import rooms
from webapp.web.language import N_, _, explain
from webapp.web.limits import OverLimit
from webapp.web.replies import from_htmx

MESSAGES = {
    403: N_("This page isn't yours to open."),
    404: N_("There is nothing at this address. Check the link."),
    413: N_("That is too large to send."),
    500: N_("Something went wrong on the server. Your games are saved."),
}


def install(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(NoSuchRoom, _no_such_room)
    app.register_error_handler(Withheld, _withheld)
    app.register_error_handler(OverLimit, lambda error: say(_(error.message), 429))
    app.register_error_handler(Fault, lambda fault: say(_(fault.message), 503))
    app.register_error_handler(CSRFError, _forged)
    app.register_error_handler(HTTPException, _http_error)


def _refused(refusal: Refused) -> ResponseReturnValue:
    """Give the reason, in a room with the screen as it is now. It is no error to click late."""
    room_id = (request.view_args or {}).get("room_id")
    if room_id and request.method == "POST":
        with suppress(NoSuchRoom, Withheld, Fault):
            room = rooms().get(room_id)
            if from_htmx():
                return screen.reply(room, notice=explain(refusal))
            response = screen.reply(room)
            flash(explain(refusal))
            return response
    return say(explain(refusal), 400)


def _no_such_room(error: NoSuchRoom) -> ResponseReturnValue:
    return say(_("This game isn't here. It may belong to another browser, or be deleted."), 404)


def _withheld(error: Withheld) -> Response:
    """Say why, on a page that looks again by itself."""
    response = make_response(say(_(str(error)), 403))
    if from_htmx():
        response.headers["HX-Refresh"] = "true"
    elif request.method == "GET":
        response.headers["Refresh"] = "5"
    return response


def _forged(error: CSRFError) -> ResponseReturnValue:
    return say(_("This page is out of date, or cookies are off. Reload it and try again."), 400)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    unclear = N_("That wasn't understood, so nothing has changed. Please try again.")
    return say(_(MESSAGES.get(status, unclear)), status)


def say(message: str, status: int) -> ResponseReturnValue:
    if request.accept_mimetypes.best == "text/event-stream" and status in (403, 404):
        return Response(GONE, mimetype="text/event-stream")  # a script can't see a stream's status
    if from_htmx():  # only the message area changes, so the board stays
        return render_template("screens/reply.html", notice=message), status
    return render_template("message.html", message=message), status
