"""No clock runs while nobody is there."""

import signal
import time

import pytest

from tests.server import Server
from tests.webapp.faults.phones import Phone, until
from tests.webapp.visitors import refused
from webapp.store import ages


@pytest.fixture
def skip(monkeypatch):
    """Time goes by without the server looking at its clock."""

    def skip(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return skip


def test_a_short_gap_is_given_back_to_a_race_and_to_a_question(open_room, rooms, skip, later):
    race, quiz = (
        open_room("gems", length="clock", minutes="1"),
        open_room(pack="sums-1", answer_time="20"),
    )
    later(15)
    closed = time.time()
    skip(50)
    rooms.alarm.wake(closed)
    later(19)
    assert quiz.game.last.number == 0
    later(25)
    assert not race.now.round.over
    later(2)
    assert race.now.round.over


def test_a_move_that_comes_first_after_a_gap_does_not_hide_it(open_room, rooms, skip, monkeypatch):
    race = open_room("gems", length="clock", minutes="3")
    monkeypatch.setattr(rooms.alarm, "_run", lambda: None)  # which has yet to look at the time
    rooms.alarm.start(time.time())
    skip(120)
    assert "paused" in refused(race.pupils[0].try_move(race.id))
    race.command("resume")
    assert race.now.round.clock.deadline - time.time() > 150


def test_the_last_server_is_taken_to_have_stopped_at_its_last_change(open_room, rooms, later):
    later(1000)
    open_room()
    assert ages.last_change(rooms.db) == pytest.approx(time.time(), abs=60)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["killed", "asleep"])
@pytest.mark.exhaustive
def test_the_real_server_notices_a_gap(tmp_path, how):
    if how == "asleep" and not hasattr(signal, "SIGSTOP"):
        pytest.skip("needs signals")
    with Server(tmp_path) as server:
        phone = Phone(server.port)
        address = phone.open("/new/gems", {"length": "clock"})

        def deadline():
            return float(phone.ask(address).text.split('data-ends="')[1].split('"')[0])

        before = deadline()
        if how == "killed":
            server.kill()
            time.sleep(1)
            server.start()
        else:
            server.process.send_signal(signal.SIGSTOP)
            time.sleep(6)
            server.process.send_signal(signal.SIGCONT)
        until(lambda: deadline() >= before + 1)


@pytest.mark.parametrize("mode", ["at-once", "turns"])
def test_a_timed_quiz_pauses_itself_after_the_bell_and_goes_on_when_resumed(open_room, later, mode):
    room = open_room(pack="sums-1", typed="on", answer_time="10", mode=mode)
    for _ in range(108):
        later(5)
    stopped_at = room.game.last.number
    assert room.now.round.clock.paused and room.game.state.asks.dealt < 8
    assert "nobody was playing" in room.host.read(f"/t/{room.id}/wall")
    room.command("resume")
    later(11)
    assert room.game.last.number > stopped_at and not room.now.round.clock.paused


def test_one_pupil_who_plays_on_keeps_the_timers_going(open_room, later):
    room = open_room(pupils=3, mode="turns", timer="60", board="classic", die="2")
    for _ in range(4):
        room.pupils[0].move(room.id)
        later(61), later(61)
    assert room.game.last.number == 12 and not room.now.round.clock.paused


def test_a_race_that_nobody_plays_pauses_itself_and_keeps_its_time(open_room, later):
    room = open_room("gems", length="clock", minutes="5")
    later(60)
    room.pupils[0].move(room.id)
    later(89)
    assert not room.now.round.clock.paused
    later(3000)
    room.command("resume")
    assert room.now.round.clock.deadline - time.time() == pytest.approx(240, abs=10)


def test_the_computer_plays_alone_only_while_it_is_watched(owner, rooms, later):
    room_id = owner.start("gems", length="endless", who="computer")

    def moves_in(seconds):
        before = rooms.get(room_id).round.games[0].last.number
        later(seconds)
        return rooms.get(room_id).round.games[0].last.number - before

    assert [moves_in(1), moves_in(60), moves_in(1)] == [1, 0, 0]
    with owner.get(f"/t/{room_id}?stream"):
        assert [moves_in(1), moves_in(60)] == [1, 1]
    assert moves_in(60) == 0


def test_a_branch_of_a_timed_game_has_the_time_that_was_left(teacher, rooms, later):
    room_id = teacher.start("gems", length="clock", minutes="3")
    later(60)
    teacher.move(room_id)
    branch = teacher.post(f"/t/{room_id}/branch", at="1").location.split("/")[2].split("?")[0]
    later(110)
    assert not rooms.get(branch).round.over
    later(20)
    assert rooms.get(branch).round.over


@pytest.mark.parametrize("mode", ["at-once", "turns"])
def test_questions_that_nobody_saw_lower_nobody_s_accuracy(open_room, later, mode):
    room = open_room(pack="sums-1", typed="on", answer_time="10", mode=mode)
    while room.game.turns.lap == 0:
        seat, side = next(iter(room.game.movers.items()))
        asks = room.game.state.asks
        right = asks.posed[asks.by_side[side].number].question.right[0]
        fields = {"move": "answer", "answer": right} if asks.awaits(side) else {"move": "roll"}
        room.pupils[seat].move(room.id, **fields)
    for _ in range(108):
        later(5)
    rows = room.host.read(f"/t/{room.id}/answers-by-pupil.csv").splitlines()
    assert [row.rpartition(",")[0] for row in rows[1:]] == [
        '"Pupil 0",1,1,100',
        '"Pupil 1",1,1,100',
    ]


def test_a_question_that_ran_out_is_no_answer_even_if_others_answered(open_room, later):
    for mode, acts in ("at-once", {"move": "answer", "answer": "no"}), ("turns", None):
        room = open_room(pack="sums-1", typed="on", answer_time="10", mode=mode)
        if acts:
            room.pupils[1].move(room.id, **acts)
        later(11)
        if not acts:
            room.pupils[0].move(room.id)
        assert '"Pupil 0",0,0,"",1' in room.host.read(f"/t/{room.id}/answers-by-pupil.csv")


def test_nobody_is_praised_for_a_game_in_which_they_answered_nothing(open_room, later):
    room = open_room(pack="sums-1", answer_time="10")
    later(11)
    room.command("end")
    assert "No question has been answered" in room.pupils[0].read(f"/t/{room.id}/mistakes")
