"""A room's work is marked in one click or from its zip, and its marks know their seats."""

import io
import json
import re
import zipfile
from dataclasses import replace

import pytest

from tests.homework import as_csv, worksheet_of, zipped
from tests.students import SOLUTION
from tests.webapp.classes.term import sheet
from tests.webapp.course.marking.test_page import mark, marks_on, upload
from tests.webapp.course.workshop.pupils import person_of, write
from tests.webapp.course.workshop.test_rooms import Lesson
from tests.webapp.visitors import HTMX, Visitor, refused, text_of
from webapp.cli import main
from webapp.model import TEACHER
from webapp.rooms import seats
from webapp.store import exercises, markings

DOUBLE = {
    "doble.py": "def doble(n):\n    return n + n  # the solution\n",
    "tests.txt": ">>> from doble import doble\n>>> doble(4)\n8\n",
    "hidden.txt": ">>> from doble import doble\n>>> doble(1234)\n2468\n",
}


class Room(Lesson):
    """Two namesakes who have written Match3, the second of them better, and one who hasn't."""

    def __init__(self, teacher, modules=("match3",)):
        super().__init__(teacher.app, modules, host=teacher)
        self.id = self.now.id
        for number, name in enumerate(["Pau", "Pau 2", "Ona"]):
            teacher.rooms.change(self.id, seats.rename, number, name)
        write(self.pupils[0], "match3", "class Match3: pass")
        write(self.pupils[1], "match3", SOLUTION["match3"])

    def click(self):
        return self.host.post(f"/marking/rooms/{self.id}").location

    def marked(self, here):
        for address in re.findall(r'data-work="(.*?)"', self.host.read(here)):
            mark(self.host, address)
        return here

    def homework(self):
        rows = sheet(self)
        columns = [n for n, heading in enumerate(rows.pop("Name")) if "Homework" in heading]
        return {name: [cells[n] for n in columns] for name, cells in rows.items()}

    def zip(self):
        return self.host.get(f"{self.path}/code.zip").data


@pytest.fixture
def room(teacher):
    return Room(teacher)


def authored(teacher, key="doble-1", files=DOUBLE):
    exercises.add(teacher.rooms.db, TEACHER, key, files)
    exercises.save(teacher.rooms.db, key, files)
    return key


def test_one_click_marks_a_nameless_room_and_each_namesake_gets_their_own_mark(room):
    for page in "desk", "progress":
        assert f"/marking/rooms/{room.id}" in room.read(page)
    here = room.marked(room.click())
    room.host.rooms.change(room.id, seats.rename, 1, "Someone Else")
    assert room.homework() == {"Pau": ["0"], "Someone Else": ["10"], "Ona": ["0"]}
    room.host.post(f"{here}/class", {"class": ""})
    assert room.homework()["Pau"] == []
    room.host.post(f"{here}/class", {"class": room.id})
    assert room.homework()["Someone Else"] == ["10"]


def test_a_second_click_makes_no_second_marking_until_there_is_new_work(room, later):
    first = room.click()
    write(room.pupils[2], "match3", "class Match3: ...")
    assert room.click() == first
    later(60)
    second = room.click()
    later(60)
    assert room.click() == second != first
    assert len(markings.of(room.host.rooms.db, TEACHER)) == 2


def test_seats_that_turn_out_to_be_one_pupil_s_keep_the_better_work(room):
    room.marked(room.click())
    room.host.rooms.change(room.id, seats.fuse, 1, 2)
    assert room.homework() == {"Pau": ["0"], "Ona": ["10"]}


def test_a_room_without_code_says_so(teacher):
    for names in [], ["Pau"]:
        room = teacher.rooms.get(
            teacher.post("/workshop/rooms", modules="match3").location.split("/")[2]
        )
        for name in names:
            Visitor(teacher.app).post(f"/j/{room.code}", name=name)
        assert "Nobody has written" in refused(teacher.post(f"/marking/rooms/{room.id}", {}, HTMX))


