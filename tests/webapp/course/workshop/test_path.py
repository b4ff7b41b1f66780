"""The Python page as a path, and a room that is set one of its chapters."""

import re

import pytest

from tests.webapp.classes.term import sheet
from tests.webapp.course.workshop.pupils import person_of, write
from tests.webapp.course.workshop.test_rooms import Lesson
from tests.webapp.visitors import HTMX, Visitor, refused
from webapp.course import catalogue
from webapp.store import exercises, workshop

CHAPTERS = {it.key: [one.key for one in it.exercises] for it in catalogue.chapters()}
LOOPS = CHAPTERS["loops"]
DOUBLE = {
    "doble.py": "def doble(n):\n    return 2 * n\n",
    "task.md": "# <b>Twice",
    "tests.txt": "It doubles.\n\n>>> from doble import doble\n>>> doble(2)\n4\n",
}


def got(pupil, key, mark=10, at=1, **more):
    latest = workshop.Progress(mark=mark, at=at, **more)
    workshop.save_progress(pupil.rooms.db, person_of(pupil), key, latest)


def author(teacher, key="doble-1"):
    exercises.add(teacher.rooms.db, person_of(teacher), key, DOUBLE)
    exercises.save(teacher.rooms.db, key, DOUBLE)
    return key


def stops(visitor):
    link = r'class="stop (\w+)" href="[^"]*" data-exercise="(.*?)"'
    return {key: state for state, key in re.findall(link, visitor.read("/workshop"))}


def onward(visitor):
    link = r'href="/workshop/([^"]*)"\s+data-action="next-exercise"'
    return re.findall(link, visitor.read("/workshop"))


def bars(lesson):
    return dict(re.findall(r'data-exercise="(.*?)" data-finished="(\d+)"', lesson.read("wall")))


@pytest.fixture
def lesson(app):
    return Lesson(app, modules=["taulers"], chapter="loops")


def test_the_path_has_every_exercise_with_what_is_done_and_begun(owner):
    got(owner, "hola")
    got(owner, "saluda", 5)
    write(owner, "anuncia", "print(1)")
    states = stops(owner)
    assert list(states) == list(catalogue.built_in())
    assert list(states.values())[:4] == ["done", "begun", "begun", "new"]


def test_each_chapter_ends_in_a_game_and_the_lab_comes_just_before_the_course(owner):
    for keys in CHAPTERS.values():
        write(owner, keys[-1], "# mine")
    page = owner.read("/workshop")
    games = re.findall(r'formaction="(/workshop/\w+/play)"', page)
    assert games == [f"/workshop/{keys[-1]}/play" for keys in CHAPTERS.values()]
    assert page.index(games[-3]) < page.index('data-action="lab"') < page.index("/workshop/taulers")


def test_a_chapter_s_game_is_on_what_is_written_or_else_leads_to_its_first_exercise(owner):
    write(owner, "saluda", "print(1)")
    page = owner.read("/workshop")
    assert re.findall(r'formaction="/workshop/(\w+)/play"', page) == ["saluda"]
    firsts = re.findall(r'href="/workshop/(\w+)" data-action="write-first"', page)
    assert firsts == [keys[0] for keys in CHAPTERS.values()][1:]


def test_a_game_s_end_leads_on_and_in_a_room_keeps_to_the_room_s_exercises(app, owner):
    def way_on(pupil, key):
        page = pupil.read(pupil.post(f"/workshop/{key}/play").location)
        return re.search(r'data-action="onward"\s+href="(.*?)">\s*(.*?)\s*<', page).groups()

    assert way_on(owner, "hola") == ("/workshop/saluda", "Next exercise →")
    assert way_on(owner, "anuncia") == ("/workshop/suma_dau", "Next chapter: Numbers →")
    pupil = Lesson(app, ["hola", "rebota"]).pupils[0]
    assert way_on(pupil, "hola") == ("/workshop/rebota", "Next exercise →")
    assert way_on(pupil, "rebota") == ("/workshop", "All the exercises")


@pytest.mark.parametrize(
    ("key", "words"),
    [("hola", "It should print exactly “Hola”"), ("suma_dau", "12, 5, it should print “17”")],
)
def test_the_projector_says_what_a_program_should_have_printed(app, key, words):
    lesson = Lesson(app, [key])
    got(lesson.pupils[0], key, 0, mistakes=(catalogue.built_in()[key].checks[0].key,))
    assert words in lesson.read("wall")


def test_continue_goes_on_from_the_latest_work_and_then_back_to_what_was_skipped(owner):
    assert onward(owner) == ["hola"]
    got(owner, LOOPS[0], 5, at=1)
    assert onward(owner) == [LOOPS[0]]
    got(owner, LOOPS[0], at=2)
    assert onward(owner) == [LOOPS[1]]
    got(owner, "gems_bot", at=3)
    assert onward(owner) == ["hola"]
    for key in catalogue.built_in():
        got(owner, key)
    assert onward(owner) == []


