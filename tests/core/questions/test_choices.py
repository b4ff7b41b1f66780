"""Shuffling the choices never changes what they mean."""

import pytest

from core.chance import Chance
from core.questions import Question
from core.questions.choices import arranged, places_in, speaks_of_others
from core.questions.decks import OwnDeck


def orders(question):
    return {arranged(question, Chance("seed", n)) for n in range(60)}


@pytest.mark.parametrize(
    ("every", "none"),
    [
        ("All of the above", "None of the above."),
        ("all of these", "Neither of them"),
        ("Totes les anteriors", "Cap de les anteriors"),
        ("Totes són correctes", "Cap resposta és certa"),
        ("Todas las anteriores", "Ninguna de las anteriores"),
        ("Tot l'anterior", "No n'hi ha cap de correcta"),
        ("Cualquiera de las anteriores", "Nada de lo anterior"),
        ("Todas son ciertas", "Ninguna es correcta"),
    ],
)
def test_all_and_none_stay_last_and_the_rest_are_shuffled(every, none):
    assert orders(Question("?", (none,), (every, "x", "y"))) == {
        ("x", "y", every, none),
        ("y", "x", every, none),
    }


@pytest.mark.parametrize(
    "naming",
    [
        "A and B",
        "Both a) and b)",
        "a i b són correctes",
        "La A y la B",
        "A, B or D",
        "L'a i la b",
        "Son correctas A y B",
        "La primera i la segona",
        "Only B",
        "Las dos anteriores",
    ],
)
def test_choices_that_name_others_keep_their_order(naming):
    written = ("x", "y", naming, "z")
    question = Question("?", ("y",), ("x", naming, "z"), places=places_in(written, ["y"]))
    assert orders(question) == {written}


def test_where_no_order_was_kept_the_choice_that_names_others_follows_them():
    assert orders(Question("?", ("A and B",), ("x", "y"))) == {("x", "y", "A and B")}


@pytest.mark.parametrize(
    "choice", ["None", "All Saints", "Cap de Creus", "A", "a + b", "Vitamins A and D", "Los Andes"]
)
def test_an_ordinary_choice_goes_anywhere(choice):
    assert not speaks_of_others(choice)
    assert len(orders(Question("?", (choice,), ("x", "y")))) == 6


@pytest.mark.parametrize("right", ["All of the above", r"\(\sqrt2\)", f"![](picture:{'0' * 32})"])
def test_nobody_is_asked_to_type_what_cannot_be_typed(right):
    deck = OwnDeck("", [Question("?", (right,), ("x", "y"))], typed=True)
    assert deck.deal(0, "seed", None, "blau").wrong == ("x", "y")
