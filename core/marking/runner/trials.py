"""Tries the checks' examples on a pupil's modules. It isn't told the right answers."""

import ast
import builtins
import copy
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from types import CodeType
from typing import NamedTuple, TextIO

from . import observing
from .guard import TYPED, Attempt, Clipped, Crash, replaced
from .modules import Modules, Names, with_stoppable_loops
from .observing import TO_LOOK, Picture, ScriptBoard
from .programs import Asked, run_program

AFTER_AN_ENDLESS_ONE = 30_000  # lines for each later example, since each would take as long
MOST_IN_ALL = 150_000  # characters of output in a job, after which each example's is cut short


class Trial(NamedTuple):
    """Some Python to run as if at a prompt or, without any, what to type into the program."""

    source: str = ""
    typed: str = ""


@dataclass(frozen=True)
class Outcome:
    """What came of a trial, or of a call in a game."""

    at: int = 0  # its index
    value: str = ""  # what it showed
    printed: str = ""  # by the pupil's own `print`
    fault: Crash | None = None
    raised: str = ""  # the fault, as doctest compares it
    picture: Picture = field(default_factory=dict)
    ran: tuple[str, ...] = ()  # the functions of the exercise's module that took part
    other_modules: tuple[str, ...] = ()  # whose functions took part too
    returned_at: int = 0  # the line of that module which gave the value, if one did
    gave_none: bool = False  # whether that value is None
    asked: tuple[Asked, ...] = ()  # by a program's `input`


Checks = Sequence[tuple[str, Sequence[Trial]]]
"""The key and the trials of each check in a session."""

Tried = tuple[str, list[Outcome]]
"""A check's key, and what came of its trials."""


class Trials:
    """Runs the sessions of one job."""

    def __init__(self, modules: Modules, ignores_prints: bool = False, looks: bool = False) -> None:
        self._modules, self._ignores_prints, self._looks = modules, ignores_prints, looks
        self._budget = modules.work.lines
        self._room = MOST_IN_ALL
        self._stdout: TextIO = modules.guard.screen  # until an example replaces `sys.stdout`

    def of(self, docstrings: Sequence[Checks], others: Sequence[Checks]) -> Iterator[Tried]:
        """Run the sessions. As in doctest, the docstrings share one import of the module."""
        modules = self._modules
        with modules.in_a_new_folder():
            with modules.installed():
                for checks in docstrings:
                    names = modules.names()
                    faults = [] if modules.work.lenient else modules.faults
                    yield from self._session(checks, names, next(iter(faults), None))
            for checks in others:
                with modules.installed():
                    yield from self._session(checks, {"__name__": "__main__"})

    def _session(self, checks: Checks, names: Names, fault: Crash | None = None) -> Iterator[Tried]:
        """Run checks in one namespace. A `fault` in importing it fails the first."""
        self._stdout = self._modules.guard.screen
        sources: list[str] = []
        for key, trials in checks:
            outcomes = []
            for trial in trials:
                sources.append(trial.source)
                outcomes.append(self._outcome(trial, names, observing.subject_in(sources)))
            if fault and outcomes:
                outcomes[0], fault = Outcome(fault=fault), None
            yield key, outcomes

    def _outcome(self, trial: Trial, names: Names, subject: ScriptBoard | None) -> Outcome:
        if trial.source:
            came = self._example(trial.source, names)
        else:
            done, asked = run_program(self._modules, trial.typed, self._budget)
            came = Outcome(value=done.printed, fault=done.fault, asked=asked)
        if came.fault and came.fault.kind == "Endless":
            self._budget = min(self._budget, AFTER_AN_ENDLESS_ONE)
        value = came.value[: max(self._room, 300)]
        self._room -= len(value)
        return replace(came, value=value, picture=self._picture(subject, names))

    def _example(self, source: str, names: Names) -> Outcome:
        values: list[object] = []
        shown = Clipped()

        def show(value: object) -> None:
            values.append(value)
            if value is not None:
                builtins._ = value  # type: ignore[attr-defined]
                text = f"{value!r}\n"
                shown.write(text)
                sys.stdout.write("" if self._ignores_prints else text)

        def run() -> None:
            sys.stdout = self._stdout
            try:
                exec(compiled(source), names)
            finally:
                self._stdout = sys.stdout

        if self._ignores_prints:
            names["print"] = partial(print, file=shown)
        before = len(self._modules.faults)
        with replaced(sys, "displayhook", show):
            done = self._modules.guard.attempt(run, self._budget)
        in_importing = [] if self._modules.work.lenient else self._modules.faults[before:]
        output = shown.getvalue() if self._ignores_prints else done.printed
        return replace(
            outcome_of(done, values[-1:], self._modules.work.module),
            value=output if output.endswith("\n") or not output else f"{output}\n",
            printed="" if done.printed == shown.getvalue() else done.printed[:300],
            fault=next(iter(in_importing), done.fault),
            raised="" if in_importing else done.raised,
        )

    def _picture(self, subject: ScriptBoard | None, names: Names) -> Picture:
        """Read a copy of the board, since a mistake may let reading change it."""
        if not (self._looks and subject and subject.name in names):
            return {}
        looked = self._modules.guard.attempt(
            lambda: observing.picture(subject, copy.deepcopy(names[subject.name])), TO_LOOK
        )
        self._looks = not looked.fault
        return looked.value or {}


def outcome_of(done: Attempt, values: Sequence[object], module: str) -> Outcome:
    """Say which of a module's functions ran, and where it returned `values[0]`, if it did."""
    called = [(place, name) for place, name in done.ran if place and name.isidentifier()]
    ran = tuple(name for place, name in called if place == module)
    others = tuple(sorted({place for place, _ in called} - {module}))
    came = Outcome(fault=done.fault, ran=ran[:20], other_modules=others[:20])
    last = done.returned
    if done.fault or not (values and last and last.module == module and last.value is values[0]):
        return came
    return replace(came, returned_at=last.line, gave_none=last.value is None)


@cache
def compiled(source: str) -> CodeType:
    """Compile some Python so that it shows each value, as a prompt does."""
    statements = with_stoppable_loops(ast.parse(source, TYPED)).body
    return compile(ast.Interactive(statements), TYPED, "single", dont_inherit=True)
