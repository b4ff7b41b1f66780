"""Draws a pupil's answer on a board, as the exercise's `[board]` table says.

The check's lines and the answer are both users' text, so any value may have any shape or size.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeGuard

from core.marking.exercise import Example, Exercise
from core.marking.marks import Failure
from core.marking.reading import imported_by
from core.marking.roles import answer_in, literal, roles_in
from core.marking.runner.observing import MOST_SIDE, MOST_SQUARES, ScriptBoard
from core.marking.runner.trials import Trial
from core.marking.tables import BoardTable
from core.snakes.boards import SHORT, Board
from core.snakes.duel.rules import turn
from core.snakes.rules import Rules
from webapp.course.workshop.pictures import LOOKS, Gems, Snakes, at_one_scale, snakes_of

Cell = tuple[int, int]
Grid = list[list[int | str]]

SQUARES = range(2, MOST_SQUARES + 1)  # that a board may have
MOST_ITEMS = 100  # of a list or a dictionary
FIRST, SECOND = "vermell", "blau"  # as in a chapter's game
WHOLE_NUMBER = re.compile(r"(?<![0-9.])-?[0-9]{1,9}(?!\.?[0-9])")
SHOWN_WITH_A_TEN = 2  # boards


class Answer(NamedTuple):
    """What a check's last line showed, and all that is needed to draw it."""

    roles: Mapping[str, object]
    kind: str
    text: str
    is_printed: bool  # by a program, so that its numbers are among words

    @property
    def value(self) -> object:
        if self.is_printed:
            return [int(it) for it in WHOLE_NUMBER.findall(self.text)[:MOST_ITEMS]]
        return literal(self.text.rpartition("\n")[2])

    @property
    def words(self) -> str:
        return self.text if len(self.text) <= 60 else f"{self.text[:59]}…"


class Shown(NamedTuple):
    session: str
    board: Gems | Snakes


def of_a_failure(table: BoardTable, failure: Failure, mover: str = "") -> list[Gems | Snakes]:
    """Draw the board as it should be and then, if their code got that far, the pupil's.

    In a game, `mover` is the colour of the token that has moved.
    """
    came = failure.came
    right = _answer(table, failure.trials, failure.expected)
    is_about_the_board = bool(right.roles or right.kind)
    right = right._replace(roles={"colour": mover, **right.roles})
    if not failure.expected or (came.fault and not (right.is_printed and came.value)):
        return [_draw(table, right)] if is_about_the_board else []
    if not (is_about_the_board or right.is_printed):
        return []
    text = came.value.strip("\n") or ("None" if came.gave_none else "…")
    match _draw(table, right), _draw(table, right._replace(text=text)):
        case Gems() as ours, Gems() as theirs:
            return [_apart_from(ours, theirs), _apart_from(theirs, ours)]
        case boards:
            return at_one_scale(boards)


def of_a_ten(exercise: Exercise) -> list[Shown]:
    """Draw the first few answers of an exercise whose checks have all passed."""
    table = exercise.settings.board
    if not isinstance(table, BoardTable):
        return []

    def drawn() -> Iterator[Shown]:
        for check in exercise.checks:
            for n, (trial, want, raises, _) in enumerate(check.examples, 1):
                if want and not raises and (answer_in(table, trial) or not table.answer):
                    answer = _answer(table, [it.trial for it in check.examples[:n]], want)
                    if answer.roles or answer.kind or answer.is_printed:
                        yield Shown(session_of(check.examples[:n]), _draw(table, answer))
                        break

    return list(islice(drawn(), SHOWN_WITH_A_TEN))


def session_of(examples: Sequence[Example]) -> str:
    r"""Write some examples as they would look at a prompt, or a program's run on one line.

    >>> session_of([Example(Trial(typed="12\n3\n"), "13\n14\n15\n")])
    '12, 3 → 13, 14, 15'
    """
    if not examples[-1].trial.source:
        both = examples[-1].trial.typed, examples[-1].want
        return " → ".join(", ".join(text.splitlines()) for text in both if text)
    *earlier, last = examples
    asked = [*(it for it in earlier if not imported_by(it.trial.source)), last]
    typed = ((it.trial.source.replace("\n", "\n... "), it.want) for it in asked)
    return "".join(f">>> {source}\n{want}" for source, want in typed).rstrip()


def _answer(table: BoardTable, trials: Sequence[Trial], text: str) -> Answer:
    kind = answer_in(table, trials[-1]) if text else ""
    return Answer(roles_in(table, trials), kind, text.strip("\n"), not trials[-1].source)


