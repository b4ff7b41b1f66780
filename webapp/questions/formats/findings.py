"""What reading a file finds: rows at first, then questions, problems and notes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from core.game import Refused
from core.questions.question import Question
from webapp.questions.pictures import Picture
from webapp.web.language import _, decimal

MOST_BYTES = 5 * 1024 * 1024
MOST_WITH_PICTURES = 10 * MOST_BYTES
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

    @property
    def width(self) -> int:
        """Up to its last cell that isn't blank."""
        return max((n for n, cell in enumerate(self.cells, 1) if cell.strip()), default=0)

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Meaning(StrEnum):
    """What a column holds."""

    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()
    CHOICE = auto()  # one of the three keys says whether it is right
    KEY_PLACE = auto()  # B, or 2
    KEY_FROM_ZERO = auto()
    KEY_TEXT = auto()
    EXPLANATION = auto()
    TOLERANCE = auto()
    CODE = auto()
    PLACES = auto()  # of the right answers among the wrong ones, where “A and B” is a choice
    TYPE = auto()
    PICTURE = auto()
    UNUSED = auto()


@dataclass(frozen=True)
class Layout:
    headed: bool  # whether the table's first row is a header
    meanings: tuple[Meaning, ...]
    marks: tuple[str, ...] = ()  # that choices carry, where there is no key. The first means right
    skipped: tuple[int, ...] = ()  # the numbers of rows that aren't questions

    def columns(self, *wanted: Meaning) -> list[int]:
        return [n for n, meaning in enumerate(self.meanings) if meaning in wanted]


@dataclass(frozen=True)
class FileTable:
    """Rows, kept so that the teacher can have them read in another layout."""

    rows: tuple[Row, ...]  # at least one
    layout: Layout
    titles: tuple[Row, ...] = ()  # the rows above it
    notes: tuple[str, ...] = ()  # about the file, so true in any layout
    exported: bool = False

    @property
    def body(self) -> tuple[Row, ...]:
        return self.rows[self.layout.headed :]

    def heading(self, column: int) -> str:
        return excerpt(self.rows[0].at(column)) if self.layout.headed else ""


@dataclass(frozen=True)
class Problem:
    """A row that wasn't understood. `why` is already translated."""

    row: int
    why: str
    text: str
    draft: Question | None = None  # as much as was understood, unchecked, to be mended
    after: int = field(default=MOST_QUESTIONS, compare=False)  # how many questions come before it


@dataclass(frozen=True)
class FileReading:
    questions: tuple[Question, ...] = ()
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()  # what was skipped on purpose, or had to be assumed
    pictures: tuple[Picture, ...] = ()  # that the questions name
    terms: bool = False  # whether it is a list of terms, each with its meaning
    doubt: bool = field(default=False, compare=False)  # whether the right answers are a guess
    table: FileTable | None = field(default=None, compare=False, repr=False)


def gathered(found: list[Question | Problem | str]) -> FileReading:
    questions: list[Question] = []
    problems = []
    for each in found:
        if isinstance(each, Question):
            questions.append(each)
        elif isinstance(each, Problem):
            problems.append(replace(each, after=len(questions)))
    notes = (each for each in found if isinstance(each, str))
    return FileReading(tuple(questions), tuple(problems), tuple(notes))


def excerpt(text: str) -> str:
    """One line that is safe to print in a terminal."""
    line = "".join(filter(str.isprintable, " ".join(text[:1000].split())))
    return line if len(line) <= 200 else line[:199] + "…"


def listed(rows: Iterable[int]) -> str:
    return excerpt(", ".join(map(str, rows)))


def title_note(row: int, text: str) -> str:
    return _("Row %(row)s was skipped as a title: %(text)s", row=row, text=text)


def too_many() -> Refused:
    return Refused(
        "A pack holds at most %(most)s questions. Split the file.", most=decimal(MOST_QUESTIONS, 0)
    )


def damaged() -> Refused:
    return Refused("This file is damaged. Open it in your spreadsheet and save it again.")


def not_questions() -> Refused:
    return Refused(
        "This kind of file can't be read. Use xlsx, ods, GIFT, Moodle XML, or CSV in UTF-8."
    )


def locked() -> Refused:
    return Refused("This file has a password. Save a copy without it.")
