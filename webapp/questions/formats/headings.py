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
    TIME = auto()
    EXTRA = auto()  # a topic, a score: nothing that a pack keeps
    UNKNOWN = auto()
    BLANK = auto()


ANSWERS = (Role.RIGHT, Role.WRONG, Role.CHOICE)

_ANSWER = (
    r"(answers?|respost(a|es)|respuestas?|options?|opcio(ns|n|nes)?|choices?|alternativas?"
    r"|ans|resp|opt|opc)"
)
_RIGHT = r"(right|correct([ae]s?)?|bona|buena|accepted|acceptada|aceptada)"
_WRONG = (
    r"(wrong|incorrect([ae]s?)?|false|fals[ae]s?|erroni(a|es)|erroneas?|dolent(a|es)|malas?"
    r"|equivocad[ae]s?|distractor(s|es)?)"
)
_PLACE = r"( \d\d?| [a-j])"
_SIDE = (
    r"terms?|termes?|terminos?|words?|paraula|palabra|concept[eo]?|front|anvers|anverso|back"
    r"|definitions?|definicio(ns|n|nes)?|meaning|significa(t|do)|translation|traduccion?|reverso?"
)
_LANGUAGE = (
    r"english|angles|ingles|catala|catalan|spanish|castella|castellano|espanol|espanyol|french"
    r"|frances|francais|german|alemany|aleman|deutsch|italian|italia|italiano|latin|llati"
)
# Whole headings only: "Question tags: you're late, …?" is a question. Any space may be left out.
_PATTERNS = {
    Role.QUESTION: r"questions?( text)?|pregunt(a|es|as)|enuncia(t|do)|questio|cuestion|prompt",
    Role.WRONG: rf"({_ANSWER} )?{_WRONG}( {_ANSWER})?{_PLACE}?",
    Role.RIGHT: rf"{_ANSWER}|(({_ANSWER} )?{_RIGHT}( {_ANSWER})?|solu(tion|cion?)){_PLACE}?",
    Role.CHOICE: rf"{_ANSWER}{_PLACE}|[a-j]",
    Role.EXPLANATION: rf"({_ANSWER} )?(expl[ai]|feedback|retroac|retroalim|justifica).*",
    Role.TOLERANCE: r"toleranc(e|ia)|marge d error|margen de error",
    Role.CODE: r"answer is code|la resposta es codi|la respuesta es codigo",
    Role.PLACES: r"fixed place|posicio fixa|posicion fija",
    Role.TYPE: r"(question )?type|(tipus|tipo)( de pregunta)?",
    Role.PICTURE: r"(image|imatge|imagen|picture)( link| url)?",
    Role.TIME: r"(time|temps|tiempo|limite?).*",
    Role.EXTRA: r"(sub)?(topic|tema|categor|level|nivel|not[ae]|comm?ent|poi?nts|punt|diff?icult"
    r"|num|remark|observa).*|id|no?|valor|score|tags?",
}
_ROLES = {role: re.compile(pattern.replace(" ", " ?")) for role, pattern in _PATTERNS.items()}


def role(heading: str) -> Role:
    """
    >>> role("Answer 1 - max 75 characters").name, role("RespostaErrònia_2").name
    ('CHOICE', 'WRONG')
    """
    if not heading.strip():
        return Role.BLANK
    words = _words(heading)
    return next((r for r, pattern in _ROLES.items() if pattern.fullmatch(words)), Role.UNKNOWN)


def is_vague(heading: str) -> bool:
    """Whether it names an answer, and doesn't say that it is right."""
    return bool(re.fullmatch(_ANSWER, _words(heading)))


def lists_choices(heading: str, pieces: Sequence[int]) -> bool:
    """`pieces` says how many each cell below would split into. One answer may have a comma."""
    if re.fullmatch(r"answers|respostes|respuestas", words := _words(heading)):
        return 2 * sum(count > 2 for count in pieces) > len(pieces)
    named = re.fullmatch(r"options|choices|opcions|opciones|alternativas", words)
    return bool(named) and any(count > 1 for count in pieces)


def find(rows: Sequence[Row]) -> Row | None:
    """The header, which may have titles above it."""
    return next(filter(_is_header, rows[:30]), None)


def _is_header(row: Row) -> bool:
    if not 1 < len(row.filled) <= 40:
        return False
    roles = [role(cell) for cell in row.filled]
    answered = Role.RIGHT in roles or roles.count(Role.CHOICE) > 1
    return Role.QUESTION in roles and answered


def find_likely(rows: Sequence[Row]) -> Row | None:
    """Find a header with only some words that we know. The rows above it must be narrower."""
    for n, row in enumerate(rows[:30]):
        if _has_headings(row) and all(len(above.filled) < len(row.filled) for above in rows[:n]):
            return row if rows[n + 1 :] and not _has_headings(rows[n + 1]) else None
    return None


def _has_headings(row: Row) -> bool:
    sides = [re.fullmatch(f"{_LANGUAGE}|{_SIDE}", _words(cell)) for cell in row.filled]
    roles = [role(cell) for cell in row.filled if len(cell) > 1]
    answers = sum(map(roles.count, ANSWERS))
    if any(cell.endswith("?") for cell in row.filled):
        return False
    return sum(map(bool, sides)) > 1 or (len(roles) > 2 and (Role.QUESTION in roles or answers > 1))


def _words(heading: str) -> str:
    plain = unicodedata.normalize("NFKD", heading[:200].casefold().strip())
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    plain = re.sub(r"\(.*?\)", "", plain)
    plain = re.split(r"\s[-–—]\s|\n|\b(?:max|choose at least)\b", plain)[0]
    return " ".join(re.findall(r"[^\W_]+|\?", plain))
