"""The least of a browser: a cookie, a keep-alive connection and an event stream."""

import asyncio
import re
from typing import NamedTuple
from urllib.parse import urlencode

from bench.load.wire import HOST, Link, Screen

MESSAGE = b'<div id="game"'  # how each begins
ROOT = re.compile(rb'version="(\d+)" \S+ data-game="(\w*)"(?: data-step="(\d+)")?( data-over)?')
NOTICE = re.compile(rb'hx-target="#notice"[^>]*>\s*<p>(.*?)</p>')


class Failed(Exception):
    """The server didn't do what was asked, so the figures would mean nothing."""


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    def find(self, pattern: str) -> str:
        if found := re.search(pattern, self.body.decode()):
            return found[1]
        raise Failed(f"A page has no {pattern}")


class Requests(Link):
    """One request at a time. Every reply but a stream states its length."""

    reply: asyncio.Future[Reply]

    def send(self, request: bytes) -> asyncio.Future[Reply]:
        self.reply = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self.reply

    def read(self) -> None:
        if (end := self.inbox.find(b"\r\n\r\n")) < 0:
            return
        status, *lines = self.inbox[:end].decode().split("\r\n")
        headers = {name.lower(): value for name, _, value in (h.partition(": ") for h in lines)}
        if len(self.inbox) >= end + 4 + int(headers.get("content-length", 0)):
            self.reply.set_result(Reply(int(status[9:12]), headers, bytes(self.inbox[end + 4 :])))
            self.inbox.clear()

    def connection_lost(self, error: Exception | None) -> None:
        if not self.reply.done():
            self.reply.set_exception(Failed("The server hung up without a reply."))


class Stream(Screen):
    """Reads only the root of the newest whole message, and keeps its gems if asked to."""

    def __init__(self, keeps_board: bool) -> None:
        super().__init__()
        self.keeps_board, self.board = keeps_board, b""

    def read(self) -> None:
        inbox = self.inbox
        if (end := inbox.rfind(b"\n\n")) < 0:
            return
        if self.keeps_board and (cell := inbox.rfind(b"data-gem=", 0, end)) >= 0:
            self.board = bytes(inbox[inbox.rfind(MESSAGE, 0, cell) : end])
        if (start := inbox.rfind(MESSAGE, 0, end)) >= 0:  # or it is a heartbeat
            root = ROOT.search(inbox, start)
            assert root is not None
            self.game, self.over = root[2].decode(), bool(root[4])
            self.step, self.version = int(root[3] or -1), int(root[1])
            self.shown()
        del inbox[: end + 2]


class Browser:
    def __init__(self, port: int) -> None:
        self.port, self.cookie, self.token = port, "", ""
        self.link: Requests | None = None

    async def visit(self, path: str) -> Reply:
        """Get a page, and keep the token that its forms carry."""
        page = await self.get(path)
        self.token = page.find(r'name="csrf_token" value="(.*?)"')
        return page

    async def get(self, path: str) -> Reply:
        return await self._ask(self._head("GET", path) + "\r\n")

    async def post(self, path: str, **fields: object) -> Reply:
        """Send a form as htmx does."""
        body = urlencode({"csrf_token": self.token, **fields})
        return await self._ask(
            f"{self._head('POST', path)}HX-Request: true\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}"
        )

    async def watch(self, path: str, keeps_board: bool = False) -> Stream:
        stream = await Stream(keeps_board).connect(self.port)
        head = self._head("GET", f"{path}?stream")
        stream.transport.write(f"{head}Accept: text/event-stream\r\n\r\n".encode())
        return stream

    def _head(self, method: str, path: str) -> str:
        return (
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
            f"Accept-Language: ca\r\nCookie: {self.cookie}\r\n"
        )

    async def _ask(self, request: str) -> Reply:
        if self.link is None or self.link.transport.is_closing():
            self.link = await Requests().connect(self.port)
        reply = await self.link.send(request.encode())
        if cookie := reply.headers.get("set-cookie"):
            self.cookie = cookie.partition(";")[0]
        notice = NOTICE.search(reply.body[-1000:])  # a refused move still gets a 200
        if reply.status >= 400 or notice:
            why = notice[1].decode() if notice else f"status {reply.status}"
            raise Failed(f"{request.partition(' HTTP')[0]}: {why}")
        return reply
