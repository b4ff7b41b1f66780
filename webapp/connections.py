"""Looks after the server's connections, so that dead and idle ones never crowd out the rest."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer

MOST = 16_000  # a browser opens up to six
OTHER_FILES = 32  # the database, templates, the terminal
SEND_BUFFER = 64 * 1024  # bytes; left alone, the system keeps megabytes for a stalled phone


def make_room() -> int:
    """Raise the limit on open files, 256 on macOS, and say how many connections fit in it."""
    if sys.platform == "win32":  # where sockets aren't files, and gevent doesn't use `select`
        return MOST
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return MOST
    # macOS says that there is no hard limit, and then refuses more than its own.
    for wanted in MOST + OTHER_FILES, 10_240, 4096, 1024:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            break
    return min(MOST, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - OTHER_FILES)


class Server(WSGIServer):
    def __init__(self, listener: Any, app: Any, room: int, patience: float) -> None:
        self.connections = Pool(room)  # any more wait their turn to be accepted
        self.patience = patience
        self.spare = room // 2
        super().__init__(
            listener, app, spawn=self.connections, log=None, error_log=None, handler_class=Handler
        )

    def handle(self, sock: Any, address: Any) -> None:
        sock.settimeout(self.patience)
        with suppress(OSError):  # the other end has gone, which is no news
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
            super().handle(sock, address)


class Handler(WSGIHandler):
    server: Server

    def get_environ(self) -> Any:
        environ = super().get_environ()
        environ["serps.hang_up"] = _hang_up(gevent.getcurrent())
        return environ

    def start_response(self, status: str, headers: Any, exc_info: Any = None) -> Any:
        crowded = self.server.connections.free_count() < self.server.spare
        # After a bad request, the rest of it could be taken for the next.
        if crowded or status.startswith(("400", "413")):
            headers = [*headers, ("Connection", "close")]
        return super().start_response(status, headers, exc_info)

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, TimeoutError | ConnectionError):
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)

    def _handle_client_error(self, ex: BaseException) -> Any:
        """gevent would print a traceback for a request that stops halfway."""
        if isinstance(ex, OSError):
            return None
        return super()._handle_client_error(ex)  # type: ignore[misc]


def _hang_up(greenlet: Any) -> Callable[[], None]:
    return lambda: greenlet.kill(ConnectionResetError(errno.ECONNRESET, "replaced"), block=False)