def test_only_the_host_marks_a_room(room, outsider):
    for visitor in room.pupils[0], outsider:
        assert visitor.post(f"/marking/rooms/{room.id}").status_code in (403, 404)
    outsider.rooms.change(room.id, lambda it: replace(it, assistants=(person_of(outsider),)))
    assert "computer that opened" in refused(outsider.post(f"/marking/rooms/{room.id}", {}, HTMX))


def test_each_exercise_is_marked_on_its_own_file_with_the_modules_that_it_imports(teacher):
    room = Room(teacher, ["partida", authored(teacher), authored(teacher, "doble-2")])
    write(room.pupils[2], "iserps", SOLUTION["iserps"])
    write(room.pupils[2], "partida", "import iserps\n" + SOLUTION["partida"])
    write(room.pupils[2], "doble-1", "def doble(n): return 8")
    write(room.pupils[2], "doble-2", "def doble(n): return 2 * n")
    room.marked(room.click())
    assert room.homework()["Ona"] == ["10", "5", "10"]


@pytest.mark.parametrize("wrapper", ["", "2n B/"])
def test_a_room_s_zip_is_marked_on_its_own_exercises_and_gives_nothing_away(teacher, wrapper):
    room = Room(teacher, ["match3", authored(teacher)])
    write(room.pupils[0], "doble-1", "def doble(n): return 8")
    archive = zipfile.ZipFile(io.BytesIO(room.zip()))
    found = {wrapper + name: archive.read(name) for name in archive.namelist()}
    assert not re.search(rb"the solution|2468", b"".join(found.values()))
    room.marked(upload(teacher, zipped(found), modules=["taulers"]).location)
    assert room.homework() == {"Pau": ["0", "5"], "Pau 2": ["10", "0"], "Ona": ["0", "0"]}


def test_nobody_gets_a_teacher_s_hidden_checks_or_class_by_marking(teacher, outsider):
    room = Room(teacher, [authored(teacher)])
    assert "aren't here: doble" in text_of(upload(outsider, room.zip()))
    assert "at least one exercise" in text_of(upload(outsider, modules=["doble-1"]))
    other = Room(teacher)
    assert marks_on(outsider, upload(outsider, other.zip()).location) == ["0"]
    assert other.homework()["Pau"] == []


@pytest.mark.parametrize("text", ["", "[]", '{"room": 1}', "\ud800"], ids=range(4))
def test_a_damaged_list_of_contents_leaves_an_ordinary_zip(teacher, text):
    found = {f"{name}/match3.py": SOLUTION["match3"] for name in ("Anna", "Biel")}
    content = zipped(found | {"workshop.json": text.encode(errors="surrogatepass")})
    assert teacher.read(upload(teacher, content).location).count("data-work=") == 2


@pytest.mark.exhaustive
@pytest.mark.usefixtures("without_deno")
def test_the_command_marks_a_room_s_zip_once_it_has_the_teacher_s_exercise(
    teacher, tmp_path, capsys
):
    room = Room(teacher, ["match3", authored(teacher)])
    write(room.pupils[0], "doble-1", "def doble(n): return 8")
    (tmp_path / "room.zip").write_bytes(room.zip())
    (tmp_path / "doble.zip").write_bytes(zipped(DOUBLE))
    (tmp_path / "g.csv").write_bytes(as_csv(worksheet_of(["Ona Pla", "Nil Camps"])))
    check = ["check", str(tmp_path / "room.zip"), "--json", "--language", "en"]
    assert main(check) == 1
    assert "with --exercise: doble" in capsys.readouterr().err

    main([*check, f"--exercise={tmp_path / 'doble.zip'}", f"--worksheet={tmp_path / 'g.csv'}"])
    printed = capsys.readouterr()
    assert {it["name"]: it["marks"] for it in json.loads(printed.out)} == {
        "Ona": {"Match3": 0, "doble": 0},
        "Pau": {"Match3": 0, "doble": 5},
        "Pau 2": {"Match3": 10, "doble": 0},
    }
    assert "no row in the worksheet: Pau, Pau 2" in printed.err
    assert "Submitted,0.00,100.00" in (tmp_path / "g-marked.csv").read_text("utf-8")
