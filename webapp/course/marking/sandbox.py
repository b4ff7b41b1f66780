"""Runs jobs for `check` in the browser's own Python worker, under Deno."""

import json
import time
from contextlib import closing, suppress

from core.marking.marks import RunnerOutput
from core.marking.runner.guard import MOST_PRINTED
from webapp.course import pyodide
from webapp.course.marking.deno import Deno
from webapp.course.untrusted import LARGEST_ANSWER, UNREADABLE, value_of


class Sandbox:
    """Makes Pythons. The first takes seconds, and the rest start from a copy of its memory."""

    def __init__(self) -> None:
        script, sources = pyodide.WORKER.read_text("utf-8"), pyodide.runner_sources()
        contents = json.dumps({"script": script, "names": pyodide.FILES, "sources": sources})
        files = [(pyodide.FOLDER / name).read_bytes() for name in pyodide.FILES]
        self._kit = [contents.encode(), *files]
        with closing(Deno()) as first:
            self._kit.append(first.start([*self._kit, b""]))

    def python(self, seconds: float) -> closing["Python"]:
        """Give a Python that nobody has used, and that shares no process with another."""
        return closing(Python(self._kit, seconds))


class Python:
    """Runs jobs, and is replaced whenever it gives no sign of life for `seconds`."""

    def __init__(self, kit: list[bytes], seconds: float) -> None:
        self._kit, self._seconds = kit, seconds
        self._deno: Deno | None = None

    def ask(self, job: object) -> RunnerOutput:
        """Run a job of the runner's. A stop may be the machine's fault, so it is tried again.

        The longer this machine now takes to start Python, the more patient the second try is.
        """
        answer = self._try(job, self._seconds)
        if not answer.stopped:
            return answer
        began = time.monotonic()
        self._running()
        return self._try(job, 2 * self._seconds + 5 * (time.monotonic() - began))

    def close(self) -> None:
        if self._deno:
            self._deno.close()
        self._deno = None

    def _running(self) -> Deno:
        if self._deno is None:
            self._deno = Deno()
            self._deno.start(self._kit)
        return self._deno

    def _try(self, job: object, patience: float) -> RunnerOutput:
        replies, done = _replies_to(job, self._running(), patience)
        text = f'{{"replies": [{",".join(replies)}], "stopped": {json.dumps(not done)}}}'
        try:
            answer = value_of(text, RunnerOutput, MOST_PRINTED)
        except UNREADABLE:  # the pupil's code has been at the runner
            answer = RunnerOutput((), stopped=True)
        if answer.stopped:
            self.close()
        return answer


def _replies_to(job: object, deno: Deno, patience: float) -> tuple[list[str], bool]:
    """Return a job's replies, and whether it came to its end."""
    replies: list[str] = []
    room = LARGEST_ANSWER
    with suppress(OSError, EOFError, *UNREADABLE):
        deno.send([json.dumps(job).encode()], patience)
        while True:  # the worker gives only so many signs of life
            match json.loads(frame := deno.receive(patience, room)):
                case {"reply": str(reply)}:
                    replies.append(reply)
                    room -= len(frame)
                case {"alive": _}:
                    continue
                case last:
                    return replies, "done" in last
    return replies, False
