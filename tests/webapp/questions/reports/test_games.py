"""Each game's report, the table of them all, and asking again."""

import re
import time
from dataclasses import replace

import pytest

from core.questions import Question
from tests.webapp.questions.reports.lessons import (
    ISLAND,
    ISLANDS,
    answer,
    marks,
    press,
    revise,
    rows,
)
from tests.webapp.visitors import Visitor
from webapp.columns import Participant
from webapp.model import TEACHER
from webapp.questions.reports import again, records
from webapp.questions.reports.report import Given, Report
from webapp.rooms import rounds
from webapp.store import packs, pictures


def progress(room):
    """Each pupil's right answers and questions: in all, and then in each game."""
    found = rows(room.host, f"/t/{room.id}/progress.csv")
    return {name: [*map("/".join, zip(row[::4], row[1::4], strict=True))] for name, *row in found}


def switch(room, kind, **choices):
    reply = room.host.post(f"/t/{room.id}/switch", choices, kind=kind)
    assert not room.host.refusal_of(reply)


def test_the_teacher_s_markup_is_drawn_and_a_pupil_s_is_not(quiz):
    room = quiz((Question(r"Is `x` \(2^3\)?", ("`yes`",), explanation="See `pow`."),), pupils=1)
    answer(room, r"<i>\(1\)")
    page = room.host.get(f"/t/{room.id}/answers").text
    assert page.count('class="formula"') == 1 and ">pow</code>" in page
    assert r"&lt;i&gt;\(1\)" in page and "<i>" not in page
    [row] = rows(room.host, f"/t/{room.id}/answers-by-question.csv")
    assert row[:6] == ["Is x 2^3?", "0", "1", "0", "yes", r"<i>\(1\)"]


def test_each_game_stands_alone_and_one_table_has_them_all(quiz):
    room = quiz()
    answer(room, "Zanzibar", "Pemba")
    room.command("end")
    room.command("seats/0/rename", name="Ona")
    room.command("lobby")
    room.join("Àlex")
    room.command("start")
    assert marks(room) == {"Ona": "1/1", "Pupil 1": "0/1"}  # until the new game has an answer
    answer(room, "Pemba", "Zanzibar", "Zanzibar")
    assert marks(room) == {"Àlex": "1/1", "Ona": "0/1", "Pupil 1": "1/1"}
    assert marks(room, "?report=1") == {"Ona": "1/1", "Pupil 1": "0/1"}
    assert list(progress(room).items()) == [
        ("Àlex", ["1/1", "/", "1/1"]),
        ("Ona", ["1/2", "1/1", "0/1"]),
        ("Pupil 1", ["1/2", "0/1", "1/1"]),
    ]
    assert room.host.get(f"/t/{room.id}/answers?report=3").status_code == 404


def test_a_report_lists_who_played_and_answered_nothing_but_not_who_came_later(quiz):
    room = quiz(mode="own-pace")
    room.pupils[1].move(room.id, move="answer", answer="Zanzibar")
    room.command("end")
    room.join("Late")
    assert list(marks(room, silent=True).items()) == [("Pupil 0", "0/0"), ("Pupil 1", "1/1")]
    page = room.host.read(f"/t/{room.id}/answers")
    assert "Pupil 0</b> <small>Answered nothing" in page and "Late" not in page


def test_a_link_s_report_lists_all_the_room_s_pupils(quiz):
    room = quiz(start=False)
    links = room.host.post(f"/t/{room.id}/practice", pack="pack").location
    code = re.search(r"/p/(\w+)", room.host.read(links))[1]
    assert marks(room, f"?report={code}", silent=True) == {"Pupil 0": "0/0", "Pupil 1": "0/0"}
    assert room.host.read(f"/t/{room.id}/answers?report={code}").count("data-silent") == 2


def test_a_report_names_its_game_its_pack_and_its_day(quiz, monkeypatch):
    room = quiz(pupils=1, start=False)
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: time.mktime((2024, 3, 5, 9, 30, 0, 0, 0, -1)))
        room.host.rooms.change(room.id, rounds.start, room.now.round.plan)
    answer(room, "Pemba")
    page = room.host.read(f"/t/{room.id}/answers")
    assert ">Islands</h1>" in page and "Snakes and ladders · 5 Mar 2024, 09:30" in page
    assert "2024-03-05 09:30 · Islands" in room.host.read(f"/t/{room.id}/progress.csv")


def test_a_room_may_change_its_game_and_its_pack(quiz):
    room = quiz(pupils=1)
    answer(room, "Zanzibar")
    for choices in {"mode": "race"}, {"mode": "own-pace", "pack": "tables-1", "typed": "on"}:
        room.command("end")
        switch(room, "gems", **choices)
        room.command("start")
    answer(room, "-1")
    assert progress(room)["Pupil 0"][:3] == ["1/2", "1/1", "0/1"]
    assert "Times tables: 2, 5 and 10" in room.host.read(f"/t/{room.id}/progress")
    assert '"Score"' in room.host.read(f"/t/{room.id}/results.csv")
    played = {row[0]: row[-1] for row in rows(room.host, f"/t/{room.id}/results.csv")}
    assert played["1"] == "Snakes and ladders" != played["2"] == played["3"]


