"""`PartidaSE`, as the course's sheet specifies it."""

import pytest

from core.partides import PartidaSE
from core.taulers import TaulerSE


@pytest.fixture
def p():
    return PartidaSE(ncaselles=20, colors_jug=["vermell", "blau", "groc"])


def test_a_game_is_an_empty_board(p):
    assert isinstance(p, TaulerSE)
    assert (p.ncaselles, p.nombre_se()) == (20, 0)


def test_posicio_is_a_plain_dictionary_in_the_given_order_with_everyone_on_1(p):
    assert type(p.posicio) is dict
    assert list(p.posicio.items()) == [("vermell", 1), ("blau", 1), ("groc", 1)]


def test_a_roll_moves_one_token_and_returns_nothing(p):
    assert p.mou_fitxa(color="blau", num_dau=3) is None
    assert p.posicio == {"vermell": 1, "blau": 4, "groc": 1}


@pytest.mark.parametrize(
    ("roll", "square"),
    [
        pytest.param(2, 12, id="a ladder's foot climbs"),
        pytest.param(8, 5, id="a snake's head slides"),
        pytest.param(4, 5, id="a snake's tail does nothing"),
        pytest.param(11, 12, id="a ladder's top does nothing"),
        pytest.param(9, 10, id="passing over does nothing"),
        pytest.param(1, 9, id="one jump, even onto the start of another"),
        pytest.param(1000, 20, id="no further than the last square"),
    ],
)
def test_where_a_roll_ends(p, roll, square):
    p.afegir_escala(3, 12)
    p.afegir_escala(2, 9)
    p.afegir_serp(5, 9)
    p.mou_fitxa("blau", roll)
    assert p.posicio["blau"] == square


def test_a_token_stops_at_the_last_square_before_it_jumps(p):
    p.afegir_serp(7, 20)
    p.mou_fitxa("blau", 50)
    assert p.posicio["blau"] == 7


def test_it_knows_nothing_of_turns_or_of_winning(p):
    p.mou_fitxa("groc", 19)
    p.mou_fitxa("blau", 1)
    p.mou_fitxa("blau", 1)
    assert p.posicio == {"vermell": 1, "blau": 3, "groc": 20}


def test_the_leaders_are_listed_alphabetically(p):
    assert p.qui_guanya() == ["blau", "groc", "vermell"]
    p.mou_fitxa("vermell", 4)
    assert p.qui_guanya() == ["vermell"]
    p.mou_fitxa("groc", 4)
    assert p.qui_guanya() == ["groc", "vermell"]


@pytest.mark.parametrize(
    ("color", "roll", "error", "named"),
    [
        ("rosa", 3, KeyError, "rosa"),
        ("blau", 0, ValueError, "0"),
        ("blau", -2, ValueError, "-2"),
        ("blau", 2.5, TypeError, "2.5"),
    ],
)
def test_a_bad_move_is_named_and_changes_nothing(p, color, roll, error, named):
    with pytest.raises(error, match=named):
        p.mou_fitxa(color, roll)
    assert p.posicio == {"vermell": 1, "blau": 1, "groc": 1}


@pytest.mark.parametrize(
    ("colors", "error"),
    [(["blau", "blau"], ValueError), ("blau", TypeError), (["blau", 2], TypeError)],
)
def test_the_colours_are_a_list_of_different_strings(colors, error):
    with pytest.raises(error, match="blau"):
        PartidaSE(20, colors)