def _draw(table: BoardTable, answer: Answer) -> Gems | Snakes:
    """Draw an answer. If the board can't show all of it, it is said in a bubble too."""
    return _snakes(answer) if table.picture == "snakes" else _gems(answer)


def _snakes(answer: Answer) -> Snakes:
    roles = answer.roles
    last = _number(roles.get("last"), SHORT.squares)
    is_a_drawing = answer.kind == "drawing" and "\n" not in answer.text
    length = len(answer.text) if is_a_drawing and len(answer.text) in SQUARES else last
    subject = ScriptBoard("p", length if length in SQUARES else SHORT.squares)
    start, jumps = _number(roles.get("square"), 1), _jumps(roles.get("jumps"))
    own = next((colour for colour in LOOKS if colour == roles.get("colour")), SECOND)
    before = _tokens(roles.get("tokens")) or {own: start}
    if _is_number(rival := roles.get("rival")):
        own, before = FIRST, {FIRST: start, SECOND: rival}
    after, is_drawn = dict(before), True
    path: list[int] = []
    lit: list[int] = []
    match answer.kind, answer.value, _numbers(answer.value):
        case "square", _, [*_, square] if answer.is_printed:
            after[own] = square
        case "square", value, _ if _is_number(value):
            after[own] = value
        case "kept", die, _ if _is_number(die) and die in (dice := _numbers(roles.get("dice"))):
            played_on = Board(subject.squares, SHORT.columns, tuple(jumps.items()))
            ends = turn(played_on, Rules(), start, before.get(SECOND, 1), die, sum(dice) - die)
            after, is_drawn = {FIRST: ends.mine, SECOND: ends.theirs}, False
        case "path", _, [*path, square]:
            after[own], lit = square, [*path, square]
        case "left", value, numbers if numbers or _is_number(value):
            after[own] = square = start + _number(roles.get("die"), 0)
            left = numbers[-1] if numbers else _number(value, 0)
            lit = list(range(square + 1, square + 1 + min(left, MOST_ITEMS)))
            is_drawn = False  # the board can't show a count that goes past its end
        case "place", _, [*_, rows, along]:
            after[own] = rows * SHORT.columns + along + 1
        case "drawing", _, _ if is_a_drawing and "X" in answer.text[: subject.squares]:
            after[own] = answer.text.index("X") + 1
            is_drawn = set(answer.text.replace("X", "", 1)) <= {"."}
        case "squares", list(), lit:
            before = after = {}
            is_drawn = False  # nor their order
        case "jumps", dict(value), _:
            jumps, before, after = _jumps(value), {}, {}
        case "tokens", value, _ if _tokens(value):
            after = _tokens(value)
        case _:
            is_drawn = False
    subject = subject._replace(colours=tuple(after))
    board = {subject.square(start): str(end) for start, end in jumps.items()}
    now, then = ({subject.token(key): str(at) for key, at in it.items()} for it in (after, before))
    moved = [token for token in now if now[token] != then.get(token) or answer.kind == "square"]
    astray = [subject.square(n) for n, end in jumps.items() if not 1 <= end <= subject.squares]
    in_a_row = answer.kind == "drawing" and last <= MOST_SIDE
    picture = snakes_of(subject, board | now, [*moved, *astray], then, in_a_row)
    squares = picture.drawing.squares
    return picture._replace(
        lit=[squares[n] for n in dict.fromkeys(lit) if n in squares],
        via=[squares[n].centre for n in path if n in squares],
        says="" if is_drawn else answer.words,
    )


def _gems(answer: Answer) -> Gems:
    roles, value = answer.roles, answer.value
    given = next(filter(None, (_grid(it, roles.get(it)) for it in ("rows", "row", "column"))), [])
    count = min(_number(roles.get("count"), 0), MOST_SIDE)
    rows = given or [[1] * count if count > 0 else [0] * 3]
    is_drawn, lit, links = True, set(), []
    match answer.kind, value:
        case "column", _ if (c := roles.get("index")) in range(len(rows[0])) and _is_number(c):
            return _in_its_column(rows, c, answer)
        case "row" | "column" | "rows", _ if grid := _grid(answer.kind, value):
            return Gems(grid, set(), falls=_falls(given, grid), says=_unless_whole(grid, answer))
        case "positions", list():
            lit = {cell for cell in map(_cell, value[:MOST_ITEMS]) if cell}
        case "swaps", list():
            links = _links(rows, value[:MOST_ITEMS])
        case "chosen", _:
            links = _links(rows, [value])
        case "swap", _:
            links = _links(rows, [(roles.get("p"), roles.get("q"))])
        case "three", _ if _is_number(value) and value >= 0:
            lit = {(0, value + n) for n in range(3)}
        case "lit", True:
            lit = set(_cells(rows))
        case _:
            is_drawn = False
    # The board alone would hide a position that is outside it, or one that comes twice.
    shown = len(lit & _cells(rows).keys()) + len(links)
    is_whole = is_drawn and isinstance(value, list) and shown == len(value) > 0
    return Gems(rows, set(), lit, links, says="" if is_whole else answer.words)


