"""Finds the choices that a key names, and decides from a whole column how its keys do so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.game import Refused
from webapp.questions.formats import checking
from webapp.questions.formats.findings import Meaning, excerpt

KEYS = (Meaning.KEY_PLACE, Meaning.KEY_FROM_ZERO, Meaning.KEY_TEXT)

_LABEL = re.compile(r"\b(option|opci[oó]n?|answer|resposta|respuesta|choice)[ _]?(?=\w\b)")
_MARKED = re.compile(r"[*✓✔✅]([^*]+)|([^*]+)(?:[*✓✔✅]|\(correct[ao]?\))", re.IGNORECASE)
_NUMBERS = re.compile(r"[\d\s,;.]+")


@dataclass(frozen=True)
class Keyed:
    """One row's key and choices."""

    key: str
    choices: Sequence[str]

    def by_place(self, first: int = 1) -> set[int]:
        """Where decimals take a comma, a spreadsheet makes 1.3 of 1,3.

        >>> [Keyed(key, "xyz").by_place() for key in ("1,3", "1.3", "2.0", "B", "b) y", "z")]
        [{0, 2}, {0, 2}, {1}, {1}, {1}, set()]
        """
        key = checking.clean(self.key).lower()
        filled = [n for n, choice in enumerate(self.choices) if choice.strip()]
        names = {name: n for n in filled for name in (str(n + first), chr(ord("a") + n))}
        spelt = re.fullmatch(r"(\w)(?:\)|[.:] )\s*(.+)", key)
        if spelt and names.get(spelt[1]) in Keyed(spelt[2], self.choices).by_text():
            return {names[spelt[1]]}
        plain = re.sub(r"(?<=\d)[.,]0+$|(?<=\w) (and|i|y) (?=\w)", " ", _LABEL.sub("", key))
        parts = re.findall(r"[^\s,;.&()]+", plain)
        return {names[part] for part in parts} if set(parts) <= set(names) else set()

    def by_text(self) -> set[int]:
        """Case is forgiven where it leaves no doubt.

        >>> [Keyed(key, ["Co", "CO", "Fe"]).by_text() for key in ("CO", "co", "fe")]
        [{1}, set(), {2}]
        """
        key, choices = checking.clean(self.key), [checking.clean(c) for c in self.choices]
        if key not in choices:
            choices = unlettered(choices)
        exact = {n for n, choice in enumerate(choices) if choice == key}
        close = {n for n, choice in enumerate(choices) if choice.casefold() == key.casefold()}
        return exact or (close if len(close) == 1 else set()) if key else set()

    def marked(self, meaning: Meaning) -> set[int]:
        """A number is only ever read the column's way. A letter or a word can't be mistaken."""
        by_place = self.by_place(first=0 if meaning == Meaning.KEY_FROM_ZERO else 1)
        by_text = self.by_text()
        meant, other = (by_text, by_place) if meaning == Meaning.KEY_TEXT else (by_place, by_text)
        found = meant or (set() if self.is_numeric else other)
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
    def fits(self) -> bool:
        several = sum(bool(choice.strip()) for choice in self.choices) > 1
        return several and bool(self.by_place() or self.by_place(first=0) or self.by_text())

    @property
    def stands_out(self) -> bool:
        """Whether the key can hardly be one more answer, as a 2 among numbers can."""
        alike = r"[-−+]?[\d.,/ ]+\W*" if self.is_numeric else r"[^\W\d]"
        others = any(re.fullmatch(alike, choice.strip()) for choice in self.choices)
        return self.fits and not others


def decide(rows: Sequence[Keyed], usually_places: bool) -> tuple[Meaning, bool]:
    """What a column of keys means, and whether that is certain.

    >>> sums = [Keyed("4", ["3", "4", "5", "6"])]
    >>> decide(sums, False)[1], decide([*sums, Keyed("Rome", ["Bern", "Rome"])], False)
    (False, (<Meaning.KEY_TEXT: 'key_text'>, True))
    """
    readings = [(row.by_place(), row.by_text()) for row in rows]
    places = sum(bool(place and not text) for place, text in readings)
    texts = sum(bool(text and not place) for place, text in readings)
    torn = sum(bool(place and text and place != text) for place, text in readings)
    if texts > places:  # one telling row among many torn ones may be a slip
        return Meaning.KEY_TEXT, not places and torn <= (0 if usually_places else 3 * texts)
    if any(row.key.strip() == "0" and not row.by_text() for row in rows):
        from_zero = all(row.by_place(first=0) for row in rows if row.by_place())
        return Meaning.KEY_FROM_ZERO if from_zero else Meaning.KEY_PLACE, False
    if torn > 1 and not places and not usually_places:  # too much of a coincidence
        return Meaning.KEY_TEXT, False
    return Meaning.KEY_PLACE, not texts and (usually_places or torn <= 3 * places)


def unlettered(choices: Sequence[str]) -> list[str]:
    """Without the letters that they start with, which would be out of order once shuffled.

    >>> unlettered(["a) x", "B. y", ""]), unlettered(["A. Gaudí", "J. Miró"])
    (['x', 'y', ''], ['A. Gaudí', 'J. Miró'])
    """
    bare = [re.sub(rf"(?i)^\s*{chr(97 + n % 26)}[.)] +", "", c) for n, c in enumerate(choices)]
    changed = [old != new for old, new in zip(choices, bare, strict=True) if old.strip()]
    return bare if len(changed) > 1 and all(changed) else list(choices)


def are_lettered(choices: Sequence[str]) -> bool:
    return unlettered(choices) != list(choices)


def starred(choices: Sequence[str]) -> dict[int, str]:
    """The choices that are marked as right, each without its mark.

    >>> starred(["2*3", "*6", "*", "5 ✓"])
    {1: '6', 3: '5'}
    """
    marks = (_MARKED.fullmatch(choice.strip()) for choice in choices)
    return {n: (mark[1] or mark[2]).strip() for n, mark in enumerate(marks) if mark}
