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
