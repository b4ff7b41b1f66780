"""What the packs deal, and what counts as an answer."""

import doctest
from fractions import Fraction

import pytest

from core.chance import Chance
from core.iserps import iter_serps
from core.questions import Question, arithmetic
from core.questions.decks import OwnDeck
from core.snakes.boards import CLASSIC, COURSE, Board
from core.snakes.game import SnakesSetup
from core.snakes.python_deck import PythonDeck
from core.turns import Turns


def game(board=COURSE):
    state = SnakesSetup(board).start(Turns.first(["blau", "verd", "groc"]), Chance("")).state
    state.p.posicio.update(blau=2, verd=4)
    return state


def test_no_question_comes_again_until_the_pack_is_used_up():
    deck = OwnDeck("", questions=tuple(Question(str(n), ("x",)) for n in range(9)))
    dealt = [deck.deal(number, "seed", game(), "blau").text for number in range(18)]
    assert sorted(dealt[:9]) == sorted(dealt[9:]) == list("012345678")
    assert dealt[:9] != dealt[9:]


@pytest.mark.parametrize("level", arithmetic.LEVELS)
@pytest.mark.parametrize("pack", [arithmetic.sums, arithmetic.times_tables])
def test_every_sum_is_right_and_has_three_wrong_answers(pack, level):
    assert len({question.text for question in pack(level)}) == len(pack(level))
    for question in pack(level):
        value = Fraction(eval(question.text.translate(str.maketrans("×÷−", "*/-"))))
        assert question.right == (str(value),)
        assert len({*question.wrong} - {*question.right}) == 3


@pytest.mark.parametrize("board", [COURSE, CLASSIC, Board(9, 3, ())])
def test_python_really_prints_the_right_answer_and_the_game_is_untouched(board):
    state = game(board)
    for question in PythonDeck().cards(state, "blau"):
        fresh = game(board).p
        names = {"p": fresh, "t": fresh, "iter_serps": iter_serps}
        text = f"{question.text}\n{question.right[0]}"
        test = doctest.DocTestParser().get_doctest(text, names, "question", None, 0)
        assert doctest.DocTestRunner(verbose=False).run(test).failed == 0
        assert len(question.wrong) == 3 and question.right[0] not in question.wrong
    assert state.p.posicio == game(board).p.posicio
