"""A teacher's Windows computer, as far as Wine can stand in for one. `.ci/wine` sets it up."""

import os
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

from tests.server import ROOT

PATIENCE = 900  # seconds, which only turn a hang into a failure


def zip_of_the_project(folder):
    """The ZIP that a teacher downloads, with any uncommitted changes to the files in it."""
    commit = subprocess.check_output(["git", "stash", "create"], cwd=ROOT, text=True).strip()
    file = folder / "project.zip"
    subprocess.run(["git", "archive", "--output", file, commit or "HEAD"], cwd=ROOT, check=True)
    return zipfile.ZipFile(file)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, desktop):
        self.desktop = desktop
        self.python = Path(os.environ["WINDOWS_PYTHON"])
        (desktop / "constraints.txt").write_text("numpy<2")  # Wine 8 aborts in NumPy 2
        self._environment = os.environ | {
            "LANGUAGE": "en",
            "PIP_CONSTRAINT": windows_path(desktop / "constraints.txt"),
            "PIP_COMPILE": "no",  # which halves the time that installing takes
        }

    @contextmanager
    def start(self, *command, path=None, cwd=None):
        """A running program. `path` has the folders on its PATH, besides Windows' own."""
        folders = ";".join(map(windows_path, [self.python] if path is None else path))
        with subprocess.Popen(
            ["wine", *command],
            cwd=cwd or self.desktop,
            env=self._environment | {"WINEPATH": folders},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as program:
            watchdog = Timer(PATIENCE, subprocess.call, [["wineserver", "--kill"]])
            watchdog.start()
            try:
                yield program
            finally:
                if program.poll() is None:
                    self.kill_python()
                    program.communicate("\n")
                watchdog.cancel()

    def run(self, *command, **options):
        """The exit status of a program, and what it printed. Any pause gets its key."""
        with self.start(*command, **options) as program:
            printed, _ = program.communicate("\n")
        return program.returncode, printed

    def kill_python(self):
        """As the Task Manager does. It reaches only the programs of this job's own Wine."""
        command = ["wine", "taskkill", "/f", "/im", "python.exe"]
        subprocess.run(command, capture_output=True, timeout=PATIENCE)
