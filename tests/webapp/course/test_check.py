"""`serps-i-joies check`, on folders like those that students hand in."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.students import MISTAKES, SOLUTION, hand_in
from webapp.cli import main
from webapp.course.check.exercises import EXERCISES, Failed, Missing, Passed, check

ROOT = Path(__file__).resolve().parents[3]
BY_MODULE = {exercise.modules[0]: exercise for exercise in EXERCISES}


@pytest.fixture
def folder(tmp_path):
    return hand_in(tmp_path / "Núria Pérez [2n B]")


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*arguments):
        return main(["check", *map(str, arguments)]), capsys.readouterr().out

    return run


def verdict(module, folder):
    return check(BY_MODULE[module], folder, seconds=30)


def add_to(folder, module, lines):
    (folder / f"{module}.py").write_text(SOLUTION[module] + lines, encoding="utf-8")


def test_a_correct_solution_passes_and_its_folder_is_left_as_it_was(folder, command):
    add_to(folder, "taulers", "open('notes.txt', 'w').close()")
    before = set(folder.rglob("*"))
    status, text = command(folder)
    assert (status, text.count(": passed")) == (0, 4)
    assert set(folder.rglob("*")) == before


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_usual_mistakes_are_caught(tmp_path, mistake):
    result = verdict(MISTAKES[mistake].module, hand_in(tmp_path, mistake))
    assert isinstance(result, Failed)
    assert "import" not in result.example.source


def test_a_failure_shows_the_first_example_with_what_was_expected_and_what_came(tmp_path, command):
    status, text = command(hand_in(tmp_path, "tokens pass the end"))
    assert status == 1
    assert ">>> p.posicio['vermell'] Expected: 64 Got: 66 Match3: passed" in " ".join(text.split())


def test_a_class_gets_a_row_for_each_folder_even_those_that_are_not_there(
    tmp_path, command, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    hand_in(Path("anna"))
    (hand_in(Path("biel"), "outside is 0") / "iserps.py").unlink()
    status, text = command("ningú", "anna/taulers.py", "biel", "anna")
    assert status == 1
    assert "doesn't exist" in text
    assert "This is a file" in text
    assert text.splitlines()[-5:] == [
        "Folder           TaulerSE  iter_serps  PartidaSE  Match3",
        "ningú            -         -           -          -",
        "anna/taulers.py  -         -           -          -",
        "biel             passed    missing     passed     failed",
        "anna             passed    passed      passed     passed",
    ]


def test_partides_py_is_accepted_too(folder):
    (folder / "partida.py").rename(folder / "partides.py")
    assert verdict("partida", folder) == Passed()


def test_the_handed_out_partides_py_does_not_cover_for_a_wrong_partida_py(tmp_path):
    hand_in(tmp_path, "snakes don't bite")
    (tmp_path / "partides.py").write_text(SOLUTION["partida"], encoding="utf-8")
    assert isinstance(verdict("partida", tmp_path), Failed)


def test_our_installed_modules_never_stand_in(folder, tmp_path, monkeypatch):
    builder = venv.EnvBuilder(symlinks=sys.platform != "win32")
    builder.create(tmp_path / "venv")
    python = builder.ensure_directories(tmp_path / "venv").env_exe
    packages = next((tmp_path / "venv").rglob("site-packages"))
    (packages / "ours.pth").write_text(f"{ROOT}\n{ROOT / 'aliases'}\n")
    subprocess.run([python, "-I", "-c", "import taulers, core.match3"], check=True)
    monkeypatch.setattr(sys, "executable", python)

    (folder / "taulers.py").unlink()
    (folder / "match3.py").write_text("from core.match3 import Match3")
    assert verdict("taulers", folder) == Missing()
    assert "No module named 'taulers'" in verdict("partida", folder).answer.error
    assert "No module named 'core'" in verdict("match3", folder).answer.error


def test_trials_at_the_end_of_a_module_may_print(folder):
    add_to(folder, "match3", "print('alçada', Match3(2, 2).alçada, '💎' * 9999)")
    assert verdict("match3", folder) == Passed()


def test_a_students_other_files_can_be_imported_but_hide_nothing(folder):
    for name in "random", "doctest", "json", "sitecustomize":
        (folder / f"{name}.py").write_text("raise SystemExit")
    (folder / "meu.py").write_text("")
    add_to(folder, "taulers", "import random, meu")
    assert verdict("taulers", folder) == Passed()


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("def f(:", "match3.py, line 25"),
        ("1 / 0", "ZeroDivisionError: division by zero match3.py, line 25"),
        ("input('Nom? ')", "can't call input()"),
        ("import sys; sys.exit(0)", "SystemExit: 0"),
        ("import os; os._exit(0)", "stopped before it answered"),
        ("Match3.__len__ = lambda m: len(m)", "RecursionError"),
        ("Match3.__len__ = lambda m: print('\\x1b[2J\\n' * 999) or 0", "\\x1b[2J …"),
    ],
)
@pytest.mark.slow
def test_a_broken_module_is_explained_and_the_others_are_still_checked(
    folder, command, lines, told
):
    add_to(folder, "match3", lines)
    status, text = command(folder)
    assert (status, text.count(": passed")) == (1, 3)
    assert told in " ".join(text.split())


@pytest.mark.slow
def test_an_endless_loop_is_stopped_at_its_example(folder, command):
    add_to(folder, "match3", "def sempre(*_):\n while 1: print(1)\nMatch3.intercanvia = sempre")
    status, text = command(folder, "--seconds", 2)
    assert status == 1
    assert ">>> m.intercanvia((0, 1), (1, 0))" in text
    assert "endless loop" in text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "mac-roman"])
def test_a_file_that_python_cannot_decode_is_named(folder, command, encoding):
    (folder / "match3.py").write_text(SOLUTION["match3"], encoding=encoding)
    assert "Save match3.py with the UTF-8 encoding." in command(folder)[1]


@pytest.mark.parametrize(("encoding", "top"), [("utf-8-sig", ""), ("cp1252", "# coding: cp1252")])
def test_files_from_windows_pass_if_python_reads_them(folder, encoding, top):
    (folder / "match3.py").write_text(top + SOLUTION["match3"], encoding=encoding, newline="\r\n")
    assert verdict("match3", folder) == Passed()


def test_checking_loads_no_server(folder):
    script = (
        "import sys; from webapp.cli import main;"
        "sys.exit(main(sys.argv[1:]) or 'flask' in sys.modules or 'gevent' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, "check", folder], cwd=ROOT, check=True)
