"""`serps-i-joies check`, on work like that which students hand in. `test_sandbox.py` has Deno."""

import csv
import json
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from tests.homework import CLASS, from_moodle, marks_of, zipped
from tests.server import ROOT
from tests.students import SOLUTION, hand_in
from webapp.cli import main


@pytest.fixture
def folder(tmp_path):
    return hand_in(tmp_path / "Núria Pérez [2n B]")


@pytest.fixture
def command(capsys, monkeypatch, tmp_path, without_deno):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(["check", *map(str, arguments)]), capsys.readouterr().out

    return run


def add_to(folder, module, lines):
    (folder / f"{module}.py").write_text(SOLUTION[module] + lines, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_class_with_every_habit_gets_fair_marks_notes_a_spreadsheet_and_feedback(command):
    names = [name for name in CLASS if name not in ("Abril Roca", "Sara Mir")]  # who need a sandbox
    Path("moodle.zip").write_bytes(zipped(from_moodle(names)))
    status, text = command("moodle.zip", "--json", "--csv", "m.csv", "--feedback", "back.zip")
    pupils = {pupil["name"]: pupil for pupil in json.loads(text)}
    assert status == 1
    assert {name: pupil["marks"] for name, pupil in pupils.items()} == marks_of(names)
    for name in names:
        words, notes = CLASS[name][2], " ".join(pupils[name]["notes"])
        assert words in notes if words else notes == "", name

    rows = {
        row["Name"]: row
        for row in csv.DictReader(Path("m.csv").read_text("utf-8-sig").splitlines())
    }
    assert (rows["Laia Serra"]["PartidaSE"], rows["Laia Serra"]["PartidaSE.qui_guanya()"]) == (
        "9.4",
        "7.5",
    )
    assert {"'=Teo+1", "علي حسن"} < rows.keys()
    back = zipfile.ZipFile("back.zip")
    assert set(back.namelist()) == {
        f"{path.split('/')[0]}/feedback.txt" for path in from_moodle(names)
    }


def test_a_correct_solution_passes(folder, command):
    status, text = command(folder)
    assert (status, text.count(": passed (10 / 10)")) == (0, 4)


def test_one_pupil_is_shown_each_method_the_call_both_answers_and_a_hint(tmp_path, command):
    status, text = command(hand_in(tmp_path / "anna", "tokens pass the end"), "--only", "partidase")
    text = " ".join(text.split())
    assert status == 1
    assert "PartidaSE: failed (9.4 / 10) __init__: 10 / 10" in text
    assert "mou_fitxa: 8.8 / 10" in text
    assert ">>> p.posicio['blau'] Expected: 6 Got: 7" in text and "A roll that is too high" in text
    assert "Match3" not in text


def test_several_folders_get_a_table_and_one_that_is_not_there_stops_no_other(command):
    hand_in(Path("anna"))
    (hand_in(Path("biel"), "outside is 0") / "iserps.py").unlink()
    paths = "ningú", "anna/taulers.py", "biel", "anna"
    status, text = command(*paths, "--only", "Match3,iter_serps", "--feedback", "back")
    assert status == 1
    assert "doesn't exist" in text and "This is a file" in text
    assert "1 × Match3.__getitem__: Gives 0 for an empty position" in text
    assert text.splitlines()[-3:] == [
        "Name  iter_serps   Match3",
        "biel    0 missing  8.8 failed",
        "anna   10 passed    10 passed",
    ]
    assert "Got: 0" in Path("back/biel/feedback.txt").read_text("utf-8-sig")


def test_the_results_come_in_the_chosen_language(folder, command):
    assert "Match3: correcte" in command(folder, "--only", "Match3", "--language", "ca")[1]


def test_an_unknown_exercise_and_a_file_that_cannot_be_written_are_explained(
    folder, command, capsys
):
    with pytest.raises(SystemExit, match="2"):
        command(folder, "--only", "Match4")
    assert "choose among TaulerSE" in capsys.readouterr().err
    assert main(["check", str(folder), "--only", "Match3", "--csv", str(folder)]) == 1
    assert "Can't write" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("def f(:", "match3.py, line 25"),
        ("x =\u200b1", "Retype the line"),
        ("Match3.__len__ = lambda m: len(m)", "RecursionError"),
        ("Match3.__len__ = lambda m: exec('raise OSError(chr(27))')", "OSError: \\x1b"),
    ],
)
def test_a_broken_module_is_explained(folder, command, lines, told):
    add_to(folder, "match3", lines)
    status, text = command(folder, "--only", "Match3")
    assert status == 1
    assert told in " ".join(text.split())


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Install it"), ("ca", "Instal·la'l"), ("es", "Instálalo")]
)
def test_without_deno_it_says_what_to_install_and_runs_nothing(
    folder, capsys, monkeypatch, language, words
):
    monkeypatch.setitem(sys.modules, "deno", None)
    add_to(folder, "match3", f"x = open({str(folder / 'ran')!a}, 'w')")
    assert main(["check", str(folder), "--language", language]) == 1
    printed, error = capsys.readouterr()
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [requirement] = extras["optional-dependencies"]["check"]
    assert words in error and f'pip install "{requirement}"' in error
    assert not printed and not (folder / "ran").exists()


