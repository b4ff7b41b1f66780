"""The two ways of asking, in turns and all at once."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.chance import Chance
from core.game import Join, Leave, Refused, Skip
from core.gems.game import GemsSetup
from core.questions import Question
from core.questions.decks import OwnDeck
from core.questions.each_move import MoveQuizSetup
from core.questions.moves import Answer, Forfeited, GoOn, Overrule, Overruled, Revealed
from core.snakes import Rules
from core.snakes.boards import Board
from core.snakes.events import Jumped, Rolled
from core.snakes.game import Roll, SnakesSetup
from core.snakes.jump_quiz import JumpQuizSetup
from core.turns import Turns

BOARD = Board(20, 5, ((3, 12), (5, 2), (7, 20), (18, 9)))
DECK = OwnDeck("", questions=tuple(Question(f"Q{n}", ("yes",)) for n in range(5)))
RIGHT, WRONG = Answer(" YES "), Answer("no")


class Quiz:
    def __init__(self, when, sides="ab", people="abcd", at_once=False, game=None, **rules):
        setup = MoveQuizSetup if when == "rolls" else JumpQuizSetup
        game = game or SnakesSetup(BOARD, Rules(**rules))
        turns = Turns.first(list(sides), at_once, computers=set(sides) - set(people))
        self.state = setup(game, DECK).start(turns, Chance("")).state

    def play(self, side, *moves):
        for move in moves:
            self.state, self.events, _calls = self.state.play(side, move, Chance(""))
        return self.state.scores().get(side)


def test_a_right_answer_earns_the_roll_and_a_wrong_one_forfeits_it():
    quiz = Quiz("rolls")
    with pytest.raises(Refused, match="Answer the question"):
        quiz.play("a", Roll(1))
    assert (quiz.play("a", RIGHT, Roll(2)), quiz.play("b", WRONG, Roll(2))) == (12, 1)
    assert quiz.state.turns.waiting == ("a",)


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize(
    ("roll", "answer", "square"),
    [(2, RIGHT, 12), (2, WRONG, 3), (2, Answer(), 3), (4, RIGHT, 5), (4, WRONG, 2), (6, WRONG, 7)],
)
def test_right_climbs_or_escapes_and_wrong_does_not(at_once, roll, answer, square):
    quiz = Quiz("jumps", at_once=at_once)
    assert quiz.play("a", Roll(roll)) == 1 + roll
    assert quiz.play("a", answer, Roll()) == square
    assert quiz.state.turns.waiting == ("b",)


def test_a_ladder_to_the_last_square_wins_once_it_is_earned():
    quiz = Quiz("jumps")
    quiz.play("a", Roll(6), RIGHT, Roll())
    assert quiz.state.outcome() == ["a"]


def test_a_six_rolls_again_after_its_question():
    quiz = Quiz("jumps", six_again=True)
    quiz.play("a", Roll(6), WRONG, Roll())
    assert quiz.state.turns.waiting == ("a",)


@pytest.mark.parametrize("when", ["rolls", "jumps"])
def test_the_computer_plays_the_plain_game(when):
    assert Quiz(when, people="b").play("a", Roll(2)) == 12


def test_the_class_s_question_closes_with_its_last_answer_and_then_everyone_moves():
    quiz = Quiz("rolls", "abc", people="ab", at_once=True)
    quiz.play("b", RIGHT)
    for side, move in ("b", Roll()), ("b", RIGHT), ("c", Roll()):
        with pytest.raises(Refused):
            quiz.play(side, move)
    quiz.play("a", WRONG)
    assert quiz.events[-1] == Revealed(1, 2)
    assert [quiz.play(side, Roll(1)) for side in "abc"] == [1, 2, 2]
    assert (quiz.state.turns.lap, quiz.state.asks.open) == (1, {1})


def test_a_latecomer_gets_the_open_question_and_a_leaver_can_close_it():
    quiz = Quiz("rolls", at_once=True)
    quiz.play("c", Join(), RIGHT)
    quiz.play("a", RIGHT)
    quiz.play("b", Leave())
    assert (quiz.state.turns.lap, quiz.state.turns.waiting) == (0, ("a", "c"))


def test_an_accepted_answer_counts_for_all_who_gave_it_even_if_they_were_quick_to_go_on():
    quiz = Quiz("rolls", "abc", at_once=True)
    quiz.play("a", Answer("yep"))
    with pytest.raises(Refused, match="can't be changed"):
        quiz.play("a", Overrule(0, True))
    quiz.play("b", Answer("Yep"))
    quiz.play("c", WRONG)
    quiz.play("b", Roll())
    quiz.play("a", Overrule(0, True))
    assert [quiz.play(side, Roll(1)) for side in "abc"] == [2, 2, 1]


def rolls_in_the_next_lap(quiz):
    """Everyone answers rightly, and rolls for as long as they may. Count each side's rolls."""
    lap, rolls = quiz.state.turns.lap, Counter()
    for side in quiz.state.turns.sides:
        quiz.play(side, RIGHT)
    while quiz.state.turns.lap == lap:
        quiz.play(side := quiz.state.turns.waiting[0], Roll(1))
        rolls[side] += any(isinstance(event, Rolled) for event in quiz.events)
    return [rolls[side] for side in quiz.state.turns.sides]


