"""How replies travel: security headers, compression, and static files that stay cached."""

import gzip
import hashlib
import zlib
from functools import cache, lru_cache

from flask import Flask, Response, abort, request

from webapp.web import folders

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
# For a script named *.worker.js, which runs users' code. It has no network and starts no other
# worker: it can run only what the page hands to it.
CONFINED = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; worker-src 'none'"
FOR_EVER = "public, max-age=31536000, immutable"
# Stated here because Windows' registry can give `.js` the wrong type.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
WORTH_COMPRESSING = 1400  # bytes: about one packet
LEVEL = 6  # of compression: at 4 a stream is half as large again, and 9 gains little
GZIP_HEADER = gzip.compress(b"", mtime=0)[:10]
RECALLED = 8000  # bytes of a stream, at the least, that its next piece can point back to
# Most of a class is sent the very same update, so the latest few are remembered at each stage.
SHARED = 64


class GzipStream:
    """Compresses an endless reply, piece by piece.

    An update is much like the one before, so it shrinks to little more than what has changed.
    Each piece gets a new compressor that is told what came before: one that was kept would
    hold on to 260 KB for every screen.
    """

    def __init__(self) -> None:
        self._sent = b""

    def compress(self, piece: bytes) -> bytes:
        header = b"" if self._sent else GZIP_HEADER
        packed, self._sent = _deflate(self._sent, piece)
        return header + packed


@lru_cache(SHARED)
def _deflate(sent: bytes, piece: bytes) -> tuple[bytes, bytes]:
    """The piece, compressed, and what the next one can point back to."""
    packer = zlib.compressobj(LEVEL, wbits=-zlib.MAX_WBITS, zdict=sent)
    packed = packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH)
    return packed, (sent + piece)[-max(len(piece), RECALLED) :]


def install(app: Flask) -> None:
    # The address holds a digest of all the files, so browsers may keep them for ever.
    digest = hashlib.sha256(b"".join(_static_files().values())).hexdigest()[:8]
    app.add_url_rule("/static/<version>/<path:filename>", "static", _static)
    app.jinja_env.globals["static"] = lambda filename: f"/static/{digest}/{filename}"
    app.after_request(_finish)


@cache
def _static_files() -> dict[str, bytes]:
    root = folders.resource("static")
    paths = sorted(path for path in root.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def _compressed(filename: str) -> bytes:
    return gzip.compress(_static_files()[filename])


def _static(version: str, filename: str) -> Response:
    if filename not in _static_files():
        abort(404)
    response = Response(_static_files()[filename], mimetype=TYPES[filename[filename.rindex(".") :]])
    if request.accept_encodings["gzip"]:
        response.set_data(_compressed(filename))
        response.content_encoding = "gzip"
    response.headers["Cache-Control"] = FOR_EVER
    response.vary.add("Accept-Encoding")
    return response


def _finish(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = (
        CONFINED if request.path.endswith(".worker.js") else POLICY
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    # Pages are never kept, so that the Back button shows a game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    if (
        response.mimetype in ("text/html", "application/json", "text/event-stream")
        and not response.direct_passthrough
        and (response.content_length or 0) > WORTH_COMPRESSING
        and request.accept_encodings["gzip"]
    ):
        response.set_data(gzip.compress(response.get_data(), LEVEL))
        response.content_encoding = "gzip"
    return response
