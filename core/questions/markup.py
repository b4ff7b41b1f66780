"""Reads the code, formulas and pictures in the text of a question, an answer or an explanation."""

import re
from collections.abc import Iterable

from core.questions.question import Question

_PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(picture:([0-9a-f]{32})\)")


def texts(question: Question) -> tuple[str, ...]:
    return question.text, *question.right, *question.wrong, question.explanation


def digests(questions: Iterable[Question]) -> list[str]:
    """Of the pictures that they name, each once."""
    whole = "\n".join(text for question in questions for text in texts(question))
    return list(dict.fromkeys(digest for _description, digest in _PICTURE.findall(whole)))
