"""Seeded chance is repeatable and fair."""

from collections import Counter
from itertools import permutations

import pytest

from core.chance import Chance


def draws(chance):
    return [chance.roll(1000) for _ in range(10)]


def test_a_seed_and_a_step_always_give_the_same_draws():
    assert draws(Chance("a", 1)) == draws(Chance("a", 1))


@pytest.mark.parametrize(("seed", "step"), [("b1", 1), ("a1", 2), ("a", 11)])
def test_another_seed_or_step_gives_other_draws(seed, step):
    assert draws(Chance(seed, step)) != draws(Chance("a1", 1))


def test_first_rolls_are_fair_from_step_to_step():
    counts = Counter(Chance("fair", step).roll(6) for step in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_squared < 20.5  # a fair die passes 999 times in 1,000


def test_any_item_can_be_chosen():
    chance = Chance("choice")
    assert {chance.choice("abc") for _ in range(50)} == set("abc")


def test_a_shuffle_can_give_any_order_and_leaves_the_original():
    chance, items = Chance("shuffle"), [1, 2, 3]
    assert {tuple(chance.shuffled(items)) for _ in range(100)} == set(permutations([1, 2, 3]))
    assert items == [1, 2, 3]
