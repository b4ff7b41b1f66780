"""`check` on the browser's real Python, under Deno."""

import json
import os
import subprocess
import sys

import pytest

from tests.server import ROOT
from tests.students import SOLUTION

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]

WITH_NO_SERVER = """
import sys
from webapp.cli import main
main(sys.argv[1:])
assert not {"flask", "gevent"} & sys.modules.keys()
"""
# Right only if it finds nothing, of the computer's or of the pupil before.
NOSY = """
import builtins, os, pyodide_js
def works(way):
    try:
        way()
    except Exception:
        return False
    return True
if any(map(works, [
    lambda: open({secret!a}).read(),
    lambda: os.remove({secret!a}),
    lambda: open({ours!a}).read(),
    lambda: __import__("core.match3"),
    lambda: os.environ["TEACHERS_SECRET"],
    lambda: pyodide_js.runPython.constructor("return 1"),
    lambda: pyodide_js.mountNodeFS("/host", {folder!a}),
    lambda: open("/tmp/left").read(),
    lambda: builtins.left,
])):
    del Match3
written = os.write(1, b"not a frame\\n")
"""
LEAVES = "import builtins\nbuiltins.left = open('/tmp/left', 'w')\n"
HANGS = "x = sum(range(2**62))"  # which runs no line of Python


def test_each_pupil_gets_a_python_that_reaches_nothing_and_a_hang_is_stopped(tmp_path):
    (folder := tmp_path / "Pràctica d'Àlex #1").mkdir()
    (secret := folder / "exam.txt").write_text("42")
    nosy = NOSY.format(secret=str(secret), folder=str(folder), ours=str(ROOT / "core/match3.py"))
    for name, lines in {"Anna": LEAVES, "Biel": HANGS, "Núria": nosy}.items():
        (folder / name).mkdir()
        (folder / name / "match3.py").write_text(SOLUTION["match3"] + lines, encoding="utf-8")
    before = set(tmp_path.rglob("*"))

    options = "--only", "Match3", "--json", "--seconds", "1", "--language", "en"
    printed = subprocess.check_output(
        [sys.executable, "-c", WITH_NO_SERVER, "check", "Anna", "Biel", "Núria", *options],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "TEACHERS_SECRET": "42"},
    )
    pupils = json.loads(printed)
    assert [pupil["marks"]["Match3"] for pupil in pupils] == [10, 0, 10]
    assert "stopped answering" in " ".join(pupils[1]["notes"])
    assert set(tmp_path.rglob("*")) == before
