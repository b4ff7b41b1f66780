"""What is forgiven in a typed answer, and what isn't."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.questions import Question
from core.questions.typed import gist


def pairs(table):
    """Each line is a right answer, and then some typed ones."""
    lines = [line.strip().split(" | ") for line in table.strip().splitlines()]
    return [(right, typed) for right, *others in lines for typed in others]


FORGIVEN = """
    París | pari\u0301s
    Sant Jordi | sant   JORDI | Sant Jordi.
    3/4 | 3 / 4
    `len` | len
    \\(x^2\\) | x^2
    (25, 11) | (25,11) | ( 25 , 11 )
    [1, 2, 300] | [1,2,300]
    50% | 50 % | 50,0%
    (1,5; 2) | (1.5; 2)
    20 °C | 20ºC
    «sí» | "sí"
    5 km | 5km | 5,0 KM
    2.50 € | 2,5€
    l'aigua | l’aigua | l‘aigua | l´aigua | lʼaigua
    "sí" | “sí”
    -3 | –3 | −3 | - 3 | -3,0
    col·legi | col.legi | col•legi | coŀlegi | COL·LEGI
    H₂O | H2O | h2o
    Ca(OH)2 | Ca(OH)₂
    a.C. | a.C | a. C. | a.C..
    2.5 | 2,5 | 2,50 | 2.5000 | +2.5 | 2,5.
    0.5 | ,5 | .5 | 0,500
    1000 | 1.000 | 1,000 | 1 000 | 1000,0 | 1.000,00
    1.000 | 1000 | 1,000 | 1 000
    3,142 | 3.142 | 3142
    1234567.5 | 1.234.567,5 | 1,234,567.50 | 1 234 567,5
    7 | 07 | 7.
    0101 | 0101.
"""
NOT_FORGIVEN = """
    més | mes
    Sant Jordi | SantJordi | Sant Jor di | Sant Jordi..
    12 | 1 2 | 120 | 1.2 | -12
    1 2 | 12
    2³ | 23
    10₂ | 102
    3/4 | 0,75
    0101 | 101 | 00101
    1.000 | 1 | 1.0 | 1,00
    16,000 | 16
    16 | 16,000 | 16.000
    2.5 | 2,500 | 25
    100 | 1 | 10
    (1,2) | (1,20) | (1.2)
    1, 5 | 1.5
    a, b | a. b
    1.2.3 | 1.2.30
    ? | . | ..
"""
FORGIVEN_IN_CODE = """
    'Hola' | "Hola" | ‘Hola’ | “Hola” | 'Hola'.
    ['a', 'b'] | ["a","b"] | [ 'a' , 'b' ]
    (25, 11) | (25,11)
    "it's" | “it’s”
    x = -1 | x=–1
"""
NOT_FORGIVEN_IN_CODE = """
    HOLA | hola
    True | true
    2 | 2.0 | 2. | 02
    2.0 | 2 | 2,0 | 2.00
    1000 | 1,000 | 1 000
    'a, b' | 'a,b' | a, b
    'a  b' | 'a b'
    not x | notx
"""


@pytest.mark.parametrize(
    ("table", "code", "accepted"),
    [
        (FORGIVEN, False, True),
        (NOT_FORGIVEN, False, False),
        (FORGIVEN_IN_CODE, True, True),
        (NOT_FORGIVEN_IN_CODE, True, False),
    ],
    ids=["forgiven", "not forgiven", "forgiven in code", "not forgiven in code"],
)
def test_the_table_of_typed_answers(table, code, accepted):
    marked = {pair: Question("?", pair[:1], code=code).accepts(pair[1]) for pair in pairs(table)}
    assert [pair for pair in marked if marked[pair] != accepted] == []


def test_what_python_prints_is_marked_as_code():
    assert not Question(">>> p.qui_guanya()", ("['blau']",), python=True).accepts("['Blau']")


@pytest.mark.parametrize(
    ("right", "tolerance", "near", "far"),
    [
        ("3.14", 0.005, ["3,145", "3.135", "3.1416", "314e-2"], ["3.146", "3", "pi", "-3.14"]),
        ("3.142", 0.001, ["3.1415", "3,143"], ["3"]),
        ("1.000", 50, ["950", "1 050", "1.020"], ["1", "30", "1051"]),
        ("0", 0.5, ["-,5", "0.25."], ["1", "1e999", "1.2.3"]),
    ],
)
def test_a_number_may_be_off_by_its_tolerance(right, tolerance, near, far):
    question = Question("?", (right,), tolerance=tolerance)
    assert list(filter(question.accepts, near + far)) == near


@given(st.text(min_size=1).filter(str.strip), st.booleans(), st.sampled_from([0, 0.1]))
def test_the_right_answer_is_always_right(text, code, tolerance):
    assert Question("?", (text,), code=code, tolerance=tolerance).accepts(f" {text} ")


@given(st.integers(0, 10**9), st.integers(0, 10**9), st.sampled_from(["", ".", ",", " "]))
def test_a_whole_number_equals_no_other_however_it_is_grouped(right, typed, mark):
    question = Question("?", (str(right),))
    assert question.accepts(f"{right:,}".replace(",", mark))
    assert question.accepts(f"{typed:,}".replace(",", mark)) == (typed == right)


def test_one_ruling_serves_for_answers_that_say_the_same():
    assert gist("L’Ebre.") == gist("l'ebre") != gist("Ebre")
    assert gist("true", code=True) != gist("True", code=True)


def test_with_a_small_tolerance_decimals_are_not_thousands():
    question = Question("π?", ("3.142",), tolerance=0.001)
    assert question.accepts("3,142") and not question.accepts("3142")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("x⁵", "x^5", True),
        ("3x²y", "3x^2y", True),
        ("10⁻³", "10^(-3)", True),
        ("x²³", "x^{23}", True),
        ("2ⁿ⁺¹", "2^(n+1)", True),
        ("Ca²⁺", "Ca^2+", True),
        ("2ⁿ⁺¹", "2^n+1", False),
        ("2³", "23", False),
        ("x⁵", "x^6", False),
    ],
)
def test_a_raised_figure_is_a_power(one, other, same):
    assert Question("?", (one,)).accepts(other) == Question("?", (other,)).accepts(one) == same