def test_a_pupil_is_led_to_their_first_unfinished_exercise_of_the_chapter(lesson):
    pupil = lesson.pupils[0]
    got(pupil, LOOPS[0])
    got(pupil, "hola", 5, at=2)
    assert pupil.get(lesson.path).location == f"/workshop/{LOOPS[1]}"
    assert onward(pupil) == [LOOPS[1]]
    assert bars(lesson) == {LOOPS[0]: "1", LOOPS[1]: "0", LOOPS[2]: "0"}
    assert "4. Loops" in lesson.read("wall")


def test_an_open_page_hears_of_the_next_chapter_once(lesson, outsider):
    def news(visitor, known, at=LOOPS[0]):
        query = {"set": " ".join(known), "at": at, "unattended": ""}
        return visitor.get(f"{lesson.path}/workshop/news", query_string=query)

    pupil, functions = lesson.pupils[0], CHAPTERS["functions"]
    assert news(pupil, LOOPS).json == {}
    chapter = re.search(r'value="(\w+)"[^>]*data-action="next-chapter"', lesson.read("desk"))[1]
    for _ in range(2):  # a second press goes no further
        lesson.press("workshop", chapter=chapter)
    assert f'href="/workshop/{functions[0]}"' in news(pupil, LOOPS).json["notice"]
    for key in functions:
        got(pupil, key)
    assert "5. Functions" in news(pupil, LOOPS).json["notice"]  # though they have done it all
    assert "Set-Cookie" not in news(pupil, LOOPS).headers
    assert "href" not in news(pupil, LOOPS, at=functions[1]).json["notice"]
    assert news(pupil, functions).json == news(outsider, LOOPS).json == {}
    lesson.press("switch", kind="snakes")
    assert news(pupil, functions).json == {"address": lesson.path}


def test_a_room_holds_only_built_in_exercises_and_its_host_s(app):
    host = Visitor(app)
    own, other = author(host), author(Visitor(app), "doble-2")
    lesson = Lesson(app, [other, own, "hola", "playground"], host)
    lesson.press("workshop", add=other)
    assert lesson.now.activity.modules == ("hola", own)
    assert other not in lesson.read("desk") and own in stops(lesson.pupils[0])
    assert "at least one" in refused(host.post("/workshop/rooms", {"modules": other}, HTMX))
    got(lesson.pupils[0], other)
    assert other not in lesson.read("progress")
    for page in "wall", "desk", "progress", "switch":
        assert "&lt;b&gt;Twice" in host.get(f"{lesson.path}/{page}").text


def test_a_room_outlives_the_editing_and_the_deleting_of_its_exercise(app):
    host = Visitor(app)
    key, db = author(host), host.rooms.db
    lesson = Lesson(app, [key], host)
    write(lesson.pupils[0], key, "# mine")
    got(lesson.pupils[0], key, 5, mistakes=(catalogue.find(db, key).checks[0].key,))
    got(lesson.pupils[1], key)
    assert "It doubles" in lesson.read("wall")
    exercises.save(db, key, DOUBLE | {"tests.txt": ">>> import doble\n>>> doble.doble(0)\n0\n"})
    assert "It doubles" not in lesson.read("wall") and bars(lesson) == {key: "1"}
    exercises.delete(db, person_of(host), key)
    lesson.press("workshop", add="hola")
    assert list(bars(lesson)) == ["hola", key] and f'"drop" value="{key}"' in lesson.read("desk")
    lesson.press("workshop", drop=key)
    assert f"code/0/{key}" in lesson.read("progress")
    assert stops(lesson.pupils[0])[key] == "begun"
    assert "# mine" in lesson.pupils[0].read(f"/workshop/{key}")


def test_too_many_exercises_for_the_projector_get_a_bar_for_each_chapter(app):
    lesson = Lesson(app, catalogue.built_in())
    for key in LOOPS:
        got(lesson.pupils[0], key)
    got(lesson.pupils[1], LOOPS[0])
    finished = re.findall(r'data-finished="(\d+)"', lesson.read("wall"))
    assert finished == ["1" if key == "loops" else "0" for key in CHAPTERS]


def test_a_chapter_is_one_column_of_the_class_s_page_and_several_of_its_file(lesson):
    got(lesson.pupils[1], LOOPS[0])
    got(lesson.pupils[1], LOOPS[1], 5, at=2)
    got(lesson.pupils[1], "match3", 5)
    page = lesson.read("progress")
    assert page.count('<th scope="col" title=') == 2
    assert f'code/1/{LOOPS[1]}"><b>1/3<' in page
    assert f"code/1/{LOOPS[0]}" in lesson.read(f"code/1/{LOOPS[1]}")
    table = {name: cells[-4:] for name, cells in sheet(lesson).items()}
    assert [label.split(" · ")[1] for label in table["Name"]] == ["Match3", *LOOPS]
    assert table["Biel"] == ["5", "10", "5", ""]
