"""A SOCKS5 proxy on loopback that knows one host, class.test, and refuses every other.

A browser behind it sees an insecure origin, as a phone on a classroom's network does, and can't
call its makers.
"""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

NO_PASSWORD = b"\x05\x00"
CONNECT_BY_NAME = b"\x05\x01\x00\x03"
GRANTED, REFUSED = (bytes([5, answer, 0, 1]) + bytes(6) for answer in (0, 2))


class _Handler(StreamRequestHandler):
    def handle(self):
        with suppress(OSError, IndexError):  # browsers hang up at any point
            if (port := self._port_wanted()) is None:
                self.wfile.write(REFUSED)
                return
            with socket.create_connection(("127.0.0.1", port)) as server:
                self.wfile.write(GRANTED)
                threading.Thread(target=_copy, args=(server, self.request), daemon=True).start()
                _copy(self.request, server)

    def _port_wanted(self):
        read = self.rfile.read
        read(read(2)[1])  # the ways in which it offers to log in
        self.wfile.write(NO_PASSWORD)
        if read(4) != CONNECT_BY_NAME:
            return None
        host, port = read(read(1)[0]), int.from_bytes(read(2))
        return port if host == b"class.test" else None


def _copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


@contextmanager
def proxy():
    """Gives its port."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_address[1]
        server.shutdown()
