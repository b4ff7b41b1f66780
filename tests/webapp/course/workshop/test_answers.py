"""A pupil's answer is drawn on a board, whatever it is."""

import json
import random
import re
from dataclasses import replace

import pytest

from core.game import Refused
from core.marking.marks import Failure
from core.marking.reading import exercise_of
from core.marking.runner.trials import Outcome, Trial
from core.marking.tables import ANSWERS, ROLES, BoardTable
from tests.solutions import answer_of, run_of
from webapp.course import catalogue
from webapp.course.workshop import answers

PATH = {key: it for key, it in catalogue.built_in().items() if it not in catalogue.of_the_course()}
ODD = [
    *("", "None", "True", "-1", "0", "7", "2.5", "1j", "1e999", "9" * 5000, "0x" + "f" * 1900),
    *("'<b>'", "'\\ud800'", "b'x'", "...", "<generator object>", "X", "(" * 900, "-" * 1500 + "1"),
    *("[]", "[[]]", "{}", "{[]: 1}", "{1, 2}", "[0] * 9", "[1, [2], 'a', None]", "[[1], [2, 3]]"),
    *("[(0, 0), (9, 9), (-1, 2), (1,)]", "[((0, 0), (0, 1)), (1, 2), ((0, 0), (7, 7))]"),
    *("{3: 3, 4: 99, 99: 4, 5: 'x', 6: -2}", "{'blau': 10**9, 'verd': -4, 'x': 1, 2: 2}"),
    *(repr([[1] * 20] * 20), repr(list(range(-5, 300))), "[0x" + "f" * 1900 + "]", "\0"),
]


def boards_of(key, source):
    """Return the boards of the first check that fails: as it should be, and the pupil's."""
    failure = next(iter(run_of(key, source).failures.values()))
    return answers.of_a_failure(PATH[key].settings.board, failure)


def results(pupil, key, source):
    answer = json.dumps(answer_of(key, source))
    return pupil.post(f"/workshop/{key}/results", answer=answer, source=source).text


@pytest.mark.parametrize("key", PATH)
def test_a_ten_shows_a_board(key):
    assert answers.of_a_ten(PATH[key])


def test_a_program_s_number_moves_the_token_even_off_the_board():
    ours, theirs = boards_of("suma_dau", "print('Ara ets a', input() + input())")
    assert [it.tokens[0].square for it in (ours, theirs)] == ["17", "125"]
    assert theirs.tokens[0].y < 0 < ours.tokens[0].y
    assert theirs.tokens[0].came_from == theirs.drawing.squares[12].centre


def test_a_number_that_is_not_whole_moves_no_token():
    _, theirs = boards_of("suma_dau", "print(17.5)")
    assert (theirs.tokens[0].square, theirs.says) == ("12", "17.5")


@pytest.mark.parametrize(
    ("key", "source", "cause"),
    [
        ("saluda", "print('Nom?')\nprint('Hola', input())", "Put questions inside input()"),
        ("suma_dau", "print('Vas a', int(input()) + int(input()))", "there are words before it"),
        ("saluda", "nom = input()\nprint('Hola {nom}')", "put an f before the quotes"),
        ("avanca", "def avanca(c, d, n): print(min(c + d, n))", "should print nothing"),
        ("canvia_joies", "def canvia(fila, i, j): return fila", "should give nothing back"),
    ],
)
def test_a_beginner_s_usual_mistake_is_named(owner, key, source, cause):
    assert cause in results(owner, key, source)


def test_a_loop_that_starts_too_soon_lights_the_squares_that_it_printed():
    source = "casella = int(input())\nfor pas in range(int(input())): print(casella + pas)"
    lit = [[square.number for square in it.lit] for it in boards_of("camina", source)]
    assert lit == [[13, 14, 15], [12, 13, 14]]


def test_a_row_is_drawn_as_a_row_and_as_long_as_it_was_printed():
    ours, theirs = boards_of("dibuixa_fila", "print('...X.....')")
    assert [(it.drawing.width, it.drawing.height) for it in (ours, theirs)] == [
        (800, 100),
        (900, 100),
    ]
    assert [it.tokens[0].square for it in (ours, theirs)] == ["3", "4"]


