"""The teacher closes the lid in mid-game, and opens it the next day. Nothing has changed."""

import random
import re
import time

import pytest

from core.questions import Question
from tests.variants import variants
from tests.webapp.lesson import give_pack
from tests.webapp.questions.reports.lessons import press, rows
from tests.webapp.visitors import Visitor, refused

DAY = 24 * 3600
PACK = tuple(Question(f"Island {n}?", (f"Isle{n}",)) for n in range(12))
NAMED = pytest.mark.parametrize("name", variants(["", "2n B"], usual=["2n B"]))
TIMED = pytest.mark.parametrize("answer_time", variants(["", "0", "20"], usual=["", "20"]))


@pytest.fixture
def close_the_lid(monkeypatch, rooms):
    def sleep(seconds=DAY):
        before = time.time
        closed = before()
        monkeypatch.setattr(time, "time", lambda: before() + seconds)
        rooms.alarm.wake(closed)

    return sleep


@pytest.fixture
def lesson(open_room, teacher):
    def begin(name="", questions=PACK, **options):
        give_pack(teacher, questions)
        room = open_room(**{"host": teacher, "pupils": 4, "pack": "pack"} | options)
        room.command("name", name=name)
        return room

    return begin


def game_of(room, seat):
    standing = room.now.round.standing_of(seat)
    return standing.game, standing.side.key


def answer(room, seat, right=True):
    game, side = game_of(room, seat)
    asks = game.state.asks
    typed = asks.posed[asks.by_side[side].number].question.right[0] if right else "Menorca"
    room.pupils[seat].move(room.id, move="answer", answer=typed)


def move_on(room, seat):
    """Make the moves that a right answer has earned."""
    side = game_of(room, seat)[1]
    while room.now.round.turn_of(seat) and not game_of(room, seat)[0].state.asks.awaits(side):
        room.pupils[seat].move(room.id)


def all_get_one_right(room):
    for step in answer, move_on:
        for seat in range(len(room.pupils)):
            step(room, seat)


def come_back(room, *seats):
    for seat in seats:
        room.pupils[seat].read(room.link)


def scores(room):
    return {
        n: standing.score for standing in room.now.round.standings for n in standing.side.members
    }


def report(room):
    """Each pupil's per cent, and their questions with no answer."""
    return [(row[3], row[-1]) for row in rows(room.host, f"/t/{room.id}/answers-by-pupil.csv")]


def most_accurate(room):
    page = " ".join(room.host.read(f"/t/{room.id}/wall").split())
    return re.search(r"Most accurate <b>(\d+)%", page)[1]


@NAMED
@TIMED
@pytest.mark.parametrize("mode", ["own-pace", "at-once", "turns"])
def test_nothing_happens_until_resume(lesson, close_the_lid, later, name, answer_time, mode):
    room = lesson(name, mode=mode, answer_time=answer_time, pace_minutes="10")
    answer(room, 0)
    before, left = room.now.round.games, room.now.round.clock.deadline - time.time()
    close_the_lid()
    come_back(room, 0, 1, 2, 3)
    for _ in range(10):
        later(100)
    assert room.now.round.games == before
    assert "paused" in refused(room.pupils[0].try_move(room.id, move="roll"))
    assert 'data-action="resume"' in room.host.read(f"/t/{room.id}/wall")
    room.command("resume")
    later(5)
    assert room.now.round.games == before
    assert room.now.round.clock.deadline - time.time() == pytest.approx(left - 5, abs=4)
    room.pupils[0].move(room.id) if mode != "at-once" else answer(room, 1)


@NAMED
@TIMED
@pytest.mark.parametrize("mode", ["own-pace", "at-once"])
def test_one_pupil_plays_on_and_the_absent_keep_their_square_and_their_mark(
    lesson, close_the_lid, later, name, answer_time, mode
):
    room = lesson(name, mode=mode, answer_time=answer_time, pace_minutes="10")
    all_get_one_right(room)
    before = scores(room)
    close_the_lid()
    come_back(room, 0)
    room.command("resume")
    for _ in range(3):
        answer(room, 0)
        move_on(room, 0)
        later(15)
    assert scores(room) | {0: before[0]} == before and scores(room)[0] != before[0]
    come_back(room, 1)
    later(6)
    answer(room, 1)
    assert scores(room)[1] == before[1]
    room.command("end")
    assert {percent for percent, _none in report(room)} == {"100"}
    assert [none for _percent, none in report(room)[1:]] == ["0"] * 3
    assert len(rows(room.host, f"/t/{room.id}/results.csv")) == 4


