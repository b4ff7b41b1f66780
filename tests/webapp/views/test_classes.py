"""A room with a name, lesson after lesson."""

import re
import time

import pytest

from tests.webapp.classroom import Classroom
from tests.webapp.visitors import Visitor, refused, text_of
from webapp.rooms import expiry
from webapp.web import dates, language

DAY = 24 * 3600
WEEK = 7 * DAY


@pytest.fixture
def open_class(open_room):
    def named(*arguments, **options):
        room = open_room(*arguments, **{"pupils": 3} | options)
        room.command("name", name="2n B")
        return room

    return named


def on_the_wall(room):
    return re.findall(r'data-player="(.*?)"', room.host.read(f"/t/{room.id}/wall"))


def playing(room):
    games = room.now.round.games
    return sorted(n for game in games for key in game.turns.here for n in game.sides[key].seats)


def test_the_name_is_shown_as_text_on_every_screen(open_room, outsider):
    room = open_room(start=False)
    room.command("name", name=" <b>2n  B ")
    pages = [(room.host, f"/t/{room.id}/{page}") for page in ("wall", "desk", "switch", "name")]
    pages += [(room.host, "/"), (room.pupils[0], "/"), (outsider, room.link)]
    pages += [(outsider, f"/w/{room.now.watch_key}"), (room.pupils[0], f"/t/{room.id}")]
    for visitor, path in pages:
        assert "&lt;b&gt;2n B" in visitor.get(path).text, path


@pytest.mark.parametrize(("name", "why"), [("2N b", "already have"), ("x" * 25, "up to 24")])
def test_a_bad_name_is_asked_for_again(open_class, open_room, name, why):
    room = open_room(host=open_class().host)
    reply = room.host.post(f"/t/{room.id}/name", name=name)
    assert (reply.status_code, room.now.name) == (422, "")
    assert why in text_of(reply) and f'value="{name}"' in reply.text


def test_a_new_lesson_has_only_those_who_come_and_a_late_one_keeps_the_seat(open_class, later):
    room = open_class()
    room.command("end")
    later(WEEK)
    room.pupils[2].read(room.link)  # before the teacher
    assert on_the_wall(room) == ["Pupil 2"]
    assert "Not here today: 2" in room.command("start")
    assert playing(room) == [2]
    assert 'data-action="roll"' in room.pupils[0].read(f"/t/{room.id}")
    assert playing(room) == [0, 2]
    assert room.names == ["Pupil 0", "Pupil 1", "Pupil 2"]


def test_play_again_on_a_screen_left_open_for_a_week_leaves_out_the_absent(open_class, later):
    room = open_class()
    room.command("end")
    later(WEEK)
    assert "Nobody has joined" in refused(room.try_command("again"))
    room.pupils[1].read(room.link)
    room.command("again")
    assert playing(room) == [1]


def test_a_locked_phone_misses_nothing_however_long_the_lesson(open_class, later):
    room = open_class(start=False)
    for _ in range(3):
        later(40 * 60)
        room.command("start")
        assert playing(room) == [0, 1, 2]
        room.command("end")


def test_each_arrival_keeps_a_lesson_going(open_class, later):
    room = open_class(start=False)
    later(WEEK)
    on_the_wall(room)
    later(55 * 60)
    room.pupils[0].read(room.link)
    later(10 * 60)
    room.command("start")
    assert playing(room) == [0]


def test_a_room_without_a_name_has_lessons_too(open_room, later):
    room = open_room(start=False)
    later(WEEK)
    room.pupils[1].read(room.link)
    assert on_the_wall(room) == ["Pupil 1"]


def test_an_outsider_with_the_address_begins_no_lesson(open_class, later, outsider):
    room = open_class()
    later(WEEK)
    before = room.now
    assert outsider.get(f"/t/{room.id}/wall").status_code == 404
    assert room.now is before


def test_an_absent_pupil_s_name_is_kept_for_them_and_a_new_browser_gets_it_back(open_class, later):
    room = open_class(start=False)
    later(WEEK)
    namesake, new_phone = room.join("pupil 0"), Visitor(room.host.app)
    assert on_the_wall(room) == ["pupil 0 2"]
    room.command("start")
    new_phone.post(room.link, name="Pupil 1", ask="")
    room.command("seats/4/give_back")
    assert playing(room) == [1, 3]
    for pupil in new_phone, namesake:
        pupil.move(room.id)