DOBLE = {
    "doble.py": "def doble(n):\n    return 2 * n\n",
    "tests.txt": ">>> from doble import doble\n>>> doble(2)\n4\n",
    "hidden.txt": ">>> from doble import doble\n>>> doble(7)\n14\n",
}
SALUDA = {"saluda.py": "print('Hola,', input())\n", "1.in": "Núria\n", "1.out": "Hola, Núria\n"}


def write(folder, files):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        Path(folder, name).write_text(text, encoding="utf-8")


def marks_in(printed):
    return {pupil["name"]: pupil["marks"] for pupil in json.loads(printed)}


def test_a_teachers_folder_and_zip_mark_a_class_even_if_they_are_kept_in_its_folder(command):
    write("2B/Anna", {"doble.py": "doble = lambda n: n + n", "hola.py": SALUDA["saluda.py"]})
    write("2B/Biel", {"doble.py": "doble = lambda n: n * n"})
    write("2B/solució", DOBLE)
    Path("2B/saluda.zip").write_bytes(zipped({f"ex/{name}": it for name, it in SALUDA.items()}))
    status, text = command("2B", "--exercise=2B/solució", "--exercise=2B/saluda.zip", "--json")
    assert status == 1
    assert marks_in(text) == {
        "Anna": {"doble": 10, "saluda": 10},
        "Biel": {"doble": 5, "saluda": 0},
    }


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("--exercise iserps --exercise a --exercise a/", ["iter_serps", "doble"]),
        ("--exercise a --only iter_serps", ["doble", "iter_serps"]),
        ("--exercise a --exercise b --only Saluda", ["saluda"]),
    ],
)
def test_exercise_and_only_say_what_is_marked(folder, command, options, names):
    write("a", DOBLE)
    write("b", SALUDA)
    assert [*marks_in(command(folder, "--json", *options.split())[1])[folder.name]] == names


def test_a_solution_may_build_on_a_built_in_exercise(command):
    solution = {"mida.py": "from taulers import *\nmida = lambda n: TaulerSE(n).ncaselles\n"}
    tests = ">>> import mida\n>>> mida.mida(9)\n9\n"
    write("ex", solution | {"tests.txt": tests, "exercise.toml": 'builds_on = ["taulers"]'})
    write("Anna", solution)
    assert command("Anna", "--exercise", "ex")[0] == 0


@pytest.mark.usefixtures("command")
def test_a_solution_that_fails_even_a_hidden_check_is_shown_where_and_marks_nobody(folder, capsys):
    write("ex", DOBLE | {"doble.py": "def doble(n):\n    return n * n\n"})
    assert main(["check", str(folder), "--exercise", "ex", "--csv", "marks.csv"]) == 1
    printed, error = capsys.readouterr()
    assert ">>> doble(7) Expected: 14 Got: 49" in " ".join(error.split())
    assert "your own solution to doble doesn't earn 10" in error
    assert not printed and not Path("marks.csv").exists()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (None, "ex: This folder doesn't exist"),
        ({}, "ex: The exercise has no solution"),
        ({"doble.py": "def doble(n): pass"}, "ex: The exercise has nothing to check"),
        (DOBLE | {"hidden.txt": ""}, "Two different exercises are called doble"),
    ],
)
def test_an_exercise_that_cannot_be_used_is_a_bad_option(folder, command, capsys, files, words):
    write("a", DOBLE)
    if files is not None:
        write("ex", files)
    with pytest.raises(SystemExit, match="2"):
        command(folder, "--exercise", "a", "--exercise", "ex")
    assert words in capsys.readouterr().err
