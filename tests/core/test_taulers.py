"""`TaulerSE`, as the course's sheet specifies it."""

from copy import deepcopy

import pytest

from core.taulers import TaulerSE


def test_a_new_board_has_only_empty_squares():
    t = TaulerSE(ncaselles=5)
    assert (t.ncaselles, t.nombre_se()) == (5, 0)
    assert [t[i] for i in range(1, 6)] == [0, 0, 0, 0, 0]


def test_a_ladder_leads_from_its_foot_only():
    t = TaulerSE(9)
    assert t.afegir_escala(ci=1, cf=9) is None
    assert (t[1], t[9], t.nombre_se()) == (9, 0, 1)


def test_a_snake_is_given_tail_first_and_leads_from_its_head():
    t = TaulerSE(9)
    assert t.afegir_serp(ci=2, cf=8) is None
    assert (t[8], t[2], t.nombre_se()) == (2, 0, 1)


def test_a_second_jump_from_a_square_replaces_the_first():
    t = TaulerSE(9)
    t.afegir_escala(5, 7)
    t.afegir_serp(2, 5)
    assert (t[5], t.nombre_se()) == (2, 1)


def test_the_jumps_are_one_private_dictionary():
    t = TaulerSE(64)
    t.afegir_escala(3, 17)
    t.afegir_serp(11, 25)
    assert vars(t) == {"ncaselles": 64, "_TaulerSE__salts": {3: 17, 25: 11}}


def test_boards_do_not_share_their_jumps():
    TaulerSE(9).afegir_escala(2, 5)
    assert TaulerSE(9).nombre_se() == 0


@pytest.mark.parametrize(("size", "error"), [(0, ValueError), (-3, ValueError), ("9", TypeError)])
def test_the_size_is_a_positive_whole_number(size, error):
    with pytest.raises(error, match=str(size)):
        TaulerSE(size)


@pytest.mark.parametrize(("i", "error"), [(0, IndexError), (10, IndexError), (2.5, TypeError)])
def test_only_the_squares_of_the_board_can_be_read(i, error):
    with pytest.raises(error, match=str(i)):
        TaulerSE(9)[i]


@pytest.mark.parametrize("method", ["afegir_escala", "afegir_serp"])
@pytest.mark.parametrize(
    ("ci", "cf", "error"),
    [
        (0, 5, ValueError),
        (5, 5, ValueError),
        (7, 3, ValueError),
        (3, 10, ValueError),
        (2.5, 7, TypeError),
    ],
)
def test_bad_ends_are_named_and_change_nothing(method, ci, cf, error):
    t = TaulerSE(9)
    t.afegir_escala(3, 6)
    before = deepcopy(vars(t))
    with pytest.raises(error, match=f"{ci}.*{cf}"):
        getattr(t, method)(ci, cf)
    assert vars(t) == before
