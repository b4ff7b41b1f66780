"""Finds a person's name in a cell of a list, and writes it in full or short."""

import re

from webapp.rooms import names

_PARTICLES = {"de", "del", "la", "las", "los", "i", "y", "da", "do", "dos", "van", "von", "der"}
_PREFIXES = {*_PARTICLES, "el", "al", "di", "le"}  # that belong with the word after them
_NUMBERING = re.compile(r"(\d{4,}\w?\b|#?\d+(?![\d\w])|[-–•*·])[-–.):,\s]*")
_AFTER_A_NAME = re.compile(r"[(<\[]|(?<!\S)\S*[\d@]| [-–] ")  # a remark, an id or an e-mail
_TITLE = re.compile(
    r"(ll?ista(t|do)?|list|class|classe|clase|grup|grupo|group|curs|curso|course|year|total"
    r"|institut|instituto|ies|escola|escuela|colegio|col·legi|school|tutora?|professora?"
    r"|profesora?|teacher|alumn\w+|students|pupils|mitjana|promedio)\b"
    r"|(date|data|fecha|points|punts|puntos)$",
    re.IGNORECASE,
)


def is_numbered(cell: str) -> bool:
    return bool(_NUMBERING.match(cell))


def is_a_title(text: str) -> bool:
    """Whether some words are those of a title or a total. "Escola, Anna" is a pupil."""
    return "," not in text and bool(_TITLE.match(text))


def parts_of(cell: str) -> tuple[str, ...]:
    """Return the names, or the parts of one name, that commas keep apart in a cell.

    >>> parts_of("3. Puig, Anna (new, from Vic)"), parts_of("Pupils: Pau, Ona, Nil")
    (('Puig', 'Anna'), ('Pau', 'Ona', 'Nil'))
    """
    pieces = re.sub(r"\([^()]*\)", "", cell).split(",")
    if ":" in pieces[0] and not is_numbered(cell):
        pieces = [pieces[0].partition(":")[2], *pieces[1:]] if pieces[2:] else []
    return tuple(filter(None, map(name_in, pieces)))


def name_in(cell: str) -> str:
    """Return the name in a cell, without what stands around it, or "" if it holds none.

    >>> name_in("12) Anna Puig <anna@example.org>"), name_in("2n B"), name_in("Tutor: Pau")
    ('Anna Puig', '', '')
    """
    cell = cell.strip().replace("’", "'")
    if number := _NUMBERING.match(cell):
        cell = cell[number.end() :]
    name = _AFTER_A_NAME.split(cell, maxsplit=1)[0].strip(' ,;*"“”')
    name = re.sub(r"(?<=\w\w\w)\.$", "", name)  # a full stop, but not an initial's
    is_a_word = sum(map(str.isalpha, name)) > 1
    return name if is_a_word and ":" not in name else ""


def without_capitals(name: str) -> str:
    """Write a name that is in capitals as it is usually written.

    >>> without_capitals("GAL·LA DE LA TORRE O'NEILL"), without_capitals("AJ McKay")
    ("Gal·la de la Torre O'Neill", 'AJ McKay')
    """
    words = name.split()
    if not (name.isupper() or any(word.isupper() and len(word) > 2 for word in words)):
        return name
    for at, word in enumerate(words):
        if word.isupper() and 0 < at < len(words) - 1 and word.lower() in _PARTICLES:
            words[at] = word.lower()
        elif word.isupper():
            words[at] = re.sub(r"(?i)mc|[\w·]+", lambda part: part[0].capitalize(), word)
    return " ".join(words)


def turned(name: str) -> str:
    """Move the surnames, of which there are two at most, from the front of a name to its end.

    >>> turned("de la Torre i Puig Maria del Mar"), turned("Smith John")
    ('Maria del Mar de la Torre i Puig', 'John Smith')
    """
    words = name.split()
    ends = [at for at, word in enumerate(words[:-1], 1) if word.lower() not in _PREFIXES]
    end = max(ends[:2], default=0)
    return " ".join(words[end:] + words[:end])


def short(name: str, longest: int = names.LONGEST) -> str:
    """Drop surnames from the end of a name until it fits on a screen.

    >>> short("Alexandra Fernández de la Torre")
    'Alexandra Fernández'
    """
    words = name.split()
    if len(name) > longest:
        while words[1:] and (len(" ".join(words)) > longest or words[-1].lower() in _PREFIXES):
            words.pop()
    return " ".join(words)[:longest]
