"""The course's TaulerSE is the answer to an exercise, so it is lent only when that is safe."""

import io
import re

import pytest

from tests.homework import zipped
from tests.students import SOLUTION
from tests.webapp.course.workshop.test_rooms import Lesson
from tests.webapp.visitors import HTMX, Visitor, accepted, refused
from tests.webapp.walking import walk

GIVEAWAY = "__salts.get"


def is_lent(visitor):
    return GIVEAWAY in visitor.read("/workshop/iserps")


def shows_lending(lesson):
    return re.search(r'name="lends".*?aria-pressed="(\w+)"', lesson.read("desk"), re.S)[1] == "true"


@pytest.fixture
def lesson(app, teacher):
    return Lesson(app, ["taulers", "iserps"], host=teacher, lends="on")  # as the form is sent


@pytest.mark.exhaustive
def test_no_route_gives_it_while_a_class_has_the_exercise(lesson, outsider):
    def leaks(visitor):
        game = visitor.post("/workshop/partida/play", board="lent").location.partition("?")[0]
        ids = {"key": ["iserps", "partida"], "played": [game.rpartition("/")[2]]}
        ids["room_id"] = [lesson.now.id, *ids["played"]]
        pages = walk(visitor, ids, queries=["", "board=lent&python=1"])
        return {endpoint for endpoint, page in pages if GIVEAWAY in page}

    assert leaks(lesson.pupils[0]) == leaks(outsider) == set()
    lesson.press("workshop", lends="on")
    lending = {"workshop.exercise", "files.folder", "mine.page"}
    assert leaks(lesson.pupils[0]) == leaks(outsider) == lending


def test_it_is_lent_again_when_the_exercise_is_dropped_and_not_when_it_returns(lesson, restart):
    assert not shows_lending(lesson) and "isn't lent" in lesson.pupils[0].read("/workshop/iserps")
    lesson.press("workshop", drop="taulers")
    assert shows_lending(lesson) and is_lent(lesson.pupils[0])
    lesson.press("workshop", lends="on")
    lesson.press("workshop", add="taulers")
    restart(lesson.host, lesson.pupils[0])
    assert not shows_lending(lesson) and not is_lent(lesson.pupils[0])


@pytest.mark.parametrize("is_the_teacher", [True, False])
def test_a_room_of_one_s_own_is_no_way_round(app, teacher, is_the_teacher):
    lesson = Lesson(app, host=teacher if is_the_teacher else None, lends="off")
    pupil = lesson.pupils[0]
    own = pupil.post("/workshop/rooms", modules="iserps").location.split("/")[2]
    pupil.post(f"/j/{pupil.rooms.get(own).code}", who="me")
    accepted(pupil.post(f"/t/{own}/workshop", {"lends": "on"}, HTMX))
    assert pupil.rooms.get(own).players
    assert not is_lent(pupil)


def test_another_class_has_it_once_the_teacher_lends_it_there(app, lesson, outsider):
    other = Lesson(app, ["partida"], host=lesson.host)
    assert not is_lent(other.pupils[0]) and not shows_lending(other)
    other.press("workshop", lends="on")
    assert is_lent(other.pupils[0]) and shows_lending(other)
    assert not is_lent(lesson.pupils[0]) and not is_lent(outsider)


def test_a_guest_is_told_why_there_is_nothing_to_lend(app, lesson):
    guest = Lesson(app, ["partida"])
    assert "can't be lent" in (desk := guest.read("desk")) and 'name="lends"' not in desk
    lesson.press("workshop", drop="taulers")
    assert shows_lending(guest) and is_lent(guest.pupils[0])


def test_a_guest_s_room_keeps_it_from_nobody_else(app, teacher, outsider):
    lesson, prank = Lesson(app, host=teacher), Lesson(app, ["taulers"])
    lesson.pupils[0].post(prank.link, who="me", pin=lesson.now.seats[0].pin)
    assert len(prank.now.players) == 4
    assert is_lent(lesson.pupils[0]) and is_lent(outsider)
    assert not is_lent(prank.pupils[0])


def test_marking_is_no_way_round_for_anyone_but_the_teacher(app, teacher):
    def upload(visitor):
        homework = io.BytesIO(zipped({"Pol/iserps.py": SOLUTION["iserps"]})), "a.zip"
        return visitor.post("/marking", zip=homework, modules="iserps").location + "/0/work"

    pupil = Visitor(app)
    work = upload(pupil)
    assert GIVEAWAY in pupil.post(work).text
    Lesson(app, ["taulers"], host=teacher)
    reply = pupil.post(work)
    assert "isn't lent" in reply.text.replace("&#39;", "'") and refused(reply)
    assert GIVEAWAY not in reply.text
    assert GIVEAWAY in teacher.post(upload(teacher)).text
