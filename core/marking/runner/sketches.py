"""Finds the board at each step of a run, for the server to draw.

A board object can only be read through the pupil's own methods, which might change anything.
So it is copied whenever it has changed, and the copies are read once the run is over.
"""

import io
from collections import OrderedDict, defaultdict, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from operator import getitem
from typing import Any, NamedTuple

from .guard import Guard
from .memory import Memory, Thing, base_of, named, stored_in, stored_in_the_class, written
from .observing import MOST_SIDE, MOST_SQUARES, TO_LOOK, subject_in
from .plain_boards import PlainBoard, Scope, Sketch, is_rows, rows_of, tokens_of

# The course's classes are drawn in any run, the playground's too. Each says whether it has gems.
BOARDS = {"TaulerSE": False, "PartidaSE": False, "Match3": True}
MOST_SKETCHES = 400  # in a trace
MOST_COPIED = 2000  # objects in one board
MOST_FAILURES = 5  # boards that take too many lines to read, after which no other is read


class Copy(NamedTuple):
    name: str
    board: object


class Sketcher:
    def __init__(self, table: str | Mapping[str, Any], lines: Sequence[str], printed: io.StringIO):
        """`table` is the exercise's setting `board`."""
        self._plain = None if isinstance(table, str) else PlainBoard(table, printed)
        self._subject = subject = subject_in(lines)
        own = {subject.made_by: subject.height > 0} if subject and table == "object" else {}
        self._classes = own | BOARDS
        self._sketches: list[Sketch | Copy] = []
        self._latest: object = None  # what the last of them was made from
        self._followed = 0  # the `id` of the board object

    def look(self, scopes: Sequence[Scope], given: object, memory: Memory) -> int | None:
        """Return the index of the board as it is now. `given` is a value being returned."""
        now: Sketch | list[Thing] | None
        if found := self._board_in(scopes):
            now = memory.reached_from(found.board)
        else:
            now = self._plain.look(scopes, given, memory) if self._plain else None
        if now and now != self._latest:
            if len(self._sketches) >= MOST_SKETCHES:
                return None
            if isinstance(now, Sketch):
                self._sketches.append(now)
            elif found:
                self._sketches.append(
                    Copy(type(found.board).__name__, copy_of(found.board, memory))
                )
            self._latest = now
        return len(self._sketches) - 1 if now else None

    def finish(self, guard: Guard) -> list[dict[str, object] | None]:
        """Return the sketches, with None for a board that has nothing to draw yet."""
        sketches, failures = [], 0
        for it in self._sketches:
            sketch = it if isinstance(it, Sketch) else None
            if isinstance(it, Copy) and failures < MOST_FAILURES:
                read = guard.attempt(partial(self._read, it), TO_LOOK)
                sketch, failures = read.value, failures + bool(read.fault)
                guard.beat()
            sketches.append(vars(sketch) if sketch else None)
        return sketches

    def _board_in(self, scopes: Sequence[Scope]) -> Copy | None:
        """Find the board of the latest call that has one. Of several, keep to the same."""
        for scope in reversed(scopes):
            boards = [
                Copy(name, it)
                for name, it in scope.names.items()
                if any(cls.__name__ in self._classes for cls in type(it).__mro__)
            ]
            if boards:
                found = next((it for it in boards if id(it.board) == self._followed), boards[0])
                self._followed = id(found.board)
                return found
        return None

    def _read(self, copy: Copy) -> Sketch | None:
        board, subject = copy.board, self._subject
        if any(self._classes.get(cls.__name__) for cls in type(board).__mro__):
            height = _size(board, "alçada", MOST_SIDE, subject.height if subject else 0)
            width = _size(board, "amplada", MOST_SIDE, subject.width if subject else 0)
            kept = next(filter(is_rows, stored_in(board).values()), [])
            kept = rows_of(kept)  # before asking, which may change them
            rows = [tuple(_answer(board, (f, c)) for c in range(width)) for f in range(height)]
            can_be_asked = {gem for row in rows for gem in row} - {"?", "None"}
            return (
                Sketch(copy.name, tuple(rows) if can_be_asked else kept)
                if kept or can_be_asked
                else None
            )
        squares = _size(board, "ncaselles", MOST_SQUARES, 0)
        if not squares and subject and stored_in(board):
            squares = subject.squares
        answers = ((n, _answer(board, n)) for n in range(1, squares + 1))
        jumps = tuple((n, end) for n, end in answers if end not in ("0", "?", "None"))
        tokens = tokens_of(_attribute(board, "posicio"))
        return Sketch(copy.name, (), squares, jumps, tokens) if squares > 1 else None


def copy_of(original: object, memory: Memory) -> object:
    """Copy an object and all that it holds, without running its code. If it can't, return None.

    >>> row = [0]
    >>> copy = copy_of([row, row], Memory([]))
    >>> copy, copy[0] is copy[1], copy[0] is row
    ([[0], [0]], True, False)
    """
    copies: dict[int, Any] = {}

    def copied(value: Any) -> object:
        kind = type(value)
        if kind is int or id(value) in copies:
            return copies.get(id(value), value)
        if len(copies) > MOST_COPIED or (kind in (list, dict, set) and len(value) > MOST_COPIED):
            raise OverflowError
        if kind in (list, deque):
            copies[id(value)] = kind()
            copies[id(value)].extend(map(copied, value))
        elif kind in (dict, defaultdict, OrderedDict):
            pairs = copies[id(value)] = value.copy()
            pairs.update({key: copied(it) for key, it in value.items() if written(key)})
        elif kind is set:
            copies[id(value)] = value.copy()
        elif memory.is_pupils(value) and not base_of(value):
            twin = copies[id(value)] = object.__new__(kind)
            shared = {name: it for _, name, it in stored_in_the_class(value)}
            for name, it in (shared | stored_in(value)).items():
                with suppress(AttributeError):  # it has no room for what its class holds
                    object.__setattr__(twin, name, copied(it))
        return copies.get(id(value), value)

    try:
        return copied(original)
    except (OverflowError, RecursionError, TypeError):
        return None


def _answer(board: Any, position: object) -> str:
    try:
        answer = getitem(board, position)
    except Exception:
        return "?"
    return (written(answer) or named(answer))[:12]


def _attribute(board: object, name: str) -> object:
    try:
        return getattr(board, name)
    except Exception:
        return None


def _size(board: object, name: str, most: int, otherwise: int) -> int:
    size = _attribute(board, name)
    if type(size) is not int:
        return otherwise
    return size if 0 < size <= most else 0
