"""The class's page, and its spreadsheet."""

import pytest

from tests.webapp.classes.term import hand_in, listed_under, open_class, quiz, ran_tests, sheet
from webapp.rooms import seats


@pytest.mark.parametrize("path", ["progress", "progress.csv"])
def test_it_is_for_the_host_alone(teacher, outsider, path):
    room = open_class(teacher, "Ona")
    visitors = teacher, room.pupils[0], outsider
    assert [it.get(f"/t/{room.id}/{path}").status_code for it in visitors] == [200, 403, 404]


def test_a_class_with_no_results_shows_its_pupils(teacher, rooms):
    room = open_class(teacher, "Pol")
    rooms.change(room.id, seats.add_from_list, "Àlex", "Pérez, Àlex")
    page = teacher.read(f"/t/{room.id}/progress")
    assert page.index('data-player="Àlex"') < page.index('data-player="Pol"')
    assert room.now.code in page and 'data-action="switch"' in page
    assert sheet(room)["Àlex"] == ["", "", "", "", "Pérez, Àlex"]


def test_controls_and_a_report_lead_to_it_and_a_pupil_s_screen_does_not(teacher):
    room = open_class(teacher, "Ona")
    link = f'href="/t/{room.id}/progress"'
    assert link in teacher.read(f"/t/{room.id}/desk")
    assert link in teacher.read(f"/t/{room.id}/answers")
    assert link not in room.pupils[0].read(f"/t/{room.id}")


def test_the_spreadsheet_has_the_reports_first_and_then_everything_else(teacher):
    room = open_class(teacher, "Ona", "=Pol")
    room.command("start")
    room.command("end")
    quiz(room, "Zanzibar")
    ran_tests(room, 1, "taulers")
    hand_in(teacher, "Ona Puig")
    found = sheet(room)
    assert [label.rpartition(" · ")[2] for label in found["Name"]] == [
        *["Right", "Answered", "%", "No answer"] * 2,
        *["Reported by the browser", "Match3", "Place", "Squares"],
    ]
    assert found["Ona"][:11] == [*["1", "1", "100", "0"] * 2, "", "10", "1"]
    assert found["'=Pol"][:11] == [*[""] * 8, "10", "", "1"]


def test_who_did_nothing_and_who_may_need_help(teacher):
    room = open_class(teacher, "Right", "Wrong", "Silent", "Stuck", "Writing", "Removed")
    quiz(room, "Zanzibar", "Pemba")
    ran_tests(room, 3, "match3", passed=2, fruitless=5)
    ran_tests(room, 4, "match3", passed=2, fruitless=4)
    room.command("seats/5/remove")
    assert listed_under(room, "data-did-nothing") == ["Silent"]
    assert listed_under(room, "data-may-need-help") == ["Stuck", "Wrong"]


def test_old_mistakes_stop_counting_after_three_more_games(teacher):
    room = open_class(teacher, "Ona")
    for answer in "Pemba", "Pemba", "Pemba", "Zanzibar":
        quiz(room, answer)
    assert listed_under(room, "data-may-need-help") == ["Ona"]
    quiz(room, "Zanzibar")
    assert listed_under(room, "data-may-need-help") == []


def test_a_workshop_has_the_exercises_that_are_set_or_begun(teacher):
    room = open_class(teacher, "Ona", "Pol")
    teacher.post(f"/t/{room.id}/switch/workshop", modules=["taulers", "match3"])
    room.pupils[0].post("/workshop/match3", source="class Match3: ...")
    ran_tests(room, 0, "iserps")
    page = teacher.read(f"/t/{room.id}/progress")
    assert f'href="/t/{room.id}/code/0/match3"' in page and "not marks" in page
    assert sheet(room)["Ona"][4:] == ["", "10", "Not tested"]
    assert listed_under(room, "data-did-nothing") == ["Pol"]


def test_one_kind_of_work_can_be_shown_alone(teacher):
    room = open_class(teacher, "Ona")
    quiz(room, "Zanzibar")
    ran_tests(room, 0, "taulers")
    page = teacher.read(f"/t/{room.id}/progress?only=workshop")
    assert "TaulerSE" in page and "Islands" not in page


def test_a_game_at_one_screen_has_its_people_and_no_lesson(owner):
    names = {"who-0": "person", "name-0": "<i>Ona", "who-1": "person", "name-1": "Pol"}
    page = owner.get(f"/t/{owner.start('snakes', names)}/progress").text
    assert 'data-player="&lt;i&gt;Ona"' in page and 'data-player="Pol"' in page
    assert "<i>" not in page and 'data-action="switch"' not in page
