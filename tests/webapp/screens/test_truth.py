"""What a screen says is what happened."""

import re

import pytest

from core.questions import Question
from core.snakes import Rules
from core.snakes.boards import Board
from tests.webapp.visitors import HTMX, Visitor, accepted, refused
from webapp.model import TEACHER
from webapp.store import boards, packs, records
from webapp.web import repeats

LADDERS = Board(20, 5, tuple((foot, 15) for foot in range(2, 8)))
SNAKES = Board(20, 5, tuple((head, 1) for head in range(2, 7)))


def branch_of(teacher, room_id, **fields):
    return teacher.post(f"/t/{room_id}/branch", fields).location.split("/")[2].split("?")[0]


def test_someone_who_finished_a_race_and_is_let_back_keeps_that_one_result(open_room):
    room = open_room("gems", moves="1")
    room.pupils[0].move(room.id)
    room.command("seats/0/remove")
    room.command("seats/0/let_back")
    room.pupils[1].move(room.id)
    assert len(room.now.round.standings) == 2 and room.now.round.over


def test_generated_names_hide_every_typed_one_and_the_controls_say_who_is_who(open_room):
    room = open_room()
    room.command("seats/0/rename", name="Earlier")
    room.command("settings", generated_names="on")
    desk = room.command("seats/1/rename", name="Later")
    wall = room.host.read(f"/t/{room.id}/wall")
    for animal, typed in zip(room.names, ("Earlier", "Later"), strict=True):
        assert typed not in wall and animal in wall and f"{animal} ({typed})" in desk


def test_whoever_shared_their_game_gets_an_animal_too(owner, rooms):
    room_id = owner.start("snakes", {"name-0": "Rude"})
    owner.post(f"/t/{room_id}/share")
    accepted(owner.post(f"/t/{room_id}/settings", {"generated_names": "on"}, HTMX))
    assert rooms.get(room_id).seats[0].alias not in ("", "Rude")


def test_a_hidden_animal_is_no_taken_name(open_room):
    room = open_room(pupils=1, start=False)
    animal = room.now.seats[0].alias
    room.join(animal)
    assert room.names[1] == animal


def test_the_best_score_is_the_one_that_stands_when_the_game_ends(owner, rooms):
    room_id = owner.start("gems", moves="1")
    table = rooms.get(room_id)
    records.save(rooms.db, table.host, table.record_key, 99_999)
    assert "Your best is 99999." in owner.move(room_id).text


def test_no_points_are_no_best_score(owner, later):
    room_id = owner.start("gems", length="clock", minutes="1")
    later(61)
    page = owner.read(f"/t/{room_id}")
    assert "0 points" in page and "Your best" not in page


def test_the_log_says_what_became_of_a_skipped_token(rooms, teacher, open_room):
    board = boards.add(rooms.db, TEACHER, "Ladders", LADDERS, Rules())
    room = open_room(host=teacher, pack="sums-1", typed="on", when="jumps", board=board.id)
    room.pupils[0].move(room.id)
    right = room.game.state.asks.posed[0].question.right[0]
    room.pupils[0].move(room.id, move="answer", answer=right)
    room.command(f"stand-in/{room.game.id}/0", skip="blau")
    wall = room.host.read(f"/t/{room.id}/wall")
    assert "Up to 15" in wall and "misses a turn" not in wall


def test_a_question_that_the_teacher_closes_ran_out_of_no_time(open_room):
    room = open_room(pack="sums-1")
    room.command(f"stand-in/{room.game.id}/0", move="")
    wall = room.host.read(f"/t/{room.id}/wall")
    assert "The answer: " in wall and "Time is up" not in wall


def test_the_log_says_why_a_six_rolls_again(teacher):
    room_id = teacher.start("snakes", six_again="on")
    assert "roll again" in teacher.move(room_id, chosen="6").text
    assert teacher.move(room_id, chosen="1").text.count("roll again") == 1


def test_a_request_that_comes_again_is_done_once_and_is_no_error(owner):
    room_id = owner.start("snakes", {"who-1": "nobody"})
    turn, headers = owner.turn(room_id), HTMX | {"Idempotency-Key": "a"}
    for _ in range(2):
        assert 'data-step="1"' in accepted(owner.post(f"/t/{room_id}/moves", turn, headers)).text
    for _ in range(2):
        assert refused(owner.post(f"/t/{room_id}/moves", turn, HTMX | {"Idempotency-Key": "b"}))


def test_a_request_takes_one_place_among_those_that_are_remembered(start_app, monkeypatch):
    monkeypatch.setattr(repeats, "KEPT", 2)
    owner = Visitor(start_app())
    room_id = owner.start("snakes", {"who-1": "nobody"})
    for key in "abba":
        turn = owner.turn(room_id)
        accepted(owner.post(f"/t/{room_id}/moves", turn, HTMX | {"Idempotency-Key": key}))
    assert owner.game(room_id).last.number == 2


