"""Old marks stay as they were. `format-2-marks.json` is what format 2 wrote and said."""

import json
import re
from pathlib import Path

import pytest

from webapp.course.marking import feedback, stored
from webapp.store import markings

OLD = json.loads(Path(__file__).with_name("format-2-marks.json").read_text("utf-8"))


def facts(text):
    return re.findall(r"(?m)^ *(\w+: [\d.]+ / 10|✗ .*|>>> .*|Expected: .*|Got: .*)$", text)


@pytest.mark.parametrize("old", OLD, ids=range(len(OLD)))
def test_a_marking_of_format_2_keeps_its_marks_and_its_failures(rooms, old):
    markings.add(rooms.db, "someone", "old", "2n B", "", [old["stored"]])
    rooms.db.run("UPDATE markings SET exercises = NULL")
    [pupil] = stored.pupils(rooms.db, "old")
    assert facts(feedback.text_for(pupil)) == facts(old["feedback"]) != []
