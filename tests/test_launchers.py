"""The files to double-click. The Mac's is run here by `sh`; Windows' is run in `systems/`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
needs_sh = pytest.mark.skipif(os.name == "nt", reason="a shell script")
OLD_PYTHON = f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"'
NEW_PYTHON = f'exec "{sys.executable}" "$@"'


@pytest.fixture
def double_click(tmp_path):
    """Runs the Mac's launcher with nothing on the PATH but these scripts, and `dirname`."""
    project = tmp_path / "Jocs de l'Àngels (1)"
    project.mkdir()
    launcher = shutil.copy(ROOT / "start-mac.command", project)
    (project / "run.py").write_text("import sys; print('started'); sys.exit(int(sys.argv[1]))")

    def start(scripts, status=0):
        scripts = scripts | {"tools/dirname": f'exec {shutil.which("dirname")} "$@"'}
        for name, line in scripts.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
            (tmp_path / name).chmod(0o755)
        (tmp_path / "keys").write_text("\n")
        with (tmp_path / "keys").open() as keys:
            done = subprocess.run(
                [launcher, str(status)],
                cwd=tmp_path,
                env={"PATH": ":".join(str((tmp_path / name).parent) for name in scripts)},
                stdin=keys,
                capture_output=True,
                encoding="utf-8",
            )
            done.waited_for_a_key = not keys.read()
        return done

    return start


@needs_sh
def test_the_mac_passes_over_apples_stub_and_an_old_python(double_click, tmp_path):
    apple = {"apple/python3": ": > offered-the-tools", "apple/xcode-select": "exit 2"}
    done = double_click(apple | {"old/python3": OLD_PYTHON, "my own/python3.12": NEW_PYTHON})
    assert (done.returncode, done.stdout, done.waited_for_a_key) == (0, "started\n", False)
    assert not (tmp_path / "offered-the-tools").exists()


@needs_sh
def test_a_mac_without_python_is_told_where_to_get_it(double_click):
    done = double_click({"apple/python3": OLD_PYTHON, "apple/xcode-select": "exit 0"})
    assert (done.returncode, done.stderr, done.waited_for_a_key) == (1, "", True)
    for words in "Cal Python", "Hace falta Python", "is needed", "python.org/downloads":
        assert words in done.stdout


@needs_sh
def test_the_macs_window_stays_open_after_a_failure(double_click):
    done = double_click({"bin/python3": NEW_PYTHON}, status=3)
    assert (done.returncode, done.waited_for_a_key) == (3, True)


def test_the_launcher_for_windows_is_ascii_with_crlf():
    text = (ROOT / "start-windows.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
