"""What holds after every move, over thousands of seeded ones, and why cascades end."""

from collections import Counter
from itertools import product

import pytest

from core.chance import Chance
from core.gems import cascade
from core.gems.events import Charged, Cleared, Fell, Shuffled, Swapped
from core.gems.game import GemsSetup
from core.gems.grid import rows_of
from core.gems.waves import foresee
from core.turns import Turns
from tests.core.gems import naive


def matched(rows):
    """The cells in runs. `naive.groups` is too slow for this many boards."""
    found = set()
    kinds = [[gem % 10 for gem in row] for row in rows]
    for lines, step in (kinds, 1), (zip(*kinds, strict=True), -1):
        for i, line in enumerate(lines):
            for j in range(len(line) - 2):
                if line[j] == line[j + 1] == line[j + 2] != 0:
                    found |= {(i, j + k)[::step] for k in range(3)}
    return found


def columns_of(rows):
    return [[gem for gem in column if gem] for column in zip(*rows, strict=True)]


def apply(event, rows):
    """Do to `rows` what an event says, checking that the rules call for it."""
    match event:
        case Swapped((fp, cp), (fq, cq)):
            rows[fp][cp], rows[fq][cq] = rows[fq][cq], rows[fp][cp]
        case Charged(gems):
            for f, c, gem in gems:
                assert rows[f][c] % 10 == gem % 10
                rows[f][c] = gem
        case Cleared(wave, gems, points, blasts, made):
            cells, fired = {(f, c) for f, c, _ in gems}, {blast.cell for blast in blasts}
            assert cells == matched(rows).union(fired, *(blast.reach(rows) for blast in blasts))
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
                assert start < end and rows[end][c] == 0
                rows[start][c], rows[end][c] = 0, rows[start][c]
            assert columns_of(rows) == survivors
            for f, c, gem in new:
                assert rows[f][c] == 0 and f < len(rows) - len(survivors[c])
                rows[f][c] = gem
        case Shuffled(mixed):
            assert matched(rows) or not naive.swaps(rows)
            rows[:] = map(list, mixed)


def checked_moves(setup, moves, chance_of=Chance):
    """Play at random, but miss no pair of specials. Check each move, and yield its events."""
    seed, powers = str(setup), (0, 10, 20, 30) if setup.specials else (0,)
    allowed = {power + kind for power in powers for kind in range(1, setup.kinds + 1)}
    allowed |= {40} if setup.specials else set()
    player = Chance(seed, "player")
    state = setup.start(Turns.first(["blau"]), Chance(seed)).state
    for step in range(1, moves + 1):
        rows, legal = rows_of(state.m), state.legal_moves()
        pairs = [move for move in legal if min(state.m[move.p], state.m[move.q]) > 10]
        move = player.choice(pairs or legal)
        after, events, _ = state.play("blau", move, chance_of(seed, step))
        assert rows_of(state.m) == rows
        waves = [event for event in events if isinstance(event, Cleared)]
        assert waves[0] == foresee(rows, move.p, move.q, setup.specials)
        for event in events:
            apply(event, rows)
        assert rows == rows_of(after.m)
        assert set().union(*rows) <= allowed and not matched(rows) and after.legal_moves()
        assert [event.wave for event in waves] == list(range(1, len(waves) + 1))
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
