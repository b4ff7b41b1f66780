"""A browser's tab, reduced to what it does with the server's HTML."""

import re
import time
import zlib

from tests.webapp.visitors import HTMX

SLOT = re.compile(r'^<div id="(\w+)"( data-keep)?>', re.MULTILINE)
NOT_SLOTS = ("game", "stage", "asked")


def split(html):
    """The root's opening tag, and each slot's HTML: None if it is to be kept."""
    html = html[html.index('<div id="game"') :].replace("\r\n", "\n")  # as HTML is parsed
    end = re.search(r"</div>\s*(?:</form>|<hx-partial|\Z)", html).start()
    starts = [found for found in SLOT.finditer(html, 0, end) if found[1] not in NOT_SLOTS]
    ends = [found.start() for found in starts[1:]] + [end]
    slots = {a[1]: None if a[2] else html[a.end() : b] for a, b in zip(starts, ends, strict=True)}
    return html[: starts[0].start()], slots


def without_the_time(html):
    """The script overwrites what depends on the moment of drawing, but not the deadlines."""
    return re.sub(r'data-now="[\d.]+"|(?<=">)\d+:\d\d(?=</span>)|dur="\d+s"', "", html)


class Tab:
    """Holds a stream open, and reads it only when told to, whatever the feed's pace."""

    def __init__(self, visitor, room_id, view="play", python=False):
        self.visitor, self.room_id, self.view = visitor, room_id, view
        self.path = f"/t/{room_id}" + {"play": "", "projector": "/wall", "controls": "/desk"}[view]
        self.python = "1" if python else ""
        self.root, self.slots = self.fresh()
        path, gzip = f"{self.path}?stream&python={self.python}", {"Accept-Encoding": "gzip"}
        self.feed = None
        adopt = {"serps.adopt": lambda feed, _on_close: setattr(self, "feed", feed)}
        assert visitor.get(path, headers=gzip, environ_base=adopt).content_encoding == "gzip"
        self._inflater = zlib.decompressobj(wbits=31)

    def fresh(self):
        return split(self.visitor.get(f"{self.path}?python={self.python}").text)

    def shown(self):
        return self.root, self.slots

    def is_due(self):
        return self.feed.due() <= time.monotonic()

    def take(self):
        """The next event's data, as `EventSource` gives it, without showing it yet."""
        event = self._inflater.decompress(self.feed.take()).decode()
        assert event.endswith("\n\n") and "\r" not in event
        lines = [line[5:].removeprefix(" ") for line in event.split("\n") if line[:5] == "data:"]
        return "\n".join(lines)

    def show(self, html):
        if '<div id="game"' not in html:
            return
        root, slots = split(html)
        if _number(root, "version") >= _number(self.root, "version"):
            self.slots = {
                name: self.slots[name] if it is None else it for name, it in slots.items()
            }
            self.root = root

    def press(self, path, **fields):
        """Sends a button with the screen's hidden fields, and shows the reply."""
        hidden = re.findall(r'name="(game|turn)" value="(.*?)"', self.slots.get("turn", ""))
        fields = dict(hidden) | {"view": self.view, "python": self.python} | fields
        self.show(self.visitor.post(f"/t/{self.room_id}/{path}", fields, HTMX).text)


def _number(root, name):
    return int(re.search(f'data-{name}="(\\d+)"', root)[1])
