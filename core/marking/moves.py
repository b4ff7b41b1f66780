"""Turns a move of a game into checks of an exercise, by its `[game]` table and the move's facts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import Template

from core.marking.doctests import sessions_in
from core.marking.exercise import Check, Example, Exercise, Session
from core.marking.facts import Facts
from core.marking.runner.trials import Trial
from core.marking.tables import GameTable


def asked_of(exercise: Exercise, moments: Sequence[Facts]) -> Exercise:
    """Return the exercise with a move's checks in place of its own.

    Each of its calls is made at every moment that has all the facts which the call names.
    """
    table = exercise.settings.game
    assert isinstance(table, GameTable)
    sessions = _runs(exercise, table, moments) if table.prints else _calls(exercise, table, moments)
    return replace(exercise, sessions=tuple(sessions))


def _calls(exercise: Exercise, table: GameTable, moments: Sequence[Facts]) -> list[Session]:
    filled = dict.fromkeys(
        Template(call).substitute({name: repr(value) for name, value in facts.items()})
        for facts in moments
        for call in table.calls
        if _knows(facts, call)
    )
    if not filled:
        return []
    opening = f">>> from {exercise.module} import {', '.join(exercise.defines)}\n"
    return sessions_in("move", opening + "\n".join(filled), (), exercise.name)


def _runs(exercise: Exercise, table: GameTable, moments: Sequence[Facts]) -> Iterator[Session]:
    typed = "".join(f"{line}\n" for line in table.typed)
    for n, facts in enumerate(moments):
        if _knows(facts, typed + table.prints):
            texts = {name: _as_lines(value) for name, value in facts.items()}
            trial = Trial(typed=Template(typed).substitute(texts))
            example = Example(trial, Template(table.prints).substitute(texts))
            yield Session((Check(f"move {n}", exercise.name, (example,)),))


def _knows(facts: Facts, text: str) -> bool:
    return facts.keys() >= set(Template(text).get_identifiers())


def _as_lines(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)
