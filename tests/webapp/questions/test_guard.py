"""No answer can be had elsewhere while a class is being asked its question."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from core.questions import Question
from tests.webapp.questions.reports.lessons import press, revise
from tests.webapp.questions.reports.test_practice import begin, link_in
from tests.webapp.visitors import HTMX, Visitor, refused
from tests.webapp.walking import walk
from webapp.model import TEACHER
from webapp.store import packs

PACK = tuple(Question(f"Island {n}?", (f"Secret{n}",), explanation="Secret why") for n in range(3))
HELD = "The class is playing"
WRONG = {"move": "answer", "answer": "Menorca"}


def link_to(room, pack="pack"):
    return link_in(room.host.read(room.host.post(f"/t/{room.id}/practice", pack=pack).location))


def id_in(reply):
    return reply.location.split("/")[2]


def sit(pupil, room):
    """Join another of the teacher's rooms, as the same person."""
    assert pupil.post(room.link, who="me").status_code == 303
    room.pupils.append(pupil)


@pytest.fixture
def yesterday(quiz, rooms, open_room):
    """A pupil who has been through a pack in every way, and has left an answer on each screen."""
    room = quiz(PACK, mode="own-pace", pace_minutes="0", pupils=1)
    [pupil] = room.pupils
    revise(pupil, room.id, wrong=[question.text for question in PACK])
    room.command("lobby")
    link = link_to(room)
    revise(pupil, finished := begin(pupil, link), wrong=["Island 1?"])
    practice = begin(pupil, link)
    mistakes, shared, reused = (id_in(pupil.post(f"/t/{room.id}/mistakes")) for _ in range(3))
    for room_id in practice, mistakes, shared, reused:
        pupil.move(room_id, **WRONG)
    for room_id in shared, reused:
        pupil.post(f"/t/{room_id}/share")
    pupil.post(f"/t/{reused}/end")
    pupil.post(f"/t/{reused}/answers/ask-again")  # which puts a copy on the pupil's own shelf
    [copy] = packs.owned(rooms.db, room.now.seats[0].person)
    hosted = open_room(host=pupil, pack=copy.id, mode="turns", pupils=1)
    hosted.pupils[0].move(hosted.id, **WRONG)
    room_ids = [room.id, finished, practice, mistakes, shared, reused, hosted.id]
    ids = {
        "room_id": room_ids,
        "code": [link[3:]],
        "key": [hosted.now.watch_key],
        "pack_id": [copy.id],
        "by": ["pupil", "question"],
        "number": [0],
    }
    return SimpleNamespace(room=room, pupil=pupil, link=link, mistakes=mistakes, ids=ids)


def leaks(visitor, ids, fields=None):
    queries = "", "stream", "stream&poll", "python=1", "report=1"
    return {endpoint for endpoint, page in walk(visitor, ids, queries, fields) if "Secret" in page}


@pytest.mark.exhaustive
@pytest.mark.parametrize("where", ["the same room", "another room", "a copy of the pack"])
def test_no_route_shows_an_answer_while_the_class_is_asked(yesterday, rooms, open_room, where):
    room, pupil, ids = yesterday.room, yesterday.pupil, yesterday.ids
    if where != "the same room":
        retyped = tuple(replace(it, text=it.text.upper().replace("?", " ")) for it in PACK)
        packs.save(rooms.db, TEACHER, packs.Pack("copy", "Test", retyped))
        pack = "pack" if where == "another room" else "copy"
        room = open_room(host=room.host, pack=pack, mode="at-once", start=False)
        ids["room_id"].append(room.id)
        ids["key"].append(room.now.watch_key)
    room.command("start")
    assert leaks(pupil, ids) == set()
    room.command("end")
    after = leaks(pupil, ids)
    assert after >= {"play.page", "hosting.watch", "mistakes.page", "reports.answers"}
    assert after >= {"reports.answers_file", "packs.editor", "packs.file", "packs.gift"}


@pytest.mark.exhaustive
def test_no_button_shows_one_either(yesterday, quiz):
    quiz(PACK, mode="at-once")
    assert leaks(yesterday.pupil, yesterday.ids, fields={"move": "continue"}) == set()


def test_a_pack_s_link_waits_for_the_class_that_revises_it(teacher, rooms, outsider):
    packs.save(rooms.db, TEACHER, packs.Pack("pack", "Islands", PACK))
    link = link_in(press(teacher, "/packs/pack", "practice-link"))
    practice = begin(outsider, link, name="Ona")
    turn = outsider.turn(practice)
    lobby = id_in(teacher.post("/host/snakes", pack="pack", mode="own-pace"))
    Visitor(teacher.app).post(f"/j/{rooms.get(lobby).code}", name="Pol")
    teacher.post(f"/t/{lobby}/start")
    waiting = Visitor(teacher.app).get(link)
    assert HELD in waiting.text and waiting.headers["Refresh"]
    assert HELD in refused(outsider.post(f"/t/{practice}/moves", turn | WRONG, HTMX))
    assert rooms.get(practice).round.games[0].last.number == 0
    assert "Secret" in teacher.read("/packs/pack")
    teacher.post(f"/t/{lobby}/end")
    outsider.move(practice, **WRONG)


