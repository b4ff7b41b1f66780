"""Reads a question with a list of choices: Aiken's `ANSWER: B`, or a star, says which is right."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from core.questions.choices import places_in
from core.questions.question import Question
from webapp.questions.formats import checking, keys
from webapp.questions.formats.banks.bank import Bank, numbered
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    FileReading,
    Row,
    excerpt,
    title_note,
    too_many,
)
from webapp.web.language import _

Line = tuple[int, str]

_CHOICE = re.compile(
    r"\s*+(?P<star>\*\s*+)?\(?(?P<letter>[a-z])(?:\.?\)|\.(?:-(?=\s))?)\s*+(?P<text>.*)",
    re.IGNORECASE,
)
_ABBREVIATION = re.compile(r"\s*[a-z]\.[a-z]\.", re.IGNORECASE)  # "a.C. means…", or choice A
_KEY = re.compile(
    r"\s*+(?:(?:correct |right )?answer|resposta|respuesta|soluci[oó]n?|correcta?)"
    r"(?: correcta?)?\s*+:(.*)",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\s*+(?:explanation|feedback|explicaci[oó]n?)\s*+:(.*)", re.IGNORECASE)
_NUMBER = re.compile(
    r"\s*+(?:(?:question |pregunta |[qp])[0-9]{1,4}[.:)]|[0-9]{1,4}(?:\.-|[.)]))(?![0-9.])\s*",
    re.IGNORECASE,
)
_TICKS = [*"✓✔✅", "(correct)", "(correcta)", "(correcte)", "(correcto)"]
_BULLET = r"[ \t]*+(?:(?:[-*] )?\[[ xX]\]|[=~]|[-+*•](?= ))"
_BULLETS = re.compile(rf"(?<=[?:._…]\n)\n?(?:{_BULLET}.++\n){{2,26}}")


@dataclass
class AikenEntry:
    row: int
    lines: list[str] = field(default_factory=list)  # all of them, as they were written
    text: list[str] = field(default_factory=list)
    choices: list[re.Match[str]] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""


def fits(rows: list[Row]) -> bool:
    """Judged on rows, so that Aiken quoted inside a cell doesn't count."""
    starts = [row.filled[0] for row in rows if row.filled]
    choices = [found for found in map(_CHOICE.fullmatch, starts) if found]
    letters = {found["letter"].upper() for found in choices}
    keyed = any(map(_KEY.fullmatch, starts))
    ends = any(row.filled[-1].endswith("*") for row in rows if row.filled)
    starred = any(found["star"] for found in choices) or (ends and any(map(_NUMBER.match, starts)))
    one_column = 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)
    return "A" in letters and (keyed or ((starred or one_column) and "B" in letters))


def lettered(text: str) -> str | None:
    r"""Give letters to choices that have signs instead, or return None if it is no such list.

    >>> lettered("Red?\n~ Venus\n= Mars")
    'Red?\na) Venus\n*b) Mars\n'
    """

    def with_letters(run: re.Match[str]) -> str:
        letters = iter(ascii_lowercase)

        def label(sign: re.Match[str]) -> str:
            return "*" * bool(re.search(r"[=+xX]|\*$", sign[0])) + f"{next(letters)})"

        return re.sub(f"(?m)^{_BULLET}", label, run[0])

    lines = [line.rstrip() for _number, line in numbered(text)]
    runs = _BULLETS.findall(text := "\n".join([*lines, ""]))
    mostly = 2 * sum(run.count("\n") for run in runs) >= sum(map(bool, lines))
    # Terms may have bullets too, but all of one kind and under no question.
    asks = "?\n" in text or any(len(set(re.findall(f"(?m)^{_BULLET}", run))) > 1 for run in runs)
    return _BULLETS.sub(with_letters, text) if mostly and asks else None


def read(lines: Iterable[Line]) -> FileReading:
    entries = list(_entries(lines))
    titles = []
    while entries and _is_title(entries[0]):
        title = entries.pop(0)
        titles.append(title_note(title.row, excerpt(" | ".join(title.lines))))
    # From the whole file: "1492. What happened?" and "a) *args" are only text among the others.
    counted = 2 * sum(bool(_NUMBER.match(each.lines[0])) for each in entries) > len(entries)
    marked = any(e.key is not None or any(c["star"] for c in e.choices) for e in entries)
    # Nor is the star of "ls *" a mark, unless question after question has just one.
    starred = sum(len(_stars(each)) == 1 for each in entries)
    bank = Bank()
    for entry in entries:
        bank.start(entry.row, " | ".join(entry.lines))
        a_star = starred > 1 and 2 * starred > len(entries) and len(_stars(entry)) == 1
        bank.add(_question(bank, entry, counted, [] if marked else _TICKS + ["*"] * a_star))
    reading = bank.reading()
    return replace(reading, notes=(*titles, *reading.notes))


