"""A game's recorded calls, as the lines to make on one exercise's object."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.gems.cascade import FROST
from core.marking.model import Model
from core.marking.runner import observing
from core.marking.runner.replay import Call, fingerprint
from core.recorder import Calls


class ScriptLine(NamedTuple):
    source: str
    asks: bool = False
    step: int = 0


def lines_of(module: str, steps: Sequence[Calls]) -> list[ScriptLine]:
    """Turn a game's calls into the lines to run on an exercise's object.

    `steps` starts with the calls that built the object.
    """
    groups = [(step, group) for step, calls in enumerate(steps) for group in calls if group]
    if module in ("taulers", "iserps"):
        return list(_on_a_board(groups, module))
    question = "len(m)" if module == "match3" else "p.qui_guanya()"
    lines = []
    for step, group in groups:
        # One object is followed, so a level's frost, which is a second `Match3`, is left out.
        lines += [ScriptLine(source, step=step) for source in group if not source.startswith(FROST)]
        if step:  # a game that can start is a better lesson than one that can't
            lines.append(ScriptLine(question, asks=True, step=step))
    return lines


def calls_of(lines: Sequence[ScriptLine], since: int = 0) -> list[Call]:
    """Return the lines from index `since` on, each with what it should give."""
    model, calls = Model([line.source for line in lines[:since]]), []
    for source, asks, _step in lines[since:]:
        model.run(source)
        outcome = model.outcome()
        calls.append(Call(source, asks, fingerprint(outcome.value if asks else outcome.picture)))
    return calls


def ways_to_repeat(lines: Sequence[ScriptLine]) -> list[list[ScriptLine]]:
    """Return scripts that may go wrong as the last of `lines` did, the shortest first.

    Only trying them on the pupil's class can tell which do. The last is the game itself.
    """
    if len(lines) == 1:
        return [list(lines)]
    creation, *earlier, last = lines
    subject = observing.subject_in([creation.source])
    assert subject, "a game begins by making its board"
    before = Model([line.source for line in lines[:-1]]).outcome().picture
    rebuilt = {question: _line_for(question, int(answer)) for question, answer in before.items()}
    near = _involved(last.source, subject, before)
    few = [line for question, line in rebuilt.items() if question in near]
    changes = [line for line in earlier if not line.asks]
    emptied = [line.source[:-1] for line in changes if line.source.endswith("] = 0")]
    one_cell = [line for line in changes if line.source.startswith(tuple(emptied[:1]))]
    middles = few, one_cell, [*rebuilt.values()], changes
    return [[creation, *middle, last] for middle in middles]


def _on_a_board(groups: list[tuple[int, tuple[str, ...]]], module: str) -> Iterator[ScriptLine]:
    """Yield lines that ask the pupil's board about each square landed on, with no `PartidaSE`."""
    (_, (creation, *jumps)), *moves = groups
    game = Model([creation, *jumps])
    p = game.names["p"]
    yield ScriptLine(f"t = TaulerSE({p.ncaselles})")
    yield from (ScriptLine(f"t{jump[1:]}") for jump in jumps)
    yield ScriptLine("t.nombre_se()" if module == "taulers" else "list(iter_serps(t))", asks=True)
    for step, (move, *_) in moves:
        colour, roll = _arguments(move)
        square = min(p.posicio[colour] + roll, p.ncaselles)
        asked = f"t[{square}]" if module == "taulers" else f"dict(iter_serps(t)).get({square})"
        yield ScriptLine(asked, asks=True, step=step)
        game.run(move)


def _line_for(question: str, answer: int) -> ScriptLine:
    """Return the line that makes a question about a new board give that answer.

    >>> [_line_for(*it).source for it in [("p[25]", 11), ("p[3]", 17), ("m[0, 1]", 4)]]
    ['p.afegir_serp(11, 25)', 'p.afegir_escala(3, 17)', 'm[0, 1] = 4']
    """
    if not (square := re.fullmatch(r"(\w)\[(\d+)\]", question)):
        return ScriptLine(f"{question} = {answer}")
    low, high = sorted((int(square[2]), answer))
    return ScriptLine(f"{square[1]}.afegir_{'serp' if answer == low else 'escala'}({low}, {high})")


def _involved(source: str, subject: observing.ScriptBoard, before: observing.Picture) -> set[str]:
    """Return the parts of the board that a line has to do with."""
    if ".mou_fitxa(" in source:
        colour, roll = _arguments(source)
        token = subject.token(colour)
        return {token, subject.square(int(before[token]) + roll)}
    if ".qui_guanya(" in source:
        return set(map(subject.token, subject.colours))
    return {subject.cell(int(f), int(c)) for f, c in re.findall(r"(\d+), (\d+)", source)}


def _arguments(move: str) -> tuple[str, int]:
    colour, roll = ast.literal_eval(move.removeprefix("p.mou_fitxa"))
    return colour, roll
