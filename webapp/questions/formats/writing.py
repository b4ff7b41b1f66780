"""Writes packs as CSV that is read again unchanged."""

import re
from collections.abc import Iterable
from dataclasses import replace

from core.questions.question import Question
from webapp.questions.formats.findings import Row
from webapp.web import language, spreadsheet
from webapp.web.language import _

# Not in the catalogues: files already exported are recognised by these very words.
_HEADINGS = {
    "ca": ("pregunta", "resposta correcta", "resposta incorrecta"),
    "es": ("pregunta", "respuesta correcta", "respuesta incorrecta"),
    "en": ("question", "right answer", "wrong answer"),
}
_OPTIONAL = {
    "ca": ("explicació", "la resposta és codi", "tolerància", "posició fixa"),
    "es": ("explicación", "la respuesta es código", "tolerancia", "posición fija"),
    "en": ("explanation", "answer is code", "tolerance", "fixed place"),
}
_EXPORT = re.compile(
    "|".join(
        '"{}"([,;]"{}")+([,;]"{}"){{3,}}([,;]"({}|{}|{}|{})")*\r?\n'.format(
            *words, *_OPTIONAL[code]
        )
        for code, words in _HEADINGS.items()
    )
)
_GUARD = re.compile(r"""(^|[,;\t\r\n])'(?=['"\s]*+[=+\-@＝＋－＠])""")
_QUOTED = re.compile(_GUARD.pattern + r"(?!\s*')[^'\n]++(?<![,;\t])'(?![\w(])")
_QUOTE = re.compile(r"(?<!\w)'|'(?!\w)")  # and not the apostrophe of "l'aigua"


def to_csv(questions: Iterable[Question]) -> bytes:
    pack = list(questions)
    rights = max([1, *(len(each.right) for each in pack)])
    wrongs = max([3, *(len(each.wrong) for each in pack)])
    text, right, wrong = _HEADINGS[language.current.get()]
    rows = [[text, *[right] * rights, *[wrong] * wrongs]]
    rows += [[q.text, *_padded(q.right, rights), *_padded(q.wrong, wrongs)] for q in pack]
    for column in zip(_OPTIONAL[language.current.get()], *map(_optional, pack), strict=True):
        if any(column[1:]):
            rows = [[*row, cell] for row, cell in zip(rows, column, strict=True)]
    return spreadsheet.to_csv(rows)


def _optional(question: Question) -> tuple[str, ...]:
    # With the other mark, a spreadsheet would read 0.125 as 125.
    mark = "." if language.current.get() == "en" else ","
    tolerance = str(question.tolerance or "").removesuffix(".0").replace(".", mark)
    places = " ".join(chr(ord("A") + place) for place in question.places)
    return question.explanation, "x" if question.code else "", tolerance, places


def template() -> bytes:
    return to_csv(
        [
            Question(_("How many sides has a hexagon?"), ("6",), ("5", "7", "8")),
            Question(_("Which river flows through Tortosa?"), (_("The Ebro"),), (_("The Ter"),)),
            Question(_("With no wrong answers, pupils type theirs. What is 7 × 8?"), ("56",)),
        ]
    )


def is_export(text: str) -> bool:
    """Whether `to_csv` wrote this. A spreadsheet that saves it again drops the header's quotes."""
    return bool(_EXPORT.match(text))


def unguarded(rows: list[Row], exported: bool) -> list[Row]:
    """Takes back the apostrophes that `spreadsheet.as_text` puts before formulas."""
    tops = [{cell.lower() for cell in row.filled} for row in rows[:30]]
    ours = any(top.issuperset(words) for top in tops for words in _HEADINGS.values())

    def plain(cell: str) -> str:
        if cell.startswith(" '") and not exported:  # a space after the separator
            cell = cell[1:]
        alone = cell.startswith("'") and cell.count("'") == 1
        guarded = exported or alone or (ours and not _is_quoting(cell))
        return _GUARD.sub(r"\1", cell) if guarded else cell

    return [replace(row, cells=tuple(map(plain, row.cells))) for row in rows]


def _is_quoting(cell: str) -> bool:
    """Whether what looks like a guard is half of a pair, typed into an export or the template.

    >>> [_is_quoting(cell) for cell in ("(2,' -3)", "''-'", "f('+','-')", "a+','+b")]
    [False, False, True, True]
    """
    before, after = (len(_QUOTE.findall(text)) % 2 for text in (cell, _GUARD.sub(r"\1", cell)))
    return after > before or bool(_QUOTED.search(cell))


def _padded(answers: tuple[str, ...], count: int) -> tuple[str, ...]:
    return answers + ("",) * (count - len(answers))
