"""Old marks stay as they were. `format-2-marks.json` is what format 2 wrote and said."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core.marking.marks import mark
from tests.server import ROOT
from tests.webapp.course.marking.test_versions import finished
from webapp.course import catalogue
from webapp.course.marking import feedback, jobs, stored
from webapp.store import markings

OLD = json.loads(Path(__file__).with_name("format-2-marks.json").read_text("utf-8"))


def facts(text):
    pattern = r"(?m)^ *(\w+: [\d.]+ / 10|✗ .*|>>> .*|Expected: .*|Got: .*)$"
    return sorted(re.findall(pattern, text))


@pytest.mark.parametrize("old", OLD, ids=range(len(OLD)))
def test_a_marking_of_format_2_keeps_its_marks_and_its_failures_and_can_be_marked_again(rooms, old):
    markings.add(rooms.db, "someone", "old", "2n B", "", [old["stored"]])
    rooms.db.run("UPDATE markings SET exercises = NULL")
    [pupil] = stored.pupils(rooms.db, "old")
    assert facts(feedback.text_for(pupil)) == facts(old["feedback"]) != []

    [work], [again] = pupil.works, finished(jobs.afresh(pupil)).works
    assert set(again.version.run.passed) == set(work.version.run.passed)
    for failure in work.version.run.failures.values():  # as the stepper would run it
        assert failure.trials[0].source.endswith("import *")
        assert set(failure.came.ran) <= {*work.exercise.parts}
        assert failure.came.ran or failure.came.fault


@pytest.mark.parametrize("exercise", catalogue.of_the_course(), ids=lambda it: it.key)
def test_progress_of_format_2_is_given_the_mark_that_it_showed(exercise):
    keys = [check.key for check in exercise.checks]
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("CREATE TABLE markings (id); CREATE TABLE progress (module, progress)")
        rows = [(exercise.key, json.dumps({"passed": keys[:n]})) for n in range(len(keys) + 1)]
        db.executemany("INSERT INTO progress VALUES (?, ?)", rows)
        db.executescript((ROOT / "webapp/store/migrations/014.sql").read_text("utf-8"))
        after = [json.loads(text) for (text,) in db.execute("SELECT progress FROM progress")]
    assert [it["mark"] for it in after] == [mark(exercise.checks, it["passed"]) for it in after]
