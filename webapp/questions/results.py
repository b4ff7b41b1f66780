"""How a table's questions were answered: by pupil, and by question."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.questions.moves import Answered, Overruled
from core.questions.quiz import Quiz
from webapp.model import Game, Table
from webapp.store import history
from webapp.store.database import Database, Snapshot
from webapp.tables.looks import name_of

SOON = 30  # seconds


class Given(NamedTuple):
    who: str
    answer: Answered


@dataclass(frozen=True)
class Tally:
    label: str  # a pupil's name, or a question
    given: list[Given]

    @property
    def right(self) -> int:
        return sum(given.answer.right for given in self.given)

    @property
    def percent(self) -> int:
        return round(100 * self.right / len(self.given))

    @property
    def commonest_slip(self) -> str:
        slips = Counter(a.answer for _, a in self.given if a.answer and not a.right)
        return slips.most_common(1)[0][0] if slips else ""


def gather(db: Database, table: Table) -> list[Given]:
    """Every answer of every round, but for questions that are still open or that nobody saw."""
    with db.snapshot() as snapshot:
        games = ((t, game) for t in history.rounds(snapshot, table.id) for game in t.games)
        return [given for played, game in games for given in _of(snapshot, played, game)]


def by_pupil(answers: list[Given]) -> list[Tally]:
    groups = defaultdict(list)
    for given in answers:
        groups[given.who].append(given)
    return [Tally(who, groups[who]) for who in sorted(groups, key=str.casefold)]


def by_question(answers: list[Given]) -> list[Tally]:
    """The hardest first."""
    groups = defaultdict(list)
    for given in answers:
        groups[given.answer.question, given.answer.solution].append(given)
    tallies = (Tally(question, group) for (question, _), group in groups.items())
    return sorted(tallies, key=lambda tally: (tally.right / len(tally.given), -len(tally.given)))


def _of(db: Snapshot, table: Table, game: Game) -> Iterator[Given]:
    if not isinstance(game.state, Quiz):
        return
    found: dict[tuple[int, str], Given] = {}
    steps = list(history.happenings(db, game.id))
    for side, number, events, _at, _by_a_person in steps:
        seat = None if number is None else table.seats[number]
        for event in events:
            match event:
                case Answered(question) if question not in game.state.asks.open:
                    typed = seat and (seat.name or seat.alias)
                    found[question, side] = Given(typed or name_of(table, game.sides[side]), event)
                case Overruled(question, sides, right):
                    for key in ((question, other) for other in sides):
                        found[key] = Given(found[key].who, replace(found[key].answer, right=right))
    unseen = _unseen(steps)
    yield from (given for key, given in found.items() if key not in unseen)


def _unseen(steps: list[history.Happening]) -> set[tuple[int, str]]:
    """The questions, each with its side, that ran out with no sign of anyone being there.

    A sign is any answer to the same question, or the side going on by itself soon after.
    """
    seen: set[int] = set()
    ran_out: set[tuple[int, str]] = set()
    latest: dict[str, tuple[int, float]] = {}  # the question of each side's last step, and when
    for step in steps:
        question, when = latest.pop(step.side, (-1, 0))
        if step.by_a_person and step.at - when < SOON:
            ran_out.discard((question, step.side))
        for event in step.events:
            if isinstance(event, Answered) and step.by_a_person:
                seen.add(event.number)
            elif isinstance(event, Answered):
                ran_out.add((event.number, step.side))
                latest[step.side] = event.number, step.at
    return {(question, side) for question, side in ran_out if question not in seen}
