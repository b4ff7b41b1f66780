"""Runs a pupil's jobs on this computer, for `check`. That is no sandbox."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from core import marking
from core.marking.marks import RunnerOutput
from webapp.course.marking import jobs
from webapp.course.marking.jobs import MarkingJob
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.untrusted import UNREADABLE, value_of

RUNNER = Path(__file__).with_name("runner.py")


def mark(pupil: MarkedPupil, seconds: float) -> MarkedPupil:
    while job := jobs.next_job(pupil):
        pupil = jobs.record(pupil, job, _run(job, seconds))
    return pupil


def _run(job: MarkingJob, seconds: float) -> RunnerOutput:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        replies = Path(scratch) / "replies.jsonl"
        replies.touch()
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                # -I and -S leave only the standard library to import, as in a browser.
                [sys.executable, "-I", "-S", "-X", "utf8", RUNNER, marking.__path__[0], replies],
                input=json.dumps(job.for_the_runner()).encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=scratch,
                timeout=seconds,
            )
        try:
            *lines, _unfinished = replies.read_text(encoding="ascii").split("\n")
            stopped = json.dumps(len(lines) <= len(job.checks))
            return value_of(
                f'{{"replies": [{",".join(lines)}], "stopped": {stopped}}}', RunnerOutput
            )
        except (OSError, *UNREADABLE):  # the pupil's code has been at the file
            return RunnerOutput((), stopped=True)
