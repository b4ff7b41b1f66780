"""Explains a bot's fault to its author, and has the stepper make one of its calls again."""

from typing import Any

from core.bots.answers import NONSENSE
from core.bots.contests import Contest, Question
from core.marking.exercise import Exercise
from core.marking.runner.bots import seed_for
from core.marking.runner.guard import Crash
from webapp.course.workshop import scripts
from webapp.course.workshop.findings import Code, Error
from webapp.web.language import _

UNLOADABLE = ("SyntaxError", "IndentationError", "TabError", "ImportError", "ModuleNotFoundError")
# The first arguments are given names, so that the call is short enough to read.
LONG_ARGUMENTS = {"duel_bot": ("salts",), "gems_bot": ("files", "jugades")}
CHOICES = {"duel_bot": "daus", "gems_bot": "jugades"}


def error_of(contest: Contest[Any], fault: Crash, source: str) -> Error:
    code = Code(contest.module, source)
    if fault.kind == NONSENSE and fault.message == "None":
        meaning = _("It returned None, and not a move. Does every way through it reach a return?")
    elif fault.kind == NONSENSE:
        meaning = _(
            "It returned %(value)s. It has to return one of the values in %(choices)s.",
            value=fault.message,
            choices=CHOICES[contest.module],
        )
    elif _lacks_its_function(contest, fault):
        meaning = _("Your bot needs a function called exactly %(name)s.", name=contest.function)
    elif fault.kind == "Endless":
        meaning = _(
            "It used up its %(lines)s lines. Is there a loop that never ends, or too much to try?",
            lines=f"{contest.lines:,}".replace(",", "\N{NARROW NO-BREAK SPACE}"),
        )
    else:
        return code.error(fault)
    return code.error(fault)._replace(meaning=meaning, pythons_words="")


def script_of(
    exercise: Exercise, contest: Contest[Any], question: Question, fault: Crash | None
) -> scripts.Script | None:
    """Return the stepper's script for one call, or None if the bot never got as far as that.

    The earlier exercises' many lines would hide the choice, so only one with the fault is entered.
    """
    error = fault if fault and fault.kind != NONSENSE else Crash("")
    if error.kind in UNLOADABLE or _lacks_its_function(contest, error):
        return None
    names = LONG_ARGUMENTS[contest.module]
    arguments = [*names, *map(repr, question[len(names) :])]
    return scripts.of_the_exercise(exercise) | {
        "given": [module for module in exercise.settings.builds_on if module != error.module],
        "inside": True,
        "seed": seed_for(question),
        "lead_up": [f"{name} = {value!r}" for name, value in zip(names, question, strict=False)],
        "lines": [f"{contest.function}({', '.join(arguments)})"],
        "error": error.kind,
        "in_brief": not error.kind,
    }


def _lacks_its_function(contest: Contest[Any], fault: Crash) -> bool:
    return fault.message.startswith(f"module '{contest.module}' has no attribute")
