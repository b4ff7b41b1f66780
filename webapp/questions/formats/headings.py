"""Recognises a header row, in Catalan, Spanish or English, and what each column holds."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from webapp.questions.formats.findings import Row


class Role(Enum):
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()
    CHOICE = auto()  # "Answer 2": another column says whether it is right
    EXPLANATION = auto()
    TOLERANCE = auto()
    CODE = auto()
    PLACES = auto()
    TYPE = auto()
    PICTURE = auto()
    EXTRA = auto()  # a time limit, a topic: nothing that a pack keeps
    UNKNOWN = auto()
    BLANK = auto()


_ANSWER = (
    r"(answers?|respost(a|es)|respuestas?|options?|opcio(ns|n|nes)?|choices?|alternativas?"
    r"|ans|resp|opt|opc)"
)
_RIGHT = r"(right|correct([ae]s?)?|bona|buena|accepted|acceptada|aceptada)"
_WRONG = (
    r"(wrong|incorrect([ae]s?)?|false|fals[ae]s?|erroni(a|es)|erroneas?|dolent(a|es)|malas?"
    r"|equivocad[ae]s?|distractor(s|es)?|other|altres?|otras?)"
)
_PLACE = r"( ?\d\d?| [a-j])"
_TERM = r"terms?|termes?|terminos?|words?|paraula|palabra|concept[eo]?|front|anvers|anverso"
_MEANING = (
    r"definitions?|definicio(ns|n|nes)?|meaning|significa(t|do)|translation|traduccion?|back"
    r"|revers|reverso"
)
_LANGUAGE = (
    r"english|angles|ingles|catala|catalan|spanish|castella|castellano|espanol|espanyol|french"
    r"|frances|francais|german|alemany|aleman|deutsch|italian|italia|italiano|latin|llati"
)
# Whole headings only: "Question tags: you're late, …?" is a question.
_PATTERNS = {
    Role.QUESTION: r"questions?( text)?|pregunt(a|es|as)|enuncia(t|do)|questio|cuestion|prompt",
    Role.WRONG: rf"({_ANSWER} )?{_WRONG}( {_ANSWER})?{_PLACE}?",
    Role.CHOICE: rf"{_ANSWER}{_PLACE}|(option|opcion?|answer|choice)[a-j]|[a-j]",
    Role.RIGHT: rf"(({_ANSWER} )?{_RIGHT}( {_ANSWER})?|{_ANSWER}|solu(tion|cion?)){_PLACE}?",
    Role.EXPLANATION: rf"({_ANSWER} )?(expl[ai]|feedback|retroac|retroalim|justifica).*",
    Role.TOLERANCE: r"toleranc(e|ia)|marge d error|margen de error",
    Role.CODE: r"answer is code|la resposta es codi|la respuesta es codigo",
    Role.PLACES: r"fixed place|posicio fixa|posicion fija",
    Role.TYPE: r"(question )?type|(tipus|tipo)( de pregunta)?",
    Role.PICTURE: r"(image|imatge|imagen|picture)( link| url)?",
    Role.EXTRA: r"(time|temps|tiempo|limite?|topic|tema|categor|level|nivel|not[ae]|comm?ent"
    r"|poi?nts|punt|diff?icult|num).*|id|no?|valor|score|tags?",
}


def role(heading: str) -> Role:
    """
    >>> role("Answer 1 - max 75 characters").name, role("RESPOSTA_ERRÒNIA_2").name
    ('CHOICE', 'WRONG')
    """
    if not heading.strip():
        return Role.BLANK
    words = _words(heading)
    return next((r for r, p in _PATTERNS.items() if re.fullmatch(p, words)), Role.UNKNOWN)


def place(heading: str) -> int:
    """Which choice a column holds.

    >>> place("Answer 3 - max 75 characters"), place("Opció B")
    (3, 2)
    """
    name = re.findall(r"\d+|\w$", _words(heading))[-1]
    return int(name) if name.isdecimal() else ord(name) - ord("a") + 1


def hints_at_right(heading: str) -> bool:
    return bool(re.search(r"\b(correct|right|solu|key|clau|clave)", _words(heading)))


def is_vague(heading: str) -> bool:
    """Whether it names an answer, and doesn't say that it is right."""
    return bool(re.fullmatch(_ANSWER, _words(heading)))


def lists_choices(heading: str) -> bool:
    return bool(re.fullmatch(r"options|choices|opcions|opciones|alternativas", _words(heading)))


def is_time_limit(heading: str) -> bool:
    return bool(re.search(r"\b(time|temps|tiempo)\b", _words(heading)))


def term_columns(row: Row) -> tuple[int, int] | None:
    """If it heads a list of terms: their column, and that of their meanings."""
    words = [_words(cell) for cell in row.cells]
    terms, meanings = (
        [n for n, word in enumerate(words) if re.fullmatch(side, word)]
        for side in (_TERM, _MEANING)
    )
    return (terms[0], meanings[0]) if terms and meanings else None


def may_be_header(row: Row) -> bool:
    """Whether a row that `find` passes over has enough of a header's words."""
    if all(re.fullmatch(f"{_LANGUAGE}|{_TERM}|{_MEANING}", _words(cell)) for cell in row.filled):
        return True
    roles = [role(cell) for cell in row.filled if len(cell) > 1]
    answers = sum(map(roles.count, (Role.RIGHT, Role.WRONG, Role.CHOICE)))
    asks = any(cell.endswith("?") for cell in row.filled)
    return len(row.filled) > 2 and not asks and (Role.QUESTION in roles or answers > 2)


def find(rows: Sequence[Row]) -> Row | None:
    """The header, which may have titles above it."""
    return next(filter(_is_header, rows[:30]), None)


def _is_header(row: Row) -> bool:
    if not 1 < len(row.filled) <= 40:
        return False
    roles = [role(cell) for cell in row.filled]
    answered = Role.RIGHT in roles or roles.count(Role.CHOICE) > 1
    return Role.QUESTION in roles and answered


def _words(heading: str) -> str:
    plain = unicodedata.normalize("NFKD", heading[:200].casefold().strip())
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    plain = re.sub(r"\(.*?\)", "", plain)
    plain = re.split(r"\s[-–—]\s|\n|\b(?:max|choose at least)\b", plain)[0]
    return " ".join(re.findall(r"[^\W_]+|\?", plain))
