"""Puts a question's choices in the order in which they are shown."""

import re
from collections.abc import Sequence

from core.chance import Chance
from core.questions.question import Question

_ALL_OR_NONE = re.compile(
    r"(all|none|both|neither|any|tot|tot[ea]?s|(no n?'?hi ha )?cap|ambd\w+|tod[oa]s?|ningun[oa]?"
    r"|ningún|amb[oa]s|les|els|las|los|qualsevol|cualquiera|res|nada)"
    r"\b.*\b(above|previous|these|them|other (answer|option|choice)s|anterior(e?s)?"
    r"|aquest[ea]?s|est[ao]s|ell[ao]s|altres|demás|otras|correct[aeo]?s?|cert[ae]?s?|ciertas?"
    r"|true|false?s|falsas?|verdaderas?|vertaderes)\b",
    re.IGNORECASE,
)
_LETTER = r"(?:l['’])?\(?(?:[a-f]\)|[a-f](?![\w'’(]))"
_JOINT = r"(?:, ?|,? (?:and|or|nor|i|y|e|o|ni|&) )(?:la |el )?"
_LETTERS = re.compile(
    r"(?:(?:both|neither|only|either|answers?|options?|choices?|l[ae]s?|el|ni|només|s[oó]lo|tant"
    r"|tanto|respostes|respuestas|opcions|opciones|s[oó]n|correct[ae]s|certes|ciertas) )*"
    rf"{_LETTER}(?:{_JOINT}{_LETTER})+"
    r"(?: (?:only|are|is|both|s[oó]n|[eé]s)\b.*)?\.?"
    rf"|(?:only|només|s[oó]lo|solamente) (?:la )?{_LETTER}(?: (?:is|[eé]s)\b.*)?\.?",
    re.IGNORECASE,
)
_PLACES = re.compile(
    r"(the (first|last|previous) two|the two above|l[ae]s (dues|dos) (anteriore?s|primer[ae]s)"
    r"|la primera [iy] la (segona|segunda|tercera)|la (segona|segunda) [iy] la tercera"
    r"|(both |l[ae]s )?(both|answers|options|choices|respostes|respuestas|opcions|opciones)"
    rf" [1-6]({_JOINT}[1-6])+)"
    r"( (answers|options|choices|are|s[oó]n)\b.*)?\.?",
    re.IGNORECASE,
)


def arranged(question: Question, chance: Chance) -> tuple[str, ...]:
    """Shuffle a question's choices, as far as that keeps their meaning. A typed one has none.

    >>> question = Question("Even?", ("All of the above",), ("2", "4"))
    >>> arranged(question, Chance("seed"))[-1]
    'All of the above'
    """
    if not question.wrong:
        return ()
    choices = as_written(question)
    if question.places:
        return choices
    if not any(map(names_others, choices)):
        choices = tuple(chance.shuffled(choices))
    return tuple(sorted(choices, key=_lateness))


def as_written(question: Question) -> tuple[str, ...]:
    """
    >>> as_written(Question("?", ("b",), ("a", "a and b"), places=(1,)))
    ('a', 'b', 'a and b')
    """
    choices = list(question.wrong)
    count = len(question.right)
    places = question.places if len(question.places) == count else range(count)
    for place, right in sorted(zip(places, question.right, strict=True)):
        choices.insert(place, right)
    return tuple(choices)


def places_in(written: Sequence[str], right: Sequence[str], fixed: bool = False) -> tuple[int, ...]:
    """Return the places of the right choices, if the order is fixed or a choice names others."""
    if not (fixed or any(map(names_others, written))):
        return ()
    return tuple(place for place, choice in enumerate(dict.fromkeys(written)) if choice in right)


def order_matters(question: Question) -> bool:
    """Say whether shuffling all of a question's choices would spoil it."""
    answers = question.right + question.wrong
    return bool(question.wrong) and (bool(question.places) or any(map(speaks_of_others, answers)))


def names_others(choice: str) -> bool:
    """
    >>> names_others("Both A and C"), names_others("a) i b) són certes"), names_others("A cat")
    (True, True, False)
    """
    return any(way.fullmatch(choice.strip()) for way in (_LETTERS, _PLACES))


def speaks_of_others(choice: str) -> bool:
    """Say whether a choice means nothing without the other choices."""
    return names_others(choice) or bool(_ALL_OR_NONE.match(choice.strip()))


def _lateness(choice: str) -> int:
    """Return a sorting key that puts last the choices that speak of others.

    “None of the above” comes after “all of the above”, which doesn't include it.
    """
    if not speaks_of_others(choice):
        return 0
    return 2 if re.match(r"no|neither|cap|ning|res|nada", choice, re.IGNORECASE) else 1
