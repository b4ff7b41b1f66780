"""The teacher's page, with the browser's part done by the runner in this process."""

import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.marking.runner.jobs import Runner
from tests.homework import as_csv, from_moodle, worksheet_of, zipped
from tests.solutions import replies_to
from tests.webapp.visitors import text_of
from webapp.course.entry import ENTRY
from webapp.course.marking import jobs
from webapp.course.marking.routes import shelf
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


@pytest.mark.parametrize(("then", "place"), [("next", "/2"), ("marks", "#pupil-1")])
def test_leaving_by_a_button_keeps_the_mark_and_the_comment(owner, here, then, place):
    fields = {"mark-match3": "7", "comment": "Falten <b>:\r\n\r\n\tRepassa-ho", "then": then}
    assert owner.post(f"{here}/1", fields).location == here + place
    assert marks_on(owner, here)[1] == "7" and "Falten &lt;b&gt;" in owner.get(here).text
    back = zipfile.ZipFile(io.BytesIO(owner.get(f"{here}/feedback.zip").data))
    assert "    Falten <b>:\n\n        Repassa-ho\n" in back.read(back.namelist()[1]).decode()


def test_a_bad_field_costs_only_itself_and_is_shown_again(owner):
    here = upload(owner, modules=("taulers", "match3")).location
    fields = {"mark-taulers": "11", "mark-match3": "6", "comment": "Bé", "then": "next"}
    reply = owner.post(f"{here}/0", fields)
    assert reply.status_code == 422 and re.search(r'value="11"[^>]*aria-invalid', reply.text)
    assert owner.post(f"{here}/0/typed").json == {"taulers": "0", "match3": "6"}
    reply = owner.post(f"{here}/0", comment="x" * 10_001)
    assert "x" * 10_001 in reply.text and ">Bé</textarea>" in owner.read(f"{here}/0")


def test_a_page_left_open_does_not_undo_what_another_has_saved(owner, here):
    owner.post(f"{here}/1/typed", {"mark-match3": "7"})
    owner.post(f"{here}/1", {"mark-match3": "", "was-mark-match3": "", "comment": "Bé"})
    assert marks_on(owner, here)[1] == "7"


def test_marking_does_not_save_over_what_the_teacher_types_meanwhile(owner, monkeypatch):
    here, record = upload(owner).location, jobs.record

    def slowly(*arguments):
        fields = {"mark-match3": "3", "comment": "Meanwhile"}
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(owner.post, f"{here}/2/typed", fields).result()
        return record(*arguments)

    monkeypatch.setattr(jobs, "record", slowly)
    mark(owner, f"{here}/2/work")
    assert marks_on(owner, here) == ["3"] and "Meanwhile" in owner.read(here)


def test_moodle_s_worksheet_is_shown_and_then_filled_in_with_the_latest_marks(
    owner, here, tmp_path
):
    sheet = as_csv(worksheet_of([*PUPILS[:2]]))
    page = text_of(owner.post(f"{here}/worksheet", worksheet=(io.BytesIO(sheet), "Notes.csv")))
    assert "2 grades are filled in" in page and "علي حسن" in page.split("no row")[1]
    owner.post(f"{here}/1", {"mark-match3": "6,25", "comment": "Bé"})
    kept = re.findall(r'type="hidden" name="(name|content)" value="(.*?)"', page)
    reply = owner.post(f"{here}/worksheet.csv", kept)
    assert "Notes-marked.csv" in reply.headers["Content-Disposition"]
    assert re.search("Pol Rius,.*,62.50,100.00,.*<p>Bé</p>", reply.text)
    assert not any(b"example.org" in it.read_bytes() for it in (tmp_path / "data").glob("games*"))
    bad = owner.post(f"{here}/worksheet", worksheet=(io.BytesIO(b"PK"), "Notes.xlsx"))
    assert "Notes.xlsx isn't a CSV" in text_of(bad)


def test_only_the_teacher_may_send_a_zip_as_large_as_environments_make_it(
    owner, teacher, monkeypatch
):
    monkeypatch.setattr(shelf, "LARGEST_OF_GUESTS", 1000)
    assert "open the teacher's link" in text_of(upload(owner))
    assert upload(teacher).status_code == 303


def test_a_bad_zip_or_no_exercise_is_explained(owner):
    assert "is damaged" in text_of(upload(owner, b"PK?"))
    assert "at least one exercise" in text_of(upload(owner, modules=()))


def test_it_is_nobody_else_s_until_the_teacher_s_link_takes_it_along(app, owner, outsider, teacher):
    here = upload(owner).location
    for path in "", "/0", "/marks.csv", "/feedback.zip", "/worksheet":
        assert outsider.get(here + path).status_code == 404
    for path in "/0", "/0/work", "/0/typed", "/worksheet", "/worksheet.csv", "/again", "/delete":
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


def test_a_pupil_cannot_read_the_course_s_board_by_marking_a_zip_of_their_own(teacher, outsider):
    here = upload(outsider, zipped(from_moodle(["Jan Coll"])), ["partida"]).location
    assert "class TaulerSE" in outsider.read(f"{here}/0")
    teacher.post("/workshop/rooms", modules="taulers")
    assert "class TaulerSE" not in outsider.read(f"{here}/0")
