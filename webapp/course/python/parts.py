"""The screen that looks back through a game. It only reads, so no player notices it."""

from dataclasses import replace

from webapp.course.python.frames import Frame
from webapp.games import kind_of
from webapp.model import Table
from webapp.screens import shared
from webapp.screens.parts import Root, Screen, Viewer


def screen(table: Table, frame: Frame, viewer: Viewer, came_from: str) -> Screen:
    game, kind = frame.game, kind_of(frame.game.setup)
    number, wave = game.last.number, frame.wave
    # Only what lies between the last frame and this one is animated, and only forwards.
    earlier_step, _, earlier_wave = came_from.partition(".")
    first_wave = None
    if earlier_step == str(number) and earlier_wave in map(str, range(wave)):
        first_wave = int(earlier_wave) + 1
    elif number and came_from == f"{number - 1}.{len(game.steps[-2].calls) - 1}":
        first_wave = 0
    waves = kind.by_wave(game.last.events)[first_wave : wave + 1]
    step = replace(game.last, events=tuple(event for events in waves for event in events))
    board = shared.board_parts(table, replace(game, steps=(*game.steps[:-1], step)))
    key = (game.id, frame.place, frame.last)
    parts = {
        "log": shared.log(table, game),
        "backdrop": board["backdrop"],
        "board": board["board"]._replace(key=("frame", key, first_wave)),
        "python": shared.python(table, frame, viewer),
        "controls": shared.part("course/python/stepper.html", key, table, game, frame=frame),
    }
    since = number if first_wave is None else number - 1
    return Screen(Root(f"steps {kind.name}", 0, game.id, number, since=since), parts)
