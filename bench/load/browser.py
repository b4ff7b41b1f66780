"""The least of a browser: a cookie, a keep-alive connection, gzip and an event stream."""

import asyncio
import io
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from bench.load import markup
from bench.load.response import Response
from bench.load.screen import Screen, State
from bench.load.wire import HOST, Failed, Link, patiently

NAMED_EVENT = re.compile(rb"\s*event: ?(\w+)")


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes  # inflated
    asked_at: float
    arrived_at: float

    def find(self, pattern: str) -> str:
        if found := re.search(pattern, self.body.decode()):
            return found[1]
        raise Failed(f"A page has no {pattern}")


class Requests(Link):
    """One request at a time."""

    def send(self, request: bytes) -> asyncio.Future[Reply]:
        self._reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._response = Response()
        self._asked_at = time.perf_counter()
        self.transport.write(request)
        return self._reply

    def read(self, data: bytes, at: float) -> None:
        response = self._response
        response.feed(data)
        if response.complete:
            if response.headers.get("connection") == "close":
                self.transport.close()
            body = bytes(response.body)
            self._reply.set_result(
                Reply(response.status, response.headers, body, self._asked_at, at)
            )

    def fail(self, failure: Failed) -> None:
        if not self._reply.done():
            self._reply.set_exception(failure)


class Stream(Screen):
    """A live page. Of each update it reads the root, and it keeps the newest that has gems."""

    def __init__(self) -> None:
        super().__init__()
        self.board = b""
        self._board_version = -1
        self._response = Response()

    def read(self, data: bytes, at: float) -> None:
        response = self._response
        response.feed(data)
        if response.status not in (0, 200):
            raise Failed(f"a stream with status {response.status}")
        while (end := response.body.find(b"\n\n")) >= 0:
            event = bytes(response.body[:end])
            del response.body[: end + 2]
            if not ((name := NAMED_EVENT.match(event)) and name[1] == b"heartbeat"):
                self.swap(event, at)

    def swap(self, html: bytes, at: float) -> State:
        """Take an update, from the stream or from a reply."""
        state = markup.state_in(html, at)
        if state.version > self._board_version and markup.has_gems(html):
            self.board, self._board_version = html, state.version
        self.show(state)
        return state


class Browser:
    def __init__(self, port: int) -> None:
        self.port, self.cookie, self.token = port, "", ""
        self.link: Requests | None = None
        self.opened: list[Link] = []  # every connection so far

    async def visit(self, path: str) -> Reply:
        """Get a page, and keep the token that its forms carry."""
        page = await self.get(path)
        self.token = page.find(r'name="csrf_token"\s+value="(.*?)"')
        return page

    async def get(self, path: str) -> Reply:
        return await self._ask(self._head("GET", path) + "\r\n")

    async def post(self, path: str, **fields: object) -> Reply:
        """Send a form as htmx does."""
        return await self.post_unescaped(path, urlencode(fields))

    async def post_unescaped(self, path: str, fields: str) -> Reply:
        body = f"csrf_token={self.token}&{fields}".encode()
        return await self._post(path, "application/x-www-form-urlencoded", body)

    async def upload(
        self, path: str, field: str, filename: str, content: bytes, **fields: str
    ) -> Reply:
        file = FileStorage(io.BytesIO(content), filename)
        boundary, body = encode_multipart({"csrf_token": self.token, field: file, **fields})
        return await self._post(path, f"multipart/form-data; boundary={boundary}", body)

    async def watch(self, path: str) -> Stream:
        """Open a page's stream, and wait for its first state."""
        stream = await Stream().connect(self.port)
        self.opened.append(stream)
        head = self._head("GET", f"{path}?stream")
        stream.transport.write(f"{head}Accept: text/event-stream\r\n\r\n".encode())
        await stream.until(lambda state: True)
        return stream

    def _head(self, method: str, path: str) -> str:
        return (
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
            f"Accept-Encoding: gzip\r\nAccept-Language: ca\r\nCookie: {self.cookie}\r\n"
        )

    async def _post(self, path: str, content_type: str, body: bytes) -> Reply:
        head = f"{self._head('POST', path)}HX-Request: true\r\nContent-Length: {len(body)}\r\n"
        return await self._ask(f"{head}Content-Type: {content_type}\r\n\r\n", body)

    async def _ask(self, request: str, body: bytes = b"") -> Reply:
        asked = request.partition(" HTTP")[0]
        if self.link is None or self.link.transport.is_closing():
            self.link = await Requests().connect(self.port)
            self.opened.append(self.link)
        async with patiently(f"the reply to {asked}"):
            reply = await self.link.send(request.encode() + body)
        if cookie := reply.headers.get("set-cookie"):
            self.cookie = cookie.partition(";")[0]
        if (notice := markup.notice_in(reply.body)) or reply.status >= 400:
            raise Failed(f"{asked}: {notice or f'status {reply.status}'}")
        return reply
