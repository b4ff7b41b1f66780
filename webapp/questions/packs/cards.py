"""The preview's form for tapping the right answers of a few questions."""

from webapp.questions.formats.findings import Card
from webapp.questions.formats.tapping import Tap
from webapp.web import forms


def tapped(form: forms.Form, cards: tuple[Card, ...]) -> list[Tap]:
    """Return a tap for each card that the teacher has answered."""
    taps = []
    for card in cards:
        right, struck = (_ticked(form, name, card) for name in ("right", "struck"))
        if f"no-question-{card.row.number}" in form:
            taps.append(Tap(card.row, card.text))
        elif right := tuple(n for n in right if n not in struck):
            taps.append(Tap(card.row, card.text, right, struck))
    return taps


def _ticked(form: forms.Form, name: str, card: Card) -> tuple[int, ...]:
    return tuple(n for n, _text in card.choices if f"{name}-{card.row.number}-{n}" in form)
