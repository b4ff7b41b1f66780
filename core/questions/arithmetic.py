"""Sums and times tables, by level. The wrong answers are the slips that people make."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from core.questions.question import Question

LEVELS = (1, 2, 3)


@cache
def times_tables(level: int) -> tuple[Question, ...]:
    """Return a level's questions on the times tables.

    Level 1 has the tables of 2, 5 and 10. Level 2 goes up to 10, and level 3 up to 12, with
    divisions.

    >>> times_tables(2)[-12] == Question("9 × 9", ("81",), wrong=("90", "72", "18"))
    True
    """
    tables = {1: [2, 5, 10], 2: range(2, 11), 3: range(2, 13)}[level]
    pairs = list(product(tables, range(1, 13 if level == 3 else 11)))
    products = [_sum(f"{a} × {b}", a * b, a * b + a, a * b - b, a + b) for a, b in pairs]
    quotients = [_sum(f"{a * b} ÷ {a}", b, b + 1, b - 1, a) for a, b in pairs if level == 3]
    return (*products, *quotients)


@cache
def sums(level: int) -> tuple[Question, ...]:
    """Return a level's sums.

    Level 1 adds and takes away up to 20, and level 2 up to 100. Level 3 mixes operations.
    """
    if level == 3:
        return tuple(_mixed())
    numbers = range(1, 11) if level == 1 else range(12, 50)
    carry = 2 if level == 1 else 10
    questions = []
    for a, b in product(numbers, repeat=2):
        questions.append(_sum(f"{a} + {b}", a + b, a + b - carry, a + b + 1, a + b - 1))
        questions.append(_sum(f"{a + b} − {b}", a, a + carry, a + 1, a - 1))
    return tuple(questions)


def _mixed() -> Iterator[Question]:
    for a, b, c in product(range(2, 10), repeat=3):
        yield _sum(f"{a} + {b} × {c}", a + b * c, (a + b) * c, a + b + c, a * b + c)
        yield _sum(f"({a} + {b}) × {c}", (a + b) * c, a + b * c, a * c + b, a + b + c)
        top = a + b * c
        yield _sum(f"{top} − {b} × {c}", a, (top - b) * c, top - b - c, a + b)


def _sum(text: str, right: int, *slips: int) -> Question:
    near = (*slips, right + 1, right + 2, right + 3)
    wrong = dict.fromkeys(str(n) for n in near if n != right and n >= 0)
    return Question(text, (str(right),), tuple(wrong)[:3])
