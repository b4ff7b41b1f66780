"""Tries some lines, or some input, on a solution, and writes what came of them as a check."""

import ast
import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from core.game import Refused
from core.marking import marks, writing
from core.marking.exercise import Check, Example, Exercise, Files, Session
from core.marking.marks import RunnerOutput
from core.marking.reading import exercise_of, named, tree_of
from core.marking.runner.guard import MOST_PRINTED, Crash
from core.marking.runner.prompt import without_prompts
from core.marking.runner.trials import Outcome, Trial
from webapp.course.authoring.edits import without
from webapp.web.language import N_, _

MOST_LINES = 100
# These come of a slip in what was tried, or of the runner, and no pupil should have to repeat them.
SLIPS = "NameError", "SyntaxError", "ImportError", "ModuleNotFoundError", "EOFError", "Endless"
NOTHING = N_("It shows nothing, so there is nothing to check yet.")
TOO_LONG = N_("It shows too much for one check.")
UNORDERED = N_("A set has no fixed order, so right code could fail this. Try it inside sorted().")


class Tried(NamedTuple):
    shown: str  # as a prompt or a terminal would have it
    kept: str = ""  # the text of the check, if it can be one
    fault: Crash | None = None
    why_not: str = ""
    part: str = ""  # the function that it is about


def to_try(files: Files, text: str, as_a_program: bool, below: Files) -> Exercise:
    """Return the exercise with one check, of what is to be tried. `below` is what it builds on."""
    checks = named(files, "*.txt", "*.in", "*.out")
    exercise = exercise_of(without(files, *checks) | {"tests.txt": ">>> pass"}, "")
    if as_a_program:
        trials = [Trial(typed=text if text.endswith("\n") or not text else f"{text}\n")]
    else:
        modules = {**below, **exercise.given, exercise.module: exercise.solution}
        trials = [Trial(it) for it in _statements(text, modules)]
    check = Check("tried", exercise.name, tuple(map(Example, trials)))
    return replace(exercise, sessions=(Session((check,)),), imports=())


def tried(exercise: Exercise, answer: RunnerOutput) -> Tried:
    """Read what the runner made of `to_try`."""
    trials = [example.trial for example in exercise.checks[0].examples]
    outcomes = answer.replies[1].outcomes if answer.replies[1:] else ()
    if len(outcomes) != len(trials):
        return Tried("", fault=marks.STOPPED)
    if trials[0].source:
        return _of_lines(exercise, list(zip(trials, outcomes, strict=True)))
    [came] = outcomes
    *_others, on_a_terminal = marks.transcripts(came)
    if came.fault and came.fault.kind == "EOFError":
        return Tried(on_a_terminal, why_not=_("The program asks for more. Type one answer a line."))
    why_not = "" if came.fault else _why_not(came.value)
    return Tried(on_a_terminal, "" if came.fault or why_not else came.value, came.fault, why_not)


def _statements(text: str, modules: Files) -> list[str]:
    """Return each statement of a text, after any imports that they need."""
    tree = tree_of(without_prompts(text), _("what you typed"))
    if not 0 < len(tree.body) <= MOST_LINES:
        raise Refused("Type from 1 to %(most)s lines to try.", most=MOST_LINES)
    used = {it.id for it in ast.walk(tree) if isinstance(it, ast.Name)}
    homes = {name: module for module, source in modules.items() for name in _names_in(source)}
    imports = [f"import {name}" for name in modules if name in used - homes.keys()]
    for module in modules:
        if names := sorted(name for name in used if homes.get(name) == module):
            imports.append(f"from {module} import {', '.join(names)}")
    return list(dict.fromkeys(imports)) + [
        line for line in map(ast.unparse, tree.body) if line not in imports
    ]


def _names_in(source: str) -> list[str]:
    """List a module's classes, functions and constants."""
    found = re.findall(r"(?m)^(?:(?:def|class) +(\w+)|([A-Z][A-Z\d_]+) *[=:])", source)
    return [defined or constant for defined, constant in found]


def _of_lines(exercise: Exercise, results: list[tuple[Trial, Outcome]]) -> Tried:
    shown = kept = why_not = ""
    for trial, came in results:
        shown += writing.example(trial.source, came.value + came.raised)
        if fault := came.fault:
            if fault.kind in SLIPS or not came.raised:
                return Tried(shown, fault=fault)
            is_own = _is_raised_on_purpose(exercise, fault)
            kept += writing.raising(trial.source, fault.kind, came.raised, with_its_message=is_own)
        else:
            kept += writing.showing(trial.source, came.value)
        why_not = why_not or (_why_not(came.value) if came.value.strip() else "")
    if not any(came.value or came.fault for _trial, came in results):
        why_not = _(NOTHING)
    called = [came.ran[0] for _trial, came in results if came.ran]
    return Tried(shown, "" if why_not else kept, None, why_not, called[-1] if called else "")


def _is_raised_on_purpose(exercise: Exercise, fault: Crash) -> bool:
    """Whether a message is the solution's own. Python's differ from one version to the next."""
    lines = exercise.solution.split("\n") if fault.module == exercise.module else []
    return bool(re.search(r"\b(raise|assert)\b", "".join(lines[fault.line - 1 : fault.line])))


def _why_not(shown: str) -> str:
    if not shown.strip():
        return _(NOTHING)
    if len(shown) >= MOST_PRINTED - 1:
        return _(TOO_LONG)
    with suppress(Refused):
        sets = (it for it in ast.walk(tree_of(shown, "")) if isinstance(it, ast.Set))
        if any(it.elts[1:] for it in sets):
            return _(UNORDERED)
    return ""
