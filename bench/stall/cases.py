"""The heavy things that a guest can do. Each case prepares what it needs, and returns its click."""

import asyncio
import io
import json
import random
import re
import string
import struct
import zipfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property

from PIL import Image

from bench.load.browser import Browser
from core.questions import Question
from tests.solutions import OURS, answer_of
from tests.webapp import lesson
from tests.webapp.course.workshop.pupils import data_in
from tests.webapp.visitors import Visitor
from webapp.rooms import moves

Click = Callable[[Browser], Awaitable[object]]

LONG_MODULE = "x = f(1, 2)\n" * 3300


class Guest(Visitor):
    """Makes each thing that several cases use once, when the first of them asks for it."""

    @property
    def cookie(self) -> str:
        cookie = self.client.get_cookie(self.app.config["SESSION_COOKIE_NAME"])
        return f"{cookie.key}={cookie.value}"

    @cached_property
    def room(self) -> str:
        """A room of 35 with 20 short games, and a question before each roll."""
        room = lesson.teach(self, games=1, laps=5)
        lesson.repeat(room, times=20)
        return f"/t/{room.id}"

    @cached_property
    def term(self) -> str:
        """A room of 35 with 100 lessons of two whole games. The guest has only just joined it."""
        room = lesson.teach(self, games=1)
        lesson.repeat(room, times=200)
        room.command("lobby")
        assert self.post(room.link, name="Newcomer").status_code == 303
        return f"/t/{room.id}"

    @cached_property
    def board(self) -> str:
        return self.post("/boards", how="course").location

    @cached_property
    def large_pack(self) -> str:
        large = (Question(random.randbytes(480).hex(), ("a",), ("b", "c")) for _ in range(5000))
        lesson.give_pack(self, tuple(large), "large")
        return "large"

    @cached_property
    def wall(self) -> str:
        """The projector of a workshop, which shows the guest's own module of 3,300 lines."""
        wall = self.post("/workshop/rooms", modules="taulers").location
        room = self.rooms.get(wall.split("/")[2])
        assert self.post(f"/j/{room.code}", name="Guest").status_code == 303
        self.post("/workshop/taulers", source=LONG_MODULE)
        self.post(f"/t/{room.id}/code/0/taulers", shown="on")
        assert 'class="listing"' in self.read(wall)
        return wall


def getting(path: str) -> Click:
    return lambda tab: tab.get(path)


def posting(path: str, **fields: str) -> Click:
    return lambda tab: tab.post(path, **fields)


def doctest(guest: Guest) -> Click:
    room_id = guest.start("gems", length="endless")
    for _ in range(300):
        game = guest.rooms.get(room_id).round.games[0]
        guest.rooms.change(room_id, moves.play_for, game.id, game.turns.number, "", False)
    return getting(f"/t/{room_id}/doctest")


def reloads(guest: Guest) -> Click:
    path = f"{guest.board}/simulation"

    async def leave_before_the_reply(tab: Browser) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(tab.get(path), 0.05)
        tab.link.transport.abort()

    return leave_before_the_reply


def playing(pack: str) -> Click:
    async def press_play(tab: Browser) -> None:
        reply = await tab.post("/new/snakes", pack=pack)
        await tab.get(reply.headers["hx-redirect"])

    return press_play


def pack_saves(guest: Guest) -> Click:
    """Move a question of a large pack here and there, which stores the whole pack each time."""
    move = re.search(r'action="([^"]+/move)"', guest.read(f"/packs/{guest.large_pack}"))[1]
    return lambda tab: tab.post(move, to=str(random.randint(1, 5000)))


def formulas(guest: Guest) -> Click:
    def formula() -> str:
        return rf"\({''.join(random.choices(string.ascii_letters, k=240))}\)"

    questions = (Question(f"{formula()} {formula()}", ("a",), ("b",)) for _ in range(300))
    lesson.give_pack(guest, tuple(questions), "formulas")
    return playing("formulas")


def jpeg(guest: Guest) -> Click:
    """Send a progressive picture of 8 by 8 pixels, whose heading says 13,000 by 13,000."""
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), "JPEG", progressive=True, subsampling=0)
    true, declared = (b"\xff\xc2\0\x11\x08" + struct.pack(">HH", n, n) for n in (8, 13_000))
    assert true in file.getvalue()
    content = file.getvalue().replace(true, declared)
    lesson.give_pack(guest, lesson.pack_of(1), "pictures")
    return lambda tab: tab.upload("/packs/pictures", "picture", "a.jpg", content, look="1")


def wall_edits(guest: Guest) -> Click:
    """Save the module that is on the wall, each time a little different, and reload the wall."""
    wall, stamp = guest.wall, data_in(guest, "/workshop/taulers")["stamp"]

    async def edit(tab: Browser) -> None:
        source = f"{LONG_MODULE}# {random.random()}"
        await tab.post("/workshop/taulers", source=source, stamp=stamp, over=stamp)
        await tab.get(wall)

    return edit


def empty_replies(guest: Guest) -> Click:
    answer = json.dumps({"replies": [{}] * 690_000, "stopped": False}, separators=(",", ":"))
    return lambda tab: tab.post_unescaped("/workshop/match3/results", f"answer={answer}")


def test_runs(guest: Guest) -> Click:
    source = OURS["match3"]
    answer = json.dumps(answer_of("match3", source))
    return posting("/workshop/match3/results", answer=answer, source=source)


def own_class(guest: Guest) -> Click:
    """Ask for every call of a whole game of gems, as a page that plays on a pupil's class does."""
    page = guest.post("/workshop/match3/play").location
    guest.play_out(page.rpartition("/")[2])
    return getting(f"{page}/calls")


def notebook(guest: Guest) -> Click:
    cells = [{"cell_type": "code", "source": [f"x = {n}"]} for n in range(20_000)]
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ona/taulers.ipynb", json.dumps({"cells": cells}))
    return lambda tab: tab.upload("/marking", "zip", "a.zip", file.getvalue(), modules="taulers")


def deleting(guest: Guest) -> Click:
    """Delete the room of 100 lessons. That can be done once, so the other clicks never end."""
    paths = [f"{guest.term}/delete"]
    return lambda tab: tab.post(paths.pop()) if paths else asyncio.Event().wait()


CASES: dict[str, Callable[[Guest], Click]] = {
    "doctest": doctest,
    "results": lambda guest: getting(f"{guest.room}/results.csv"),
    "answers": lambda guest: getting(f"{guest.room}/answers"),
    "games": lambda guest: getting(f"{guest.room}/games"),
    "simulation": lambda guest: getting(f"{guest.board}/simulation"),
    "reloads": reloads,
    "pack-games": lambda guest: playing(guest.large_pack),
    "pack-editor": lambda guest: getting(f"/packs/{guest.large_pack}"),
    "pack-saves": pack_saves,
    "formulas": formulas,
    "jpeg": jpeg,
    "wall": lambda guest: getting(guest.wall),
    "wall-edits": wall_edits,
    "empty-replies": empty_replies,
    "test-runs": test_runs,
    "own-class": own_class,
    "notebook": notebook,
    "mistakes": lambda guest: getting(f"{guest.term}/mistakes"),
    "deleting": deleting,  # the last, since its room is that of "mistakes"
}
