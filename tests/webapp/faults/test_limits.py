"""Past a limit comes a clear refusal, and the rest of the class plays on."""

import pytest

from core.game import Refused
from tests.webapp.classroom import Classroom
from tests.webapp.visitors import Visitor, text_of
from webapp.views.teacher import path as teacher_path
from webapp.web import limits


def refused(reply, message):
    return reply.status_code == 429 and message in text_of(reply)


def test_a_request_that_is_too_large(owner):
    reply = owner.post("/new/snakes", padding="x" * limits.DEFAULTS["MAX_CONTENT_LENGTH"])
    assert reply.status_code == 413 and "too large" in text_of(reply)


@pytest.mark.parametrize("path", ["/new/snakes", "/host/gems"])
def test_new_tables_a_minute_for_one_person(app, owner, outsider, later, path):
    app.config["NEW_TABLES_EACH"] = 2
    assert [owner.post(path).status_code for _ in range(2)] == [303, 303]
    assert refused(owner.post(path), limits.YOUR_ROOMS)
    outsider.start("snakes")
    later(61)
    assert owner.post(path).status_code == 303


@pytest.mark.parametrize(("limit", "wait"), [("NEW_TABLES", 61), ("TABLES", 3601)])
def test_tables_in_all_spare_the_teacher_and_games_under_way(
    app, owner, outsider, teacher, later, limit, wait
):
    app.config[limit] = 1
    room_id = owner.start("gems")
    assert refused(outsider.post("/new/gems"), limits.ALL_ROOMS)
    owner.move(room_id)
    teacher.start("gems")
    later(wait)
    outsider.start("gems")


def test_a_finished_table_is_not_in_play(app, owner):
    app.config["TABLES_EACH"] = 1
    room_id = owner.start("gems", moves=1)
    assert refused(owner.post("/new/gems"), limits.YOUR_ROOMS)
    owner.play_out(room_id)
    owner.start("gems")


def test_a_table_that_plays_by_itself_stops_counting(app, owner, later):
    app.config["TABLES_EACH"] = 1
    owner.start("gems", length="endless", who="computer")
    later(3601)
    owner.start("gems")


def test_seats(app, open_room, outsider):
    app.config["SEATS"] = 2
    room = open_room(start=False)
    assert "This room is full." in text_of(outsider.post(room.link, name="Late"))
    assert len(room.names) == 2 and room.pupils[0].get(room.link).status_code == 303


def test_wrong_codes_stop_only_the_person_who_typed_them(app, open_room, outsider, later):
    room = open_room(start=False)
    for _ in range(limits.DEFAULTS["CODE_TRIES_EACH"]):
        assert outsider.get("/j/AAAAA").status_code == 404
    assert refused(outsider.get(room.link), limits.WRONG_CODES)
    room.join("From the same address")
    later(61)
    assert outsider.get(room.link).status_code == 200


def test_wrong_codes_without_cookies_cost_a_newcomer_one_reload(app, open_room):
    app.config["CODE_TRIES_NO_COOKIE"] = 3
    room, guesser = open_room(start=False), app.test_client(use_cookies=False)
    assert [guesser.get("/j/AAAAA").status_code for _ in range(4)] == [404, 404, 404, 429]
    newcomer = app.test_client()
    assert "Refresh" in newcomer.get(room.link).headers
    assert newcomer.get(room.link).status_code == 200


def test_a_persons_newest_stream_replaces_their_oldest(app, open_room):
    app.config["STREAMS_EACH"] = 2
    room = open_room()
    replies = [room.pupils[n].get(f"/t/{room.id}?stream") for n in (1, 0, 0, 0)]
    events = [reply.iter_encoded() for reply in replies]
    assert all(map(next, events))
    room.command("pause")
    assert [bool(next(stream, None)) for stream in events] == [True, False, True, True]
    for reply in replies:
        reply.close()
    assert app.extensions["limits"].streams.total == 0


def test_streams_in_all_spare_the_teacher_and_moves(app):
    app.config["STREAMS"] = 1
    teacher = Visitor(app)
    teacher.get(teacher_path(app))
    room = Classroom(app, host=teacher)
    (late, early), stream = room.pupils, f"/t/{room.id}?stream"
    with early.get(stream):
        assert refused(late.get(stream), limits.ALL_STREAMS)
        assert limits.ALL_STREAMS in late.read(f"/t/{room.id}")
        late.move(room.id)
        assert room.game.last.number == 1
        with teacher.get(f"/t/{room.id}/wall?stream") as wall:
            assert wall.status_code == 200
    with late.get(stream) as reply:
        assert reply.status_code == 200


@pytest.mark.parametrize("name", ["STREAMS", "KEEP_DAYS"])
@pytest.mark.parametrize("value", ["many", "0", "-1", "true"])
def test_a_setting_that_is_no_count_is_named(start_app, monkeypatch, name, value):
    monkeypatch.setenv(f"SERPS_{name}", value)
    with pytest.raises(Refused) as caught:
        start_app()
    assert caught.value.values == {"name": f"SERPS_{name}"}
