"""`iter_serps`, as the course's sheet specifies it."""

from core.iserps import iter_serps
from core.taulers import TaulerSE


def test_snakes_come_head_first_by_rising_head_and_ladders_do_not():
    t = TaulerSE(20)
    t.afegir_serp(1, 20)
    t.afegir_escala(3, 17)
    t.afegir_serp(5, 9)
    t.afegir_serp(1, 2)
    assert list(iter_serps(t=t)) == [(2, 1), (9, 5), (20, 1)]


def test_a_board_without_snakes_gives_nothing():
    assert list(iter_serps(TaulerSE(1))) == []


def test_it_is_a_true_iterator():
    t = TaulerSE(9)
    t.afegir_serp(2, 8)
    snakes = iter_serps(t)
    assert iter(snakes) is snakes
    assert next(snakes) == (8, 2)
    assert list(snakes) == []


def test_it_works_on_a_students_own_board():
    class Board:
        ncaselles = 4

        def __getitem__(self, i):
            return {1: 3, 2: 0, 3: 0, 4: 2}[i]

    assert list(iter_serps(Board())) == [(4, 2)]
