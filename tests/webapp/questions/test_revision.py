"""Revision at one's own pace, in a room: what each screen knows, the clocks, and the ending."""

import re

import pytest

from core.questions import Question
from tests.webapp.questions.test_play import everything
from tests.webapp.visitors import refused, text_of
from webapp.questions.revision.awards import Figures, awards

TYPED = tuple(
    Question(f"Island {n}?", (f"Zanzibar{n}",), explanation=f"Cloves{n}") for n in range(6)
)
BOTH = pytest.mark.parametrize("kind", ["snakes", "gems"])


@pytest.fixture
def revision(quiz):
    def open_revision(kind="snakes", questions=TYPED, **options):
        return quiz(questions, kind=kind, mode="own-pace", **options)

    return open_revision


def state_of(room, seat):
    return room.now.round.standing_of(seat).game.state


def answer(room, seat, right=True):
    [posed] = state_of(room, seat).asks.posed.values()
    typed = posed.question.right[0] if right else "Menorca"
    return text_of(room.pupils[seat].move(room.id, move="answer", answer=typed))


def get_right(room, seat, count=1):
    for _ in range(count):
        answer(room, seat)
        while state_of(room, seat).earned:
            room.pupils[seat].move(room.id)


def wall(room):
    return " ".join(room.host.read(f"/t/{room.id}/wall").split())


@BOTH
def test_nobody_waits_and_the_wall_counts_the_right_answers(revision, kind):
    room = revision(kind, pupils=3)
    get_right(room, 1, count=4)
    get_right(room, 2)
    assert [s.side.seats for s in room.now.round.standings] == [(1,), (2,), (0,)]
    assert 'data-rights="5"' in wall(room) and re.search("(10:00|9:5.)</span>", wall(room))
    assert wall(room).count("data-token") == (3 if kind == "snakes" else 0)


@BOTH
def test_no_answer_or_explanation_reaches_a_browser_before_it_is_due(app, revision, kind):
    room = revision(kind)
    get_right(room, 1, count=5)
    answer(room, 1, right=False)
    seen = "".join(everything(app, room.pupils[0], room))
    assert "Island" in seen and "Zanzibar" not in seen and "Cloves" not in seen
    verdict = answer(room, 0, right=False)
    assert len(set(re.findall(r"Zanzibar.|Cloves.", verdict))) == 2


@BOTH
def test_the_wall_never_says_who_was_wrong_or_who_is_last(revision, kind):
    room = revision(kind, pupils=3)
    answer(room, 0, right=False)
    get_right(room, 1, count=2)
    get_right(room, 2)
    room.command("settings", spotlight="0")
    screens = [wall(room), room.host.read(f"/t/{room.id}/wall?python=1")]
    room.command("end")
    for screen in *screens, wall(room):
        assert "Pupil 1" in screen and "Pupil 0" not in screen and "Island" not in screen


def test_a_wrong_answer_holds_until_the_clock_releases_it_even_across_a_restart(
    revision, later, restart
):
    room = revision()
    answer(room, 0, right=False)
    assert "Read the right" in refused(room.pupils[0].try_move(room.id, move="continue"))
    rooms = restart(room.host, *room.pupils)
    assert state_of(room, 0).hold == 4
    room.command("pause")
    later(60)
    room.command("resume")
    rooms.alarm.tick()
    assert state_of(room, 0).hold == 4
    later(5)
    rooms.alarm.tick()
    assert 'data-question="1"' in text_of(room.pupils[0].move(room.id, move="continue"))


def test_the_server_times_an_answer_to_tell_a_guess(revision, later):
    room = revision(questions=[Question(f"{n}?", ("a",), ("b",)) for n in range(3)])
    for seat in 0, 1:
        [posed] = state_of(room, seat).asks.posed.values()
        room.pupils[seat].move(room.id, choice=str(posed.choices.index("b")), seconds="9")
        assert state_of(room, seat).hold == (8, 4)[seat]
        later(3)


@BOTH
def test_a_second_tap_makes_no_second_move(revision, kind):
    room = revision(kind)
    turn = room.pupils[0].turn(room.id)
    answer(room, 0)
    again = room.pupils[0].try_move(room.id, **turn, move="answer", answer="Menorca")
    assert refused(again) and state_of(room, 0).progress.right == 1


@BOTH
def test_a_late_arrival_starts_with_a_question_and_the_same_clock(revision, kind):
    room = revision(kind)
    get_right(room, 0)
    late = room.join("Late")
    room.command("admit_all")
    assert "data-question" in late.read(f"/t/{room.id}")
    assert refused(late.try_move(room.id, move="roll", selected="0,0", cell="0,1"))


