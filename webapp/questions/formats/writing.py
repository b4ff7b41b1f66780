"""Writes packs as CSV that is read again unchanged."""

import re
from collections.abc import Iterable

from core.questions.question import Question
from webapp.web import language, spreadsheet
from webapp.web.language import _

# Not in the catalogues: files already exported are recognised by these very words.
_HEADINGS = {
    "ca": ("pregunta", "resposta correcta", "resposta incorrecta"),
    "es": ("pregunta", "respuesta correcta", "respuesta incorrecta"),
    "en": ("question", "right answer", "wrong answer"),
}
_EXPORT = re.compile(
    "|".join('"{}"([,;]"{}")+([,;]"{}"){{3,}}\r?\n'.format(*words) for words in _HEADINGS.values())
)
_GUARD = re.compile(r"""(^|[,;\t\r\n])'(?=['"\s]*[=+\-@＝＋－＠])""")


def to_csv(questions: Iterable[Question]) -> bytes:
    pack = list(questions)
    rights = max([1, *(len(each.right) for each in pack)])
    wrongs = max([3, *(len(each.wrong) for each in pack)])
    text, right, wrong = _HEADINGS[language.current.get()]
    header = [text, *[right] * rights, *[wrong] * wrongs]
    rows = [[q.text, *_padded(q.right, rights), *_padded(q.wrong, wrongs)] for q in pack]
    return spreadsheet.to_csv([header, *rows])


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


def unguarded(cell: str, exported: bool) -> str:
    """Takes back the apostrophes that `spreadsheet.as_text` puts before formulas.

    In anyone else's file, one that may be half of a pair belongs to the text.

    >>> unguarded("'-5", False), unguarded("'-'", False), unguarded("''-'", True)
    ('-5', "'-'", "'-'")
    """
    if not exported and not (cell.startswith("'") and cell.count("'") == 1):
        return cell
    return _GUARD.sub(r"\1", cell)


def _padded(answers: tuple[str, ...], count: int) -> tuple[str, ...]:
    return answers + ("",) * (count - len(answers))
