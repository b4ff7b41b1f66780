"""Decodes an HTTP response as its bytes come: the head, then any chunks, then any gzip."""

import zlib

from bench.load.wire import Failed


class Response:
    r"""Whoever reads a stream takes from `body` what they have dealt with.

    >>> response = Response()
    >>> response.feed(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r")
    >>> response.status, bytes(response.body), response.complete
    (200, b'hi', False)
    """

    def __init__(self) -> None:
        self.status = 0  # until the head is in
        self.headers: dict[str, str] = {}
        self.body = bytearray()
        self.complete = False
        self._inbox = bytearray()
        self._gzip = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)

    def feed(self, data: bytes) -> None:
        self._inbox += data
        if not self.status:
            self._read_head()
        if self.headers.get("transfer-encoding") == "chunked":
            self._read_chunks()
        elif self.status and len(self._inbox) >= int(self.headers.get("content-length", 0)):
            self._decode(self._inbox)
            self.complete = True

    def _read_head(self) -> None:
        if (end := self._inbox.find(b"\r\n\r\n")) < 0:
            return
        status, *lines = self._inbox[:end].decode("latin-1").split("\r\n")
        fields = (line.partition(":") for line in lines)
        self.headers = {name.lower(): value.strip() for name, _, value in fields}
        self.status = int(status.split()[1])
        del self._inbox[: end + 4]

    def _read_chunks(self) -> None:
        inbox = self._inbox
        while (line := inbox.find(b"\r\n")) >= 0:
            start, size = line + 2, int(inbox[:line], 16)
            if len(inbox) < start + size + 2:
                return
            self._decode(inbox[start : start + size])
            self.complete = size == 0
            del inbox[: start + size + 2]

    def _decode(self, data: bytearray) -> None:
        match self.headers.get("content-encoding"):
            case None:
                self.body += data
            case "gzip":
                self.body += self._gzip.decompress(data)
            case other:
                raise Failed(f"a body in {other}, which wasn't asked for")
