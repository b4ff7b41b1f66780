"""Revision at one's own pace: what answers earn, and how mistakes come back."""

import random
from statistics import mean

import pytest

from core.chance import Chance
from core.game import Refused, Skip, Wait
from core.gems.game import GemsSetup
from core.gems.grid import rows_of
from core.gems.revision import GemsRevisionSetup
from core.questions.decks import OwnDeck
from core.questions.moves import Answer, GoOn, Release
from core.questions.progress import Progress
from core.snakes.boards import CIRCUIT, Board
from core.snakes.game import Roll, SnakesSetup
from core.snakes.revision import Pick, SnakesRevisionSetup
from core.turns import Turns
from tests import simulated
from tests.simulated import GUESSER, Pupil, pack, revise


def snakes(size=10, board=CIRCUIT, **more):
    return SnakesRevisionSetup(SnakesSetup(board, laps=True), OwnDeck("", pack(size)), **more)


def gems(size=10):
    return GemsRevisionSetup(GemsSetup(moves=None), OwnDeck("", pack(size)))


class Player:
    def __init__(self, setup, side="blau"):
        self.side, self.step, self.asked = side, 0, []
        self.state = setup.start(Turns.first([side]), Chance("seed")).state

    def play(self, move):
        self.step += 1
        self.state = self.state.play(self.side, move, Chance("seed", self.step)).state

    def answer(self, right, seconds=5):
        [posed] = self.state.asks.posed.values()
        self.asked.append(posed.question.text)
        choice = posed.choices.index("right" if right else "wrong 1")
        self.play(Answer(choice=choice, seconds=seconds))

    def goes(self, verdicts, seconds=5):
        """Answers, and does all that follows, up to the next question."""
        for verdict in verdicts:
            self.answer(verdict == "✓", seconds)
            while not self.state.asks.open:
                self.play(self.state.legal_moves()[0])
        return self


def test_nothing_moves_before_a_right_answer_and_then_only_once():
    pupil = Player(snakes())
    with pytest.raises(Refused, match="Answer the question"):
        pupil.play(Roll())
    pupil.answer(True)
    pupil.play(Roll())
    assert pupil.state.scores()["blau"] > 1
    with pytest.raises(Refused, match="Answer the question"):
        pupil.play(Roll())


def test_a_right_answer_earns_points_and_three_swaps():
    pupil = Player(gems())
    pupil.answer(True)
    assert pupil.state.scores() == {"blau": 300}
    for _ in range(3):
        assert not pupil.state.asks.open
        pupil.play(pupil.state.legal_moves()[0])
    assert pupil.state.asks.open


def test_each_pupil_has_their_own_order_and_dice_but_the_same_deal():
    blue, red = (Player(snakes(), side).goes("✓✓✗✓✓✗✓") for side in ("blau", "vermell"))
    assert blue.asked != red.asked
    assert blue.state.scores()["blau"] != red.state.scores()["vermell"]
    blue, red = (Player(gems(), side).state.game.m for side in ("blau", "vermell"))
    assert rows_of(blue) == rows_of(red)


def test_every_third_in_a_row_earns_two_dice_to_choose_between():
    pupil = Player(snakes()).goes("✓✓✗✓✓")
    pupil.answer(True)
    first, second = pupil.state.dice
    assert first != second
    for move in Roll(), Pick(({1, 2, 3} - {first, second}).pop()):
        with pytest.raises(Refused, match="two dice"):
            pupil.play(move)
    pupil.play(Pick(second))
    pupil.answer(True)
    assert pupil.state.legal_moves() == [Roll()]
    with pytest.raises(Refused):
        pupil.play(Pick(6))


def test_every_third_in_a_row_earns_a_special_gem():
    pupil = Player(gems()).goes("✓✓")
    before = rows_of(pupil.state.game.m)
    pupil.answer(True)
    after = rows_of(pupil.state.game.m)
    changes = [b - a for x, y in zip(before, after, strict=True) for a, b in zip(x, y, strict=True)]
    assert [change in (10, 20, 30) for change in changes if change] == [True]


def test_a_wrong_answer_holds_the_pupil_until_the_server_releases_them():
    pupil = Player(snakes())
    pupil.answer(False)
    assert pupil.state.wait("blau") == Wait(4, Release())
    for move in GoOn(), Roll():
        with pytest.raises(Refused, match="Read the right answer"):
            pupil.play(move)
    pupil.play(Release())
    pupil.play(GoOn())
    assert pupil.state.asks.open and pupil.state.scores() == {"blau": 1}


def test_guessing_again_and_again_holds_for_longer_and_reading_forgives_it():
    pupil, holds = Player(snakes(30)), []
    for seconds in 1, 1, 1, 1, 1, 6:
        pupil.answer(False, seconds)
        holds.append(pupil.state.hold)
        pupil.play(Release())
        pupil.play(GoOn())
    pupil.goes("✓✓✓✓").answer(False, seconds=1)
    assert [*holds, pupil.state.hold] == [8, 12, 16, 20, 20, 4, 8]


def test_a_mistake_comes_back_three_later_until_it_is_put_right():
    pupil = Player(snakes()).goes("✗✓✓✓✗✓✓✓✓✓")
    assert [n for n, text in enumerate(pupil.asked) if text == pupil.asked[0]] == [0, 4, 8]
    assert pupil.state.progress == Progress(8, 5, 0, 5, first_tries=8, right_at_first=7)


def test_after_three_mistakes_in_a_row_the_last_comes_back_at_once():
    asked = Player(snakes()).goes("✗✗✗✓✓").asked
    assert asked[3:] == [asked[2], asked[0]]


def test_the_pack_is_done_only_when_every_mistake_is_put_right():
    pupil, left = Player(snakes(3, whole_pack=True)), []
    for verdict in "✓✗✓✗✓✓":
        left.append((pupil.state.left_to_get_right, pupil.state.has_done_enough))
        pupil.goes(verdict)
    assert left == [(3, False), (2, False), (2, False), (1, False), (1, False), (0, True)]


def test_the_last_square_earns_a_crown_and_another_lap():
    state = Player(snakes(board=Board(9, 3, ()))).goes("✓" * 12).state
    crowns, square = state.crowns()["blau"], state.game.p.posicio["blau"]
    assert crowns >= 2 and square < 9 and not state.turns.over
    assert state.scores() == {"blau": 9 * crowns + square}


@pytest.mark.parametrize("setup", [snakes(), gems()])
def test_being_skipped_always_leads_on_and_never_pays(setup):
    pupil = Player(setup)
    start = pupil.state.scores()
    for _ in range(6):
        pupil.play(Skip())
    assert (pupil.state.asks.dealt, pupil.state.scores()) == (4, start)


def test_a_question_that_runs_out_comes_back_and_is_no_mistake():
    pupil = Player(snakes()).goes("✓✓")
    before, [posed] = pupil.state.progress, pupil.state.asks.posed.values()
    pupil.play(Answer())
    assert (pupil.state.progress, pupil.state.hold) == (before, 0)
    assert [comeback.question for comeback in pupil.state.comebacks] == [posed.question]


def test_in_simulated_classes_knowing_pays_and_everyone_moves():
    """bench/revision.py does the same for more classes, and for gems."""
    setup, seeds = snakes(30), ["a", "b", "c"]
    assert mean(simulated.fairness(setup, random.Random(seed), seed) for seed in seeds) >= 0.8
    for seed in seeds:
        guesser, honest, weak = (
            revise(setup, p, seed) for p in (GUESSER, Pupil(1 / 2), Pupil(1 / 3))
        )
        assert guesser.score < honest.score
        assert weak.longest_wait < 60
