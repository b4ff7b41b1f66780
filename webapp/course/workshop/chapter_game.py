"""A game on the functions and programs of a chapter. Each move becomes a few checks of each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.marking import marks
from core.marking.exercise import Exercise
from core.marking.facts import Happened, facts_of
from core.marking.moves import asked_of
from core.marking.tables import BoardTable, GameTable
from webapp.course import catalogue
from webapp.course.workshop import answers
from webapp.course.workshop.findings import Code, Finding, finding_of
from webapp.course.workshop.pictures import Snakes
from webapp.model import Step
from webapp.web.language import _


class Tried(NamedTuple):
    """An exercise's source, and what the browser says that it did in a move."""

    source: str
    answer: marks.RunnerOutput


class Stop(NamedTuple):
    exercise: Exercise
    headline: str
    finding: Finding


def played_with(exercise: Exercise) -> list[Exercise]:
    """List the exercises of this one's chapter that have the same game, in the path's order."""
    [chapter] = (it for it in catalogue.chapters() if exercise.key in (e.key for e in it.exercises))
    return [it for it in chapter.exercises if play_of(it) == play_of(exercise)]


def play_of(exercise: Exercise) -> str:
    game = exercise.settings.game
    return game.play if isinstance(game, GameTable) else game


def asked_in(exercise: Exercise, steps: Sequence[Step]) -> list[Exercise]:
    """Return the exercises that the last of some steps has checks for, with those checks."""
    moments = facts_of([Happened(it.side, it.events, it.state) for it in steps])
    asked = (asked_of(it, moments) for it in played_with(exercise))
    return [it for it in asked if it.checks]


def first_stop(asked: list[Exercise], tried: Mapping[str, Tried], mover: str) -> Stop | None:
    """Find the first check that failed. A later exercise may only have imported its mistake."""
    for exercise in asked:
        source, answer = tried[exercise.key]
        run = marks.judge(exercise, answer)
        if check := next((it for it in exercise.checks if it.key not in run.passed), None):
            failure = run.failures.get(check.key) or marks.stopped_in(check)
            finding = finding_of(exercise, check, failure, source)
            if isinstance(table := exercise.settings.board, BoardTable):
                finding = finding._replace(boards=answers.of_a_failure(table, failure, mover))
            if run.fault:  # in loading the module, which explains whatever follows
                finding = finding._replace(error=Code(exercise.module, source).error(run.fault))
            return Stop(exercise, _headline(finding), finding)
    return None


def first_call(exercise: Exercise) -> str:
    return answers.session_of(exercise.checks[0].examples)


def _headline(finding: Finding) -> str:
    if finding.error:
        return _("Your code stopped with an error.")
    match finding.boards:
        case [Snakes() as ours, Snakes() as theirs]:
            for right, token in zip(ours.tokens, theirs.tokens, strict=False):
                squares = {"came": token.square, "expected": right.square}
                if token.square == right.square:
                    continue
                if int(token.square) in theirs.drawing.squares:
                    return _(
                        "Your token is on square %(came)s, and the rules say %(expected)s.",
                        **squares,
                    )
                return _(
                    "Your token has left the board! It is on %(came)s, not %(expected)s.", **squares
                )
    return _("Your code gave another answer.")
