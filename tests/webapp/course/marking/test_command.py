"""`serps-i-joies check`, on work like that which students hand in.

Python takes seconds to start under Deno, so here the runner works in this process.
`test_sandbox.py` has the real thing.
"""

import csv
import json
import sys
import tomllib
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from core.marking.marks import RunnerOutput
from core.marking.runner.jobs import Runner
from tests.homework import CLASS, from_moodle, marks_of, zipped
from tests.server import ROOT
from tests.solutions import replies_to
from tests.students import SOLUTION, hand_in
from webapp.cli import main
from webapp.course.untrusted import value_of


class InThisProcess:
    @contextmanager
    def python(self, seconds):
        yield self

    def ask(self, job):
        answer = {"replies": replies_to(Runner(), **job), "stopped": False}
        return value_of(json.dumps(answer), RunnerOutput)


@pytest.fixture
def folder(tmp_path):
    return hand_in(tmp_path / "Núria Pérez [2n B]")


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("webapp.course.marking.command.Sandbox", InThisProcess)
    monkeypatch.setattr("webapp.course.marking.command.AT_ONCE", 1)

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
