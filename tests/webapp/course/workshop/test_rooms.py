import io
import re
import zipfile

import pytest

from tests.students import SOLUTION, sources
from tests.webapp.course.workshop.pupils import data_in, run_tests, write
from tests.webapp.visitors import HTMX, Visitor, accepted, refused

NAMES = ["Núria Soler", "Biel", "../a:b"]


class Lesson:
    def __init__(self, app, modules=("partida", "match3"), host=None, **options):
        self.host = host or Visitor(app)
        wall = self.host.post("/workshop/rooms", modules=list(modules), **options).location
        self.path = wall.removesuffix("/wall")
        self.id = self.path.removeprefix("/t/")
        self.link = f"/j/{self.now.code}"
        self.pupils = [Visitor(app) for _ in NAMES]
        for pupil, name in zip(self.pupils, NAMES, strict=True):
            pupil.post(self.link, name=name)

    @property
    def now(self):
        return self.host.rooms.get(self.id)

    def read(self, page):
        return self.host.read(f"{self.path}/{page}")

    def press(self, action, **fields):
        return accepted(self.host.post(f"{self.path}/{action}", fields, HTMX))

    def working(self):
        return dict(re.findall(r'data-method="(\w+)" data-working="(\d+)"', self.read("wall")))


@pytest.fixture
def lesson(app):
    return Lesson(app)


def test_joining_leads_to_the_first_exercise_and_says_who_can_read_the_code(lesson):
    page = lesson.pupils[0].read(lesson.link)
    assert "partida.py" in page and "The teacher can read your code" in page
    assert "Python workshop" in lesson.pupils[0].read("/")


def test_the_wall_counts_working_methods_and_names_a_mistake_but_no_pupil(lesson, restart):
    version = lesson.now.version
    for pupil, mistake in zip(lesson.pupils, [None, *["leaders aren't sorted"] * 2], strict=True):
        run_tests(pupil, "partida", sources(mistake)["partida"])
    assert lesson.now.version == version + 3  # which is what updates a live screen
    restart(lesson.host)
    working, wall = lesson.working(), lesson.read("wall")
    assert (working["mou_fitxa"], working["qui_guanya"], working["__len__"]) == ("3", "1", "0")
    assert "(2): <bdi>A game of snakes and ladders<" in wall and "in alphabetical order" in wall
    assert [name for name in NAMES if name in wall] == []


def test_a_typo_takes_nothing_off_the_wall(lesson):
    run_tests(lesson.pupils[0], "partida", SOLUTION["partida"])
    run_tests(lesson.pupils[0], "partida", SOLUTION["partida"] + "(")
    assert lesson.working()["qui_guanya"] == "1"
    assert "SyntaxError" in lesson.read("wall")


def test_runs_or_minutes_without_progress_look_stuck_until_there_is_some(lesson, later):
    wrong = sources("snakes don't bite")["partida"]
    run_tests(lesson.pupils[1], "partida", wrong)
    for _ in range(6):
        assert "data-stuck" not in lesson.read("desk")
        run_tests(lesson.pupils[0], "partida", wrong)
    assert "Seems stuck on A game of snakes and ladders" in lesson.read("desk")
    run_tests(lesson.pupils[0], "partida", SOLUTION["partida"])
    later(9 * 60)
    assert re.findall(r'data-player="([^"]*)" data-stuck', lesson.read("desk")) == ["Biel"]
    assert "not a mark" in lesson.read("desk")


def test_code_goes_on_the_wall_unnamed_and_follows_the_typing(lesson):
    write(lesson.pupils[0], "match3", "# NURIA Vila\n'de la Núria'\nx = '<b>' # meu")
    assert "NURIA Vila" in lesson.read("code/0/match3")
    lesson.host.post(f"{lesson.path}/code/0/match3", shown="on")
    wall = lesson.host.get(f"{lesson.path}/wall").text
    assert "# meu" in wall and not re.search("(?i)n.ria|Vila|'<b>", wall)
    version = lesson.now.version
    write(lesson.pupils[0], "match3", "typed_since")
    assert lesson.now.version > version and "typed_since" in lesson.read("wall")
    lesson.press("workshop", clear="")
    assert "typed_since" not in lesson.read("wall")


def test_the_zip_has_a_safe_folder_for_each_pupil(lesson):
    for module in "taulers", "iserps", "partida":
        write(lesson.pupils[0], module, f"# alçada {module}")
    write(lesson.pupils[2], "match3", "pass")
    archive = zipfile.ZipFile(io.BytesIO(lesson.host.get(f"{lesson.path}/code.zip").data))
    assert sorted(archive.namelist()) == [
        "Biel_2/",
        "Núria Soler_1/",
        "Núria Soler_1/partida.py",
        "Núria Soler_1/taulers.py",
        "_a_b_3/",
        "_a_b_3/match3.py",
        "workshop.json",
    ]
    assert archive.read("Núria Soler_1/partida.py").decode() == "# alçada partida"


