"""The ladder tells real differences from luck, and the tasks' ideas climb it."""

from itertools import pairwise

import pytest

from core.bots import league
from core.bots.answers import Answer
from core.bots.contests import DUEL, GEMS
from core.bots.house import HOUSE
from core.bots.house.points import POINTS
from core.bots.ladder import CLIMBS, SEEDS, Rung
from core.bots.matches import Match
from core.bots.runs import Run
from core.bots.sparring import Bouts
from core.chance import Chance
from core.marking.runner.guard import Crash
from tests.core.bots.asking import ask
from tests.core.bots.ideas import IDEAS
from tests.solutions import mark_of, modules_for

FLY = HOUSE[GEMS.module][0]


def verdicts_of(module, source):
    climb, sources = CLIMBS[module].start(), modules_for(module, source)["sources"]
    while not climb.is_over:
        climb = climb.answered(ask(climb.contest, source, climb.run.questions, **sources))
    assert (climb.deals, climb.run.trouble) == (len(SEEDS), None)
    return [rung.verdict for rung in climb.rungs]


def test_equal_bots_are_told_apart_about_one_time_in_twenty():
    chance = Chance("coins")
    rungs = [Rung(FLY, tuple(chance.roll(2) - 1 for _ in SEEDS)) for _ in range(200)]
    assert 2 <= sum(rung.verdict != "too close" for rung in rungs) <= 18


def test_a_few_wins_or_nothing_but_draws_settle_nothing():
    assert Rung(FLY, (1, 1, 1)).verdict == Rung(FLY, (0.5,) * 100).verdict == "too close"
    assert Rung(FLY, (0,) * 100).band[0] == 0


@pytest.mark.parametrize("bot", HOUSE[GEMS.module], ids=lambda it: it.key)
def test_the_points_that_are_written_down_are_what_the_house_bots_score(bot):
    score = Match.start(GEMS, SEEDS[-1]).played_out(bot.choose).state.record()
    assert len(POINTS[bot.key]) == len(SEEDS)
    assert POINTS[bot.key][-1] == score, "run python -m bench.house_points"


def test_each_house_bot_of_gems_beats_the_one_below():
    bots = HOUSE[GEMS.module]
    for below, bot in pairwise(bots):
        pairs = zip(POINTS[bot.key], POINTS[below.key], strict=True)
        assert Rung(below, tuple(float(own > theirs) for own, theirs in pairs)).verdict == "beats"


def test_the_duels_of_a_climb_are_those_that_the_referee_would_play():
    *_, goat, fox, _ = HOUSE[DUEL.module]
    run = Run(DUEL, Bouts.start([league.asking(fox.choose)], SEEDS[:10]))
    while not run.games.is_over:
        run = run.chosen_by(goat.choose)

    def winner(seed, *bots):
        state = Match.start(DUEL, seed).played_out(*(it.choose for it in bots)).state
        return bots[DUEL.sides.index(*state.p.qui_guanya())]

    games = [(winner(seed, goat, fox), winner(seed, fox, goat)) for seed in SEEDS[:10]]
    assert run.games.wins(0) == [both.count(goat) for both in games]


def test_a_bot_that_has_to_be_stopped_is_asked_no_more():
    climb = CLIMBS[GEMS.module].start().answered([Answer(fault=Crash("Stopped", line=3))])
    assert climb.is_over and climb.deals < len(SEEDS)
    assert climb.run.trouble.fault.line == 3


def test_a_bot_that_always_fails_plays_only_the_first_deals():
    climb = CLIMBS[GEMS.module].start()
    while not climb.is_over:
        climb = climb.answered([Answer("None")] * len(climb.run.questions))
    assert (climb.deals, climb.progress) == (20, 0.2)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("module", "idea"), [(DUEL.module, 2), (GEMS.module, 1)])
def test_an_idea_of_the_task_beats_one_more_house_bot(module, idea):
    """`bench.house_bots` climbs with all of them."""
    below, above = ["beats"] * (idea + 1), ["too close"]
    assert verdicts_of(module, IDEAS[module][idea])[: idea + 2] == below + above


@pytest.mark.parametrize(
    ("module", "source"),
    [(module, source) for module in IDEAS for source in IDEAS[module][1:]][2:],
    ids=["lead and end", "counting", "cascades", "ahead"],
)
def test_a_clever_bot_loses_no_marks_even_if_it_prints(module, source):
    assert mark_of(module, source.replace("):\n    ", "):\n    print('Mmm')\n    ", 1)) == 10


@pytest.mark.parametrize(
    "bot", [*HOUSE[DUEL.module][3:], *HOUSE[GEMS.module][2:]], ids=lambda it: it.key
)
def test_the_best_house_bots_earn_ten(bot):
    contest = DUEL if bot in HOUSE[DUEL.module] else GEMS
    source = f"from {bot.choose.__module__} import {bot.key} as {contest.function}"
    assert mark_of(contest.module, source) == 10
