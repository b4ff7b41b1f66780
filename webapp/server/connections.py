"""Looks after the server's connections, so that dead and idle ones never crowd out the rest."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer
from gevent.socket import wait_read

from webapp.server.pumps import Feed, Outlet, Pumps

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
        """`room` is for connections that aren't streams. Any more wait to be accepted."""
        self.connections = Pool(room)
        self.patience, self.spare = patience, room // 2
        self.pumps = Pumps(app.extensions["rooms"].hub, patience)
        super().__init__(
            listener, app, spawn=self.connections, log=None, error_log=None, handler_class=Handler
        )
        # Or gevent would ask DNS for it, and wait long where the router has no internet.
        self.environ["SERVER_NAME"] = listener.getsockname()[0]

    def handle(self, sock: Any, address: Any) -> None:
        sock.settimeout(self.patience)
        with suppress(OSError):  # the other end has gone, which is no news
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
            super().handle(sock, address)

    def await_request(self, sock: socket.socket, address: Any) -> None:
        with sock, suppress(OSError):
            wait_read(sock.fileno(), self.patience)
            self.handle(sock, address)


class Handler(WSGIHandler):
    """Handles one request, and then lets go: a school's idle connections cost little that way."""

    server: Server
    adopted: tuple[Feed, Callable[[], None]] | None = None

    def get_environ(self) -> Any:
        environ = super().get_environ()
        environ["serps.abandoned"] = self._abandoned
        if self.command == "GET" and self.request_version == "HTTP/1.1":
            environ["serps.adopt"] = self._adopt
        return environ

    def _abandoned(self) -> bool:
        """Say whether the browser has hung up, as it does when a page is reloaded or left."""
        self.socket.settimeout(0)
        try:
            return not self.socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        finally:
            self.socket.settimeout(self.server.patience)

    def _adopt(self, feed: Feed, on_close: Callable[[], None]) -> None:
        """Follow the view's reply with this feed, for as long as the feed lasts."""
        self.adopted = feed, on_close

    def process_result(self) -> None:
        if self.adopted is None:
            return super().process_result()
        feed, on_close = self.adopted
        try:
            self.write(feed.take())
            self.server.pumps.add(Outlet(self._take_socket(), feed, on_close))
        except BaseException:
            on_close()
            raise
        self.close_connection = True
        return None

    def handle_one_request(self) -> Any:
        outcome = super().handle_one_request()
        if outcome is not True or self._next_has_begun():
            return outcome
        self.server.connections.spawn(
            self.server.await_request, self._take_socket(), self.client_address
        )
        return None

    def _next_has_begun(self) -> bool:
        self.socket.settimeout(0)
        begun = bool(self.rfile.peek(1))
        self.socket.settimeout(self.server.patience)
        return begun

    def _take_socket(self) -> socket.socket:
        """Take the connection away from gevent's handler, so that the handler can be freed.

        A handler kept for each idle connection and stream would add half to a school's memory:
        see docs/speed.md.
        """
        taken = socket.socket(self.socket.family, socket.SOCK_STREAM, 0, self.socket.detach())
        taken.setblocking(False)
        return taken

    def start_response(self, status: str, headers: Any, exc_info: Any = None) -> Any:
        crowded = self.server.connections.free_count() < self.server.spare
        # After a bad request, the rest of it could be taken for the next.
        if crowded or status.startswith(("400", "413")):
            headers = [*headers, ("Connection", "close")]
        return super().start_response(status, headers, exc_info)

    def log_request(self) -> None:
        """Log nothing. Otherwise gevent would compose a line even though there is no log."""

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, TimeoutError | ConnectionError):
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except OSError:  # it stopped halfway, for which gevent would print a traceback
            return False
