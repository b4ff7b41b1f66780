"""Questions in a room: what each screen may know, the timer, the teacher and the results."""

import pytest

from core.questions import Question
from core.snakes import Rules
from core.snakes.boards import Board
from tests.variants import variants
from tests.webapp.questions.conftest import SECRET, TYPED
from tests.webapp.visitors import HTMX, refused, text_of
from webapp.model import TEACHER
from webapp.store import boards, packs

LADDERS = tuple((foot, 15) for foot in range(2, 8))
CHOICE = (Question("Which island?", ("Right one",), ("Wrong A", "Wrong B")),)


def say(room, seat, text):
    return text_of(room.pupils[seat].move(room.id, move="answer", answer=text))


def everything(app, visitor, room):
    """All that a browser can get from any address, with the ids that it could guess."""
    values = {"room_id": room.id, "key": room.now.watch_key, "code": room.now.code}
    values |= {"pack_id": "pack", "by": "question", "number": 0, "game_name": "snakes"}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments <= set(values):
            path = rule.build({name: values[name] for name in rule.arguments})[1]
            for query in "", "?python=1&hint=1&pack=pack", "?at=1", "?stream&python=1":
                with visitor.get(path + query) as response:
                    yield next(response.iter_encoded(), b"").decode(errors="replace")


@pytest.mark.parametrize("mode", variants(["at-once", "turns"], usual=["at-once"]))
def test_no_route_gives_a_pupil_the_answer_or_the_pack_while_it_is_open(app, quiz, mode):
    room = quiz((*TYPED, Question("Second?", (SECRET,))), pupils=3, mode=mode)
    if mode == "at-once":
        assert "data-right" not in say(room, 2, SECRET)
    seen = "".join(everything(app, room.pupils[0], room))
    assert "data-question" in seen and SECRET not in seen
    assert ("island?" in seen) != ("Second?" in seen)
    assert "gets it right" not in seen
    assert SECRET in "".join(everything(app, room.host, room))  # the search can find it


def test_choices_are_shuffled_and_nothing_marks_the_right_one(quiz):
    places = set()
    for _ in range(40):
        room = quiz(CHOICE, pupils=1)
        page = room.pupils[0].read(f"/t/{room.id}")
        assert " right" not in page.split("data-question")[1].split("</section>")[0]
        places.add(page.index("Right one") > page.index("Wrong A"))
        if len(places) == 2:
            return
    raise AssertionError("forty games had the same order")


def test_the_projector_counts_the_answers_and_then_shows_their_spread(quiz):
    room = quiz(CHOICE, pupils=3)
    right = room.game.state.asks.posed[0].choices.index("Right one")
    for pupil in room.pupils[:2]:
        pupil.move(room.id, choice=str(right))
    assert "2 of 3 have answered" in room.host.read(f"/t/{room.id}/wall")
    room.command(f"stand-in/{room.game.id}/0", move="")
    wall = room.host.read(f"/t/{room.id}/wall")
    assert '>Right one</span> <b class="count">×2' in " ".join(wall.split())


def test_the_time_limit_closes_the_question_and_survives_a_restart(quiz, restart, later):
    room = quiz(answer_time="20", timer="10")
    say(room, 0, SECRET)
    later(15)
    assert room.game.state.asks.open
    later(6)
    before = room.game.state.asks
    restart(room.host, *room.pupils)
    assert room.game.state.asks == before
    assert [ask.right for ask in before.by_side.values()] == [True, False]


def test_the_python_view_hides_while_a_python_question_is_open(open_room):
    room = open_room(pack="python", mode="turns")
    pupil = room.pupils[0]
    assert "__salts" not in pupil.read(f"/t/{room.id}?python=1")
    assert [pupil.get(f"/t/{room.id}/{p}").status_code for p in ("steps", "doctest")] == [400, 400]
    pupil.move(room.id, choice="0")
    assert "__salts" in pupil.read(f"/t/{room.id}?python=1")


