"""Correcting a typed answer's verdict in the report, and adding that answer to the pack."""

import re
import shutil
from dataclasses import replace

import pytest

from core.questions import Question
from tests.webapp.questions.reports.lessons import ISLAND, answer, marks, press, rows
from tests.webapp.store.test_old_questions import EXPECTED, FOLDER
from tests.webapp.visitors import Visitor
from webapp.model import TEACHER
from webapp.store import packs


@pytest.fixture
def room(quiz):
    room = quiz(pupils=4)
    answer(room, "Unguja", " unguja. ", "Pemba", "Zanzibar")
    room.command("end")
    room.report = f"/t/{room.id}/answers"
    return room


def accept(room):
    return press(room.host, room.report, "correct", beside="✗ Unguja")


def in_the_pack(room):
    return packs.get(room.host.rooms.db, TEACHER, "pack").questions


def test_a_correction_serves_all_who_said_the_same_and_can_be_taken_back(room, restart):
    before, game = marks(room), room.game
    assert "✓ Unguja" in accept(room)
    assert room.game is game
    restart(room.host)
    assert list(marks(room).values()) == ["1/1", "1/1", "0/1", "1/1"]
    [row] = rows(room.host, f"/t/{room.id}/answers-by-question.csv")
    assert row[1:6] == ["3", "4", "75", "Zanzibar", "Pemba"]
    press(room.host, room.report, "take-back")
    assert marks(room) == before != {}


def test_a_right_answer_can_be_counted_as_wrong(room):
    press(room.host, room.report, "correct", beside="Pupil 3")
    assert set(marks(room).values()) == {"0/1"}


def test_a_correction_is_for_its_own_game(room):
    accept(room)
    room.command("again")
    answer(room, *["Unguja"] * 4)
    assert marks(room)["Pupil 0"] == "0/1"
    assert marks(room, "?report=1")["Pupil 0"] == "1/1"


def test_code_that_differs_in_case_is_another_answer(quiz):
    room = quiz((Question("1 < 2", ("yes",), code=True),))
    answer(room, "True", "true")
    press(room.host, f"/t/{room.id}/answers", "correct", beside="✗ <code>True")
    assert list(marks(room).values()) == ["1/1", "0/1"]


def test_a_choice_cannot_be_corrected(quiz):
    room = quiz((replace(ISLAND, wrong=("Pemba",)),), pupils=1)
    room.pupils[0].move(room.id, choice="0")
    assert 'data-action="correct"' not in room.host.read(f"/t/{room.id}/answers")


def test_someone_playing_alone_cannot_correct_their_own_report(owner):
    room_id = owner.start("snakes", pack="tables-1", typed="on")
    owner.move(room_id, move="answer", answer="-1")
    page = owner.read(f"/t/{room_id}/answers")
    assert "✗ -1" in page and 'data-action="correct"' not in page
    assert owner.post(f"/t/{room_id}/answers/correct", count="right").status_code == 403


def test_an_accepted_answer_joins_the_pack_once_even_if_that_was_renamed(room, rooms):
    other = Question("Other", ("1",))
    packs.save(rooms.db, TEACHER, packs.Pack("pack", "Africa", (other, ISLAND)))
    assert "add-to-pack" not in room.host.read(room.report)
    page = accept(room)
    assert "Add it to “Africa”" in page
    key = re.search(r'name="wording" value="(\w+)"', page)[1]
    assert "“Africa” accepts this answer" in press(room.host, room.report, "add-to-pack")
    room.host.post(f"{room.report}/add-to-pack", wording=key)  # a double click
    assert in_the_pack(room) == (other, replace(ISLAND, right=("Zanzibar", "Unguja")))


def test_the_pack_that_was_played_is_preferred_to_a_copy(room, rooms):
    packs.save(rooms.db, TEACHER, packs.Pack("copy", "Islands 2", (ISLAND,)))
    assert "Add it to “Islands”" in accept(room)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (replace(ISLAND, text="Which isle?"), "has been changed or deleted"),
        (replace(ISLAND, right=("Pemba",)), "has been changed or deleted"),
        (replace(ISLAND, wrong=("Pemba",)), "has choices"),
        (replace(ISLAND, right=("Zanzibar", *"123456789")), "at most 10 answers"),
    ],
)
def test_it_says_why_an_answer_cannot_be_added(room, rooms, question, reason):
    packs.save(rooms.db, TEACHER, packs.Pack("pack", "Islands", (question,)))
    packs.save(rooms.db, "someone", packs.Pack("theirs", "Islands", (ISLAND,)))
    page = accept(room)
    assert reason in page and 'data-action="add-to-pack"' not in page
    key = re.search(r'name="wording" value="(\w+)"', page)[1]
    assert reason in room.host.refusal_of(room.host.post(f"{room.report}/add-to-pack", wording=key))
    assert in_the_pack(room) == (question,)


def test_an_assistant_corrects_but_leaves_the_pack_alone(room, outsider):
    outsider.get(f"/t/{room.id}/desk/{room.now.controls_key}")
    page = press(outsider, room.report, "correct", beside="✗ Unguja")
    assert "✓ Unguja" in page and "Only the browser that opened the room" in page
    key = re.search(r'name="wording" value="(\w+)"', page)[1]
    assert outsider.post(f"{room.report}/add-to-pack", wording=key).status_code == 403


def test_the_games_of_the_released_format_can_be_corrected(start_app, tmp_path):
    shutil.copytree(FOLDER, tmp_path / "data")
    app = start_app()
    signer, host = app.session_interface.get_signing_serializer(app), Visitor(app)
    host.client.set_cookie("serps-i-joies", signer.dumps(signer.loads(EXPECTED["cookie"])))
    corrected = 0
    for game in EXPECTED["games"].values():
        path = f"/t/{game['table']}/answers"
        if 'name="count" value="right"' in host.read(path):
            before = rows(host, f"{path}-by-pupil.csv")
            press(host, path, "correct", beside='name="count" value="right"')
            assert rows(host, f"{path}-by-pupil.csv") != before
            corrected += 1
    assert corrected
