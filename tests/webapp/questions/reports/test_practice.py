"""Practice links."""

import re

import pytest

from tests.webapp.questions.reports.lessons import ISLANDS, marks, press, revise
from tests.webapp.questions.reports.test_games import progress
from tests.webapp.visitors import Visitor, refused
from webapp.model import TEACHER
from webapp.rooms import expiry
from webapp.store import packs


def link_in(page):
    return re.search(r'data-practice-url=".*?(/p/\w+)"', page)[1]


@pytest.fixture
def room(quiz):
    room = quiz(ISLANDS, start=False)
    room.links = f"/t/{room.id}/practice"
    room.practice = link_in(room.host.read(room.host.post(room.links, pack="pack").location))
    return room


def begin(pupil, link, **fields):
    reply = pupil.post(link, fields)
    assert reply.status_code == 303, reply.text
    return reply.location.split("/")[2]


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_results_reach_the_teacher_under_the_names_of_the_room(room, outsider, restart, kind):
    pupil = room.pupils[1]
    assert 'name="name"' not in pupil.read(room.practice)
    room_id = begin(pupil, room.practice, kind=kind)
    restart(room.host, pupil, outsider)
    assert begin(pupil, room.practice) == room_id  # a double click, or the next day
    revise(pupil, room_id, wrong=["Island 1?"])
    assert "Type your name" in outsider.post(room.practice, name=" ").text
    outsider.move(begin(outsider, room.practice, name="=Ona"), move="answer", answer="Pemba")
    assert progress(room) == {
        "'=Ona": ["0/1", "0/1"],
        "Pupil 0": ["/", "/"],
        "Pupil 1": ["2/3", "2/3"],
    }
    assert "Why1" in pupil.read(f"/t/{room_id}/mistakes")


def test_playing_it_again_does_not_improve_the_first_tries(room):
    pupil = room.pupils[0]
    first = begin(pupil, room.practice)
    revise(pupil, first, wrong=["Island 1?"])
    assert "delete-game" not in pupil.read("/")
    for path in f"/games/{first}/delete", f"/t/{first}/share":
        assert pupil.post(path).status_code == 403
    revise(pupil, second := begin(pupil, room.practice))
    assert "3 of 3" in pupil.read(f"/t/{second}/mistakes")
    assert marks(room) == {"Pupil 0": "2/3"}


def test_pupils_never_see_each_other_s_results(room, outsider):
    room_id = begin(room.pupils[0], room.practice)
    revise(room.pupils[0], room_id, wrong=["Island 1?"])
    report = f"?report={room.practice[3:]}"
    paths = [room.practice, f"/t/{room_id}", f"/t/{room_id}/steps"]
    for page in "answers", "progress", "mistakes":
        paths += [f"/t/{room.id}/{page}", f"/t/{room.id}/{page}{report}", f"/t/{room_id}/{page}"]
    for other in room.pupils[1], outsider:
        assert not re.search("Menorca|Pupil 0|Island 1", "".join(map(other.read, paths)))
    assert "Menorca" in room.host.read(f"/t/{room.id}/answers{report}")


def test_the_teacher_s_correction_reaches_the_pupil(room):
    room_id = begin(room.pupils[0], room.practice)
    revise(room.pupils[0], room_id, wrong=["Island 1?"])
    assert "Add it to “Islands”" in press(room.host, f"/t/{room.id}/answers", "correct", "Menorca")
    assert "3 of 3" in room.pupils[0].read(f"/t/{room_id}/mistakes")


def test_a_newcomer_holds_up_no_game_and_can_come_after_one(room, app):
    room.command("switch", kind="snakes")
    room.command("start")
    begin(Visitor(app), room.practice, name="Ona")
    assert len(room.game.sides) == 2
    for page in "wall", "desk":
        assert room.host.get(f"/t/{room.id}/{page}").status_code == 200
    room.command("end")
    begin(Visitor(app), room.practice, name="Pol")
    assert room.names[2:] == ["Ona", "Pol"]


def test_a_namesake_at_home_is_a_pupil_apart_until_the_teacher_says(room, outsider):
    revise(outsider, begin(outsider, room.practice, name="pupil 0", another=""))
    assert marks(room) == {"pupil 0 2": "3/3"}
    room.command("seats/2/give_back")
    assert marks(room) == {"Pupil 0": "3/3"}


def test_a_removed_seat_is_out_of_the_link_s_report_until_it_is_let_back(room, outsider):
    revise(outsider, begin(outsider, room.practice, name="Spy"))
    room.command("seats/2/remove")
    assert marks(room) == {}
    room.command("seats/2/let_back")
    assert marks(room) == {"Spy": "3/3"}


