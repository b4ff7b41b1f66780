"""Runs a program, or some lines at a prompt, and returns a stretch of its steps to go through.

It is run twice. The first time only counts the steps, which is quick, to find the one to open
at. The second describes those around it.
"""

import builtins
import io
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from traceback import walk_tb
from types import FrameType, ModuleType, TracebackType
from typing import Any

from . import prompt, running
from .guard import Crash, Endless, Guard, module_in, replaced
from .modules import Modules, Work
from .programs import run_as
from .recording import (
    Place,
    Recorder,
    Watcher,
    is_a_function,
    is_a_module,
    is_the_program,
    way_out,
    words_of,
)
from .replay import fingerprint
from .running import SoFar, Terminal, at_a_terminal
from .sketches import Sketcher
from .trials import AFTER_AN_ENDLESS_ONE, compiled

BEFORE, AFTER = 1000, 2000  # steps that are kept, on each side of the one to open at
FURTHEST = 100_000  # steps that are counted after it, to reach the error that a run ends in
MOST_PRINTED = 20_000  # characters that are kept, from a little before the first step's
BEAT = 2000  # steps that are counted between two signs of life
NEVER_ENDING = ("Endless", "Stopped", "RecursionError")  # which are best seen from their start
NO_MISTAKES = (Endless, StopIteration, GeneratorExit, SystemExit)


@dataclass(frozen=True)
class Script:
    """What to run: the program, if there are `answers`, and then any lines."""

    answers: Sequence[str | None] | None = None
    lead_up: Sequence[str] = ()  # lines that aren't shown
    lines: Sequence[str] = ()
    opens_at: int = -1  # the index of one of the lines. Usually it is the last
    breakpoint: int = 0  # which call of `breakpoint()` to open at instead, from 1
    error: str = ""  # the kind that the run is known to end in. If it comes late, it opens there
    inside: bool = False  # whether the lines start with the module's names
    seed: int = 0
    clock: Sequence[float] = ()
    given: Sequence[str] = ()  # modules that aren't the pupil's, and so aren't stepped into
    lent: int = 0  # the fingerprint of another such module
    board: str | Mapping[str, Any] = ""  # the exercise's setting
    # To show how a long run ends: a line that repeats is one step, and deep calls may be left out.
    in_brief: bool = False
    deepest: int = 0  # how many calls, one inside another, are stepped into. 0 is all of them


