"""One game that a pupil watches, with what their bot did at each of its moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.bots.answers import Answer, judge
from core.bots.contests import Contest
from core.bots.house import HouseBot
from core.bots.matches import Match
from core.marking.marks import STOPPED
from core.marking.runner.guard import Crash


class Thought(NamedTuple):
    fault: Crash | None
    printed: str = ""
    was_asked: bool = True


class Watched(NamedTuple):
    steps: list[Match[Any]]  # the start, and the game after each move
    thoughts: dict[int, Thought]  # by the step at which the bot had to choose


def watch(contest: Contest[Any], seed: str, rival: HouseBot, answers: Sequence[Answer]) -> Watched:
    """Play as far as a bot's answers go. It starts, and `rival` has any other side.

    A bot that has hung isn't asked again, since each hang takes many seconds to notice.

    >>> from core.bots.house import HOUSE, DUEL
    >>> steps, thoughts = watch(DUEL, "seed", HOUSE["duel_bot"][1], [Answer("5")])
    >>> len(steps), thoughts
    (3, {0: Thought(fault=None, printed='', was_asked=True)})
    """
    steps, thoughts = [Match.start(contest, seed)], dict[int, Thought]()
    left, hang = list(answers), None
    while not (match := steps[-1]).is_over:
        if match.side != contest.sides[0]:
            choice = contest.options(match.question).index(rival.choose(*match.question))
        elif hang:
            choice, thoughts[len(match.choices)] = 0, Thought(hang, was_asked=False)
        elif left:
            answer = left.pop(0)
            choice, fault = judge(contest, match.question, answer)
            thoughts[len(match.choices)] = Thought(fault, answer.printed)
            hang = fault if fault and fault.kind == STOPPED.kind else None
        else:
            break
        steps.append(match.after(choice))
    return Watched(steps, thoughts)
