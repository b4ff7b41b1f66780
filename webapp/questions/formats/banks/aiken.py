"""Reads Moodle's Aiken format: a question, lettered choices, then `ANSWER: B`."""

import re
from collections.abc import Iterable, Iterator

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats import checking, layouts
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    Problem,
    Reading,
    Row,
    excerpt,
    gathered,
    title_note,
    too_many,
)
from webapp.web.language import explain

Line = tuple[int, str]

_CHOICE = re.compile(r"\s*([a-z])(?:\)|\.(?![a-z]\.))\s*(.*)", re.IGNORECASE)
_KEY = re.compile(r"\s*(?:answer|resposta|respuesta)(?: correcta?)?\s*:\s*(.*)", re.IGNORECASE)


def fits(rows: list[Row]) -> bool:
    """Judged on rows, so that Aiken quoted inside a cell doesn't count."""
    starts = [row.filled[0] for row in rows if row.filled]
    choices = [found[1].upper() for found in map(_CHOICE.fullmatch, starts) if found]
    keyed = any(map(_KEY.fullmatch, starts))
    one_column = 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)
    return "A" in choices and (keyed or (one_column and "B" in choices))


def read(lines: Iterable[Line]) -> Reading:
    found: list[Question | Problem | str] = []
    for count, block in enumerate(_blocks(lines)):
        number, text = block[0][0], excerpt(" | ".join(line for _number, line in block))
        prose = not any(_CHOICE.fullmatch(line) or _KEY.fullmatch(line) for _number, line in block)
        if prose and not text.endswith("?") and (not found or isinstance(found[-1], str)):
            found.append(title_note(number, text))
        else:
            try:
                found.append(_question([line for _number, line in block]))
            except Refused as refusal:
                found.append(Problem(number, explain(refusal), text))
        if count > MOST_QUESTIONS + 100:
            raise too_many()
    return gathered(found)


def _blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Each question's lines. Blank lines are optional, so a fault costs only its own question."""
    block: list[Line] = []
    choosing = False
    for number, raw in lines:
        if not checking.clean(raw):
            continue
        line = raw.rstrip().replace("\ufeff", "")
        is_key, is_choice = _KEY.fullmatch(line), _CHOICE.fullmatch(line)
        if block and not is_key and not is_choice and (choosing or number > block[-1][0] + 1):
            yield block
            block, choosing = [], False
        choosing = choosing or bool(block and is_choice)
        block.append((number, line))
        if is_key:
            yield block
            block, choosing = [], False
    if block:
        yield block


def _question(lines: list[str]) -> Question:
    key = _KEY.fullmatch(lines[-1])
    if not key:
        raise Refused("The line with the right letter, such as “ANSWER: B”, is missing.")
    # The first line is the question even if it starts "A. Gaudí built…".
    choices = [found for found in map(_CHOICE.fullmatch, lines[1:-1]) if found]
    letters = [ord(found[1][0].upper()[0]) - ord("A") for found in choices]
    if len(choices) < 2 or letters != list(range(len(choices))):
        raise Refused(
            "A question needs its text, then two or more choices lettered A, B, C… in order."
        )
    text = "\n".join(lines[: -1 - len(choices)])
    return layouts.keyed(text, [found[2] for found in choices], key[1])
