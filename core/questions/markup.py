r"""Reads the code, formulas and pictures in the text of a question, an answer or an explanation.

A text is plain but for ```blocks``` and `bits` of code, \(formulas\), and pictures, which are
written ![description](picture:digest). Markup that is left open is only text.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.questions import snippets
from core.questions.question import Question


@dataclass(frozen=True)
class Words:
    text: str


@dataclass(frozen=True)
class Code:
    """Within a line."""

    text: str


@dataclass(frozen=True)
class Block:
    """Code on lines of its own."""

    text: str
    language: str = ""


@dataclass(frozen=True)
class Formula:
    text: str  # LaTeX


@dataclass(frozen=True)
class Image:
    text: str  # its description
    digest: str


Piece = Words | Code | Block | Formula | Image

_PICTURE = re.compile(r"!\[(?P<description>[^\[\]\n]*)\]\(picture:(?P<digest>[0-9a-f]{32})\)")
_FENCED = re.compile(r"```(?:[ \t]*([\w+#.-]*)[ \t]*\n)?(.+?)```", re.DOTALL)
_INLINE = re.compile(
    # A backtick within a word is an apostrophe from the wrong key, as in l`aigua.
    rf"(?<![\w`])`(?P<code>[^`\n]+)`(?!`)|\\\((?P<formula>(?s:.+?))\\\)|{_PICTURE.pattern}"
)


def parse(text: str) -> tuple[Piece, ...]:
    r"""
    >>> parse(r"Is `x` \(\pi\)?")
    (Words(text='Is '), Code(text='x'), Words(text=' '), Formula(text='\\pi'), Words(text='?'))
    >>> parse("And this?\nprint(1)")
    (Words(text='And this?'), Block(text='print(1)', language='python'))
    """
    pieces: list[Piece] = []
    at = 0
    for fenced in _FENCED.finditer(text):
        code = fenced[2].strip("\n").rstrip()
        language = fenced[1] or snippets.language_of(code.split("\n"))
        pieces += *_unfenced(text[at : fenced.start()]), Block(code, language.lower())
        at = fenced.end()
    return (*pieces, *_unfenced(text[at:]))


def parse_answer(text: str, code: bool = False) -> tuple[Piece, ...]:
    """Split an answer into its pieces.

    A single line is never guessed to be code, or one choice might stand out from the rest.

    >>> parse_answer("len(x)"), parse_answer("len(x)", code=True)
    ((Words(text='len(x)'),), (Code(text='len(x)'),))
    """
    if _FENCED.search(text):
        return parse(text)
    if code and not (has_a_picture(text) or re.fullmatch("`[^`\n]+`", text)):
        lines = text.split("\n")
        return (Block(text, snippets.language_of(lines)) if lines[1:] else Code(text),)
    return parse(text) if "\n" in text else tuple(_inline(text))


def plain(text: str) -> str:
    r"""Return the text without its markup, for a spreadsheet, a log or a label.

    >>> plain(r"Is `x` \(2^3\)? ![A cube](picture:" + "0" * 32 + ")")
    'Is x 2^3?\n[A cube]'
    """
    lines = [""]
    for piece in parse(text):
        if isinstance(piece, Block):
            lines += piece.text, ""
        elif isinstance(piece, Image):
            lines += f"[{piece.text}]", ""
        else:
            lines[-1] += piece.text
    return "\n".join(filter(None, lines))


def as_typed(answer: str, code: bool = False) -> str:
    r"""Return an answer as a pupil would type it: on one line, and without its markup.

    >>> as_typed(r"`x` = \(2^3\)")
    'x = 2^3'
    """
    pieces = parse_answer(answer, code)
    text = "".join(f"\n{p.text}\n" if isinstance(p, Block) else p.text for p in pieces)
    return " ".join(line.strip() for line in text.split("\n") if line.strip()) or answer


def texts(question: Question) -> tuple[str, ...]:
    return question.text, *question.right, *question.wrong, question.explanation


def has_a_picture(text: str) -> bool:
    return bool(_PICTURE.search(text))


def formulas(question: Question) -> list[str]:
    if all("\\(" not in text for text in texts(question)):
        return []  # at once, for the thousands of a file
    pieces = [*parse(question.text), *parse(question.explanation)]
    for answer in question.right + question.wrong:
        pieces += parse_answer(answer, question.is_code)
    return [piece.text for piece in pieces if isinstance(piece, Formula)]


def digests(questions: Iterable[Question]) -> list[str]:
    """Return the digests of the pictures that the questions name, each once."""
    whole = "\n".join(text for question in questions for text in texts(question))
    return list(dict.fromkeys(digest for _description, digest in _PICTURE.findall(whole)))


def _unfenced(text: str) -> Iterator[Piece]:
    lines, at = text.split("\n"), 0
    for run in snippets.find(_without_formulas(text).split("\n")):
        code = lines[run.start : run.stop]
        yield from _prose(lines[at : run.start])
        yield Block(textwrap.dedent("\n".join(code)), snippets.language_of(code))
        at = run.stop
    yield from _prose(lines[at:])


def _without_formulas(text: str) -> str:
    """Mark each line of a long formula as a formula's, so that none is taken for code."""
    return _INLINE.sub(lambda found: found[0].replace("\n", "\n\\("), text)


def _prose(lines: list[str]) -> Iterator[Piece]:
    text = "\n".join(lines).strip("\n")
    return _inline(text if text.strip() else "")


def _inline(text: str) -> Iterator[Piece]:
    at = 0
    for found in _INLINE.finditer(text):
        before, at = text[at : found.start()], found.end()
        if found["digest"]:  # it has a line to itself, so it needs no breaks around it
            before, at = before.rstrip(), len(text) - len(text[at:].lstrip())
        if before:
            yield Words(before)
        if found["digest"]:
            yield Image(found["description"], found["digest"])
        else:
            yield Code(found["code"]) if found["code"] else Formula(found["formula"].strip())
    if rest := text[at:]:
        yield Words(rest)