class Tape(Terminal):
    """A terminal that keeps all that it has shown, with the answers."""

    def __init__(self, so_far: SoFar) -> None:
        super().__init__(so_far)
        self.kept = io.StringIO()
        self.since_the_answer = io.StringIO()  # so without any question
        self._answers_at: set[int] = set()

    def write(self, text: str) -> int:
        super().write(text)
        self.since_the_answer.write(text)
        return self.kept.write(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        if answer := super().readline():
            self._answers_at.add(self.kept.tell())
            self.kept.write(answer)
            self.since_the_answer.truncate(self.since_the_answer.seek(0))
        return answer

    def lines(self, start: int) -> list[tuple[int, str, bool]]:
        r"""Return each line from `start` on: where it begins, its text, and whether it was typed.

        >>> tape = Tape(SoFar(0, ["4"]))
        >>> _ = tape.write("Hola\nDau? "), tape.readline()
        >>> tape.lines(0)
        [(0, 'Hola\n', False), (5, 'Dau? ', False), (10, '4\n', True)]
        """
        text = self.kept.getvalue()[: start + MOST_PRINTED]
        start = text.rfind("\n", 0, start) + 1
        breaks = (
            {it.end() for it in re.finditer("\n", text)} | self._answers_at | {start, len(text)}
        )
        pairs = pairwise(sorted(it for it in breaks if start <= it <= len(text)))
        return [(at, text[at:end], at in self._answers_at) for at, end in pairs]


class Pass:
    """One run of a script. It records the steps of `window` or, without one, counts them."""

    def __init__(
        self, work: Work, script: Script, beat: Callable[[], object], window: range | None = None
    ) -> None:
        self.opening = 0  # the step where the line to open at begins, or that of the breakpoint
        self.raised_at = 0  # the step of the latest error
        self.is_cut = False
        self.fault: Crash | None = None
        self.tape = Tape(SoFar(script.seed, script.answers or (), script.clock))
        self.sketcher = Sketcher(script.board, script.lines, self.tape.since_the_answer)
        self.recorder = Recorder(work.sources, self.sketcher, beat)
        self._script, self._window, self._place = script, window, Place()
        self._modules = Modules(work, beat)
        self._modules.guard.new_meter = partial(Watcher, self._wants, self._follow)
        lent = (name for name, it in work.sources.items() if fingerprint(it) == script.lent)
        self._stepped = {*work.sources} - {*script.given, *lent} | {work.module}
        self._opens_at = script.opens_at % max(1, len(script.lines))
        self._further = FURTHEST if script.error and script.error not in NEVER_ENDING else 0
        self._further = AFTER if script.in_brief else self._further
        self._latest = "", 0  # event, and its line
        self._budget = max(work.lines, prompt.BUDGET) if script.breakpoint else work.lines
        self._steps = self._calls = self._breakpoints = 0
        self._is_on = self._has_begun = self._has_raised = False

    def run(self) -> None:
        script, modules, place = self._script, self._modules, self._place
        main = ModuleType("__main__")
        with modules.in_a_new_folder(), modules.installed(script.seed):
            if script.answers is not None:
                self._is_on = not script.lines
                self._attempt(partial(self._program, main), running.BUDGET)
            if not script.lines:
                return
            self._is_on, self.tape.end = False, ""
            place.names = (modules.names() if script.inside else {}) | vars(main)
            for line in script.lead_up:
                self._example(line)
            self._is_on = True
            for place.example, line in enumerate(script.lines):
                self._has_begun = False
                shown = self._example(line)
                if self.is_cut or not self._step("failed" if self.fault else "shown", shown):
                    return

    def _program(self, main: ModuleType) -> None:
        with at_a_terminal(self.tape):
            run_as(main, self._modules)

    def _example(self, line: str) -> str:
        """Run a line as a prompt does. Return what it shows, or else its exception."""
        shown = []

        def show(value: object) -> None:
            if value is not None:
                builtins._ = value  # type: ignore[attr-defined]
                shown.append(repr(value))

        def run() -> None:
            output = self.tape if self._is_on else sys.stdout
            with replaced(sys, "displayhook", show), redirect_stdout(output):
                exec(compiled(line), self._place.names)

        self._attempt(run, self._budget)
        if self.fault:
            return ": ".join(filter(None, [self.fault.kind, self.fault.message]))
        return "\n".join(shown)[:300]

    def _attempt(self, work: Callable[[], None], budget: int) -> None:
        def run() -> None:
            with replaced(builtins, "breakpoint", self._breakpoint):
                work()

        self.fault = self._modules.guard.attempt(run, budget).fault
        if self.fault and self.fault.kind == "Endless":
            self._budget = min(self._budget, AFTER_AN_ENDLESS_ONE)
        self._place.frames.clear()

    def _breakpoint(self, *arguments: object, **more: object) -> None:
        self._breakpoints += self._is_on
        if self._is_on and self._breakpoints == self._script.breakpoint:
            self.opening = max(0, self._steps - 1)

    def _wants(self, frame: FrameType) -> bool:
        """Say whether to step into a frame. An import is, only if that is where to look."""
        script, module = self._script, module_in(frame.f_code.co_filename)
        is_too_deep = 0 < script.deepest <= len(self._place.frames)
        if is_too_deep or not (self._is_on and module in self._stepped):
            return False
        if is_a_module(frame):
            is_asked_for = script.lines and self._place.example == self._opens_at
            return bool(is_asked_for or script.breakpoint or is_the_program(frame))
        return is_a_function(frame)

    def _follow(self, frame: FrameType, event: str, argument: Any) -> bool:
        """Take note of an event, and say whether the run should go on."""
        frames, had_raised = self._place.frames, self._has_raised
        self._has_raised = event == "exception"
        before, self._latest = self._latest, (event, frame.f_lineno)
        if self._script.in_brief and before == self._latest == ("line", frame.f_lineno):
            return True
        if event == "call":
            self._calls += 1
            frames.append((self._calls, frame))
            return True
        if event == "exception":
            return argument[0] in NO_MISTAKES or self._error(*argument[1:])
        if event == "line":
            is_where_to_open = not self._has_begun and self._place.example <= self._opens_at
            if is_where_to_open and not self._script.breakpoint:
                self.opening = self._steps
            self._has_begun = True
            return self._step(event)
        way = way_out(frame)
        goes_on = not way or (had_raised and way == "yield") or self._step(way, argument)
        frames.pop()
        return goes_on

    def _error(self, error: BaseException, traceback: TracebackType) -> bool:
        """Take a step for an error, which was raised here or is passing through from a call."""
        deeper = (module_in(frame.f_code.co_filename) for frame, _ in walk_tb(traceback.tb_next))
        if any(module in self._stepped for module in deeper):
            return self._step("passing", words_of(error))
        self.raised_at = self._steps
        return self._step("exception", words_of(error))

    def _step(self, event: str, value: object = None) -> bool:
        if self.tape.end:  # and an `except:` has swallowed that
            return False
        if self._window is None:
            self.is_cut = self._has_counted_enough()
        elif self._steps in self._window:
            self.recorder.note(event, value, self._place, self.tape.kept.tell())
        else:
            self.is_cut = self._steps >= self._window.stop
        self._steps += 1
        return not self.is_cut

    def _has_counted_enough(self) -> bool:
        if self._script.breakpoint:
            return self._breakpoints >= self._script.breakpoint
        if self._steps % BEAT == 0:
            self._modules.guard.beat()
        return self._place.example >= self._opens_at and self._steps >= self.opening + self._further


def trace(work: Work, script: Script, beat: Callable[[], object]) -> dict[str, object]:
    counting = Pass(work, script, beat)
    counting.run()
    if script.in_brief and counting.is_cut and script.deepest != 1:
        return trace(work, replace(script, deepest=(script.deepest or 4) - 1), beat)
    fails_late = counting.raised_at >= counting.opening + AFTER and not counting.is_cut
    opening = counting.raised_at if fails_late else counting.opening
    window = range(max(0, opening - BEFORE), opening + AFTER)
    done = Pass(work, script, beat, window)
    done.run()
    moments = done.recorder.moments
    is_waiting = done.tape.end == "waiting"
    if moments and is_waiting:
        moments[-1] = moments[-1]._replace(printed=done.tape.kept.tell())  # with its question
    return {
        "moments": [it._asdict() for it in moments],
        "parts": [it._asdict() for it in done.recorder.parts],
        "boards": done.sketcher.finish(Guard(work.lines, beat)),
        "printed": done.tape.lines(max(0, moments[0].printed - 1000) if moments else 0),
        "first": window.start,
        "opening": max(0, min(opening - window.start, len(moments) - 1)),
        "end": "cut" if done.is_cut else "waiting" if is_waiting else "ended",
        "fault": None if done.is_cut or is_waiting else done.fault,
    }
