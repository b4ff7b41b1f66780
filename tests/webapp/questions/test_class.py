"""A question that the whole class shares: nobody holds it up, and nobody is shown up."""

import re

import pytest

from core.questions import Question
from tests.webapp.questions.test_play import say
from tests.webapp.visitors import refused


def words_on_the_wall(room):
    page = room.host.read(f"/t/{room.id}/wall")
    return re.sub("<.*?>", " ", page.split('id="log"')[1].split("</div>")[0]), page


@pytest.mark.parametrize("when", ["rolls", "jumps"])
@pytest.mark.parametrize("mode", ["at-once", "turns"])
def test_the_class_goes_on_past_someone_who_presses_nothing(quiz, later, mode, when):
    room = quiz(mode=mode, when=when)
    if when == "rolls":
        say(room, 0, "Zanzibar")
    for _ in range(6):
        later(31 if room.game.state.asks.open else 17)
        if room.game.turns.lap:
            break
        room.command("pause"), room.command("resume")  # a class that does nothing would pause
    assert room.game.turns.lap == 1
    assert room.game.state.scores()["blau"] > 1


def test_a_teacher_who_wants_no_limit_has_none_and_nor_has_someone_alone(quiz, later, owner):
    room, alone = quiz(answer_time="0"), owner.start("snakes", pack="sums-1")
    later(50)
    assert room.game.last.number == owner.game(alone).last.number == 0


def test_an_explanation_stays_for_as_long_as_it_takes_to_read(quiz, later):
    room = quiz((Question("?", ("a",), ("b",), explanation="word " * 60),), pupils=1)
    room.pupils[0].move(room.id, choice="0")
    later(20)
    assert room.game.turns.lap == 0
    later(9)
    assert room.game.turns.lap == 1


def test_it_can_last_some_minutes_with_laps(quiz, later):
    room = quiz(pace_minutes="2", pupils=1)
    while "blau" not in room.game.state.crowns():
        say(room, 0, "Zanzibar")
        room.pupils[0].move(room.id)
        room.host.rooms.alarm.tick()
    assert not room.now.round.over and room.game.state.scores()["blau"] == 65
    assert "Squares: 65" in room.pupils[0].read(f"/t/{room.id}")
    later(80)
    room.command("pause"), room.command("resume")
    later(41)
    assert room.now.round.over


@pytest.mark.parametrize("mode", ["at-once", "turns"])
def test_the_wall_never_names_who_was_wrong(quiz, mode):
    room = quiz(mode=mode)
    say(room, 0, "Menorca")
    if mode == "at-once":
        say(room, 1, "Zanzibar")
    _log, page = words_on_the_wall(room)
    assert "Not this time" not in page and "Zanzibar" in page
    assert "Pupil" not in page.split('id="awaited"')[1].split("</div>")[0]
    room.pupils[0].move(room.id)
    log, _page = words_on_the_wall(room)
    assert re.findall(r"Pupil 0\W+([\w ]+)", log) == (["has answered"] if mode == "at-once" else [])


def test_a_late_arrival_gets_no_free_roll(quiz):
    room = quiz(pupils=1)
    say(room, 0, "Zanzibar")
    late = room.join("Late")
    room.command("admit_all")
    assert "isn't your turn" in refused(late.try_move(room.id, move="roll"))
    room.pupils[0].move(room.id)
    room.host.rooms.alarm.tick()  # the computer's roll
    assert room.game.state.asks.awaits("verd")


@pytest.mark.parametrize(
    ("text", "shown"), [("Which island?", False), ("Output?\nprint(2 ** 3)", True)]
)
def test_pupils_have_the_python_button_only_if_the_questions_are_about_python(quiz, text, shown):
    room = quiz((Question(text, ("8",)),))
    page = room.pupils[0].read(f"/t/{room.id}?python=1")
    assert ("hidden>Python" not in page) == ("__salts" in page) == shown
    assert ("hidden>Python" not in room.host.read(f"/t/{room.id}/wall")) == shown


@pytest.mark.parametrize(
    ("typed", "verdict", "told", "result"),
    [
        ("Unguja", "accept", "an extra move", "1,1,100"),
        ("Zanzibar", "reject", "costs you", "0,1,0"),
    ],
)
def test_a_shared_answer_can_be_overruled_during_the_next_question(
    quiz, typed, verdict, told, result
):
    room = quiz()
    say(room, 0, typed), say(room, 1, typed)
    for pupil in room.pupils:
        pupil.move(room.id)
    assert f"{verdict} 0 blau" in room.host.read(f"/t/{room.id}/desk")
    room.command(f"overrule/{room.game.id}", verdict=f"{verdict} 0 blau")
    assert room.host.read(f"/t/{room.id}/answers-by-pupil.csv").count(f'",{result}') == 2
    say(room, 0, "Zanzibar")
    page = say(room, 1, "Zanzibar")
    assert told in page and ("Roll the die" in page) == (verdict == "accept")
    assert told not in room.host.read(f"/t/{room.id}/wall")
