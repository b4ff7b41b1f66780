"""The `questions` command: prints a file as it is understood."""

import json
import sys
from pathlib import Path

from core.game import Refused
from webapp.questions.formats.findings import MOST_BYTES
from webapp.questions.formats.reading import read
from webapp.web.language import _


def report(path: Path, as_json: bool) -> bool:
    """Whether every row was understood."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refused(
            "%(file)s can't be opened (%(why)s).", file=path, why=error.strerror
        ) from None
    reading = read(content, path.name)
    if as_json:
        pack = [{"question": q.text, "right": q.right, "wrong": q.wrong} for q in reading.questions]
        print(json.dumps(pack, ensure_ascii=False, indent=2))
    else:
        for number, question in enumerate(reading.questions, 1):
            print(f"{number}. {question.text}")
            for mark, answers in ("✓", question.right), ("✗", question.wrong):
                for answer in answers:
                    print(f"   {mark} {answer}")
    for note in reading.notes:
        print(note, file=sys.stderr)
    for problem in reading.problems:
        line = _("Row %(row)s wasn't understood. %(why)s", row=problem.row, why=problem.why)
        print(f"{line}\n   {problem.text}", file=sys.stderr)
    return not reading.problems
