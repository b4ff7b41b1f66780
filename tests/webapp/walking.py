"""Asks for every address that the app has, so that a new route is tested without being named."""

import io
import zipfile
from itertools import product

from werkzeug.routing import BuildError, ValidationError

from tests.webapp.visitors import text_of

# These would sign the visitor out, or take away what the other routes are tried on.
UNDOING = {"me.leave", "home.delete", "controls.delete", "packs.delete", "packs.remove"}
UNDOING |= {"shelf.delete"}


def walk(visitor, ids, queries=("",), fields=None):
    """Yield each endpoint with each of its replies. With `fields`, they are posted too.

    `ids` lists the values for each name in an address. A route with another name is left out.
    """
    addresses = visitor.app.url_map.bind("")
    for rule in visitor.app.url_map.iter_rules():
        if rule.endpoint in UNDOING or not rule.arguments <= ids.keys():
            continue
        names = sorted(rule.arguments)
        for values in product(*(ids[name] for name in names)):
            try:
                path = addresses.build(rule.endpoint, dict(zip(names, values, strict=True)))
            except (BuildError, ValidationError, ValueError):
                continue  # the route takes other values under that name
            replies = []
            if "GET" in rule.methods:
                replies += [visitor.get(f"{path}?{query}") for query in queries]
            if "POST" in rule.methods and fields is not None:
                replies.append(visitor.post(path, fields))
            for reply in replies:
                assert reply.status_code < 500, path
                yield rule.endpoint, _read(visitor, reply)


def _read(visitor, reply):
    """Return a reply's text: the page it leads to, a stream's first event, or a zip's files."""
    if reply.location:
        return visitor.read(reply.location)
    if reply.mimetype == "text/event-stream":
        with reply:
            return next(reply.iter_encoded()).decode()
    if reply.mimetype == "application/zip":
        with zipfile.ZipFile(io.BytesIO(reply.data)) as archive:
            return b"".join(map(archive.read, archive.namelist())).decode(errors="replace")
    return text_of(reply) if reply.mimetype.startswith("text/") else reply.data.decode("latin-1")
