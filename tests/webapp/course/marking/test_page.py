"""The teacher's page, with the browser's part done by the runner in this process."""

import io
import json
import re
import zipfile

import pytest

from core.marking.runner.jobs import Runner
from tests.homework import from_moodle, zipped
from tests.solutions import replies_to
from tests.webapp.visitors import text_of
from webapp.course.entry import ENTRY
from webapp.rooms import expiry
from webapp.views.teacher import path as teacher_path

PUPILS = ["Nil Camps", "Pol Rius", "علي حسن"]


def upload(visitor, content=None, modules=("match3",)):
    file = io.BytesIO(content or zipped(from_moodle(PUPILS))), "2n B.zip"
    return visitor.post("/marking", zip=file, modules=list(modules))


def mark(visitor, address):
    news = visitor.post(address).json
    while news["job"]:
        answer = {"replies": replies_to(Runner(), **json.loads(news["job"])), "stopped": False}
        news = visitor.post(address, key=news["key"], answer=json.dumps(answer)).json


def marks_on(visitor, here):
    return re.findall(r'data-mark="(.*?)"', visitor.read(here))


@pytest.fixture
def here(owner):
    address = upload(owner).location
    for number in range(len(PUPILS)):
        mark(owner, f"{address}/{number}/work")
    return address


def test_marking_goes_on_after_a_restart_and_a_repeated_answer_changes_nothing(owner, restart):
    here = upload(owner).location
    first = owner.post(f"{here}/0/work").json
    mark(owner, f"{here}/0/work")
    owner.post(f"{here}/0/work", key=first["key"], answer='{"replies": [], "stopped": true}')
    restart(owner)
    assert marks_on(owner, here) == ["10"]
    assert owner.read(here).count("data-work=") == 2
    assert "aren't marked yet" in text_of(owner.get(f"{here}/marks.csv"))


def test_the_table_has_marks_choices_and_the_commonest_mistakes(owner, here):
    page = owner.read(here)
    assert marks_on(owner, here) == ["10", "0", "8.8"]
    assert page.count("Choose between files") == 1
    assert "1 × <code>Match3.__init__" in page
    pupil = owner.read(f"{here}/2")
    assert "_files" in pupil and "Each row is a list of its own" in pupil and "<figure" in pupil
    assert "has to end with a colon" in owner.read(f"{here}/1")


def test_the_teacher_chooses_a_file_and_changes_a_mark_and_the_downloads_follow(owner, here):
    owner.post(f"{here}/0", {"file-match3": "match3.py"})
    owner.post(f"{here}/1", {"mark-match3": "6,25"})
    assert owner.post(f"{here}/2", {"mark-match3": "11"}).status_code == 422
    assert marks_on(owner, here) == ["8.8", "6.25", "8.8"]
    assert '"Pol Rius";"6,25"' in owner.get(f"{here}/marks.csv?language=es").text
    back = zipfile.ZipFile(io.BytesIO(owner.get(f"{here}/feedback.zip?language=ca").data))
    assert (
        "Match3: 6,25 / 10"
        in back.read("Pol Rius_1001_assignsubmission_file_/feedback.txt").decode()
    )
    assert "Pista:" in back.read(back.namelist()[2]).decode()
    owner.post(f"{here}/1", {"mark-match3": ""})
    assert marks_on(owner, here)[1] == "0"


def test_marking_again_mends_a_stop_and_keeps_the_teacher_s_marks_files_and_comments(owner):
    here = upload(owner).location
    mark(owner, f"{here}/0/work")
    mark(owner, f"{here}/1/work")
    key = owner.post(f"{here}/2/work").json["key"]
    owner.post(f"{here}/2/work", key=key, answer='{"replies": [], "stopped": true}')
    owner.post(f"{here}/0", {"file-match3": "match3.py"})
    owner.post(f"{here}/1", {"mark-match3": "6,25"})
    assert marks_on(owner, here) == ["8.8", "6.25", "0"]

    owner.post(f"{here}/2", then="again", comment="Ben fet")
    assert marks_on(owner, here) == ["8.8", "6.25"]
    mark(owner, f"{here}/2/work")
    page = owner.read(here)
    assert marks_on(owner, here) == ["8.8", "6.25", "8.8"] and "stopped answering" not in page

    for _ in range(2):
        owner.post(f"{here}/again")
    assert marks_on(owner, here) == []
    for number in range(len(PUPILS)):
        mark(owner, f"{here}/{number}/work")
    assert marks_on(owner, here) == ["8.8", "6.25", "8.8"] and "Ben fet" in owner.read(here)


def test_a_bad_zip_or_no_exercise_is_explained(owner):
    assert "is damaged" in text_of(upload(owner, b"PK?"))
    assert "at least one exercise" in text_of(upload(owner, modules=()))


def test_it_is_nobody_else_s_until_the_teacher_s_link_takes_it_along(app, owner, outsider, teacher):
    here = upload(owner).location
    for path in "", "/0", "/marks.csv", "/feedback.zip":
        assert outsider.get(here + path).status_code == 404
    for path in "/0", "/0/work", "/again", "/delete":
        assert outsider.post(here + path).status_code == 404
    owner.get(teacher_path(app))
    assert "Pol Rius" in teacher.read(here)


def test_deleting_it_or_letting_it_expire_erases_the_names(owner, rooms, tmp_path, later):
    first, second = upload(owner).location, upload(owner).location
    owner.post(f"{first}/delete")
    assert [owner.get(it).status_code for it in (first, second)] == [404, 200]
    later(2 * expiry.DAY)
    expiry.sweep(rooms, 1, *ENTRY.expiries)
    assert not any(b"Pol Rius" in path.read_bytes() for path in (tmp_path / "data").glob("games*"))
