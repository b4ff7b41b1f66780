"""Serves pictures, and gives every template what `questions/text.html` needs."""

from flask import Blueprint, Response, abort, request

from core.questions import markup
from webapp.questions.showing import texts
from webapp.store import pictures
from webapp.views.context import rooms
from webapp.web.visitor import current_person

bp = Blueprint("showing", __name__)
bp.add_app_template_filter(texts.prepared)
bp.add_app_template_filter(texts.unbroken)
bp.add_app_template_filter(texts.undrawn)
bp.add_app_template_filter(markup.plain)


@bp.get("/pictures/<digest>.webp")
def picture(digest: str) -> Response:
    """A screen that only watches is nobody's, so it shows the key of its link."""
    watch_key = request.args.get("watch", "")
    content = pictures.seen_by(rooms().db, current_person(), digest, watch_key) or abort(404)
    kept = "private, max-age=31536000, immutable"
    return Response(content, mimetype="image/webp", headers={"Cache-Control": kept})