def test_a_branch_of_a_round_names_who_is_next_and_shows_the_last_roll(teacher, open_room):
    room = open_room(host=teacher, pupils=3)
    room_id = branch_of(teacher, room.id, at="0")
    page = teacher.move(room_id, chosen="5").text
    assert "Red to play" in page and 'class="die" viewBox="0 0 100 100" data-value="5"' in page


def test_a_branch_from_the_middle_of_a_cascade_says_where_it_starts(teacher):
    room_id = teacher.start("gems")
    teacher.move(room_id)
    for at, told in ("1.0", True), ("1", False):
        stepper = teacher.read(f"/t/{room_id}/steps?at={at}")
        fields = dict(re.findall(r'name="(\w+)" value="(.*?)" form="branch"', stepper))
        page = teacher.read(f"/t/{branch_of(teacher, room_id, **fields)}")
        assert ("starts at its end" in page) == told


def test_in_a_race_the_wall_steps_through_the_game_on_show(open_room):
    room = open_room("gems", pupils=3)
    room.pupils[2].move(room.id)
    games = [game.id for game in room.now.round.games]
    assert f'data-game="{games[2]}"' in room.host.read(f"/t/{room.id}/steps")
    room.command("settings", spotlight="1")
    assert f'data-game="{games[1]}"' in room.host.read(f"/t/{room.id}/steps")
    assert games[1][:6] in room.host.get(f"/t/{room.id}/doctest").headers["Content-Disposition"]


def test_a_lobby_steps_through_its_last_game_or_says_that_there_is_none(open_room):
    room = open_room(start=False)
    assert "No game has been played" in room.host.read(f"/t/{room.id}/steps")
    room.command("start")
    game_id = room.game.id
    room.command("end"), room.command("lobby")
    assert f'data-game="{game_id}"' in room.host.read(f"/t/{room.id}/steps")


def test_each_game_takes_its_pack_and_board_as_they_are_when_it_starts(rooms, teacher, open_room):
    def correct(text, board):
        packs.save(rooms.db, TEACHER, packs.Pack("pack", "Capitals", (Question(text, ("a",)),)))
        boards.change(rooms.db, boards.get(rooms.db, TEACHER, saved.id), board, Rules())

    saved = boards.add(rooms.db, TEACHER, "Mine", LADDERS, Rules())
    correct("First", LADDERS)
    room = open_room(host=teacher, start=False, pack="pack", board=saved.id)
    lobby = room.host.read(f"/t/{room.id}/wall")
    assert "Mine · 20 squares" in lobby and "Capitals" in lobby
    for command, text, board in ("start", "Second", SNAKES), ("again", "Third", LADDERS):
        correct(text, board)
        room.command(command)
        assert (room.game.setup.deck.questions[0].text, room.game.setup.game.board) == (text, board)
        room.command("end")
    packs.delete(rooms.db, TEACHER, "pack")
    room.command("again")
    assert room.game.setup.deck.questions[0].text == "Third"


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("snakes", {"board": "classic"}, "The classic board · 100 squares"),
        ("gems", {"moves": "12"}, "Moves: 12"),
        ("gems", {"length": "clock"}, "Minutes: 3"),
    ],
)
def test_the_lobby_says_what_will_be_played(open_room, kind, options, words):
    room = open_room(kind, start=False, **options)
    assert words in re.sub("<.*?>", "", room.host.read(f"/t/{room.id}/wall"))


def test_in_turns_an_accepted_answer_gets_its_roll_back(open_room):
    room = open_room(pack="sums-1", typed="on", mode="turns")
    first, second = room.pupils
    for pupil in first, second:
        pupil.move(room.id, move="answer", answer="none")
        if pupil is first:
            pupil.move(room.id)
    assert "accept 0 blau" in room.host.read(f"/t/{room.id}/desk")
    room.command(f"overrule/{room.game.id}", verdict="accept 0 blau")
    second.move(room.id)
    assert 'name="answer"' in first.move(room.id).text  # the roll, and then the turn's question
    assert room.game.state.scores()["blau"] > 1
    assert '"Pupil 0",1,1,100' in room.host.read(f"/t/{room.id}/answers-by-pupil.csv")


def test_a_page_without_javascript_follows_the_clock_but_spares_an_answer(owner):
    def refresh(kind, **options):
        page = owner.read(f"/t/{owner.start(kind, options)}")
        return [int(seconds) for seconds in re.findall(r'"refresh" content="(\d+)"', page)]

    assert refresh("gems") == []
    assert refresh("gems", length="clock") == [5]
    assert refresh("snakes", pack="sums-1", answer_time="120") == [pytest.approx(121, abs=20)]
