"""A teacher's exercise among pupils: what they never get, and what no edit takes from them."""

import io
import json
import re

import pytest

from tests.homework import zipped
from tests.server import ROOT
from tests.solutions import answer_of
from tests.students import SOLUTION
from tests.webapp.course.authoring.authors import FUNCTION, drop, saved
from tests.webapp.course.marking.test_page import mark
from tests.webapp.course.workshop.pupils import data_in, write
from tests.webapp.visitors import Visitor
from tests.webapp.walking import walk
from webapp.course import catalogue

MINE = "def doble(n):\n    return 8\n"
WITH_A_REFERENCE = FUNCTION | {
    "model.py": "def model(n):\n    return 2 * n  # Secret\n",
    "hidden2.txt": ">>> import doble, model\n>>> doble.doble(7) == model.model(7)\nTrue\n",
}


def lesson(host, key):
    """Open a room, in which one pupil writes something."""
    wall, pupil = host.post("/workshop/rooms", modules=key).location, Visitor(host.app)
    pupil.post(re.search(r'data-join-url=".*?(/j/\w+)"', host.read(wall))[1], name="Ona")
    write(pupil, key, MINE)
    return wall.split("/")[2], pupil


def marked(host, room_id):
    here = host.post(f"/marking/rooms/{room_id}").location
    mark(host, f"{here}/0/work")
    return here


def mark_on(host, here):
    return re.search(r'data-mark="(.*?)"', host.read(here))[1]


@pytest.mark.exhaustive
def test_no_route_gives_a_pupil_the_solution_or_a_hidden_check(teacher, outsider, rooms):
    editor = saved(teacher, WITH_A_REFERENCE)
    key, exercise = editor.key, catalogue.find(rooms.db, editor.key)
    room_id, pupil = lesson(teacher, key)
    marking_id = marked(teacher, room_id).rpartition("/")[2]
    ids = {"key": [key], "room_id": [room_id], "marking_id": [marking_id], "number": [0]}
    fields = dict.fromkeys(["modules", "of", "add"], key) | {"source": MINE, "tried": "doble"}
    fields["answer"] = json.dumps(answer_of(exercise, MINE))

    def leaks(visitor, fields):
        pages = walk(visitor, ids, [f"key={key}"], fields)
        return {endpoint for endpoint, page in pages if "Secret" in page}

    assert {"authoring.editor", "shelf.export", "marking.pupil"} <= leaks(teacher, None)
    room, helper = rooms.get(room_id), Visitor(teacher.app)
    outsider.get(f"/w/{room.watch_key}")
    helper.get(f"/t/{room_id}/desk/{room.controls_key}")
    assert helper.get(f"/t/{room_id}/desk").status_code == 200
    for visitor in pupil, outsider, helper:
        assert leaks(visitor, fields) == set()
        homework = io.BytesIO(zipped({"Ona/doble.py": MINE})), "mine.zip"
        assert not visitor.post("/marking", zip=homework, modules=key).location
        assert not visitor.post("/workshop/rooms", modules=key).location
        visitor.post(f"{editor.address}/delete")
    assert editor.stored.is_saved


def test_without_a_task_a_pupil_is_shown_the_checks_that_are_not_hidden(owner, outsider):
    editor = saved(owner, WITH_A_REFERENCE)
    address = f"/workshop/{editor.key}"
    page = outsider.get(address).text
    assert "&gt;&gt;&gt; doble(4)\n8\n" in page
    assert "Secret" not in page
    assert editor.address not in page
    assert editor.address in owner.get(address).text
    assert 'data-tab="model.py" data-kind="secret"' in owner.get(editor.address).text
    editor.change({"task.md": "Fes el doble."})
    editor.save()
    assert "data-examples" not in outsider.get(address).text


def test_a_draft_is_nobodys_to_open_as_an_exercise(owner):
    [editor] = drop(owner, FUNCTION)
    assert owner.get(f"/workshop/{editor.key}").status_code == 404