def after_a_shared_answer(answer, moved):
    """Sides a and b give one answer and c another. Then some of them move."""
    quiz = Quiz("rolls", "abc", at_once=True, game=SnakesSetup(Board(20, 5, ())))
    for side, typed in zip("abc", (answer, answer, Answer("never")), strict=True):
        quiz.play(side, typed)
    for side in moved:
        quiz.play(side, Roll(1))
    return quiz


def test_a_shared_answer_can_be_accepted_after_its_lap_and_its_roll_is_made_up():
    quiz = after_a_shared_answer(WRONG, moved="abc")
    quiz.play("a", Overrule(0, True))
    assert quiz.events == (Overruled(0, ("a", "b"), True),)
    assert rolls_in_the_next_lap(quiz) == [2, 2, 1]
    assert {ruling.ask.number for ruling in quiz.state.rulings()} == {1}
    assert rolls_in_the_next_lap(quiz) == [1, 1, 1]


@pytest.mark.parametrize("moved", ["", "a", "ab", "abc"])
@pytest.mark.parametrize("verdicts", [[False], [False, True], [False, True, False]])
@pytest.mark.parametrize("answer", [RIGHT, WRONG])
def test_those_who_typed_the_same_get_the_same_rolls_however_quick(answer, verdicts, moved):
    quiz = after_a_shared_answer(answer, moved)
    for right in [True] * (answer == WRONG) + verdicts:
        quiz.play("b", Overrule(0, right))
        assert quiz.events == (Overruled(0, ("a", "b"), right),)
    while not quiz.state.turns.lap:
        quiz.play(quiz.state.turns.waiting[0], Roll(1))
    rolls_in_the_next_lap(quiz)
    assert quiz.state.scores() == {"a": 2 + verdicts[-1], "b": 2 + verdicts[-1], "c": 2}


def test_an_extra_roll_that_finishes_is_not_undone_by_the_next():
    quiz = Quiz(
        "rolls", at_once=True, game=SnakesSetup(Board(20, 5, ((2, 20),)), Rules(finish="bounce"))
    )
    quiz.play("a", WRONG), quiz.play("b", Answer()), quiz.play("a", Roll()), quiz.play("b", Roll())
    quiz.play("a", Overrule(0, True), RIGHT), quiz.play("b", RIGHT, Roll(2))
    assert quiz.play("a", Roll(1), Roll(3)) == 20 and quiz.state.outcome() == ["a"]


def test_an_answer_cannot_be_overruled_once_its_move_is_made():
    quiz = Quiz("rolls")
    quiz.play("a", RIGHT, Roll())
    with pytest.raises(Refused):
        quiz.play("a", Overrule(0, False))


def test_whoever_takes_over_from_the_computer_is_asked():
    quiz = Quiz("rolls", people="b")
    assert quiz.play("a", Roll(2), Join()) == 12
    quiz.play("b", RIGHT, Roll(1))
    assert quiz.state.asks.awaits("a")


def test_any_game_can_be_asked_about_and_answers_use_up_none_of_its_moves():
    quiz = Quiz("rolls", game=GemsSetup(moves=6))
    with pytest.raises(Refused, match="already been played"):
        quiz.play("a", RIGHT, GoOn())
    assert quiz.play("a", quiz.state.best_move()) > 0
    assert (quiz.play("b", WRONG, GoOn()), quiz.events) == (0, (Forfeited(),))
    assert quiz.state.moves_left == 4
    quiz.play("b", Leave())
    assert quiz.state.moves_left == 4


@given(st.integers(), st.sampled_from(["rolls", "jumps"]), st.booleans())
def test_whatever_is_tried_someone_can_move_and_a_wrong_answer_never_climbs(seed, when, at_once):
    random = Random(seed)
    quiz = Quiz(when, "abc", at_once=at_once, capture=True, six_again=True, finish="bounce")
    for _ in range(200):
        side, before = random.choice("abcd"), quiz.state
        ask = before.asks.by_side.get(side)
        overrule = Overrule((ask.number if ask else 1) - random.randrange(2), random.random() < 0.5)
        usual = [RIGHT, WRONG, Roll(random.randint(1, 6))] * 8
        try:
            quiz.play(side, random.choice([*usual, Skip(), Join(), Leave(), overrule]))
        except Refused:
            continue
        climbed = any(isinstance(e, Jumped) and e.end > e.start for e in quiz.events)
        if ask and not before.has_earned_a_move(side):
            assert not climbed and not any(isinstance(e, Rolled) for e in quiz.events)
        assert not (when == "jumps" and climbed and ask is None)
        for waiting in quiz.state.turns.waiting:
            quiz.state.play(waiting, quiz.state.wait(waiting).forfeit or Roll(), Chance(""))
        assert quiz.state.turns.over or quiz.state.turns.waiting
