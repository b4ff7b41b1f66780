"""`serps-i-joies check`, on work like that which students hand in."""

import csv
import json
import subprocess
import sys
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
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(["check", "--seconds", "60", *map(str, arguments)]), capsys.readouterr().out

    return run


def add_to(folder, module, lines):
    (folder / f"{module}.py").write_text(SOLUTION[module] + lines, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_class_with_every_habit_gets_fair_marks_notes_a_spreadsheet_and_feedback(command):
    Path("moodle.zip").write_bytes(zipped(from_moodle()))
    status, text = command("moodle.zip", "--json", "--csv", "m.csv", "--feedback", "back.zip")
    pupils = {pupil["name"]: pupil for pupil in json.loads(text)}
    assert status == 1
    assert {name: pupil["marks"] for name, pupil in pupils.items()} == marks_of()
    for name, (_, _, words) in CLASS.items():
        notes = " ".join(pupils[name]["notes"])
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
    assert set(back.namelist()) == {f"{path.split('/')[0]}/feedback.txt" for path in from_moodle()}


def test_a_correct_solution_passes_and_its_folder_is_left_as_it_was(folder, command):
    add_to(folder, "taulers", "notes = open('notes.txt', 'w')")
    before = set(folder.rglob("*"))
    status, text = command(folder)
    assert (status, text.count(": passed (10 / 10)")) == (0, 4)
    assert set(folder.rglob("*")) == before


def test_one_pupil_is_shown_each_method_the_call_both_answers_the_line_and_a_hint(
    tmp_path, command
):
    status, text = command(hand_in(tmp_path / "anna", "tokens pass the end"), "--only", "partidase")
    text = " ".join(text.split())
    assert status == 1
    assert "PartidaSE: failed (9.4 / 10) __init__: 10 / 10 mou_fitxa: 8.8 / 10" in text
    assert (
        ">>> p.posicio['blau'] Expected: 6 Got: 9 partida.py, line 18: self.posicio[qui] = i Hint:"
        in text
    )
    assert "Match3" not in text


def test_several_folders_get_a_table_and_one_that_is_not_there_stops_no_other(command):
    hand_in(Path("anna"))
    (hand_in(Path("biel"), "outside is 0") / "iserps.py").unlink()
    paths = "ningú", "anna/taulers.py", "biel", "anna"
    status, text = command(*paths, "--only", "Match3,iter_serps", "--feedback", "back")
    assert status == 1
    assert "doesn't exist" in text and "This is a file" in text
    assert "1 × Match3.__getitem__: Ask es_interior first" in text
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
    error = capsys.readouterr().err
    assert "Can't write" in error and "no sandbox" in error


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("def f(:", "match3.py, line 25"),
        ("x =\u200b1", "Retype the line"),
        ("import os\nx = os._exit(0)", "stopped answering"),
        ("Match3.__len__ = lambda m: len(m)", "RecursionError"),
        ("Match3.__len__ = lambda m: exec('raise OSError(chr(27))')", "OSError: \\x1b"),
    ],
)
def test_a_broken_module_is_explained(folder, command, lines, told):
    add_to(folder, "match3", lines)
    status, text = command(folder, "--only", "Match3")
    assert status == 1
    assert told in " ".join(text.split())


def test_a_check_that_ends_python_costs_only_itself(folder, command):
    add_to(folder, "match3", "import os\nMatch3.__len__ = lambda m: os._exit(0)")
    assert json.loads(command(folder, "--only", "Match3", "--json")[1])[0]["marks"] == {
        "Match3": 8.8
    }


@pytest.mark.slow
def test_what_no_budget_of_lines_can_stop_is_ended_by_the_clock(folder, command):
    add_to(folder, "match3", "import time\nx = time.sleep(99)")
    assert "never ends" in command(folder, "--only", "Match3", "--seconds", 1)[1]


def test_checking_loads_no_server(folder):
    script = (
        "import sys; from webapp.cli import main;"
        "sys.exit(main(sys.argv[1:]) or 'flask' in sys.modules or 'gevent' in sys.modules)"
    )
    arguments = "check", folder, "--only", "iter_serps"
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=ROOT, check=True)
