"""Puts questions to a bot, as a job for the worker, and judges what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.bots.contests import Contest, Question
from core.marking.runner.guard import Crash

NONSENSE = "Nonsense"  # the kind of a fault whose message is an answer that is no legal move
AS_TUPLES = str.maketrans("[]", "()")


@dataclass(frozen=True)
class Answer:
    """What one call of a bot's function did."""

    value: str = ""  # as `repr` writes it
    line: int = 0  # where that was returned
    fault: Crash | None = None
    printed: str = ""


class Verdict(NamedTuple):
    choice: int
    fault: Crash | None = None


def job_for(
    contest: Contest[Any], questions: Sequence[Question], prints: bool = False
) -> dict[str, object]:
    """Write the job of `runner/bots.py`. Its page adds the bot's `sources`."""
    return {
        "module": contest.module,
        "function": contest.function,
        "lines": contest.lines,
        "shared": questions[0][: contest.shared] if questions else (),
        "questions": [question[contest.shared :] for question in questions],
        "prints": prints,
    }


def judge(contest: Contest[Any], question: Question, answer: Answer) -> Verdict:
    """Return the move that an answer chooses. After any fault, that is the first legal one.

    >>> from core.bots.contests import DUEL
    >>> question = DUEL.question_at(1, 1, dice=(2, 5))
    >>> judge(DUEL, question, Answer("5"))
    Verdict(choice=1, fault=None)
    >>> judge(DUEL, question, Answer("6", line=2))
    Verdict(choice=0, fault=Crash(kind='Nonsense', message='6', module='duel_bot', line=2))
    """
    if answer.fault:
        return Verdict(0, answer.fault)
    meant = answer.value.translate(AS_TUPLES)
    for choice, option in enumerate(contest.options(question)):
        if meant in contest.spellings(option):
            return Verdict(choice)
    return Verdict(0, Crash(NONSENSE, answer.value, contest.module, answer.line))


def judge_all(
    contest: Contest[Any], questions: Sequence[Question], answers: Sequence[Answer]
) -> list[Verdict]:
    """Judge the answers to a job. If they end early, the last one's fault stands for the rest.

    They end early when a bot hangs, or loops again and again. It isn't worth asking any more.
    """
    rest = Answer(fault=answers[-1].fault if answers else None)
    return [
        judge(contest, question, answers[n] if n < len(answers) else rest)
        for n, question in enumerate(questions)
    ]