def _stars(entry: AikenEntry) -> list[int]:
    return [n for n, each in enumerate(entry.choices) if re.search(r"^\*|\*$", each["text"])]


def _is_title(entry: AikenEntry) -> bool:
    return not entry.choices and entry.key is None and not entry.lines[-1].endswith("?")


def _entries(lines: Iterable[Line]) -> Iterator[AikenEntry]:
    """Blank lines are optional, so a fault costs only its own question."""
    entry, last, count = AikenEntry(0), 0, 0
    for number, raw in lines:
        if not checking.clean(raw):
            continue
        line = raw.rstrip().replace("\ufeff", "")
        if entry.lines and _starts_another(entry, line, after_blank=number > last + 1):
            yield entry
            entry, count = AikenEntry(0), count + 1
            if count > MOST_QUESTIONS + 100:
                raise too_many()
        _take(entry, line, after_blank=number > last + 1)
        entry.row, last = entry.row or number, number
    if entry.lines:
        yield entry


def _starts_another(entry: AikenEntry, line: str, after_blank: bool) -> bool:
    if entry.choices and _REMARK.fullmatch(line):
        return False
    if entry.key is not None:
        return True
    if _KEY.fullmatch(line) or _CHOICE.fullmatch(line):
        return False
    if entry.choices and not _only_an_abbreviation(entry):
        return True
    # A numbered question goes on until its choices, since its code may have blank lines.
    return after_blank and (bool(_NUMBER.match(line)) or not _NUMBER.match(entry.lines[0]))


def _only_an_abbreviation(entry: AikenEntry) -> bool:
    return len(entry.choices) == 1 and bool(_ABBREVIATION.match(entry.choices[0].string))


def _take(entry: AikenEntry, line: str, after_blank: bool) -> None:
    # The first line is the question even if it starts "A. Gaudí built…".
    choice = _CHOICE.fullmatch(line) if entry.lines else None
    entry.lines.append(line)
    if key := _KEY.fullmatch(line):
        entry.key = checking.clean(key[1])
    elif entry.choices and (remark := _REMARK.fullmatch(line)):
        entry.explanation = remark[1]
    else:
        if _only_an_abbreviation(entry) and not (choice and choice["letter"] in "bB"):
            entry.text.append(entry.choices.pop().string)
        if choice:
            entry.choices.append(choice)
        else:
            entry.text += ["", line] if after_blank and entry.text else [line]


def _question(bank: Bank, entry: AikenEntry, counted: bool, marks: list[str]) -> Question:
    text = "\n".join(entry.text)
    if counted and (number := _NUMBER.match(text)):
        text = text[number.end() :]
    choices = [checking.clean(keys.unmarked(each["text"], marks)) for each in entry.choices]
    places = {n for n, each in enumerate(entry.choices) if keys.mark_of(each["text"]) in marks}
    if places:
        bank.note(_("The choices that have a mark, such as *, were taken as right."))
    places |= {n for n, each in enumerate(entry.choices) if each["star"]}
    if entry.key is not None:
        keyed = _keyed(bank, entry.key, choices)
        if places and places != keyed:
            bank.doubt(_("The star and the answer's line name different choices."))
        places = keyed
    elif not places:
        bank.doubt(
            _("No choice is marked: add a line such as “ANSWER: B”, or a * before its letter.")
        )
    letters = "".join(each["letter"].lower() for each in entry.choices)
    if len(choices) < 2 or not ascii_lowercase.startswith(letters):
        bank.doubt(
            _("A question needs its text, then two or more choices lettered A, B, C… in order.")
        )
    right = tuple(each for n, each in enumerate(choices) if n in places)
    wrong = tuple(each for n, each in enumerate(choices) if n not in places)
    if not any(wrong):
        bank.doubt(_("None of its choices is wrong."))
    elif len(right) > 1 and entry.key is None:
        bank.note(_("Several choices are right. Pupils pick one, and any of them counts."))
    return Question(
        text, right, wrong, explanation=entry.explanation, places=places_in(choices, right)
    )


def _keyed(bank: Bank, key: str, choices: list[str]) -> set[int]:
    """The places that `B`, `A, C`, `B) Paris`, `Paris` or `2` names. They must all agree."""
    places = keys.Keyed(key, choices).by_place()
    spelt = {n for n, choice in enumerate(choices) if keys.alike(choice, key)}
    if places and (key.strip("().").isalpha() or spelt in (places, set())):
        return places
    if spelt and not places:
        return spelt
    bank.doubt(_("The answer “%(key)s” doesn't name one choice clearly.", key=excerpt(key)))
    return set()