def test_a_name_that_passes_to_another_pupil_does_not_take_the_answers_along(quiz):
    room = quiz()
    answer(room, "Zanzibar", "Pemba")
    room.command("seats/0/rename", name="Ona")
    room.command("seats/1/rename", name="Pupil 0")
    assert progress(room) == {"Ona": ["1/1", "1/1"], "Pupil 0": ["0/1", "0/1"]}


def test_the_answers_of_a_spare_seat_go_to_the_seat_that_is_given_back(quiz):
    room = quiz(pupils=1, mode="own-pace")
    spare = room.join("pupil 0")
    room.command("admit_all")
    spare.move(room.id, move="answer", answer="Zanzibar")
    room.command("seats/1/give_back")
    assert progress(room) == {"Pupil 0": ["1/1", "1/1"]}


def test_people_who_share_a_screen_are_told_apart(teacher):
    names = {"who-0": "person", "name-0": "Ona", "who-1": "person", "name-1": "Pol"}
    room_id = teacher.start("snakes", names, pack="tables-1", typed="on")
    for _ in range(2):
        teacher.move(room_id, move="answer", answer="-1")
        teacher.move(room_id, move="continue")
    assert [row[0] for row in rows(teacher, f"/t/{room_id}/progress.csv")] == ["Ona", "Pol"]


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_in_revision_only_the_first_try_counts(quiz, kind):
    room = quiz(ISLANDS, kind=kind, pupils=1, mode="own-pace", pace_minutes="0")
    revise(room.pupils[0], room.id, wrong=["Island 1?"])
    [row] = rows(room.host, f"/t/{room.id}/answers-by-pupil.csv")
    assert row == ["Pupil 0", "2", "3", "67", "1", "0"]
    assert "Put right later: 1" in room.host.read(f"/t/{room.id}/answers")


def test_a_game_s_steps_are_read_once_unless_it_has_gone_on(quiz, restart, monkeypatch):
    room = quiz(mode="turns")
    room.pupils[0].move(room.id, move="answer", answer="Zanzibar")
    room.pupils[0].move(room.id)
    assert marks(room) == {"Pupil 0": "1/1"}
    room.pupils[1].move(room.id, move="answer", answer="Pemba")
    expected = {"Pupil 0": "1/1", "Pupil 1": "0/1"}
    assert marks(room) == expected
    restart(room.host)
    monkeypatch.delattr(records, "_read")
    assert marks(room) == expected


def test_asking_again_opens_a_lobby_with_the_hard_questions_whole(quiz, rooms):
    digest = "a" * 32
    pictures.keep(rooms.db, TEACHER, [(digest, b"map")])
    hard = replace(ISLAND, text=f"Which? ![A map](picture:{digest})")
    room = quiz((hard, ISLANDS[0]), pupils=3)
    for _ in range(2):
        [posed] = room.game.state.asks.posed.values()
        answer(room, *(["Unguja", "Pemba", "Pemba"] if posed.question == hard else ["Isle0"] * 3))
        room.command(f"stand-in/{room.game.id}/{room.game.turns.number}", move="")
    report = f"/t/{room.id}/answers"
    assert "already under way" in room.host.refusal_of(room.host.post(f"{report}/ask-again"))
    assert len(packs.owned(rooms.db, TEACHER)) == 1
    room.command("end")
    press(room.host, report, "correct", beside="✗ Unguja")
    packs.delete(rooms.db, TEACHER, "pack")

    assert 'data-action="start"' in press(room.host, report, "ask-again")
    press(room.host, report, "ask-again")
    assert [label.name for label in packs.owned(rooms.db, TEACHER)] == ["Again: Islands"]
    room.command("start")
    assert [*room.game.setup.deck.questions] == [replace(hard, right=("Zanzibar", "Unguja"))]
    assert room.now.round.plan.mode.name == "own-pace" and len(room.now.round.games) == 3
    assert room.pupils[0].get(f"/pictures/{digest}.webp").data == b"map"
    assert Visitor(room.host.app).get(f"/pictures/{digest}.webp").status_code == 404


def test_nothing_is_asked_again_of_a_class_that_knew_it_all(quiz):
    room = quiz()
    answer(room, "Zanzibar", "Zanzibar")
    room.command("end")
    assert "ask-again" not in room.host.read(f"/t/{room.id}/answers")
    assert room.host.post(f"/t/{room.id}/answers/ask-again").status_code == 404


def test_what_most_of_the_class_missed_is_asked_again_before_what_one_pupil_did():
    rare = [Question(f"Rare {n}?", ("yes",)) for n in range(again.MOST_HARD)]
    given = [Given(Participant(0, "Ona"), question, "no", False) for question in rare]
    given += [
        Given(Participant(n, str(n)), ISLAND, "no" if n else "Zanzibar", right=n == 0)
        for n in range(10)
    ]
    hard = again.hard(Report(given))
    assert hard[0] == ISLAND and len(hard) == again.MOST_HARD