@NAMED
@pytest.mark.parametrize("options", [{"pack": ""}, {"mode": "own-pace"}, {"kind": "gems"}])
def test_any_room_waits_after_a_minute_and_goes_on_after_less(lesson, close_the_lid, name, options):
    room = lesson(name, **options)
    close_the_lid(55)
    assert not room.now.round.clock.paused
    close_the_lid(65)
    assert room.now.round.clock.paused == "bell" and len(room.now.present) == 4
    room.command("resume")


def test_a_restart_the_next_day_is_a_bell_too(lesson, restart, monkeypatch):
    room, now = lesson(mode="own-pace", answer_time="20"), time.time
    before = room.now.round.games
    monkeypatch.setattr(time, "time", lambda: now() + DAY)
    rooms = restart(room.host, *room.pupils)
    monkeypatch.setattr(rooms.alarm, "_run", lambda: None)
    room.host.app.extensions["wake"]()
    rooms.alarm.tick()
    assert room.now.round.clock.paused == "bell" and not room.now.present
    assert [game.last.number for game in room.now.round.games] == [0] * len(before)


@NAMED
def test_the_podium_the_report_and_its_file_agree(lesson, later, name):
    room = lesson(name, mode="own-pace", answer_time="10", pupils=1)
    for _ in range(4):
        all_get_one_right(room)
    later(11)
    page = room.pupils[0].read(f"/t/{room.id}")
    assert "No answer in time" in page and 'data-right="false"' not in page
    room.pupils[0].move(room.id, move="continue")
    answer(room, 0, right=False)
    room.command("end")
    assert (most_accurate(room), report(room)) == ("80", [("80", "1")])
    page = room.host.read(f"/t/{room.id}/answers")
    assert "<b>80%</b>" in page and 'data-unanswered="1"' in page
    assert room.pupils[0].read(f"/t/{room.id}/mistakes").count('class="card mistake"') == 1
    press(room.host, f"/t/{room.id}/answers", "correct", beside="Menorca")
    assert (most_accurate(room), report(room)) == ("100", [("100", "1")])


@NAMED
@pytest.mark.parametrize(
    ("kind", "mode"),
    [("snakes", "at-once"), ("snakes", "turns"), ("gems", "turns"), ("gems", "race")],
)
def test_the_leader_who_comes_just_after_resume_still_leads(
    lesson, close_the_lid, name, kind, mode
):
    room = lesson(name, pack="", kind=kind, mode=mode)
    room.pupils[0].move(room.id)
    before = scores(room)
    close_the_lid()
    come_back(room, 1)
    room.command("resume")
    come_back(room, 0)
    assert scores(room) == before and room.now.round.standings[0].side.seats == (0,)
    for seat in 1, 0:
        room.pupils[seat].move(room.id)


@NAMED
@pytest.mark.parametrize("game", variants(["race", "whole pack", "last lap"], usual=["race"]))
def test_resume_with_only_a_finished_pupil_ends_nothing(lesson, close_the_lid, name, game):
    if game == "race":
        room = lesson(name, pack="", kind="gems", moves="1")
        room.pupils[0].move(room.id)
    elif game == "whole pack":
        room = lesson(name, PACK[:1], mode="own-pace", pace_minutes="0")
        answer(room, 0), move_on(room, 0)
    else:
        room = lesson(name, pack="")
        while 64 not in scores(room).values():
            room.pupils[min(room.game.movers)].move(room.id)
            if room.now.round.over:  # it was the lap's last roll, so try again
                room.command("again")
    finished = room.now.round.standings[0].side.seats[0]
    close_the_lid()
    come_back(room, finished)
    room.command("resume")
    if game == "race":
        room.pupils[finished].move(room.id)  # for fun
    assert room.now.round.under_way
    come_back(room, 3)
    answer(room, 3) if game == "whole pack" else None
    room.pupils[3].move(room.id)
    assert room.now.round.over and len(scores(room)) == 4


@NAMED
@pytest.mark.parametrize("options", [{}, {"mode": "turns", "teams": "2"}, {"kind": "gems"}])
def test_whoever_has_left_for_today_keeps_their_row(lesson, name, options):
    room = lesson(name, pack="", **options)
    room.pupils[0].move(room.id)
    before = scores(room)
    assert 'data-action="excuse"' in room.host.read(f"/t/{room.id}/seats/0")
    room.command("seats/0/excuse")
    room.command("end")
    found = {row[2]: int(row[4]) for row in rows(room.host, f"/t/{room.id}/results.csv")}
    assert found == {f"Pupil {seat}": score for seat, score in before.items()}


@pytest.mark.parametrize("excused", [False, True])
def test_a_game_s_last_move_waits_only_a_minute_for_someone_away(
    lesson, close_the_lid, later, excused
):
    room = lesson(pack="", kind="gems", mode="turns", moves="4")
    for seat in 0, 1, 2:
        room.pupils[seat].move(room.id)
    close_the_lid(100 if excused else DAY)
    come_back(room, 0, 1, 2)
    room.command("seats/3/excuse") if excused else None
    room.command("resume")
    assert room.now.round.over == excused
    later(61)
    assert room.now.round.over and len(scores(room)) == 4


