"""What holds after every move, over thousands of seeded ones, and why cascades end."""

from collections import Counter
from itertools import pairwise, product

import pytest

from core.chance import Chance
from core.gems import cascade, legal_swaps
from core.gems.design import level
from core.gems.events import Charged, Cleared, Fell, Finale, Shuffled, Stuck, Swapped
from core.gems.game import GemsSetup
from core.gems.grid import rows_of
from core.gems.waves import foresee
from core.turns import Turns
from tests.core.gems import naive

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def matched(rows):
    """The cells in runs. `naive.groups` is too slow for this many boards."""
    found = set()
    kinds = [[gem % 10 if gem < 50 else 0 for gem in row] for row in rows]
    for lines, step in (kinds, 1), (zip(*kinds, strict=True), -1):
        for i, line in enumerate(lines):
            for j in range(len(line) - 2):
                if line[j] == line[j + 1] == line[j + 2] != 0:
                    found |= {(i, j + k)[::step] for k in range(3)}
    return found


def columns_of(rows):
    return [[gem for gem in column if gem not in (0, 70)] for column in zip(*rows, strict=True)]


def where(rows, *pieces):
    return {(f, c) for f, row in enumerate(rows) for c, it in enumerate(row) if it in pieces}


def keys_at_the_bottom(rows):
    return {(f, c) for f, c in where(rows, 60) if {row[c] for row in rows[f + 1 :]} <= {70}}


def apply(event, rows, frost):
    """Do to `rows` and `frost` what an event says, checking that the rules call for it."""
    match event:
        case Swapped((fp, cp), (fq, cq)):
            rows[fp][cp], rows[fq][cq] = rows[fq][cq], rows[fp][cp]
        case Charged(gems):
            for f, c, gem in gems:
                assert rows[f][c] % 10 == gem % 10
                rows[f][c] = gem
        case Cleared(wave, gems, points, blasts, made, stones, keys, layers):
            cells, fired = {(f, c) for f, c, _ in gems}, {blast.cell for blast in blasts}
            runs, blasted = matched(rows), fired.union(*(blast.reach(rows) for blast in blasts))
            assert cells == (runs | blasted) - where(rows, 51, 52, 60, 70)
            beside = {(f + df, c + dc) for f, c in runs for df, dc in STEPS}
            hit = sorted(where(rows, 51, 52) & (beside | blasted))
            assert list(stones) == [(f, c, {52: 51, 51: 0}[rows[f][c]]) for f, c in hit]
            assert set(keys) == keys_at_the_bottom(rows)
            assert {(f, c) for f, c, _ in layers} == cells & where(frost, 1, 2)
            for f, c, left in layers:
                frost[f][c] -= 1
                assert frost[f][c] == left
            for f, c, left in (*stones, *((f, c, 0) for f, c in keys)):
                rows[f][c] = left
            assert points == 10 * wave * len(cells) and len(fired) == len(blasts)
            # Two specials that are swapped share one blast.
            assert len({(f, c) for f, c, gem in gems if gem > 10} - fired) <= (wave == 1)
            for f, c, gem in gems:
                assert rows[f][c] == gem
                rows[f][c] = 0
            for f, c, gem in made:
                assert rows[f][c] == 0
                rows[f][c] = gem
        case Fell(falls, new):
            survivors = columns_of(rows)
            for c, start, end in falls:
                assert start < end and rows[end][c] == 0 and rows[start][c] != 70
                rows[start][c], rows[end][c] = 0, rows[start][c]
            assert columns_of(rows) == survivors
            for f, c, gem in new:
                assert rows[f][c] == 0 and {row[c] for row in rows[:f]} <= {0, 70}
                rows[f][c] = gem
        case Shuffled(mixed):
            assert matched(rows) or not naive.swaps(rows)
            assert all(where(rows, it) == where(mixed, it) for it in (51, 52, 60, 70))
            rows[:] = map(list, mixed)
        case Stuck():
            assert not naive.swaps(rows)


def frost_of(state):
    return [] if state.frost is None else rows_of(state.frost)