@pytest.mark.exhaustive
def test_neither_an_edit_nor_deleting_changes_a_mark_or_a_pupils_code(owner, rooms):
    editor = saved(owner, FUNCTION)
    room_id, pupil = lesson(owner, editor.key)
    here = marked(owner, room_id)
    assert mark_on(owner, here) == "5"
    editor.keep("doble(1)")
    editor.change(edit="rename", file="doble.py", name="dues")
    assert 'data-mark="10"' in editor.save()
    assert mark_on(owner, marked(owner, room_id)) == "3.3"
    owner.post(f"{editor.address}/delete")
    assert editor.key not in owner.read("/workshop")
    assert mark_on(owner, here) == "5"
    assert pupil.get(f"/workshop/{editor.key}.py").text == MINE
    assert f'data-exercise="{editor.key}"' in owner.read(f"/t/{room_id}/wall")


def test_a_page_from_before_an_edit_is_not_judged_by_the_new_checks(owner, outsider, rooms):
    editor = saved(owner, FUNCTION)
    page, answer = f"/workshop/{editor.key}", answer_of(catalogue.find(rooms.db, editor.key), MINE)
    run = {
        "source": MINE,
        "answer": json.dumps(answer),
        "edition": data_in(outsider, page)["edition"],
    }
    editor.keep("doble(0)", hidden="on")
    editor.save()
    assert 'data-mark="10"' in outsider.post(f"{page}/results", run).text
    editor.keep("doble(1)")
    editor.save()
    assert "Reload the page" in outsider.post(f"{page}/results", run).text


def test_a_room_with_the_teachers_own_taulers_keeps_the_courses_back(teacher, outsider):
    tests = (ROOT / "doctests" / "tests-taulerSE.txt").read_text("utf-8")
    editor = saved(teacher, {"taulers.py": SOLUTION["taulers"], "tests.txt": tests})
    _room_id, pupil = lesson(teacher, editor.key)
    assert data_in(pupil, "/workshop/partida")["boards"] == {"own": MINE}
    assert [*data_in(outsider, "/workshop/partida")["boards"]] == ["own"]
    files = {"meu.py": "import taulers", "exercise.toml": 'builds_on = ["match3"]', "1.out": "1"}
    assert "isn't lent now" in drop(outsider, files)[0].save()


def test_setting_the_teachers_own_taulers_takes_back_what_was_lent_by_hand(teacher):
    tests = (ROOT / "doctests" / "tests-taulerSE.txt").read_text("utf-8")
    editor = saved(teacher, {"taulers.py": SOLUTION["taulers"], "tests.txt": tests})
    room_id, pupil = lesson(teacher, "partida")
    teacher.post(f"/t/{room_id}/workshop", lends="on")
    assert "lent" in data_in(pupil, "/workshop/partida")["boards"]
    teacher.post(f"/t/{room_id}/workshop", add=editor.key)
    assert "lent" not in data_in(pupil, "/workshop/partida")["boards"]


def test_building_on_an_exercise_gets_a_guest_nobody_elses_solution(owner, outsider):
    saved(owner, FUNCTION)
    files = {"meu.py": "", "1.out": "1", "exercise.toml": 'builds_on = ["match3", "doble"]'}
    [editor] = drop(outsider, files)
    assert outsider.post(f"{editor.address}/job").json["job"]["sources"] == {"meu": ""}


def test_the_projectors_stepper_gets_neither_the_solution_nor_a_hidden_check(teacher, rooms):
    key = saved(teacher, WITH_A_REFERENCE).key
    room_id, _pupil = lesson(teacher, key)
    teacher.post(f"/t/{room_id}/code/0/{key}", shown="on")
    answer = json.dumps(answer_of(catalogue.find(rooms.db, key), "def doble(n): return -1"))
    page = teacher.get(f"/t/{room_id}/trace").text
    failures = teacher.post(f"/t/{room_id}/trace/{key}/failures", answer=answer).text
    assert 'id="choices"' in page and "data-script" in failures
    assert "Secret" not in page + failures
