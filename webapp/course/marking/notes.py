"""Remarks beside a mark. They are kept in English, and translated for whoever reads them."""

from dataclasses import dataclass, field

from core.game import Refused
from webapp.web.language import _


@dataclass(frozen=True)
class Note:
    message: str
    values: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return _(self.message, **self.values)


def note_of(refusal: Refused) -> Note:
    return Note(refusal.message, {name: str(value) for name, value in refusal.values.items()})