def test_a_room_can_withhold_the_course_s_board(app):
    lesson = Lesson(app, lends="off")
    pupil = lesson.pupils[0]
    assert list(data_in(pupil, "/workshop/iserps")["boards"]) == ["own"]
    assert "__salts.get" not in pupil.read(
        pupil.post("/workshop/partida/play", board="lent").location
    )
    lesson.press("workshop", lends="on")
    assert "lent" in data_in(pupil, "/workshop/iserps")["boards"]


def test_exercises_can_be_added_and_dropped_but_one_stays(lesson):
    lesson.press("workshop", add="taulers")
    lesson.press("workshop", drop="partida")
    lesson.press("workshop", drop="match3")
    assert lesson.now.activity.modules == ("taulers",)
    assert "at least one" in refused(
        lesson.host.post(f"{lesson.path}/workshop", {"drop": "taulers"}, HTMX)
    )


def test_a_seat_that_is_given_back_brings_its_code(app, lesson):
    run_tests(lesson.pupils[1], "partida", SOLUTION["partida"])
    again = Visitor(app)
    again.post(lesson.link, name=lesson.now.seats[1].name, ask="")
    assert "Waiting for the teacher" in again.read(lesson.path)
    lesson.press("seats/3/give_back")
    assert again.get("/workshop/partida.py").text == SOLUTION["partida"]
    assert lesson.working()["qui_guanya"] == "1"


@pytest.mark.parametrize("page", ["wall", "desk", "code.zip", "code/0/partida"])
def test_only_the_host_sees_the_class(lesson, outsider, page):
    assert lesson.host.get(f"{lesson.path}/{page}").status_code == 200
    assert lesson.pupils[1].get(f"{lesson.path}/{page}").status_code == 403
    assert outsider.get(f"{lesson.path}/{page}").status_code == 404


@pytest.mark.parametrize("action", ["workshop", "code/0/partida"])
def test_only_the_host_changes_the_lesson(lesson, outsider, action):
    before, fields = lesson.now, {"shown": "on", "lends": "off"}
    assert lesson.pupils[1].post(f"{lesson.path}/{action}", fields).status_code == 403
    assert outsider.post(f"{lesson.path}/{action}", fields).status_code == 404
    assert lesson.now == before


def test_a_removed_pupil_s_code_is_out_of_reach(lesson):
    lesson.press("seats/0/remove")
    assert lesson.host.get(f"{lesson.path}/code/0/partida").status_code == 404


def test_no_route_of_a_table_breaks_at_a_lesson(app, lesson):
    values = {"room_id": lesson.now.id, "number": 1, "turn": 0, "module": "match3"}
    values |= {"by": "pupil", "entrant": 0, "which": "best"}
    addresses, tried = app.url_map.bind(""), 0
    for rule in app.url_map.iter_rules():
        if "room_id" not in rule.arguments or rule.endpoint == "controls.delete":
            continue
        names = re.findall(r"any\((.*?)\):name", rule.rule)
        for name in names[0].split(", ") if names else ["x"]:
            path = addresses.build(
                rule.endpoint, {it: values.get(it, name) for it in rule.arguments}
            )
            for visitor in lesson.host, lesson.pupils[0]:
                replies = visitor.get(path), visitor.post(path), visitor.post(path, {}, HTMX)
                assert all(reply.status_code < 500 for reply in replies), path
                tried += 1
    assert tried > 50
    assert lesson.now.activity.modules


def test_previous_and_next_keep_to_the_room_s_exercises(app):
    def ways(visitor, key):
        page = visitor.get(f"/workshop/{key}").text
        return dict(re.findall(r'rel="(prev|next)" data-exercise="(\w+)"', page))

    pupil = Lesson(app, modules=("taulers", "match3")).pupils[0]
    assert ways(pupil, "taulers") == {"next": "match3"}
    assert ways(pupil, "match3") == {"prev": "taulers"}
    assert ways(Visitor(app), "iserps") == {"prev": "taulers", "next": "partida"}
    assert "Next exercise" in run_tests(pupil, "taulers", SOLUTION["taulers"])
    assert "Next exercise" not in run_tests(pupil, "taulers", "")
    assert "All the exercises" in run_tests(pupil, "match3", SOLUTION["match3"])
