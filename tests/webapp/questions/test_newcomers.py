"""A second seat could read each answer for the first, so a newcomer waits for the host."""

import time

import pytest

from tests.webapp.questions.reports.lessons import ISLANDS, marks
from tests.webapp.questions.reports.test_practice import begin, link_in
from tests.webapp.visitors import HTMX, Visitor
from tests.webapp.walking import walk
from webapp.model import MOST_PLAYERS
from webapp.rooms import pauses, seats

WAITING = "Waiting for the teacher"
WRONG = {"move": "answer", "answer": "Menorca"}


@pytest.fixture
def room(quiz):
    return quiz(ISLANDS, mode="own-pace")


def screen_of(pupil, room):
    return pupil.read(f"/t/{room.id}")


@pytest.mark.parametrize("mode", ["own-pace", "at-once", "turns"])
def test_a_new_name_sees_no_question_until_one_tap(quiz, restart, mode):
    room = quiz(ISLANDS, mode=mode)
    late = room.join("<b>Ona")
    restart(room.host, late)
    ids = {"room_id": [room.id], "code": [room.now.code]}
    assert not any(
        "Island 0" in page or "Isle" in page for _, page in walk(late, ids, fields=WRONG)
    )
    assert WAITING in screen_of(late, room) and len(room.now.round.standings) == 2
    assert "data-knocking" in (wall := room.host.read(f"/t/{room.id}/wall")) and "Ona" not in wall
    assert "&lt;b&gt;Ona" in room.host.get(f"/t/{room.id}/desk").text
    assert late.post(f"/t/{room.id}/seats/2/admit", {}, HTMX).status_code == 403
    with late.get(f"/t/{room.id}?stream") as stream:
        events = stream.iter_encoded()
        assert WAITING.encode() in next(events)
        room.command("seats/2/admit")
        assert b"data-step" in next(events)
    room.command("seats/2/admit")  # a second tap
    assert room.names[2:] == ["<b>Ona"] and len(room.now.round.standings) == 3
    assert "data-knocking" not in room.host.read(f"/t/{room.id}/wall")


def test_the_room_s_own_pupils_come_and_go(room, app, rooms):
    rooms.change(room.id, seats.add_from_list, "Anna Puig", "Anna Puig")
    room.command("seats/0/excuse")
    for name, seat in ("Pupil 0", room.now.seats[0]), ("Anna", room.now.seats[2]):
        pupil = Visitor(app)
        pupil.post(room.link, name=name, pin=seat.pin)
        pupil.move(room.id, **WRONG)


def test_a_namesake_and_a_pupil_of_another_room_wait_too(room, quiz):
    other = quiz(start=False).join("Ona")
    other.post(room.link, who="me")
    for late in other, room.join("Pupil 0"):
        assert WAITING in screen_of(late, room)
    assert "same person" not in room.host.read(f"/t/{room.id}/desk")
    room.command("admit_all")
    assert room.names == ["Pupil 0", "Pupil 1", "Ona", "Pupil 0 2"]


def test_nobody_waits_for_a_game_without_questions_nor_does_the_host(room, open_room):
    plain = open_room()
    assert "data-step" in screen_of(plain.join("Ona"), plain)
    room.host.post(room.link, name="Teacher")
    assert "data-question" in screen_of(room.host, room)


def test_the_wait_ends_with_the_game_but_not_for_someone_who_was_refused(room):
    refused, ignored = room.join("Spy"), room.join("Ona")
    room.command("seats/2/remove")
    room.command("end")
    assert "taken you out" in screen_of(refused, room)
    assert WAITING not in screen_of(ignored, room) and room.names[2:] == ["Ona"]


def test_a_locked_room_lets_nobody_in_by_itself(room):
    late = room.join("Ona")
    room.command("settings", locked="on")
    room.command("end")
    assert WAITING in screen_of(late, room)
    room.command("settings", locked="off")
    assert WAITING not in screen_of(late, room)


def test_those_who_wait_are_bounded_and_keep_no_pupil_out(room, app):
    room.command("seats/0/excuse")
    for n in range(MOST_PLAYERS - 1):
        room.join(f"Spy {n}")
    assert "This room is full" in Visitor(app).post(room.link, name="Ona").text
    room.pupils[0].move(room.id, **WRONG)
    room.command("admit_all")
    assert len(room.now.present) == MOST_PLAYERS and len(room.now.waiting) == 1


@pytest.mark.parametrize("when", ["during the game", "after it"])
def test_a_removed_second_seat_leaves_the_report(room, when):
    spy = room.join("Spy")
    room.command("seats/2/admit")
    for pupil in spy, room.pupils[0]:
        pupil.move(room.id, **WRONG)
    if when == "after it":
        room.command("end")
        room.command("lobby")
    room.command("seats/2/remove")
    assert marks(room, silent=True) == {"Pupil 0": "0/1", "Pupil 1": "0/0"}
    assert "Spy" not in room.host.read(f"/t/{room.id}/progress.csv")


def test_a_pupil_who_is_removed_by_mistake_loses_no_answer(room):
    room.pupils[0].move(room.id, **WRONG)
    room.pupils[1].move(room.id, **WRONG)
    room.command("seats/0/remove")
    room.command("end")
    room.command("lobby")
    assert marks(room) == {"Pupil 1": "0/1"}
    assert "Let them back in" in room.host.read(f"/t/{room.id}/answers")
    room.command("seats/0/let_back")
    room.command("seats/1/remove")  # who has left the school, and keeps their earlier games
    assert marks(room) == {"Pupil 0": "0/1", "Pupil 1": "0/1"}


def test_a_laptop_that_sleeps_in_the_middle_of_a_game_lets_nobody_in(room, rooms):
    before = room.join("Spy")
    rooms.change(room.id, pauses.after_a_gap, time.time() - 2 * pauses.LONG_GAP)
    assert room.now.round.clock.paused == "bell"
    after = room.join("Another")
    room.command("resume")
    assert all(WAITING in screen_of(late, room) for late in (before, after))


def test_the_next_class_does_not_wait_for_a_game_that_the_bell_cut_short(room):
    room.command("dismiss")
    assert WAITING not in screen_of(room.join("Ona"), room)


@pytest.mark.parametrize("locked", ["on", "off"])
def test_someone_who_was_never_let_in_can_do_the_homework(room, later, locked):
    link = link_in(room.host.read(room.host.post(f"/t/{room.id}/practice", pack="pack").location))
    late = room.join("Ona")
    room.command("settings", locked=locked)
    assert late.get(link).status_code == 403 and room.now.waiting
    later(7200)
    page = late.read(f"/t/{begin(late, link)}")
    assert ("data-question" in page) == (locked == "off")
