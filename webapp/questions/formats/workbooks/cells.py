"""Gathers a workbook's cells into rows, within limits, whatever its format."""

from collections import defaultdict
from dataclasses import dataclass

from core.game import Refused
from webapp.questions.formats.findings import MOST_COLUMNS, Row
from webapp.web.language import _

MOST_CELLS = 3_000_000
MOST_CHARACTERS = 20_000_000

_PLAIN = "0123456789+-−=()n"
_RAISED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")


@dataclass(frozen=True)
class Cell:
    text: str
    dated: bool = False
    error: bool = False


@dataclass(frozen=True)
class Worksheet:
    name: str
    visible: bool
    rows: list[Row]
    dated: list[int]  # the rows that hold a date or a time
    hidden: list[int]


class Grid:
    """Takes a workbook's sheets one after another, since they share the limits."""

    def __init__(self) -> None:
        self._cells: defaultdict[int, dict[int, Cell]] = defaultdict(dict)
        self._hidden: set[int] = set()
        self._earlier = self._height = self._width = self._characters = 0

    def put(self, row: int, column: int, cell: Cell, hidden: bool) -> None:
        """Rows and columns count from 0."""
        if not cell.text:
            return
        self._height, self._width = max(self._height, row + 1), max(self._width, column + 1)
        self._characters += len(cell.text) + 40  # a short cell takes time and room too
        area = self._earlier + self._height * self._width
        if area > MOST_CELLS or self._characters > MOST_CHARACTERS:
            raise too_wide()
        self._cells[row + 1][column] = cell
        if hidden:
            self._hidden.add(row + 1)

    def finish(self, name: str, visible: bool) -> Worksheet:
        found = sorted(self._cells.items())
        rows = [row for each in found if (row := _row(*each)).filled or row.fault]
        dated = [number for number, cells in found if any(c.dated for c in cells.values())]
        sheet = Worksheet(name, visible, rows, dated, sorted(self._hidden))
        self._earlier += self._height * self._width
        self._height = self._width = 0
        self._cells.clear()
        self._hidden.clear()
        return sheet


def _row(number: int, cells: dict[int, Cell]) -> Row:
    width, fault = max(cells) + 1, ""
    if width > MOST_COLUMNS:
        width, fault = MOST_COLUMNS, _("The row has too many columns.")
    elif any(cell.error for cell in cells.values()):
        fault = _("A cell holds an error, or a formula with no result.")
    return Row(number, tuple(cells[n].text if n in cells else "" for n in range(width)), fault)


def truth(value: bool) -> Cell:
    return Cell(_("TRUE") if value else _("FALSE"))


def shifted(text: str, position: str) -> str:
    """Part of a cell may be raised or lowered, and 2³ is not 23.

    >>> shifted("3", "superscript"), shifted("2", "subscript"), shifted("nd", "superscript")
    ('³', '₂', 'nd')
    """
    if not set(text) <= {*_PLAIN, " "}:
        return text
    return text.translate({"superscript": _RAISED, "subscript": _LOWERED}.get(position, {}))


def too_wide() -> Refused:
    return Refused(
        "This spreadsheet has too many cells, or one far from the rest. "
        "Copy the questions to a new one."
    )
