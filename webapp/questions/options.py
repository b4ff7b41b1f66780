"""Reads which questions a game asks, and when."""

from dataclasses import replace

from core.questions.arithmetic import LEVELS
from core.questions.decks import Deck
from core.questions.game import QuizSetup, When
from core.snakes.game import SnakesSetup
from webapp.games.snakes.shelf import Shelf
from webapp.web import forms

BUILT_IN = {
    **{f"tables-{level}": Deck("tables", level) for level in LEVELS},
    **{f"sums-{level}": Deck("sums", level) for level in LEVELS},
    "python": Deck("python"),
}
WHENS: tuple[When, ...] = ("rolls", "jumps")


def with_questions(setup: SnakesSetup, form: forms.Form, shelf: Shelf) -> SnakesSetup:
    if not (chosen := form.get("pack")):
        return setup
    deck = BUILT_IN.get(chosen) or shelf.deck(chosen)
    return QuizSetup(
        setup.board,
        setup.rules,
        deck=replace(deck, typed=forms.switch(form, "typed")),
        when=forms.choice(form, "when", WHENS, default="rolls"),
        seconds=forms.number(form, "answer_time", 0, 600, default=0) or None,
    )
