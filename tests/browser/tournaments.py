"""A class whose pupils have written bots, over plain HTTP."""

import json
import re

from tests.browser.lessons import NAMES, Lesson
from tests.entrants import modules_of


def class_with_bots(server, module, kinds):
    lesson = Lesson(server, "snakes", names=NAMES[: len(kinds)])
    for pupil, kind in zip(lesson.pupils, kinds, strict=True):
        write_bot(pupil, module, kind)
    return lesson


def write_bot(pupil, module, kind):
    for key, source in modules_of(module, kind).items():
        job = re.search(r'<script id="job".*?>(.*?)</script>', pupil.ask(f"/workshop/{key}").text)
        fields = {"source": source, "stamp": kind, "over": json.loads(job[1])["stamp"]}
        assert pupil.post(f"/workshop/{key}", fields).status == 200


def stop_every_bot(lesson):
    """Works out a heat with no Python: a bot that gives no answers makes the first legal moves."""
    while bot := json.loads(lesson.host.post(f"{lesson.address}/tournament/work").text):
        lesson.host.post(bot["address"], {"move": 0, "answers": "[]"})


def skip_ahead(lesson, times=9):
    """Presses that button, at most until the podium."""
    for _ in range(times):
        desk = lesson.host.ask(f"{lesson.address}/desk").text
        if scene := re.search(r'name="scene" value="(.*?)"', desk):
            lesson.command("show/skip", scene=scene[1])
