"""Replies that are the same for a plain form and for htmx."""

import io

from flask import Response, redirect, request, send_file
from werkzeug import Response as Redirect


def from_htmx() -> bool:
    return "HX-Request" in request.headers


def download(content: bytes, filename: str, mimetype: str) -> Response:
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=filename)


def go_to(path: str) -> Redirect:
    """Send the browser to another page, whether a form or htmx asked."""
    if from_htmx():
        return Response(status=200, headers={"HX-Redirect": path})
    return redirect(path, 303)