def test_a_token_has_the_colour_that_its_check_gives_it():
    trials = Trial("f = Fitxa('verd')"), Trial("f.casella")
    boards = answers.of_a_failure(
        PATH["fitxa"].settings.board, Failure(trials, "1", Outcome(value="0"))
    )
    assert [it.tokens[0].key for it in boards] == ["verd", "verd"]


def test_the_squares_numbers_are_drawn_over_the_rings(owner):
    page = results(owner, "camina", "print(13)")
    layers = re.findall(r'class="(lit|marked|numbers)"', page.partition("</figure>")[0])
    assert layers == ["lit", "lit", "lit", "marked", "numbers"]


def test_an_index_lights_three_gems():
    ours, theirs = boards_of("busca_tres", "def busca_tres(fila): return 0")
    assert ours.rows == theirs.rows == [[1, 4, 4, 4, 2]]
    assert (min(ours.lit), min(theirs.lit), len(theirs.lit)) == ((0, 1), (0, 0), 3)


def test_gems_drop_only_as_far_as_the_function_took_them():
    ours, theirs = boards_of("cau_columna", "def cau(columna): return [0, *columna[:-1]]")
    assert (ours.falls, theirs.falls) == ({(2, 0): 2}, {(1, 0): 1})
    assert theirs.changed == {(1, 0), (2, 0)}


def test_a_snake_that_is_stored_backwards_is_a_ladder():
    source = "def posa_escala(s, ci, cf): s[ci] = cf\nposa_serp = posa_escala"
    ours, theirs = boards_of("posa_salts", source)
    assert (len(ours.drawing.snakes), len(theirs.drawing.ladders)) == (1, 1)


def test_the_page_has_the_boards_and_what_a_token_says_stays_text(owner):
    assert results(owner, "salta", PATH["salta"].solution).count("data-from") == 2
    said = re.findall(r'class="says">(.*?)</samp>', results(owner, "hola", "print('<b>')"))
    assert said == ["Hola", "&lt;b&gt;"]


@pytest.mark.parametrize("picture", ROLES)
def test_any_value_in_any_role_is_drawn_within_bounds(picture):
    chance = random.Random(picture)
    for _ in range(400):
        roles, kind = chance.sample(ROLES[picture], 3), chance.choice(ANSWERS[picture])
        table = BoardTable(picture, {"f": roles, "input": roles}, {"f": kind, "print": kind})
        *given, want, came = chance.choices(ODD, k=5)
        trial = chance.choice([Trial(f"f({', '.join(given)})"), Trial(typed="\n".join(given))])
        for board in answers.of_a_failure(table, Failure((trial,), want, Outcome(value=came))):
            assert len(board.says) <= 60
            if picture == "gems":
                assert len(board.rows) <= 12 and {len(row) for row in board.rows} < set(
                    range(1, 13)
                )
            else:
                assert board.drawing.last <= 100 and len(board.tokens) <= 3


@pytest.mark.parametrize(
    "table",
    [
        '[board]\npicture = "chess"',
        '[board]\npicture = ["gems"]',
        '[board]\npicture = "gems"\ngiven = { f = ["square"] }',
        '[board]\npicture = "gems"\ngiven = { f = 3 }',
        '[board]\npicture = "gems"\nanswer = "rows"',
        '[board]\npicture = "gems"\ncolour = 1',
        '[game]\nplay = "race"\ncalls = [1]',
        '[lines]\npicture = "gems"',
    ],
)
def test_a_table_with_a_mistake_is_refused(table):
    with pytest.raises(Refused):
        exercise_of(PATH["salta"].files | {"exercise.toml": table}, "copy")


def test_a_teacher_s_copy_keeps_its_board_and_has_no_game():
    copy = exercise_of(PATH["salta"].files, "copy")
    assert answers.of_a_ten(copy) and not copy.has_a_game
    assert replace(copy, is_built_in=True).has_a_game