def _in_its_column(rows: Grid, c: int, answer: Answer) -> Gems:
    """Light a column of the board, with the answer's gems in place of its own."""
    gems = [*map(_gem, _items(answer.value)), *[""] * len(rows)]
    rows = [[*row[:c], gem, *row[c + 1 :]] for row, gem in zip(rows, gems, strict=False)]
    return Gems(rows, set(), {(f, c) for f in range(len(rows))}, says=answer.words)


def _links(rows: Grid, swaps: Sequence[object]) -> list[tuple[Cell, Cell]]:
    """Return the swaps that are a pair of the board's positions."""
    pairs = [map(_cell, _items(it)) for it in swaps if len(_items(it)) == 2]
    return [(p, q) for p, q in pairs if p and q and {p, q} <= _cells(rows).keys()]


def _unless_whole(grid: Grid, answer: Answer) -> str:
    """Return the answer in words, unless the grid is exactly what it says."""
    lines = {"rows": grid, "row": grid[0], "column": [row[0] for row in grid]}
    return "" if answer.value == lines[answer.kind] else answer.words


def _apart_from(board: Gems, other: Gems) -> Gems:
    others = _cells(other.rows)
    changed = {cell for cell, gem in _cells(board.rows).items() if gem != others.get(cell)}
    return board._replace(changed=changed)


def _falls(before: Grid, after: Grid) -> dict[Cell, int]:
    """Return how far each gem has dropped, in the columns that have kept theirs in order."""
    falls: dict[Cell, int] = {}
    for c in range(len(after[0])):
        was, now = (
            {f: gem for (f, at), gem in _cells(rows).items() if at == c and gem}
            for rows in (before, after)
        )
        if list(was.values()) == list(now.values()):
            falls |= {(to, c): to - f for f, to in zip(was, now, strict=True) if to != f}
    return falls


def _grid(kind: str, value: object) -> Grid:
    """Lay a value out as rows of one length, or as none if it has nothing to draw.

    >>> _grid("column", [0, 3]), _grid("rows", [[1], [2, None]]), _grid("row", 7)
    ([[0], [3]], [[1, ''], [2, 'None']], [])
    """
    items = _items(value)[:MOST_SIDE]
    lines = {"row": [items], "column": [[it] for it in items], "rows": list(map(_items, items))}
    width = min(MOST_SIDE, max(map(len, lines[kind]), default=0))
    rows = [[*map(_gem, line[:width]), *[""] * (width - len(line))] for line in lines[kind]]
    return rows if width else []


def _gem(value: object) -> int | str:
    if _is_number(value):
        return value
    return repr(value)[:12] if isinstance(value, str | float | bool | None) else "?"


def _cells(rows: Grid) -> dict[Cell, int | str]:
    return {(f, c): gem for f, row in enumerate(rows) for c, gem in enumerate(row)}


def _cell(value: object) -> Cell | None:
    numbers = _numbers(value)
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def _jumps(value: object) -> dict[int, int]:
    pairs = islice(value.items(), MOST_ITEMS) if isinstance(value, dict) else ()
    return {start: end for start, end in pairs if _is_number(start) and _is_number(end)}


def _tokens(value: object) -> dict[str, int]:
    pairs = value.items() if isinstance(value, dict) else ()
    return {colour: at for colour, at in pairs if colour in LOOKS and _is_number(at)}


def _items(value: object) -> list[object]:
    return list(value[:MOST_ITEMS]) if isinstance(value, list | tuple) else []


def _numbers(value: object) -> list[int]:
    return [it for it in _items(value) if _is_number(it)]


def _number(value: object, otherwise: int) -> int:
    return value if _is_number(value) else otherwise


def _is_number(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) < 10**9
