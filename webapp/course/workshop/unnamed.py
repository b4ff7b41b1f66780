"""Takes its author's name out of code that goes on the projector."""

import builtins
import keyword
import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from webapp.rooms.names import bare
from webapp.web.colouring import Source

PARTICLES = {"de", "del", "la", "las", "los", "el", "al", "da", "di", "van"}  # that name nobody
# A name with this many letters is looked for inside longer words too. Code needs more, or else
# Marc's `marcador` would go.
INSIDE_PROSE, INSIDE_CODE = 4, 5
# An account's name can be anything, so no e-mail address, web address or home folder is shown.
ADDRESS = re.compile(r"\w@\w|://|www\.|\w\.(com|org|net|io|cat|es)/|(Users|home)[/\\]")
WORD = re.compile(r"'\w+'|\w+\n")  # as a value, or as a printed line
PYTHON_S_OWN = {*keyword.kwlist, *vars(builtins)}


def unnamed(source: Source, name: str) -> Source:
    """Blank any comment, text or identifier that has a part of a name, or an address.

    >>> unnamed((("", "joc_de_pol"), ("", " = 1 "), ("comment", "# by pgil")), "Pol Gil")
    (('', '…'), ('', ' = 1 '), ('comment', '# … …'))
    """
    author, pieces = Author(name), list[tuple[str, str]]()
    for style, run in groupby(source, key=itemgetter(0)):
        texts = [text for _style, text in run]
        if style in ("comment", "text"):  # which comes in several pieces if it has a backslash
            whole = "".join(texts)
            tells = ADDRESS.search(whole) or author.is_in(" ".join([whole, *texts]), INSIDE_PROSE)
            pieces.append((style, _blank(whole) if tells else whole))
        else:
            for text in texts:
                is_theirs = text not in PYTHON_S_OWN and author.is_in(text, INSIDE_CODE)
                pieces.append((style, _blank(text) if is_theirs else text))
    return tuple(pieces)


def unnamed_values(texts: Sequence[str], name: str) -> list[str]:
    r"""Blank the names, values and printed lines of a trace, as `unnamed` does in code.

    If any has the name, its pieces go too, since a loop may be spelling it or reversing it.

    >>> unnamed_values(["'Pol'", "'P'", "o\n", "'X'", "p", "Hola, Pol!\n"], "Pol Gil")
    ["'…'", "'…'", '…\n', "'X'", 'p', '… …\n']
    """
    author = Author(name)

    def tells(text: str) -> bool:
        if text.isidentifier():
            return text not in PYTHON_S_OWN and author.is_in(text, INSIDE_CODE)
        unescaped = re.sub(r"\\.", " ", text)
        return bool(ADDRESS.search(text)) or author.is_in(f"{text} {unescaped}", INSIDE_PROSE)

    told = set(filter(tells, texts))
    spelled = f"{bare(name)} {bare(name)[::-1]}" if told else ""
    told |= {it for it in texts if WORD.fullmatch(it) and bare(it.strip("'\n")) in spelled}
    return [_blank(text) if text in told else text for text in texts]


def _blank(text: str) -> str:
    return re.sub(r"[^\s#'\"{}]+", "…", text)


class Author:
    def __init__(self, name: str) -> None:
        whole = ("".join(_words(part)) for part in name.split())  # Gal·la is typed as "galla"
        self._words = {word for word in (*_words(name), *whole) if word[1:]} - PARTICLES
        others = self._words | {word[0] for word in self._words}
        # As in an account's name: "polgil", "pgil" or "gilp".
        pairs = [(word, other) for word in self._words for other in others if other != word[0]]
        self._forms = self._words | {a + b for a, b in pairs} | {b + a for a, b in pairs}

    def is_in(self, text: str, inside: int) -> bool:
        """Whether a text has a form of the name. One of `inside` letters may be part of a word."""
        words = _words(text)
        # Some scripts have short names, and no spaces around them.
        long = [own for own in self._words if len(own) >= inside or not own.isascii()]
        return any(word in self._forms or any(own in word for own in long) for word in words)


def _words(text: str) -> list[str]:
    """Return the runs of letters, without case or accents. A capital may begin another.

    >>> _words("tauler_deNúria2")
    ['tauler', 'de', 'nuria']
    """
    return re.findall(r"[^\W\d_]+", bare(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