def test_the_room_s_door_holds_for_its_links(room, outsider):
    room.command("settings", locked="on")
    room.command("seats/0/remove")
    assert "This room is locked" in outsider.post(room.practice, name="Ona").text
    assert "taken you out" in room.pupils[0].post(room.practice).text
    begin(room.pupils[1], room.practice)
    assert len(room.host.rooms.db.rows("SELECT * FROM rooms")) == 2


def test_a_link_can_be_closed_and_closes_with_its_pack(room, rooms):
    pupil = room.pupils[0]
    revise(pupil, begin(pupil, room.practice))
    assert "data-practice-url" not in press(room.host, room.links, "close-link")
    assert "closed this practice" in pupil.post(room.practice).text
    assert link_in(press(room.host, room.links, "open-link")) == room.practice
    assert 'data-action="practise"' in pupil.read(room.practice)
    packs.delete(rooms.db, TEACHER, "pack")
    assert "closed this practice" in pupil.post(room.practice).text
    assert marks(room) == {"Pupil 0": "3/3"}


def test_closing_a_link_stops_a_practice_that_was_begun(room):
    first, second = room.pupils
    under_way, finished = begin(first, room.practice), begin(second, room.practice)
    revise(second, finished, wrong=["Island 1?"])
    press(room.host, room.links, "close-link")
    assert "closed this" in refused(first.try_move(under_way, move="answer", answer="Pemba"))
    assert "closed this" in second.refusal_of(second.post(f"/t/{finished}/again"))
    assert "Why1" in second.read(f"/t/{finished}/mistakes")


def test_practice_gives_no_answers_away_while_the_class_plays(room, outsider, later):
    first, second = room.pupils
    under_way, finished = begin(first, room.practice), begin(second, room.practice)
    revise(second, finished, wrong=["Island 1?"])
    room.command("start")
    assert "class is playing" in outsider.post(room.practice, name="Spy").text
    assert "class is playing" in refused(first.try_move(under_way, move="answer", answer="Pemba"))
    assert "class is playing" in second.read(f"/t/{finished}/mistakes")
    room.command("pause")
    later(3600)  # the bell rang, and nobody ended the game
    first.move(under_way, move="answer", answer="Pemba")


def test_deleting_the_room_deletes_its_practice(room, outsider, rooms):
    room_id = begin(outsider, room.practice, name="Ona")
    revise(outsider, room_id, wrong=["Island 1?"])
    press(room.host, f"/t/{room.id}/answers", "correct", "Menorca")
    room.host.post(f"/t/{room.id}/delete")
    for path in room.practice, f"/t/{room_id}":
        assert outsider.get(path).status_code == 404
    for name in "rooms", "steps", "practices", "practice_links", "answer_records", "corrections":
        assert rooms.db.rows(f"SELECT * FROM {name}") == []


def test_a_room_and_its_practice_expire_together(room, rooms, later):
    revise(room.pupils[0], begin(room.pupils[0], room.practice))
    later(3 * expiry.DAY)
    revise(room.pupils[1], begin(room.pupils[1], room.practice))
    expiry.sweep(rooms, days=2)
    assert marks(room) == {"Pupil 0": "3/3", "Pupil 1": "3/3"}
    later(3 * expiry.DAY)
    expiry.sweep(rooms, days=2)
    assert rooms.db.rows("SELECT * FROM rooms") == []


def test_one_click_on_a_pack_gives_a_link_and_a_second_gives_the_same(teacher, rooms, outsider):
    packs.save(rooms.db, TEACHER, packs.Pack("pack", "Islands", ISLANDS))
    pages = [press(teacher, "/packs/pack", "practice-link") for _ in range(2)]
    assert link_in(pages[0]) == link_in(pages[1]) and 'class="qr"' in pages[0]
    begin(outsider, link_in(pages[0]), name="Ona")


def test_only_one_s_own_packs_and_the_built_in_ones_can_have_a_link(room, open_room, outsider):
    other = open_room(start=False)
    path = f"/t/{other.id}/practice"
    assert "isn't among yours" in other.host.refusal_of(other.host.post(path, pack="pack"))
    assert outsider.post("/practice", pack="pack").status_code == 400
    link = link_in(other.host.read(other.host.post(path, pack="python").location))
    assert outsider.read(link).count('name="kind"') == 1  # only snakes has that pack
    assert outsider.rooms.get(begin(outsider, link, name="Ona")).round.plan.seconds == 600


def test_controls_lead_to_the_practice_and_its_results_from_the_workshop_too(room):
    revise(room.pupils[0], begin(room.pupils[0], room.practice))
    room.command("switch/workshop", modules="match3")
    desk = room.host.read(f"/t/{room.id}/desk")
    assert 'data-action="answers"' in desk and 'data-action="practice"' in desk
    assert link_in(room.host.read(room.links)) == room.practice
    assert "Pupil 0" in room.host.read(f"/t/{room.id}/answers")
