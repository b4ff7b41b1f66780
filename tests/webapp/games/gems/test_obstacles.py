"""Levels with obstacles, as they are stored, stepped through and exported."""

import doctest
import re
from itertools import pairwise

import pytest

from core.chance import Chance
from core.game import Played, State
from core.gems.events import Finale
from core.gems.levels import LEVELS
from core.marking.games import calls_of, lines_of
from tests.webapp.visitors import fields_of
from webapp.games.gems.kind import Gems
from webapp.store.codec import codec

TEACHING = {setup.level.teaches: number for number, setup in LEVELS.items()}

# A level in mid-game, as it was stored before there were obstacles.
OLD = """{"type":"GemsState",
"turns":{"sides":["blau"],"to_move":["blau"],"at_once":false,"lap":3,"number":3,"over":false,
"computers":[]},"m":[[2,1,3,4],[1,2,1,1],[3,3,5,3]],
"setup":{"type":"GemsSetup","height":3,"width":4,"kinds":5,"moves":20,"specials":true,"undo":false,
"level":{"number":1,"goals":[{"what":"line","target":1}],"spare":[7,11],"opening":[]},
"plays_on":true},"laps":20,"points":{"blau":90},"counts":{"points":90},"earlier":[],"spare":null,
"for_fun":0}"""


def played_out(owner, number):
    room_id = owner.start("gems", level=str(number))
    while not (state := owner.game(room_id).state).turns.over:
        owner.move(room_id, **fields_of(state.best_move()))
    return room_id


def test_a_level_that_was_stored_before_obstacles_plays_on(app):
    state = codec.load(OLD, State)
    state = state.play("blau", state.best_move(), Chance("old")).state
    assert (state.stars, state.spare, state.frost) == (3, 16, None)
    assert state.scores() == state.points  # an old race's places stay as they were


@pytest.mark.parametrize("lesson", ["frost", "holes", "stones", "keys"])
def test_a_level_is_stored_stepped_through_and_exported(owner, restart, tmp_path, lesson):
    room_id = played_out(owner, TEACHING[lesson])
    steps = owner.game(room_id).steps
    for before, step in pairwise(steps):
        waves = Gems().waves(before.state, Played(step.state, step.events, step.calls))
        assert sum((wave.events for wave in waves), ()) == step.events
        assert codec.dump(waves[-1].state, State) == codec.dump(step.state, State)
    restart(owner)
    last = owner.game(room_id).last
    assert (last.events, last.state.rows) == (step.events, step.state.rows)
    if last.state.stars > 1:
        assert Finale(last.state.moves_left) in last.events

    path = tmp_path / "game.txt"
    path.write_bytes(owner.get(f"/t/{room_id}/doctest").data)
    assert doctest.testfile(str(path), module_relative=False).failed == 0
    assert ("show(frost, " in path.read_text("utf-8")) == (lesson == "frost")


def test_the_python_view_shows_the_frost_as_it_was_at_each_wave(owner):
    room_id = played_out(owner, TEACHING["frost"])
    steps = owner.game(room_id).steps
    thaw = next(step for step in steps[1:] if "frost[" in "".join(step.calls[1]))
    before, after = (owner.read(f"/t/{room_id}/steps?at={thaw.number}.{n}") for n in (0, 1))
    assert "frost.__joies" in before and "len(frost)" in before
    assert not re.search(r"frost\[\d, \d\] = ", before) and re.search(r"frost\[\d, \d\] = ", after)
    assert "<mark" not in before.split("frost.__joies")[1].split("]]")[0]
    assert "<mark" in after.split("frost.__joies")[1].split("]]")[0]


def test_a_pupils_class_is_tried_on_the_board_of_a_frosty_level(owner):
    game = owner.game(played_out(owner, TEACHING["frost"]))
    lines = lines_of("match3", [step.calls for step in game.steps])
    assert len(calls_of(lines)) == len(lines) > 49
    assert not any("frost" in line.source for line in lines)
