"""A class that does a bit of everything, and ways to read its page."""

import csv
import io
import re

from core.marking import marks
from core.questions import Question
from tests.homework import as_files, zipped
from tests.solutions import EXERCISES
from tests.webapp.classroom import Classroom
from tests.webapp.course.marking.test_page import mark
from webapp.model import TEACHER
from webapp.store import packs, workshop

ISLAND = Question("Which island?", ("Zanzibar",))


def open_class(teacher, *names, name="2n B"):
    room = Classroom(teacher.app, host=teacher, pupils=0, start=False)
    teacher.post(f"/t/{room.id}/name", name=name)
    for each in names:
        room.join(each)
    return room


def quiz(room, *answers):
    """The first pupils each type one answer, and the rest type nothing."""
    packs.save(room.host.rooms.db, TEACHER, packs.Pack("pack", "Islands", (ISLAND,)))
    room.host.post(f"/t/{room.id}/switch", kind="snakes", pack="pack", mode="own-pace")
    room.command("start")
    for pupil, text in zip(room.pupils, answers, strict=False):
        pupil.move(room.id, move="answer", answer=text)
    room.command("end")


def ran_tests(room, seat, module, passed=None, fruitless=0):
    keys = tuple(check.key for check in EXERCISES[module].checks)[:passed]
    latest = workshop.Progress(
        keys,
        best=len(keys),
        fruitless=fruitless,
        at=room.now.used_at,
        mark=marks.mark(EXERCISES[module].checks, keys),
    )
    workshop.save_progress(room.host.rooms.db, room.now.seats[seat].person, module, latest)


def hand_in(teacher, *names, marked=True):
    """Upload a right solution for each name, and give the address of the marks."""
    source = as_files()["match3.py"]
    files = {f"{name}_{n}_assignsubmission_file_/match3.py": source for n, name in enumerate(names)}
    zip_ = io.BytesIO(zipped(files)), "week 1.zip"
    here = teacher.post("/marking", zip=zip_, modules="match3").location
    for number in range(len(names) if marked else 0):
        mark(teacher, f"{here}/{number}/work")
    return here


def sheet(room):
    """The spreadsheet's rows by name, the headings under "Name"."""
    text = room.host.read(f"/t/{room.id}/progress.csv").removeprefix("\ufeff")
    return {name: cells for name, *cells in csv.reader(text.splitlines())}


def listed_under(room, attribute):
    page = room.host.read(f"/t/{room.id}/progress")
    return re.findall(r"<li><a .*?>(.*?)</a>", page.split(attribute)[1].split("</section>")[0])
