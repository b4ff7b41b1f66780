"""The `questions` command: prints a file as it is understood."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats.findings import MOST_WITH_PICTURES
from webapp.questions.formats.reading import read
from webapp.web.language import _


def report(path: Path, as_json: bool) -> bool:
    """Whether every row was understood."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_WITH_PICTURES + 1)
    except OSError as error:
        raise Refused(
            "%(file)s can't be opened (%(why)s).", file=path, why=error.strerror
        ) from None
    reading = read(content, path.name)
    if as_json:
        print(json.dumps(list(map(_as_json, reading.questions)), ensure_ascii=False, indent=2))
    else:
        for number, question in enumerate(reading.questions, 1):
            print(f"{number}. {question.text}", *_details(question), sep="\n   ")
    for note in reading.notes:
        print(note, file=sys.stderr)
    if reading.doubt:
        print(_("Check the right answers."), file=sys.stderr)
    for problem in reading.problems:
        line = _("Row %(row)s wasn't understood. %(why)s", row=problem.row, why=problem.why)
        print(f"{line}\n   {problem.text}", file=sys.stderr)
    return not reading.problems


def _as_json(question: Question) -> dict[str, object]:
    optional = {name: getattr(question, name) for name in ("explanation", "code", "tolerance")}
    always = {"question": question.text, "right": question.right, "wrong": question.wrong}
    return always | {name: value for name, value in optional.items() if value}


def _details(question: Question) -> Iterator[str]:
    yield from (f"✓ {answer}" for answer in question.right)
    yield from (f"✗ {answer}" for answer in question.wrong)
    if question.tolerance:
        yield f"± {question.tolerance:g}"
    if question.code:
        yield _("The answer is marked as code.")
    if question.explanation:
        yield _("Explanation: %(text)s", text=question.explanation)