def test_an_open_stream_ends_before_a_timer_shows_an_answer(open_room, later):
    room = open_room(pack="tables-1", start=False)
    pupil = room.pupils[0]
    alone = pupil.start("snakes", pack="tables-2", mode="own-pace", answer_time="5")
    with pupil.get(f"/t/{alone}?stream") as stream:
        events = stream.iter_encoded()
        assert b"data-question" in next(events)
        room.command("start")
        later(6)
        assert next(events).startswith(b"event: gone")


def test_the_guard_holds_after_a_restart_and_through_a_long_pause(yesterday, later, restart):
    room, pupil, mistakes = yesterday.room, yesterday.pupil, f"/t/{yesterday.mistakes}"
    room.command("start")
    room.command("pause")
    later(1200)
    restart(room.host, pupil)
    assert HELD in pupil.read(mistakes)
    room.command("dismiss")
    assert "Secret" in pupil.read(mistakes)


def test_a_game_that_the_class_has_left_holds_nothing_back(yesterday, later):
    yesterday.room.command("start")
    later(601)
    assert "Secret" in yesterday.pupil.read(f"/t/{yesterday.mistakes}")


def test_the_teacher_s_pack_is_kept_from_a_browser_without_a_seat(yesterday, quiz):
    yesterday.room.host.post(f"/t/{yesterday.room.id}/delete")
    quiz(PACK)
    assert HELD in yesterday.pupil.read(f"/t/{yesterday.mistakes}")


def test_other_questions_and_other_people_go_on(quiz, open_room, teacher, outsider):
    homework = quiz(PACK, start=False)
    link = link_to(homework)
    room = open_room(host=teacher, pack="tables-1", mode="at-once")
    pupil = room.pupils[0]
    pupil.post(link, who="me")
    pupil.move(begin(pupil, link), **WRONG)
    outsider.move(outsider.start("snakes", pack="tables-1", mode="own-pace"), choice="0")
    colleague = open_room(pack="tables-1", mode="at-once")
    colleague.pupils[0].move(colleague.id, choice="0")
    pupil.move(room.id, choice="0")


def test_a_pupil_s_room_cannot_stop_the_class(open_room, teacher):
    room, prank = (open_room(host=it, pack="tables-1", start=False) for it in (teacher, None))
    sit(room.pupils[0], prank)
    room.command("start")
    prank.command("start")
    assert "data-step" in room.pupils[0].read(f"/t/{room.id}")
    assert "data-step" in teacher.read(f"/t/{room.id}/wall")


def test_of_two_rooms_a_pupil_plays_in_the_one_that_began_last(quiz, later):
    first, second = (quiz(PACK, mode="own-pace", start=start) for start in (True, False))
    sit(both := first.pupils[0], second)
    later(5)
    second.command("start")
    assert HELD in both.read(f"/t/{first.id}")
    both.move(second.id, **WRONG)
    first.pupils[1].move(first.id, **WRONG)


@pytest.mark.exhaustive
def test_a_game_that_was_left_running_waits_like_any_practice(quiz, later):
    left = quiz(PACK, mode="own-pace", pace_minutes="0")
    left.pupils[0].move(left.id, **WRONG)
    later(30)  # the hold for a wrong answer ends, which is a move
    later(601)
    quiz(PACK)  # which that pupil joins under another name
    ids = {"room_id": [left.id], "key": [left.now.watch_key]}
    assert leaks(left.pupils[0], ids) == set()
    left.command("pause")
    left.command("resume")
    assert "play.page" in leaks(left.pupils[0], ids)


def test_a_pupil_s_own_controls_show_no_answer(yesterday, rooms, open_room):
    [copy] = packs.owned(rooms.db, yesterday.room.now.seats[0].person)
    own = open_room(host=yesterday.pupil, pack=copy.id, mode="turns", pupils=1)
    [posed] = own.game.state.asks.posed.values()
    own.pupils[0].move(own.id, move="answer", answer=posed.question.right[0])
    assert "controls.page" in leaks(own.host, {"room_id": [own.id]})
    yesterday.room.command("start")
    assert leaks(own.host, {"room_id": [own.id]}) == set()


def test_a_pupil_s_room_cannot_hold_up_the_teacher_s_homework(open_room, teacher):
    room, prank = (open_room(host=it, pack="tables-1", start=False) for it in (teacher, None))
    sit(pupil := room.pupils[0], prank)
    practice = begin(pupil, link := link_to(room, "tables-1"))
    prank.command("start")
    assert HELD not in pupil.read(link) + pupil.read(f"/t/{room.id}/mistakes")
    pupil.move(practice, choice="0")


def test_built_in_questions_are_kept_only_from_the_class_that_is_asked(open_room, teacher):
    asked, other = (open_room(host=teacher, pack="tables-1", start=it) for it in (True, False))
    for room in asked, other:
        alone = room.pupils[0].start("snakes", pack="tables-1", mode="own-pace")
        assert (HELD in room.pupils[0].read(f"/t/{alone}")) == (room is asked)
