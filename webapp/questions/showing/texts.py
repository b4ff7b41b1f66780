"""Makes a text ready for its template: its code coloured, and its formulas drawn."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.questions import Question, markup
from core.questions.markup import Block, Code, Formula, Image, Piece, Words
from webapp.questions.showing import formulas, speech
from webapp.questions.showing.formulas import DrawnFormula
from webapp.web.colouring import Source, coloured

# Pygments has hundreds more, but loading one holds up every screen.
LANGUAGES = {
    *("bash", "c", "c#", "c++", "cpp", "cs", "csharp", "css", "html", "java", "javascript"),
    *("js", "json", "php", "py", "python", "python3", "sh", "sql", "xml"),
}
SHORT = 20  # characters of code, which fit on any screen
WIDE = 30  # characters of code, past which a phone shows it smaller
# After a bracket, a comma or an operator, unless more of them follow; or before a method's dot.
_BETWEEN_NAMES = re.compile(r"(?<=[(\[{,=+*/])(?![\s)\]}=+*/])|(?=\.[^\W\d])|^(?=\.$)")


class Span(NamedTuple):
    kind: str  # words, code, block, formula, undrawn or picture
    text: str  # for a formula or a picture, what a screen reader says
    lines: tuple[Source, ...] = ()
    drawing: DrawnFormula | None = None
    digest: str = ""
    stop: str = ""  # the punctuation after a formula, which mustn't begin a line

    @property
    def is_wide(self) -> bool:
        return any(len(line) > WIDE for line in self.text.split("\n"))


class Text(NamedTuple):
    spans: tuple[Span, ...]
    set_out: bool  # whether its lines need a common margin, as those of a list or a poem do


def prepared(text: str, answer: bool = False, code: bool = False) -> Text:
    pieces = markup.parse_answer(text, code) if answer else markup.parse(text)
    prose = "".join(piece.text if isinstance(piece, Words) else "…" for piece in pieces)
    lines = prose.split("\n")
    set_out = len(lines) > 2 or any(line[:1].isspace() for line in lines)
    return Text(_with_stops(list(_spans(pieces))), set_out)


def unbroken(code: str, line: str) -> list[str]:
    """Split a piece of a long line of code wherever it may wrap, besides at its spaces.

    >>> unbroken("notes.append(max(a,b)==2.5)", line="notes.append(max(a,b)==2.5)")
    ['notes', '.append(', 'max(', 'a,', 'b)==', '2.5)']
    """
    return _BETWEEN_NAMES.split(code) if len(line) > SHORT else [code]


def undrawn(question: Question) -> list[str]:
    """Return a question's formulas that can't be drawn, and so show as they were typed."""
    return [
        latex for latex in dict.fromkeys(markup.formulas(question)) if not formulas.drawn(latex)
    ]


def _spans(pieces: tuple[Piece, ...]) -> Iterator[Span]:
    work = 0
    for piece in pieces:
        match piece:
            case Words(text):
                yield Span("words", text)
            case Code(text):
                yield Span("code", text)
            case Block(text, language):
                yield Span("block", text, lines=_lines(text.expandtabs(4), language))
            case Image(description, digest):
                yield Span("picture", description, digest=digest)
            case Formula(latex):
                work += formulas.work(latex)
                parsed = formulas.parsed(latex) if work <= formulas.MOST_WORK else None
                if parsed and (drawing := formulas.drawn(latex)):
                    yield Span("formula", speech.spoken(parsed.mathml), drawing=drawing)
                else:
                    yield Span("undrawn", latex)


def _with_stops(spans: list[Span]) -> tuple[Span, ...]:
    for at, (span, after) in enumerate(pairwise(spans)):
        if span.kind == "formula" and after.kind == "words":
            rest = after.text.lstrip(".,;:?!)")
            spans[at] = span._replace(stop=after.text.removesuffix(rest))
            spans[at + 1] = after._replace(text=rest)
    return tuple(spans)


def _lines(code: str, language: str) -> tuple[Source, ...]:
    rows: list[list[tuple[str, str]]] = [[]]
    for style, text in coloured(code, language) if language in LANGUAGES else [("", code)]:
        first, *others = text.split("\n")
        rows[-1].append((style, first))
        rows += [[(style, other)] for other in others]
    count = code.count("\n") + 1  # Pygments adds a last line
    return tuple(tuple(piece for piece in row if piece[1]) for row in rows[:count])
