"""Finds the choices that a key names, or that a mark such as a star picks out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.game import Refused
from webapp.questions.formats import checking
from webapp.questions.formats.findings import Meaning, Row, excerpt

KEYS = (Meaning.KEY_TEXT, Meaning.KEY_PLACE, Meaning.KEY_FROM_ZERO)  # the likeliest first

_LABEL = re.compile(r"\b(option|opci[oó]n?|answer|resposta|respuesta|choice):?[ _]?(?=\w\b)")
_SPELT = re.compile(r"\(?(\w)(?:\.?\)|[.:] | [-–] |(?<=\D)[.: ](?!\D$))\s*(.+)")  # as "b) Lima" is
_MARK = r"[*✓✔✅✗✘❌]|(?<!\S)[(\[]\w{1,12}[)\]]"
_MARK_FIRST = re.compile(rf"(?P<mark>{_MARK}|[=~]|[^\W\d]{{2,12}}:)(?P<rest>[^*].*)", re.DOTALL)
_MARK_LAST = re.compile(rf"(?P<rest>.*[^*])(?P<mark>{_MARK})", re.DOTALL)
_NUMBERS = re.compile(r"[\d\s,;.]+")


@dataclass(frozen=True)
class Keyed:
    """One row's key and choices."""

    key: str
    choices: Sequence[str]

    @classmethod
    def of(cls, row: Row, key: int, choices: Sequence[int]) -> "Keyed":
        return cls(row.at(key), [row.at(n) for n in choices])

    def by_place(self, first: int = 1) -> set[int]:
        """Where decimals take a comma, a spreadsheet makes 1.3 of 1,3.

        >>> [Keyed(key, "xyz").by_place() for key in ("1,3", "1.3", "2.0", "B", "b) y", "z")]
        [{0, 2}, {0, 2}, {1}, {1}, {1}, set()]
        """
        key = checking.clean(self.key).lower()
        filled = [n for n, choice in enumerate(self.choices) if choice.strip()]
        names = {name: n for n in filled for name in (str(n + first), chr(ord("a") + n))}
        spelt, bare = _SPELT.fullmatch(key), unlettered(self.choices)
        if spelt and spelt[1] in names and alike(bare[names[spelt[1]]], spelt[2]):
            return self.by_text() or {names[spelt[1]]}  # "a cat" may be a choice of its own
        plain = re.sub(r"(?<=\d)[.,]0+$|(?<=\w) (and|i|y) (?=\w)", " ", _LABEL.sub("", key))
        parts = re.findall(r"[^\s,;.&()]+", plain)
        named = set(parts) <= set(names) and len(set(map(str.isdigit, parts))) == 1
        return {names[part] for part in parts} if named else set()

    def by_text(self) -> set[int]:
        """Case is forgiven where it leaves no doubt, which it does in a symbol with capitals.

        >>> [Keyed(key, ["Co", "CO", "Fe"]).by_text() for key in ("CO", "co", "fe", "FE")]
        [{1}, set(), {2}, set()]
        """
        key, choices = checking.clean(self.key), [checking.clean(c) for c in self.choices]
        if key not in choices:
            choices = unlettered(choices)
        exact = {n for n, choice in enumerate(choices) if choice == key}
        close = {n for n, choice in enumerate(choices) if choice.casefold() == key.casefold()}
        close = {n for n in close if len(key) > 3 or key.islower() or key[1:] == choices[n][1:]}
        return exact or (close if len(close) == 1 else set()) if key else set()

    def read_as(self, meaning: Meaning) -> set[int]:
        if meaning == Meaning.KEY_TEXT:
            return self.by_text()
        if meaning == Meaning.KEY_FROM_ZERO:
            return self.by_place(first=0) if self.is_numeric else set()
        return self.by_place()

    def marked(self, meaning: Meaning) -> set[int]:
        """A number is only ever read the column's way. A letter or a word can't be mistaken."""
        found = self.read_as(meaning)
        if not found and not self.is_numeric:
            found = self.by_text() or self.by_place()
        if self.key.strip() and not found:
            raise Refused(
                "The right answer is given as “%(key)s”, which isn't a choice.",
                key=excerpt(self.key),
            )
        return found

    @property
    def is_numeric(self) -> bool:
        return bool(_NUMBERS.fullmatch(self.key))

    @property
    def stands_out(self) -> bool:
        """Whether the key can hardly be one more answer, as a 2 among numbers can."""
        its_kind = r"[-−+]?[\d.,/ ]+\W*" if self.is_numeric else r"[^\W\d]"
        others = any(re.fullmatch(its_kind, choice.strip()) for choice in self.choices)
        several = sum(bool(choice.strip()) for choice in self.choices) > 1
        return several and not others and any(map(self.read_as, KEYS))


def alike(choice: str, said: str) -> bool:
    return choice.casefold().strip(" .()") == said.casefold().strip(" .()")


def unlettered(choices: Sequence[str]) -> list[str]:
    """Without the letters that they start with, which would be out of order once shuffled.

    >>> unlettered(["a) x", "B. y", ""]), unlettered(["A. Gaudí", "J. Miró"])
    (['x', 'y', ''], ['A. Gaudí', 'J. Miró'])
    """
    bare = [re.sub(rf"(?i)^\s*{chr(97 + n % 26)}[.)] +", "", c) for n, c in enumerate(choices)]
    changed = [old != new for old, new in zip(choices, bare, strict=True) if old.strip()]
    return bare if len(changed) > 1 and all(changed) else list(choices)


def mark_of(choice: str) -> str:
    """Return what may be there to say whether a choice is right, and is no part of it.

    >>> [mark_of(choice) for choice in ("*6", "Ter (Fals)", "Right: whale", "2*3", "f(x)")]
    ['*', '(fals)', 'right:', '', '']
    """
    return _parted(choice)[0]


def unmarked(choice: str, marks: Sequence[str]) -> str:
    mark, rest = _parted(choice)
    return rest if mark in marks else choice


def says_right(mark: str) -> bool:
    words = r"right|correct.?|true|cert|verdadero|yes|s[ií]|ok|[vx1]"
    return bool(re.fullmatch(rf"[*✓✔✅]|\W?({words})\W", mark))


def _parted(choice: str) -> tuple[str, str]:
    found = _MARK_FIRST.fullmatch(choice.strip()) or _MARK_LAST.fullmatch(choice.strip())
    return (found["mark"].lower(), found["rest"].strip()) if found else ("", choice)
