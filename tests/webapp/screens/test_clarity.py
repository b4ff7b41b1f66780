"""A screen can't be misread: its clocks, names, endings and buttons say what they mean."""

import re

import pytest

from core.gems.levels import LEVELS
from tests.webapp.visitors import Visitor
from webapp.rooms import moves, rounds
from webapp.web.language import gettext, speaking


def slot(page, name):
    """The words in one part of a screen."""
    html = page.split(f'<div id="{name}">')[1].split('\n<div id="')[0]
    return " ".join(re.sub("<.*?>", " ", html, flags=re.DOTALL).split())


def wall(room, query=""):
    return room.host.read(f"/t/{room.id}/wall{query}")


def stop(visitor, room_id):
    """End a game at one screen as it stands, and return its page."""
    visitor.rooms.change(room_id, rounds.end)
    return visitor.read(f"/t/{room_id}")


def test_two_clocks_say_what_each_counts(open_room):
    room = open_room(pack="sums-1", pace_minutes="5")
    for page in wall(room), room.pupils[0].read(f"/t/{room.id}"):
        assert re.search(r"Answer 0:\d\d Game [45]:\d\d", slot(page, "status"))
    for pupil in room.pupils:
        pupil.move(room.id, choice="0")
    assert re.search(r"Move 0:\d\d Game [45]:\d\d", slot(wall(room), "status"))


def test_a_revision_question_that_can_run_out_shows_its_clock(open_room):
    room = open_room("gems", pack="sums-1", answer_time="20")
    assert re.search(r"0:(1\d|20)", slot(room.pupils[0].read(f"/t/{room.id}"), "card"))


def test_a_race_that_ran_its_time_reads_unlike_one_that_was_stopped(open_room, later):
    def readings():
        page, sheet = room.pupils[0].read(f"/t/{room.id}"), f"/t/{room.id}/results.csv"
        row = room.host.read(sheet).splitlines()[-1]
        return slot(wall(room), "ending"), slot(page, "log"), row.split(",")[5].strip('"')

    room = open_room("gems", length="clock", minutes="1")
    later(61)
    card, log, ending = readings()
    assert ending == "Time ran out" and "Time is up" in card and "Time is up." in log
    room.command("again"), room.command("pause")
    later(61)  # the clock stands still meanwhile
    room.command("end")
    card, log, ending = readings()
    assert ending == "Stopped by the host" and "Time" not in card + log


def test_a_board_on_the_wall_has_its_owner_s_name_and_score(open_room):
    room = open_room("gems", pupils=10, moves="1")
    room.command("settings", spotlight="9")
    assert slot(wall(room), "status") == "Pupil 9 · 0 points"
    room.pupils[9].move(room.id)  # which finishes their game
    score = room.now.round.standing_of(9).score
    assert slot(wall(room), "status") == f"Pupil 9 · {score} points"


def test_confetti_falls_for_a_person_and_not_for_the_computer(owner):
    for first, second, falls in ("person", "computer", True), ("computer", "person", False):
        room_id = owner.start("snakes", {"who-0": first, "who-1": second})
        owner.rooms.alarm.tick() if first == "computer" else owner.move(room_id)
        page = stop(owner, room_id)
        assert "wins!" in page and ("confetti" in page) == falls


@pytest.mark.parametrize("options", [{"moves": "1"}, {"level": "1"}])
def test_no_confetti_falls_when_the_computer_plays_gems(owner, options):
    room_id = owner.start("gems", options, who="computer")
    owner.play_out(room_id)
    assert owner.game(room_id).state.record() and "confetti" not in owner.read(f"/t/{room_id}")


@pytest.mark.parametrize(("to_beat", "falls"), [("1", True), ("99999", False)])
def test_confetti_falls_for_a_challenge_only_if_it_is_beaten(owner, to_beat, falls):
    room_id = owner.start("gems", moves="1", seed="a", beat=to_beat)
    assert ("confetti" in owner.move(room_id).text) == falls


def test_no_confetti_falls_for_no_points_or_for_a_level_lost_together(open_room):
    idle = open_room("gems")
    assert "confetti" not in idle.command("end", view="projector") + wall(idle)
    room = open_room("gems", mode="turns", level=str(max(LEVELS)))
    room.pupils[0].move(room.id)
    room.command("end")
    assert "of the way" in wall(room) and "confetti" not in wall(room)


@pytest.mark.parametrize(
    ("language", "players", "subject"),
    [
        ("ca", ("computer", "person"), "L'ordinador"),
        ("es", ("computer", "person"), "El ordenador"),
        ("en", ("computer", "person"), "The computer"),
        ("ca", ("computer", "computer"), "L'ordinador blau"),
        ("ca", ("person", "person"), "El blau"),
        ("en", ("person", "person"), "Blue"),
    ],
)
def test_a_side_without_a_name_has_its_article_in_a_sentence(app, language, players, subject):
    visitor = Visitor(app, language)
    room_id = visitor.start("snakes", {"who-0": players[0], "who-1": players[1]})
    game = visitor.game(room_id)
    visitor.rooms.change(room_id, moves.play_for, game.id, game.turns.number, "blau", False)
    page = stop(visitor, room_id)
    assert re.match(rf"¡?{subject} \w+!", slot(page, "ending"))
    assert re.search(rf"{subject} \w+ (un )?\d", slot(page, "log"))


def test_a_team_has_its_article_and_a_typed_name_stays_as_it_was_typed(app, open_room, owner):
    room = open_room(host=Visitor(app, "es"), mode="turns", pupils=18)
    room.pupils[0].move(room.id)
    assert slot(wall(room), "log").startswith("El equipo azul saca")
    assert "anna rolls" in owner.move(owner.start("snakes", {"name-0": "anna"})).text


@pytest.mark.parametrize("language", ["ca", "es"])
def test_a_sentence_about_a_side_begins_with_it_so_that_its_article_has_a_capital(language):
    for message in "%(name)s wins!", "%(name)s has an answer accepted by the teacher.":
        with speaking(language):
            assert gettext(message).removeprefix("¡").startswith("%(name)s")


def test_the_python_button_is_left_out_of_a_lesson_on_something_else(open_room):
    room = open_room(pack="sums-1", start=False)
    assert "hidden>Python" in wall(room)
    room.command("start")
    assert "hidden>Python" in wall(room)
    opened = wall(room, "?python=1")  # by the key P, and then it needs its button to close
    assert "__salts" in opened and "hidden>Python" not in opened
    for options in {}, {"pack": "python"}:
        assert "hidden>Python" not in wall(open_room(**options))


def test_someone_who_practises_sums_alone_has_no_python_button(owner):
    assert "hidden>Python" in owner.read(f"/t/{owner.start('snakes', pack='sums-1')}")
