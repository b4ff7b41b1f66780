"""Splits CSV, TSV and pasted cells into rows.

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


def rows(text: str) -> list[Row]:
    """`text` ends its lines with a line feed alone."""
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text.lstrip()[:50_000])
    found, filled = [], 0
    for row in _split(text, separator):
        found.append(row)
        filled += len(row.filled)
        if len(found) > MOST_ROWS or filled > 3 * MOST_ROWS:
            raise too_many()
    return found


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
    return len(row.filled) > 1 and not cut_inside_quotes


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
