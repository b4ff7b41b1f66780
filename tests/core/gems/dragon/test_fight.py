"""The dragon's side of a fight, told of one moment after another."""

from dataclasses import replace

import pytest

from core.chance import Chance
from core.gems.blasts import Blast
from core.gems.dragon.board import Breath, Gift
from core.gems.dragon.dragons import KEYS, MOST_WOUNDS, Foe, feats_after, next_foe
from core.gems.dragon.fight import (
    BREATH,
    BREATH_IN_A_RAGE,
    DAZED_FOR,
    FIRST_BREATH,
    SHIELD,
    WARNING,
    WEAK_FOR,
)
from core.gems.dragon.setups import DragonSetup
from core.gems.events import Cleared
from core.gems.game import Swap
from core.questions.moves import Answer, Answered
from core.together import Deed, Moment
from core.turns import Turns
from tests.simulated_fights import Habits, fight

SWAP = Swap((0, 0), (0, 1))
BOARD = DragonSetup().start(Turns.first(["a"]), Chance("")).state


class Lair:
    def __init__(self, key="moss", sides="abcd", length=300):
        self.games, self.here, self.length = dict.fromkeys(sides, BOARD), tuple(sides), length
        self.fight = DragonSetup(foe=Foe(key)).shared()
        self.at(0)

    def at(self, seconds, *deeds):
        chance = Chance("", str(seconds))
        moment = Moment(seconds, self.length, self.games, self.here, chance, deeds)
        self.fight, sent = self.fight.follow(moment)
        return sent

    def hit(self, side="a", points=30, **wave):
        """Clear three gems of the weak kind."""
        gems = tuple((0, c, self.fight.weak) for c in range(3))
        deed = Deed(side, self.fight.prepared(side, SWAP), (Cleared(1, gems, points, **wave),))
        return self.at(self.fight.seconds, deed)

    @property
    def times(self):
        return self.fight.prepared("a", SWAP).times


def test_its_health_follows_the_pupils_and_the_minutes():
    health = Lair().fight.health
    assert Lair(length=600).fight.health == pytest.approx(2 * health, abs=1)
    assert Lair(sides="abcdefgh").fight.health == pytest.approx(2 * health, rel=0.06)


def test_its_bar_stays_where_it_is_as_people_come_and_go():
    lair = Lair()
    lair.hit(points=round(0.9 * lair.fight.health))
    left, healths = lair.fight.left, []
    for lair.here in ("a", "b"), ("a",), (), tuple("abcd"):
        lair.at(1)
        healths.append(lair.fight.health)
        assert lair.fight.left == left
    assert 0 < healths[1] == healths[2] < healths[0] < healths[3]


def test_it_drops_its_guard_only_against_a_class_that_is_far_behind():
    halfway = replace(Lair().fight, seconds=150, spent=600, moves=150)
    armours = [replace(halfway, left=left).armour for left in (0.2, 0.55, 0.7)]
    assert armours == pytest.approx([1, 1, 1 / 1.6])


def test_its_armour_makes_up_for_slow_pupils_but_not_for_those_who_do_nothing():
    def left_after(sides, every):
        lair = Lair(length=3000)
        for second in range(0, 240, every):
            lair.at(second)
            for side in sides:
                lair.hit(side, points=100)
        return lair.fight.left

    usual, slow, half = (1 - left_after(*it) for it in (("abcd", 4), ("abcd", 8), ("ab", 4)))
    assert 0.75 * usual < slow < usual
    assert half == pytest.approx(usual / 2)


def test_it_changes_its_weak_kind_warns_and_breathes_on_those_who_are_here():
    lair = Lair()
    weak, lair.here = lair.fight.weak, ("a", "c")
    assert lair.fight.due == FIRST_BREATH - WARNING and not lair.fight.warns
    assert not lair.at(lair.fight.due) and lair.fight.warns and lair.fight.weak == weak
    assert not lair.at(WEAK_FOR) and lair.fight.weak != weak
    assert lair.at(FIRST_BREATH) == (("a", Breath(3, 0)), ("c", Breath(3, 0)))
    assert lair.fight.breath_at == FIRST_BREATH + BREATH


def test_in_a_rage_it_breathes_more_often():
    lair = Lair()
    lair.hit(points=round(0.8 * lair.fight.health))
    lair.at(FIRST_BREATH)
    assert lair.fight.rages and lair.fight.breath_at == FIRST_BREATH + BREATH_IN_A_RAGE


def test_its_plans_move_back_with_the_clock_when_idle_time_is_given_back():
    lair = Lair()
    lair.at(90)
    lair.at(5)
    assert (lair.fight.weak_until, lair.fight.breath_at) == (5 + WEAK_FOR, 5 + BREATH)


def test_a_blast_sends_a_gift_to_someone_who_is_here_and_has_done_less():
    lair, blasts = Lair(), (Blast("row", (0, 0)),)
    for side, points in {"a": 50, "b": 10, "c": 90, "d": 0}.items():
        lair.games[side] = replace(BOARD, points={side: points})
    lair.here = ("a", "b", "c")
    assert lair.hit("a") == ()
    assert lair.hit("a", blasts=blasts) == (("b", Gift("a")),)
    assert lair.hit("b", blasts=blasts) == ()


def test_only_a_right_answer_strikes():
    lair, lefts = Lair(), []
    for given, right in ("", False), ("5", False), ("4", True):
        lair.at(0, Deed("a", Answer(given), (Answered(0, "2 + 2", "4", given, right, False),)))
        lefts.append(lair.fight.left)
    assert 1 == lefts[0] == lefts[1] > lefts[2]


def test_the_moss_dragon_naps_after_its_breath():
    lair = Lair("moss")
    lair.at(FIRST_BREATH)
    assert lair.times == 2
    lair.at(FIRST_BREATH + DAZED_FOR)
    assert lair.times == 1


def test_the_frost_dragon_has_a_shield_until_the_class_melts_enough():
    lair = Lair("frost")
    lair.at(FIRST_BREATH)
    for side in "abcd":
        assert lair.times == 1 / 2
        lair.hit(side, frost=((0, 0, 0),) * SHIELD)
    assert lair.times == 1


def test_the_fire_dragon_chokes_when_enough_different_pupils_hit_it():
    lair = Lair("ember")
    lair.at(lair.fight.warns_at)
    for side in "aaab":
        lair.hit(side)
    assert lair.fight.task == (2, 3)
    lair.hit("c")
    assert lair.times == 2 and lair.at(FIRST_BREATH) == ()


def test_the_dragons_come_in_order_and_then_again_stronger():
    feats, met = {}, []
    for _ in range(7):
        met.append(next_foe(feats))
        feats = feats_after(feats, met[-1], left=0)
    assert [foe.key for foe in met] == [*KEYS, "moss"]
    assert met[6].strength > met[0].strength


def test_one_that_keeps_getting_away_weakens_but_only_so_far_and_only_by_harm():
    assert next_foe(feats_after({}, Foe(), left=1)).wounds == 0
    feats = {}
    for _ in range(20):
        feats = feats_after(feats, next_foe(feats), left=0.2)
    assert next_foe(feats) == Foe("moss", wounds=MOST_WOUNDS)


@pytest.mark.exhaustive
def test_a_class_that_is_five_times_as_fast_does_better_but_not_twice_as_well():
    slow, fast = (fight(6, 4, "pace", habits=Habits(slowness=it)).force for it in (2, 0.4))
    assert slow < fast < 2 * slow
