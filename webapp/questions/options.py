"""The packs that a set-up form can choose from."""

from collections.abc import Mapping
from typing import Any

from core.game import Refused
from core.questions.decks import Deck, OwnDeck, Sums, TimesTables
from webapp.kind import Shelf
from webapp.store import packs
from webapp.web import forms
from webapp.web.language import N_

MINUTES = 10  # of a class's game with questions, unless its host chooses

BuiltIn = Mapping[str, tuple[Deck[Any], str]]
"""By their value in the form: each deck, and its name."""

BUILT_IN: BuiltIn = {
    "tables-1": (TimesTables(1), N_("Times tables: 2, 5 and 10")),
    "tables-2": (TimesTables(2), N_("Times tables up to 10")),
    "tables-3": (TimesTables(3), N_("Times tables up to 12, and division")),
    "sums-1": (Sums(1), N_("Adding and subtracting up to 20")),
    "sums-2": (Sums(2), N_("Adding and subtracting up to 100")),
    "sums-3": (Sums(3), N_("The order of operations")),
}


def read_length(form: forms.Form, default: int = 0) -> int | None:
    """Return the seconds that a game lasts, or None if it is played to its end.

    >>> read_length({"pace_minutes": "auto"}), read_length({"pace_minutes": "auto", "pack": "a"})
    (None, 600)
    """
    if form.get("pace_minutes") == "auto":
        return 60 * MINUTES if form.get("pack") else None
    minutes = forms.number(form, "pace_minutes", 0, 120) if form.get("pace_minutes") else default
    return 60 * minutes or None


def own_deck(shelf: Shelf, pack_id: str) -> OwnDeck:
    deck = packs.deck(shelf.db, shelf.person, pack_id)
    if deck is None or not deck.questions:
        raise Refused("That pack is empty, or isn't among yours. Choose another.")
    return deck
