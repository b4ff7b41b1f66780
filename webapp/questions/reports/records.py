"""Reads a round's answers out of its steps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.questions import Question
from core.questions.moves import Answered, Overruled
from core.questions.quiz import Quiz
from webapp.model import Game, Side, Table
from webapp.store import history, tables
from webapp.store.database import Snapshot

SOON = 30  # seconds


class Try(NamedTuple):
    question: int  # its place in the record
    seat: int | None
    side: str
    answer: str
    right: bool


@dataclass(frozen=True)
class Record:
    """Every answer of a round, but for questions that are still open or that nobody saw."""

    questions: tuple[Question, ...]
    sides: dict[str, Side]
    tries: tuple[Try, ...]  # each side's in order


def read(db: Snapshot, table: Table, number: int) -> Record:
    games = tables.load_round(db, table, number, brief=True).games
    places: dict[tuple[str, str], int] = {}
    questions: list[Question] = []
    tries = []
    for game in games:
        for step, event in _answers(db, game):
            place = places.setdefault((event.question, event.solution), len(places))
            if place == len(questions):
                questions.append(_as_posed(db, game, step.number, event))
            tries.append(Try(place, step.seat, step.side, event.answer, event.right))
    sides = {key: side for game in games for key, side in game.sides.items()}
    return Record(tuple(questions), sides, tuple(tries))


def _answers(db: Snapshot, game: Game) -> Iterator[tuple[history.Happening, Answered]]:
    if not isinstance(game.state, Quiz):
        return
    found: dict[tuple[int, str], tuple[history.Happening, Answered]] = {}
    steps = list(history.happenings(db, game.id, ("Answered", "Overruled")))
    still_open = game.state.asks.open
    for step in steps:
        for event in step.events:
            match event:
                case Answered(question) if question not in still_open:
                    found[question, step.side] = step, event
                case Overruled(question, sides, right):
                    for key in found.keys() & {(question, side) for side in sides}:
                        found[key] = found[key][0], replace(found[key][1], right=right)
    unseen = _unseen(steps)
    yield from (answer for key, answer in found.items() if key not in unseen)


def _as_posed(db: Snapshot, game: Game, step: int, event: Answered) -> Question:
    """An event has only the text and the solution. The state before it has the rest."""
    before = tables.load_game(db, game.id, up_to=step - 1, brief=True).state
    assert isinstance(before, Quiz)
    return before.asks.posed[event.number].question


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
