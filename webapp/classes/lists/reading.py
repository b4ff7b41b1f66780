"""Finds the pupils' names in the rows of a class's list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from webapp.classes.lists import wording
from webapp.classes.lists.wording import name_in
from webapp.rooms import names

Cells = tuple[str, ...]

_GIVEN = r"((first|given|christian|fore) ?)?names?|noms?( de pila)?|nombres?( de pila)?"
_SURNAME = r"(sur|last ?|family )names?|cognoms?|apellidos?"
_PUPIL = r"(student|pupil|learner|participante?|estudiante?)s?|alumn(e|a|o|es|as|os|at|ado)"
_AND = "( and| i| y)?"
_HEADINGS = {
    "given": _GIVEN,
    "surname": rf"((1r|1er|1|primer|first) )?({_SURNAME})( ?1| paterno)?",
    "second surname": rf"(2n|2o|2|segon|segundo|second) ({_SURNAME})|({_SURNAME})( ?2| materno)",
    "surname first": rf"({_SURNAME}){_AND} ({_GIVEN})",
    "whole": rf"({_GIVEN})({_AND} ({_SURNAME})| complet| completo)|full ?name|{_PUPIL}",
}
# "Nom de l'alumne/a", "Legal surname" and "Student name" head the same columns as "Nom".
_PADDING = rf"^(0\d|legal|{_PUPIL})( s)? (?=\w\w)|( de l| del| de la| of)? ({_PUPIL})\b| [ae]$"


@dataclass(frozen=True)
class Names:
    """The names in a list, each with the given name first."""

    names: tuple[str, ...] = ()
    otherwise: tuple[str, ...] = ()  # the names, if the list was meant the other way
    is_a_guess: bool = False  # whether the list doesn't say which way it was meant
    skipped: tuple[str, ...] = ()  # the rows in which no name was found


def read(rows: Sequence[Cells]) -> Names:
    """Read the names from a list's rows. No other column is kept.

    >>> read([("Cognoms", "Nom", "Grup"), ("PUIG SERRA", "ANNA", "2n B")]).names
    ('Anna Puig Serra',)
    """
    header = header_of(rows)
    start = rows.index(header) if header else _count_titles(rows)
    body = [row for row in rows[start:] if row != header]
    found = _under_a_header(header, body) if header else _without_a_header(body)
    return _together([*map(_skipped, rows[:start]), *found])


def header_of(rows: Sequence[Cells]) -> Cells | None:
    """Return the row that names the columns, if there is one. Titles may stand above it."""
    headers = [row for row in rows[:30] if any(map(_heading, row))]
    return max(headers, key=lambda row: sum(map(bool, row)), default=None)


def _heading(cell: str) -> str:
    plain = re.sub(r"[(\[].*?[)\]]", "", names.bare(cell[:80]))
    words = re.sub(_PADDING, "", " ".join(re.findall(r"[^\W_]+", plain)))
    return next((kind for kind, it in _HEADINGS.items() if re.fullmatch(it, words)), "")


def _count_titles(rows: Sequence[Cells]) -> int:
    """Count the rows at the top that lack the numbering or the columns of most of the others."""
    if rows and not any(map(wording.parts_of, rows[0])):
        return 1 + _count_titles(rows[1:])
    in_order = [sum(map(bool, row)) > 1 or any(map(wording.is_numbered, row)) for row in rows]
    if 2 * sum(in_order) > len(rows):
        return in_order.index(True)
    with_digits = [bool(re.search(r"\d", "".join(row))) for row in rows]
    return with_digits.index(False) if 2 * sum(with_digits) < len(rows) else 0


def _under_a_header(header: Cells, body: list[Cells]) -> list[Names]:
    columns: dict[str, int] = {}
    for at, cell in enumerate(header):
        if (kind := _heading(cell)) and any(name_in(_at(row, at)) for row in body):
            columns.setdefault(kind, at)  # a later "Name" is a parent's
    if "given" in columns and "surname" in columns:
        order = [columns[it] for it in ("given", "surname", "second surname") if it in columns]
        return [_in_columns(row, order, order) for row in body]
    for kind in "surname first", "whole", "given":
        if kind in columns:
            return [_in_one_cell(row, columns[kind], kind == "surname first") for row in body]
    return _without_a_header(body)


def _without_a_header(body: list[Cells]) -> list[Names]:
    columns = [at for at in range(max(map(len, body), default=0)) if _holds_names(body, at)]
    if not columns:
        return [_skipped(row) for row in body]
    first = columns[0]
    if len(columns) == 1:
        found = [_in_one_cell(row, first) for row in body]
        parts = wording.parts_of(_at(body[0], first))
        if len(body) == 1 and len(parts) == len(found[0].names) + 1 == 2:  # one pupil, or two
            return [_either(found, [_in_one_cell(parts, 0), _in_one_cell(parts, 1)])]
        return found
    a_cell_each = [_in_one_cell(row, at) for row in body for at in columns if _at(row, at)]
    a_row_each = _a_row_each(body, columns)
    only_names = all(name_in(cell) for row in body for cell in row if cell)
    if only_names and (len(body) == 1 or len(columns) > 3):
        return [_either(a_cell_each, a_row_each)]
    if any(row.is_a_guess for row in a_row_each):
        return a_row_each
    return [_either(a_row_each, a_cell_each)]  # the next column may be parents, or more pupils


def _either(likely: list[Names], other: list[Names]) -> Names:
    """Return one reading of a list as a guess, with the names that another gives."""
    return replace(_together(likely), otherwise=_together(other).names, is_a_guess=True)


def _together(parts: list[Names]) -> Names:
    return Names(
        tuple(name for part in parts for name in part.names),
        tuple(name for part in parts for name in part.otherwise),
        any(part.is_a_guess for part in parts),
        tuple(row for part in parts for row in part.skipped),
    )


def _a_row_each(body: list[Cells], columns: list[int]) -> list[Names]:
    """Read a pupil from each row: from its first column of names, and up to two that follow it."""
    first = columns[0]
    if first + 1 not in columns or 2 * sum("," in _at(row, first) for row in body) > len(body):
        return [_in_one_cell(row, first) for row in body]
    order = [at for at in range(first, first + 3) if at in columns]
    given_last = [order[-1], *order[:-1]]
    if _starts_with_surnames(body, order):
        return [_in_columns(row, given_last, order) for row in body]
    return [_in_columns(row, order, given_last) for row in body]


def _starts_with_surnames(body: list[Cells], columns: list[int]) -> bool:
    """Guess which come first. Surnames have more words than names, and lists are sorted by them."""
    words = [sum(len(_at(row, at).split()) for row in body) for at in columns]
    if len(columns) == 2 and words[0] != words[1]:
        return words[0] > words[1]
    firsts = [names.bare(_at(row, columns[0])) for row in body]
    return len(firsts) > 2 and firsts == sorted(firsts)


def _holds_names(body: list[Cells], column: int) -> bool:
    """Tell names from ids and e-mails, and from groups, which are the same row after row."""
    cells = [_at(row, column) for row in body if _at(row, column)]
    found = [name for cell in cells if (name := wording.parts_of(cell))]
    if all(sum(map(bool, row)) == 1 for row in body):
        return bool(found)
    return 2 * len(found) > len(cells) and 3 * len(set(found)) > len(cells)


def _in_columns(row: Cells, order: list[int], otherwise: list[int]) -> Names:
    parts = [part for at in order if (part := name_in(_at(row, at)))]
    if not parts or wording.is_a_title(",".join(parts)):
        return _skipped(row)
    return Names((_joined(row, order),), (_joined(row, otherwise),), order != otherwise)


def _in_one_cell(row: Cells, column: int, surname_first: bool = False) -> Names:
    parts = wording.parts_of(_at(row, column))
    if not parts or wording.is_a_title(",".join(parts)):
        return _skipped(row)
    name = _joined(parts, range(len(parts)))
    if len(parts) == 1:
        turned = wording.without_capitals(wording.turned(parts[0]))
        if surname_first:
            return Names((turned,), (name,), is_a_guess=True)
        # Schools' systems write in capitals, and often put the surnames first.
        return Names((name,), (turned,), parts[0].isupper() and turned != name)
    given_last = _joined(parts, range(-1, len(parts) - 1))
    several = tuple(map(wording.without_capitals, _with_the_last_two_apart(parts)))
    if len(several) > 2:
        return Names(several, (given_last,), len(several) == 3)
    return Names((given_last,), (name,))


def _with_the_last_two_apart(parts: Cells) -> Cells:
    """Split "Pau i Joan" at the end of a line of names, but not the surnames "Puig i Serra"."""
    last = re.split(r" (?:and|i|y|&) ", parts[-1])
    alike = all(len(name.split()) == len(parts[0].split()) for name in last)
    return (*parts[:-1], *last) if alike else parts


def _joined(row: Cells, columns: Sequence[int]) -> str:
    return wording.without_capitals(" ".join(filter(None, (name_in(_at(row, n)) for n in columns))))


def _skipped(row: Cells) -> Names:
    return Names(skipped=(" ".join(filter(None, row)),))


def _at(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""