def test_a_game_keeps_its_questions_when_the_pack_goes(quiz, rooms, restart):
    room = quiz(mode="turns")
    packs.delete(rooms.db, TEACHER, "pack")
    restart(room.host, *room.pupils)
    say(room, 0, "no")
    room.pupils[0].move(room.id)
    assert "Which &lt;b&gt;island?" in room.pupils[1].get(f"/t/{room.id}").text


def test_another_person_s_pack_cannot_be_played(quiz, outsider):
    quiz()
    assert outsider.post("/new/snakes", pack="pack").status_code == 422


def test_the_teacher_overrules_and_the_results_follow_with_the_hardest_first(quiz):
    room = quiz((Question("=A", ("1",)), Question("=B", ("1",))))
    first = room.game.state.asks.posed[0].question.text
    say(room, 0, "1,0")
    say(room, 1, "one")
    verdict = {"verdict": "accept 0 vermell"}
    assert room.pupils[1].post(f"/t/{room.id}/overrule/{room.game.id}", verdict).status_code == 403
    assert "accept 0 vermell" in room.command("pause")
    room.command(f"overrule/{room.game.id}", **verdict)
    room.command("resume")
    for pupil in room.pupils:
        pupil.move(room.id)
    assert room.game.state.scores()["vermell"] > 1
    say(room, 0, "2")
    assert room.host.read(f"/t/{room.id}/answers-by-question.csv").count("\n") == 2
    say(room, 1, "1")
    rows = room.host.read(f"/t/{room.id}/answers-by-question.csv").splitlines()
    assert rows[1].endswith('1,2,50,"1","2",0') and rows[2] == f'"\'{first}",2,2,100,"1","",0'
    assert '"Pupil 1",2,2,100' in room.host.read(f"/t/{room.id}/answers-by-pupil.csv")


def test_someone_practising_alone_cannot_overrule_but_sees_their_results(owner):
    room_id = owner.start("snakes", pack="tables-1", typed="on")
    assert "Type your answer" in refused(owner.try_move(room_id, move="answer", answer=" "))
    owner.move(room_id, move="answer", answer="-1")
    path = f"/t/{room_id}/overrule/{owner.game(room_id).id}"
    assert owner.post(path, {"verdict": "accept 0 blau"}, HTMX).status_code == 403
    assert "0/1" in owner.read(f"/t/{room_id}/answers")


def test_a_game_without_questions_takes_no_answer(owner):
    room_id = owner.start("snakes")
    assert refused(owner.try_move(room_id, move="answer", answer="1"))
    assert owner.game(room_id).last.number == 0


def test_someone_who_never_answers_holds_up_nobody(quiz, later):
    room = quiz(answer_time="10")
    say(room, 0, SECRET)
    later(11)
    room.pupils[0].move(room.id)
    later(17)
    assert room.game.turns.lap == 1


def test_rolling_for_the_rest_spares_those_who_are_thinking(quiz, rooms):
    board = boards.add(rooms.db, TEACHER, "Ladders", Board(20, 5, LADDERS), Rules())
    room = quiz(when="jumps", board=board.id)
    room.pupils[0].move(room.id)
    assert "Close the question" in room.command(f"stand-in/{room.game.id}/0", move="")
    assert [ask.answer for ask in room.game.state.asks.by_side.values()] == [None, None]


def test_a_ruling_holds_for_someone_who_has_rolled_too_and_can_be_taken_back(quiz):
    room = quiz()
    say(room, 0, SECRET)
    say(room, 1, SECRET)
    room.pupils[0].move(room.id)
    assert "reject 0 blau" in room.host.read(f"/t/{room.id}/desk")
    desk = room.command(f"overrule/{room.game.id}", verdict="reject 0 blau")
    assert "accept 0 blau" in desk and "reject" not in desk


def test_a_pause_keeps_the_box_that_is_being_typed_in(quiz):
    room = quiz()
    room.command("pause")
    assert 'name="answer"' in room.pupils[0].read(f"/t/{room.id}")
