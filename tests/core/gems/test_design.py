"""A level that a student draws: what it deals, and what they are told of a mistake."""

import pytest

from core.chance import Chance
from core.gems.design import ALL, in_order, level
from core.gems.goals import Goal
from core.gems.grid import rows_of
from core.turns import Turns

DRAWING = """
    #.k.*   #....
    .3...   .12..
    o..O@   .....
"""


def designed(drawing=DRAWING, **changes):
    plan = {"goals": {"points": 10}, "kinds": 5, "moves": 9, "spare": (2, 4)} | changes
    return level(49, "Mine", drawing, **plan)


def test_what_is_drawn_is_dealt_and_the_rest_is_left_to_chance():
    deals = [designed().start(Turns.first(["blau"]), Chance(str(n))).state for n in range(5)]
    for state in deals:
        m = state.m
        assert (m[0, 0], m[0, 2], m[1, 1], m[2, 0], m[2, 3], m[2, 4]) == (70, 60, 3, 51, 52, 40)
        assert 31 <= m[0, 4] <= 35 and len(m) == 15
        assert rows_of(state.frost)[1] == [0, 1, 2, 0, 0]
    assert len({str(state.rows) for state in deals}) > 1


def test_all_counts_what_is_drawn():
    plan = designed(goals={"frost": ALL, "stones": ALL, "keys": ALL}).level
    assert plan.goals == (Goal("frost", 3), Goal("stones", 2), Goal("keys", 1))
    assert plan.world == 5


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"drawing": ""}, "draw the pieces"),
        ({"drawing": ". . . ."}, "no spaces between"),
        ({"drawing": "....\n..."}, "row 2 should have 4 cells"),
        ({"drawing": ".... ....\n...."}, "row 2 should have 4 and then 4 cells"),
        ({"drawing": "....\n..x."}, "row 2, column 3 has 'x'"),
        ({"drawing": ".... ..3."}, "row 1, column 3 has '3'"),
        ({"drawing": "#.... 1...."}, "frost in a hole"),
        ({"drawing": "k....\n#...."}, "at the bottom already"),
        ({"drawing": ".........."}, "9 columns, not 10"),
        ({"drawing": "111.."}, "three in a line"),
        ({"drawing": "..#.."}, "no room for a swap"),
        ({"drawing": "7...."}, "only 5 kinds"),
        ({"kinds": 3}, "4 to 7 kinds"),
        ({"goals": {}}, "needs a goal"),
        ({"goals": {"gem-6": 3}}, "'gem-6' is none of"),
        ({"goals": {"keys": 2}}, "more than is drawn"),
        ({"drawing": "....", "goals": {"frost": ALL}}, "asks for nothing"),
        ({"spare": (4, 2)}, "must rise"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ValueError, match=f"^level 49: .*{message}"):
        designed(**mistake)


def test_a_number_cannot_be_skipped():
    with pytest.raises(ValueError, match="level 49 comes where level 1 should"):
        in_order(designed())
