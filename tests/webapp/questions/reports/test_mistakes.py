"""A pupil's own mistakes, and practising them."""

import pytest

from tests.webapp.questions.reports.lessons import ISLANDS, answer, marks, press, revise

LINK = 'data-action="mistakes"'


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("snakes", "at-once"), ("snakes", "own-pace"), ("gems", "own-pace")],
)
def test_a_pupil_sees_their_own_and_only_once_the_game_is_over(quiz, kind, mode):
    room = quiz(kind=kind, mode=mode, pupils=3)
    answer(room, "Pemba", "Mafia", "Zanzibar")
    pupil, path = room.pupils[0], f"/t/{room.id}/mistakes"
    assert LINK not in pupil.read(f"/t/{room.id}")
    assert "when your game is over" in pupil.read(path)
    assert "when your game is over" in pupil.post(path).text
    room.command("end")
    assert LINK in pupil.read(f"/t/{room.id}")
    page = pupil.read(path)
    assert all(words in page for words in ("0 of 1", "Pemba", "Zanzibar", "It is off Tanzania."))
    assert "Mafia" not in page and "Pupil 1" not in page
    assert "No mistakes" in room.pupils[2].read(path)
    assert room.pupils[2].post(path).status_code == 404


def test_an_earlier_game_s_are_there_in_the_lobby_but_not_during_the_next(quiz):
    room = quiz()
    answer(room, "Pemba", "Mafia")
    room.command("end")
    room.command("lobby")
    assert "Pemba" in room.pupils[0].read(f"/t/{room.id}/mistakes")
    room.command("start")
    assert "Zanzibar" not in room.pupils[0].read(f"/t/{room.id}/mistakes?report=1")
    room.command("end")
    assert "Pemba" not in room.pupils[0].read(f"/t/{room.id}/mistakes")
    assert "Pemba" in room.pupils[0].read(f"/t/{room.id}/mistakes?report=1")


def test_the_lobby_leads_to_them_once_the_room_has_had_questions(open_room):
    room = open_room()
    for pack, is_there in ("sums-1", False), ("", True), ("", True):
        room.command("end")
        room.command("switch", kind="snakes", pack=pack)
        assert (LINK in room.pupils[0].read(f"/t/{room.id}")) == is_there
        room.command("start")


def test_an_answer_that_the_teacher_accepts_is_no_mistake(quiz):
    room = quiz(pupils=1)
    answer(room, "Unguja")
    room.command("end")
    press(room.host, f"/t/{room.id}/answers", "correct")
    assert "No mistakes" in room.pupils[0].read(f"/t/{room.id}/mistakes")


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_practising_asks_just_the_mistakes_and_changes_no_report(quiz, restart, kind):
    room = quiz(ISLANDS, kind=kind, pupils=1, mode="own-pace", pace_minutes="0")
    [pupil] = room.pupils
    revise(pupil, room.id, wrong=["Island 1?"])
    room_id = pupil.post(f"/t/{room.id}/mistakes").location.split("/")[2]
    restart(room.host, pupil)
    for _ in range(2):
        assert [*pupil.game(room_id).setup.deck.questions] == [ISLANDS[1]]
        revise(pupil, room_id)
        assert "1 of 1" in pupil.read(f"/t/{room_id}/mistakes")
        pupil.post(f"/t/{room_id}/again")
    assert marks(room) == {"Pupil 0": "2/3"}
    assert room.host.get(f"/t/{room_id}/answers").status_code == 404


def test_a_question_about_the_board_is_practised_on_that_board(open_room):
    room = open_room(pack="python", mode="turns", typed="on", pupils=1)  # not revision's own board
    answer(room, "no idea")
    room.command("end")
    assert "ask-again" not in room.host.read(f"/t/{room.id}/answers")
    room_id = room.pupils[0].post(f"/t/{room.id}/mistakes").location.split("/")[2]
    assert room.pupils[0].game(room_id).setup.game.board == room.game.setup.game.board


def test_a_newcomer_s_page_reads_none_of_the_games_that_they_missed(quiz, rooms):
    room = quiz()
    answer(room, "Pemba", "Mafia")
    room.command("end")
    room.command("lobby")
    assert "No question has been answered" in room.join("New").read(f"/t/{room.id}/mistakes")
    assert rooms.db.value("SELECT count(*) FROM answer_records") == 0