def test_a_race_ends_at_resume_if_all_the_rest_have_left_for_today(lesson, close_the_lid):
    room = lesson(pack="", kind="gems", moves="1", pupils=2)
    room.pupils[0].move(room.id)
    close_the_lid(70)
    room.command("seats/1/excuse")
    room.command("resume")
    assert room.now.round.over


def test_the_projector_of_a_revision_with_nobody_left_still_opens(lesson):
    room = lesson(mode="own-pace", pupils=1)
    room.command("seats/0/remove")
    assert room.host.get(f"/t/{room.id}/wall").status_code == 200


def test_practice_waits_again_as_soon_as_the_class_resumes(lesson, close_the_lid):
    room = lesson(mode="own-pace")
    page = room.host.read(room.host.post(f"/t/{room.id}/practice", pack="pack").location)
    close_the_lid()
    come_back(room, 0)
    room.command("resume")
    assert "The class is playing" in room.pupils[0].read(re.search(r"/p/\w+", page)[0])


def test_controls_shows_each_pupil_s_accuracy_as_the_report_counts_it(lesson, later):
    room = lesson(mode="own-pace", answer_time="10", pupils=2)
    for _ in range(3):
        answer(room, 0), move_on(room, 0)
    later(11)
    room.pupils[0].move(room.id, move="continue")
    answer(room, 0, right=False)
    remarks = re.findall(r"data-remark>(.*?)<", room.host.read(f"/t/{room.id}/desk"))
    assert remarks == ["75% right (3/4)", "No answers yet"] and report(room)[0] == ("75", "1")


def test_a_screen_left_open_does_not_bring_back_someone_who_has_left(lesson):
    room = lesson(pack="")
    room.command("seats/0/excuse")
    with room.pupils[0].get(f"/t/{room.id}?stream") as stream:
        assert b'data-action="come-back"' in next(stream.iter_encoded())
    assert 0 not in room.game.movers
    room.pupils[0].read(f"/t/{room.id}")
    assert 0 in room.game.movers


def test_the_computer_does_not_play_on_when_the_last_pupil_has_left(lesson, later):
    room = lesson(pack="", pupils=1)
    room.command("seats/0/excuse")
    before = room.game
    later(30)
    assert room.game is before and "Nobody who was playing" in refused(room.try_command("resume"))


def test_a_seat_given_back_at_a_practice_link_stays_away(app, lesson, later):
    room = lesson("2n B", start=False)
    page = room.host.read(room.host.post(f"/t/{room.id}/practice", pack="pack").location)
    later(DAY)
    come_back(room, 1)
    Visitor(app).post(re.search(r"/p/\w+", page)[0], name="Pupil 0", another="")
    room.command("seats/4/give_back")
    assert list(room.now.present) == [1]


GAMES = {
    "at once": {"pack": ""},
    "teams": {"pack": "", "mode": "turns", "teams": "2", "computers": "1", "six_again": "on"},
    "one board of gems": {"pack": "", "kind": "gems", "mode": "turns", "moves": "200"},
    "the class is asked": {"computers": "1"},
    "asked in turns": {"mode": "turns"},
    "asked at jumps": {"when": "jumps"},
    "teams at jumps": {"when": "jumps", "mode": "turns", "teams": "3"},
}


@pytest.mark.parametrize("game", variants(GAMES, usual=["teams at jumps", "one board of gems"]))
def test_however_people_come_and_go_nobody_waits_for_the_absent_or_loses_a_square(
    lesson, later, game
):
    room, chance = lesson(pupils=5, board="classic", **GAMES[game]), random.Random(game)
    for _ in range(60):
        seat, before = chance.randrange(5), scores(room)
        if chance.random() < 0.4:
            room.command(f"seats/{seat}/excuse") if seat in room.now.present else come_back(
                room, seat
            )
            assert scores(room) == before
        if not room.now.present:
            come_back(room, seat)
            room.command("resume")
        if room.now.round.over:
            break
        later(0)  # for the computer
        movers = room.game.movers.keys() - {None}
        assert movers <= room.now.present.keys() and room.game.movers
        for mover in sorted(movers)[:1]:
            played, side = game_of(room, mover)
            if played.state.wait(side).forfeit:
                answer(room, mover, right=chance.random() < 0.7)
            else:
                room.pupils[mover].move(room.id)
    assert room.game.turns.lap > 1 and len(scores(room)) == 5
    assert "data-step" in room.host.read(f"/t/{room.id}/wall?python=1")
