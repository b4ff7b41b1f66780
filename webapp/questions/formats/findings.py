"""What reading a file finds: rows at first, then questions, problems and notes."""

from dataclasses import dataclass

from core.game import Refused
from core.questions.question import Question
from webapp.questions.pictures import Picture
from webapp.web.language import _, decimal

MOST_BYTES = 5 * 1024 * 1024
MOST_QUESTIONS = 5000
MOST_ROWS = 20 * MOST_QUESTIONS  # Aiken takes a row for each answer
MOST_COLUMNS = 256


@dataclass(frozen=True)
class Row:
    """A row that isn't blank, numbered as a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]
    fault: str = ""  # why its cells can't be trusted

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def text(self) -> str:
        return excerpt(" | ".join(self.filled))

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Problem:
    """A row that wasn't understood. `why` is already translated."""

    row: int
    why: str
    text: str
    draft: Question | None = None  # as much as was understood, unchecked, to be mended


@dataclass(frozen=True)
class Reading:
    questions: tuple[Question, ...] = ()
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()  # what was skipped on purpose, or had to be assumed
    pictures: tuple[Picture, ...] = ()  # that the questions name
    terms: bool = False  # whether it is a list of terms, each with its meaning


def gathered(found: list[Question | Problem | str]) -> Reading:
    return Reading(
        tuple(each for each in found if isinstance(each, Question)),
        tuple(each for each in found if isinstance(each, Problem)),
        tuple(each for each in found if isinstance(each, str)),
    )


def excerpt(text: str) -> str:
    """One line that is safe to print in a terminal."""
    line = "".join(filter(str.isprintable, " ".join(text[:1000].split())))
    return line if len(line) <= 200 else line[:199] + "…"


def title_note(row: int, text: str) -> str:
    return _("Row %(row)s was skipped as a title: %(text)s", row=row, text=text)


def too_many() -> Refused:
    return Refused(
        "A pack holds at most %(most)s questions. Split the file.", most=decimal(MOST_QUESTIONS, 0)
    )


def damaged() -> Refused:
    return Refused("This file is damaged. Open it in your spreadsheet and save it again.")


def not_questions() -> Refused:
    return Refused("This kind of file can't be read. Use xlsx, ods, CSV, TSV or Aiken text.")


def locked() -> Refused:
    return Refused("This file has a password. Save a copy without it.")
