"""Pupils pick their tokens in the lobby, and no two look alike."""

import random

from tests.webapp.visitors import HTMX, refusal_of
from webapp.rooms.looks import COLOURS, SHAPES


def pick(room, seat, *features):
    path = f"/t/{room.id}/token"
    return [refusal_of(room.pupils[seat].post(path, {"token": f}, HTMX)) for f in features][-1]


def looks(room):
    sides = [side for game in room.now.round.games for side in game.sides.values()]
    return [(side.colour, side.shape) for side in sides]


def test_a_picked_token_plays_and_nobody_else_s_changes(open_room):
    room = open_room(start=False, pupils=3, computers="1")
    pick(room, 0, "heart", "rosa")
    room.command("start")
    assert looks(room) == [
        ("rosa", "heart"),
        ("vermell", "square"),
        ("verd", "triangle"),
        ("blau", "circle"),
    ]
    assert "in the lobby" in pick(room, 0, "star")


def test_a_token_that_is_taken_gives_the_nearest_and_a_colour_can_run_out(open_room):
    room = open_room(start=False, pupils=9)
    assert [bool(pick(room, seat, "groc")) for seat in range(9)] == [False] * 8 + [True]


def test_however_a_class_picks_each_has_a_look_of_their_own(open_room):
    room, dice = open_room(start=False, pupils=20), random.Random(1)
    for _ in range(60):
        pick(room, dice.randrange(20), dice.choice([*COLOURS, *SHAPES]))
    room.command("start")
    room.join("Late")
    assert len(set(looks(room))) == 21


def test_teams_keep_their_colours(open_room):
    room = open_room(start=False, pupils=3, mode="turns", teams="2")
    pick(room, 0, "vermell")
    room.command("start")
    assert [colour for colour, _shape in looks(room)] == ["blau", "vermell"]