def test_a_newcomer_can_join_a_class_whose_game_is_over(open_class):
    room = open_class()
    room.command("end")
    assert "You're in, Ona" in room.join("Ona").read(f"/t/{room.id}")
    room.command("again")
    assert playing(room) == [0, 1, 2, 3]


def test_someone_who_has_left_for_the_day_is_not_waited_for_and_may_return(open_class):
    room = open_class()
    room.command("seats/1/excuse")
    assert playing(room) == [0, 2]
    room.pupils[1].read(room.link)
    assert playing(room) == [0, 1, 2]


@pytest.mark.parametrize("mode", ["turns", "at-once"])
def test_a_game_left_at_the_bell_goes_on_with_those_who_are_here(open_class, later, mode):
    room = open_class(mode=mode)
    room.pupils[0].move(room.id)
    square = room.game.state.p.posicio["blau"]
    later(WEEK)
    assert "left unfinished" in room.host.read(f"/t/{room.id}/wall")
    assert "Nobody who was playing" in refused(room.try_command("resume"))
    assert "paused" in refused(room.pupils[2].try_move(room.id))
    room.pupils[0].read(room.link)
    room.command("resume")
    assert (playing(room), room.game.state.p.posicio["blau"]) == ([0, 2], square)
    for pupil in room.pupils[2], room.pupils[0]:
        pupil.move(room.id)


def test_a_clock_left_running_keeps_its_time_and_everyone_s_board(open_class, restart, monkeypatch):
    room, now = open_class(pack="sums-1", mode="own-pace"), time.time
    stopped = now()
    monkeypatch.setattr(time, "time", lambda: now() + WEEK)
    rooms = restart(room.host, *room.pupils)
    rooms.alarm.wake(stopped)
    assert room.now.round.clock.paused == "bell"
    room.pupils[0].read(room.link)
    room.command("resume")
    assert room.now.round.clock.deadline - time.time() == pytest.approx(600, abs=30)
    assert playing(room) == [0, 1, 2]


def test_only_those_who_are_here_fill_the_room(start_app, monkeypatch):
    room, now = Classroom(start_app(SEATS=2), start=False), time.time
    room.command("name", name="2n B")
    monkeypatch.setattr(time, "time", lambda: now() + WEEK)
    room.join("Ona")
    room.pupils[0].read(room.link)
    assert "full" in room.pupils[1].read(room.link)
    assert on_the_wall(room) == ["Pupil 0", "Ona"]


def test_a_stream_that_was_left_open_is_not_taken_for_its_pupil(open_class, later):
    room = open_class(start=False)
    stream = room.pupils[0].get(f"/t/{room.id}?stream")
    events = iter(stream.response)
    next(events)
    later(WEEK)
    assert on_the_wall(room) == []
    assert not any(b"data-version" in event for event in events)  # and it ends
    room.pupils[0].get(f"/t/{room.id}?stream").close()
    assert on_the_wall(room) == ["Pupil 0"]


def test_coming_to_class_renews_the_cookie(open_class, later):
    room = open_class(start=False)
    for _ in range(2):
        later(300 * DAY)
        assert "You're in, Pupil 0" in room.pupils[0].read(room.link)


def test_keep_days_counts_from_the_last_lesson(open_class, later, rooms):
    room = open_class(start=False)
    for days, kept in (7, True), (7, True), (11, False):
        later(days * DAY)
        expiry.sweep(rooms, 10)
        assert (room.host.get(f"/t/{room.id}/wall").status_code == 200) == kept


def test_home_has_classes_first_with_their_dates_and_keeps_them_in_sight(open_class, open_room):
    room = open_class(pack="sums-1")
    room.command("end")
    newer = open_room(host=room.host)
    room.host.post("/preferences", language="ca")
    page = room.host.read("/")
    with language.speaking("ca"):
        assert dates.day(time.time()) in page
    assert page.index(room.id) < page.index(newer.id)
    in_sight = room.pupils[0].read("/").partition("Finished games")[0]
    assert "2n B" in in_sight and "Adding and subtracting up to 20" in in_sight