@BOTH
def test_the_clock_ends_it_with_a_podium_and_awards(revision, kind, later):
    room = revision(kind, pace_minutes="1", pupils=3)
    answer(room, 0, right=False)
    later(5)
    room.pupils[0].move(room.id)
    get_right(room, 0, count=4)
    get_right(room, 1, count=6)
    later(60)
    awards = re.findall(r"<dt>(.*?) <b>(.*?)</b></dt> <dd>(.*?)</dd>", wall(room))
    assert [(title, figure, name.strip("\u2068\u2069")) for title, figure, name in awards] == [
        ("Most accurate", "100%", "Pupil 1"),
        ("Longest streak", "6", "Pupil 1"),
        ("Most mistakes put right", "1", "Pupil 0"),
    ]


def test_one_lucky_answer_is_not_the_most_accurate():
    lucky, steady = Figures(answered=1, accuracy=100), Figures(answered=10, accuracy=90)
    assert awards({"Ona": lucky, "Pol": steady}) == (("accuracy", 90, ("Pol",)),)


def test_the_whole_pack_ends_when_the_last_pupil_has_it_and_the_first_plays_on(revision):
    room = revision(questions=TYPED[:2], pace_minutes="0")
    get_right(room, 0, count=5)
    get_right(room, 1)
    assert "1 of 2 have done the pack" in wall(room) and not room.now.round.over
    get_right(room, 1)
    assert room.now.round.over and state_of(room, 0).progress.right == 5
    assert room.now.round.games[1].last.events and not state_of(room, 1).asks.open


def test_a_lobby_offers_it_only_with_a_pack_and_can_leave_it(revision, open_room):
    plain = open_room(start=False)
    assert "own-pace" not in wall(plain)
    assert "Choose a pack" in refused(plain.try_command("mode", mode="own-pace"))
    room = revision(start=False)
    assert "The revision board" in wall(room)
    room.command("mode", mode="at-once")
    assert room.now.round.plan.mode.at_once and 'value="own-pace"' in wall(room)


def test_gems_with_a_pack_is_revision_even_alone(owner):
    room_id = owner.start("gems", pack="sums-1")
    assert "data-question" in owner.read(f"/t/{room_id}")
    assert owner.rooms.get(room_id).round.plan.seconds == 600


@BOTH
def test_a_pupil_can_never_step_through_another_s_revision(revision, kind):
    room = revision(kind)
    answer(room, 1, right=False)
    pupil, games = room.pupils[0], [game.id for game in room.now.round.games]
    for command in "end", "lobby":
        room.command(command)
        assert "Pupil 1" not in pupil.read(f"/t/{room.id}/games")
        own, other = (f"/t/{room.id}/steps?game={game}" for game in games)
        assert (pupil.get(own).status_code, pupil.get(other).status_code) == (200, 404)
        assert room.host.get(other).status_code == 200


@BOTH
@pytest.mark.parametrize("out", ["remove", "excuse"])
def test_whoever_is_put_out_and_comes_back_has_lost_nothing(revision, kind, out):
    room = revision(kind)
    get_right(room, 0, count=2)
    before = state_of(room, 0)
    room.command(f"seats/0/{out}")
    if kind == "snakes":
        assert wall(room).count("data-token") == (1 if out == "remove" else 2)
    room.command("seats/0/let_back")
    get_right(room, 0)
    assert state_of(room, 0).progress.right == before.progress.right + 1


@pytest.mark.parametrize("out", ["remove", "excuse"])
def test_the_whole_pack_does_not_wait_for_someone_who_has_gone(revision, out):
    room = revision(questions=TYPED[:1], pace_minutes="0")
    get_right(room, 0)
    assert not room.now.round.over
    room.command(f"seats/1/{out}")
    assert room.now.round.over


@BOTH
def test_the_wall_s_python_view_keeps_the_class_s_tally_and_shows_nobody_s_streak(revision, kind):
    room = revision(kind)
    get_right(room, 0, count=2)
    get_right(room, 1)
    page = room.host.read(f"/t/{room.id}/wall?python=1")
    assert 'data-rights="3"' in page and "2 in a row" not in page


def test_a_revision_cut_short_by_the_bell_keeps_the_game_of_whoever_comes_late(revision, later):
    room = revision(pace_minutes="0")
    room.command("name", name="2n B")
    get_right(room, 1, count=2)
    later(7 * 24 * 3600)
    room.pupils[0].read(f"/t/{room.id}")
    assert room.now.round.clock.paused == "bell"
    room.command("resume")
    get_right(room, 1)
    assert state_of(room, 1).progress.right == 3


def test_the_same_pack_moves_to_the_other_game_with_its_options(revision):
    room = revision(start=False, pace_minutes="20")
    room.host.post(f"/t/{room.id}/switch", kind="gems", pack="pack")
    assert room.now.round.plan.seconds == 1200 and "Gems" in wall(room)


def test_the_podium_counts_everyone_in_a_tie(revision):
    room = revision("gems", pupils=9)
    for seat in range(8):
        answer(room, seat)
    room.command("end")
    assert "<p>+4</p>" in wall(room)