def checked_moves(setup, moves, chance_of=Chance, deal=0):
    """Play at random, but miss no pair of specials. Check each move, and yield its events."""
    seed, powers = (
        f"{setup.height} {setup.width} {setup.kinds} {deal}",
        (0, 10, 20, 30) if setup.specials else (0,),
    )
    allowed = {power + kind for power in powers for kind in range(1, setup.kinds + 1)}
    allowed |= {40} if setup.specials else set()
    allowed |= {51, 52, 60, 70} if setup.level else set()
    player = Chance(seed, "player")
    state = setup.start(Turns.first(["blau"]), Chance(seed)).state
    for step in range(1, moves + 1):
        if state.turns.over:
            return
        rows, frost, legal = rows_of(state.m), frost_of(state), state.legal_moves()
        pairs = [move for move in legal if min(state.m[move.p], state.m[move.q]) > 10]
        move = player.choice(pairs or legal)
        after, events, _ = state.play("blau", move, chance_of(seed, step))
        assert rows_of(state.m) == state.rows == rows and frost_of(state) == frost
        waves = [event for event in events if isinstance(event, Cleared)]
        assert waves[0] == foresee(rows, move.p, move.q, setup.specials, state.frost)
        for event in events:
            apply(event, rows, frost)
        assert (rows, frost) == (rows_of(after.m), frost_of(after))
        assert set().union(*rows) <= allowed and not matched(rows) and not keys_at_the_bottom(rows)
        assert events[-1] == Stuck() or legal_swaps(after.m)
        first = [event.wave for event in waves].count(1)
        assert first == 1 + any(isinstance(event, Finale) for event in events)
        assert all(b.wave in (1, a.wave + 1) for a, b in pairwise(waves))
        assert len(waves) <= cascade.MOST_WAVES
        assert after.scores()["blau"] == state.scores()["blau"] + sum(e.points for e in waves)
        state = after
        yield events


def test_the_board_ends_full_still_and_playable_and_the_events_lead_to_it():
    seen = Counter()
    sizes = {(5, 5): 250, (5, 8): 100, (7, 6): 100, (8, 8): 60, (12, 5): 40, (6, 11): 30}
    for ((height, width), moves), kinds in product((sizes | {(12, 12): 8}).items(), range(4, 8)):
        for events in checked_moves(GemsSetup(height, width, kinds, None), moves):
            seen.update(type(event) for event in events)
            seen.update(blast.shape for event in events for blast in getattr(event, "blasts", ()))
    assert seen[Swapped] > 2000
    rare = {Charged, Shuffled, "row", "column", "bomb", "kind", "cross", "wide-cross", "big-bomb"}
    assert rare <= set(seen)


def scattered(seed):
    """A small level with every obstacle strewn over it, or None if that can't be played."""
    chance = Chance(str(seed))
    height, width = 3 + chance.roll(4), 3 + chance.roll(4)
    marks = "." * chance.choice([6, 12, 24]) + "##oOO*-"
    rows = [
        "".join(chance.choice(marks + "kk" * (f < 2)) for _ in range(width)) for f in range(height)
    ]
    frost = ["".join("." if it == "#" else chance.choice(".12") for it in row) for row in rows]
    drawing = "\n".join(map(" ".join, zip(rows, frost, strict=True)))
    plan = {"goals": {"points": 1200}, "kinds": 3 + chance.roll(3), "moves": 15, "spare": (1, 2)}
    try:
        return level(1, "", drawing, **plan)
    except ValueError:
        return None


def test_the_same_holds_among_obstacles_and_through_a_finale():
    seen = Counter()
    for seed in range(150):
        for events in checked_moves(setup, 15, deal=seed) if (setup := scattered(seed)) else ():
            seen.update(type(event) for event in events)
            for part in "stones", "keys", "frost":
                seen[part] += sum(len(getattr(event, part, ())) for event in events)
    assert min(seen[part] for part in ("stones", "keys", "frost", Finale, Shuffled)) > 20


def test_a_stone_that_falls_into_the_only_room_for_a_run_leaves_the_board_stuck():
    setup = level(1, "", "#O##\n####\n....", goals={"stones": 1}, kinds=4, moves=9, spare=(1, 2))
    [events] = checked_moves(setup, 9)
    assert events[-1] == Stuck()


@pytest.mark.parametrize("kinds", range(4, 8))
def test_with_specials_off_there_are_only_plain_gems(kinds):
    for events in checked_moves(GemsSetup(7, 9, kinds, None, specials=False), 40):
        assert not any(e.blasts or e.made for e in events if isinstance(e, Cleared))


class OneKind(Chance):
    """The worst luck: every refill is a 1, if it may be."""

    def roll(self, faces):
        return 1


@pytest.mark.parametrize("chance_of", [Chance, OneKind])
def test_calm_refills_end_the_cascades_of_the_largest_board_with_the_fewest_kinds(chance_of):
    moves = checked_moves(GemsSetup(12, 12, 4, None), 30, chance_of)
    longest = max(sum(isinstance(event, Cleared) for event in events) for events in moves)
    assert cascade.CALM_FROM_WAVE <= longest < cascade.MOST_WAVES


def test_a_cascade_that_still_goes_on_is_ended_by_a_shuffle(monkeypatch):
    monkeypatch.setattr(cascade, "CALM_FROM_WAVE", 1000)
    [events] = checked_moves(GemsSetup(12, 12, 4, None, specials=False), 1, OneKind)
    assert (events[-3].wave, type(events[-1])) == (cascade.MOST_WAVES, Shuffled)
