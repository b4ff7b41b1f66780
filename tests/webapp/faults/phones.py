"""Someone who reaches the real server through a socket."""

import re
import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.webapp.visitors import HTMX, notice_in


class Phone:
    def __init__(self, port, first_page="/"):
        self.port, self.cookie = port, ""
        self.token = re.search(r'name="csrf_token" value="(.*?)"', self.ask(first_page).text)[1]

    def ask(self, path, body=None, headers=()):
        headers = {"Cookie": self.cookie, "Accept-Language": "en", **dict(headers)}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            reply = connection.getresponse()
            reply.text = reply.read().decode()
        self.cookie = reply.getheader("Set-Cookie", self.cookie).split(";")[0]
        return reply

    def post(self, path, fields=(), headers=()):
        body = urlencode({"csrf_token": self.token, **dict(fields)})
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.ask(path, body, form | dict(headers))

    def open(self, path, fields=()):
        """Starts a game or a room, and gives its room's address."""
        return "/t/" + self.post(path, fields).getheader("Location").split("/")[2]

    def join_link(self, address):
        return re.search(r"/j/\w{5}", self.ask(f"{address}/invite").text)[0]

    def join(self, host, address, name):
        assert self.post(host.join_link(address), {"name": name}).status == 303

    def turn(self, address):
        return dict(re.findall(r'name="(game|turn)" value="(.*?)"', self.ask(address).text))

    def command(self, address, path, **fields):
        """Presses one of the host's buttons. A refusal fails the test."""
        return accepted(self.post(f"{address}/{path}", fields, HTMX))

    def roll(self, address, turn):
        return accepted(self.try_roll(address, turn))

    def try_roll(self, address, turn):
        return self.post(f"{address}/moves", turn | {"move": "roll"}, HTMX)

    def stream(self, path, buffer=None):
        """A socket with a stream under way. It reads nothing more by itself."""
        line = socket.socket()
        if buffer:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
        line.settimeout(20)
        line.connect(("127.0.0.1", self.port))
        head = f"GET {path}?stream HTTP/1.1\r\nHost: class.test\r\nCookie: {self.cookie}\r\n\r\n"
        line.sendall(head.encode())
        assert line.recv(12) == b"HTTP/1.1 200"
        return line


def accepted(reply):
    assert (reply.status, notice_in(reply.text)) == (200, ""), notice_in(reply.text)
    return reply


def until(condition):
    """Waits for something that must happen. The limit only turns a hang into a failure."""
    for _ in range(1000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")
