"""The recorded lines are real Python: running them rebuilds the game's object."""

from itertools import chain, count

import pytest

from core.chance import Chance
from core.game import Join, Leave
from core.gems.game import GemsSetup
from core.match3 import Match3
from core.partides import PartidaSE
from core.recorder import Recorder
from core.snakes import Rules
from core.snakes.boards import CLASSIC
from core.snakes.game import SnakesSetup
from core.turns import Turns

AWKWARD = '(l\'"àvia")\n'


def steps_of_a_game(setup):
    played = setup.start(Turns.first(["blau", "verd"]), Chance("replay"))
    yield played
    comings_and_goings = {2: (AWKWARD, Join()), 4: ("verd", Leave())}
    for step in count(1):
        state = played.state
        if state.turns.over:
            return
        side, move = comings_and_goings.get(step, (state.turns.waiting[0], state.best_move()))
        played = state.play(side, move, Chance("replay", step))
        yield played


@pytest.mark.parametrize(
    ("setup", "name"),
    [
        (SnakesSetup(), "p"),
        (SnakesSetup(CLASSIC, Rules(start=0)), "p"),
        (GemsSetup(), "m"),
        (GemsSetup(height=4, width=4), "m"),  # small enough to need shuffling
    ],
)
def test_replaying_the_lines_rebuilds_every_state_of_a_game(setup, name):
    names = {"Match3": Match3, "PartidaSE": PartidaSE}
    for played in steps_of_a_game(setup):
        exec("\n".join(chain(*played.calls)), names)
        assert vars(names[name]) == vars(getattr(played.state, name))


def test_a_call_that_fails_is_not_recorded():
    recorder, m = Recorder("m"), Match3(2, 2)
    with pytest.raises(IndexError):
        recorder.call(m.intercanvia, (0, 0), (5, 5))
    with pytest.raises(ValueError):
        recorder.assign(m, (0, 0), -1)
    assert recorder.calls() == ((),)


def test_lines_are_kept_in_their_groups():
    recorder, m = Recorder("m"), Match3(2, 2)
    recorder.assign(m, (0, 0), 1)
    recorder.next_group()
    recorder.assign(m, (1, 0), 2)
    assert recorder.calls() == (("m[0, 0] = 1",), ("m[1, 0] = 2",))
