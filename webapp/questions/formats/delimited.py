"""Splits CSV, TSV, pasted cells, Markdown tables and lists of terms into rows.

Not with `csv`: there, one unclosed quote swallows the rows after it, and `"Gat" means?` loses
its quotes.
"""

import re
from collections.abc import Iterator
from itertools import islice

from webapp.questions.formats import headings
from webapp.questions.formats.findings import MOST_COLUMNS, MOST_ROWS, Row, too_many
from webapp.web.language import _

_SEPARATORS = "\t;,|"  # of those that fit equally, the first is the least likely to be prose
_BETWEEN_SIDES = [re.compile(mark) for mark in (r"(?<! ): ", " = ", " [-–—] ", " : ")]
_BULLET = re.compile(r"\A\s*(?:[-*•]|\d{1,4}[.)]) +")
_RULE = re.compile(r"^[ |]*+:?-++:? *+\|[-:| ]*+$", re.MULTILINE)  # under a Markdown header


def rows(text: str) -> list[Row]:
    """`text` ends its lines with a line feed alone."""
    found, filled = [], 0
    for row in _any_rows(text):
        found.append(row)
        filled += len(row.filled)
        if len(found) > MOST_ROWS or filled > 3 * MOST_ROWS:
            raise too_many()
    return found


def pairs(text: str, as_cells: list[Row]) -> list[Row]:
    """Split lines such as "dog - gos, ca" in two, unless `as_cells` is the better reading.

    >>> sums = "5 - 3 = 2\\n7 : 2 = 3,5"
    >>> [row.cells for row in pairs(sums, rows(sums))]
    [('5 - 3', '2'), ('7 : 2', '3,5')]
    """
    numbered = enumerate(text.replace("\xa0", " ").split("\n"), 1)
    lines = {n: line for n, line in numbered if line.strip()}
    if len(lines) > MOST_ROWS or "\t" in text.strip() or headings.find(as_cells):
        return []
    if all(map(_BULLET.match, list(lines.values())[1:])) and len(lines) > 1:
        lines = {n: _BULLET.sub("", line) for n, line in lines.items()}
    mark = max(_BETWEEN_SIDES, key=lambda each: sum(bool(each.search(s)) for s in lines.values()))
    split = [Row(n, tuple(mark.split(line, maxsplit=1))) for n, line in lines.items()]
    terms = {row.at(0) for row in split if len(row.filled) > 1}
    in_cells = sum(map(_is_in_cells, as_cells))
    return split if 2 * len(terms) >= len(lines) and len(terms) > in_cells else []


def _is_in_cells(row: Row) -> bool:
    """A sentence puts a space after its commas, and a spreadsheet doesn't."""
    return len(row.filled) > 1 and (row.at(1)[:1] != " " or row.at(0).endswith(("?", "=")))


def _any_rows(text: str) -> Iterator[Row]:
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])
    sample = text.lstrip()[:50_000]
    rule = _RULE.search(sample)
    if rule and sample.count('"', 0, rule.start()) % 2 == 0:  # and so not inside a quoted cell
        return _markdown(text)
    return _split(text, _separator(sample))


def _markdown(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        inside = line.strip().removeprefix("|")
        cells = [_unmarked(cell) for cell in re.split(r"(?<!\\)\|", inside, maxsplit=MOST_COLUMNS)]
        if (row := Row(number, tuple(cells))).filled:
            yield row


def _unmarked(cell: str) -> str:
    """Bold would give the right choice away."""
    text = re.sub(r"<br ?/?>", "\n", cell.strip().replace("\\|", "|"))
    return re.sub(r"\A\*\*([^*]+)\*\*\Z", r"\1", text)


def _separator(sample: str) -> str:
    trials = {each: list(islice(_split(sample, each), 200)) for each in _SEPARATORS}
    headers = {each: row.number for each in trials if (row := headings.find(trials[each]))}
    if headers:
        return min(headers, key=headers.__getitem__)
    fits = {each: [_fits(row) for row in trials[each]] for each in trials}
    best = max(map(sum, fits.values()))
    # Titles and decimals hold commas, so the comma may well split more rows than the true one.
    return next((s for s, fit in fits.items() if 2 * sum(fit) + sum(fit[-1:]) > best), "\t")


def _fits(row: Row) -> bool:
    cut_inside_quotes = any(c.count('"') % 2 and re.search('[,;\t]"', c) for c in row.cells)
    runs_past_quotes = any(re.match(r'"[^"]*"[,;\t]\S', cell) for cell in row.cells)
    return len(row.filled) > 1 and not cut_inside_quotes and not runs_past_quotes


def _split(text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    blank = re.compile(rf"[{mark}\s]*\n")
    field = re.compile(rf'(?: *"((?:[^"]++|"")*+)" *|([^{mark}\n]*+))({mark}|\n)')
    padding = re.compile(rf"{mark}*\n")
    text += "\n"
    at = number = 0
    while at < len(text):
        if gap := blank.match(text, at):
            at, number = gap.end(), number + gap[0].count("\n")
            continue
        number += 1
        cells: list[str] = []
        fault = ""
        while found := field.match(text, at):
            quoted, bare, end = found.groups()
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
            if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
                fault = _("A quotation mark is opened and never closed.")
            at = found.end()
            if end == "\n":
                break
            if len(cells) == MOST_COLUMNS:
                if not padding.match(text, at):
                    fault = _("The row has too many columns.")
                at = text.index("\n", at) + 1
                break
        row = Row(number, tuple(cells), fault)
        if row.filled:
            yield row
