"""What is remembered to save time gives the same answers as working it all out."""

from random import Random

import pytest

from tests.webapp.visitors import Visitor
from webapp.screens import player
from webapp.screens.compose import compose
from webapp.screens.parts import Viewer

QUIZ = {"pack": "tables-1", "typed": "on"}


def keys(screen):
    return screen.root, screen.waiting, {slot: part.key for slot, part in screen.own.items()}


@pytest.mark.parametrize("options", [{}, QUIZ, QUIZ | {"when": "jumps"}])
def test_a_screen_that_follows_a_game_is_the_one_that_a_reload_would_give(open_room, options):
    room, random, short_cuts = open_room(pupils=4, **options), Random(1), 0
    seat = room.table.seats[0]
    viewer = Viewer(seat.person, "play", "en")
    shown = compose(room.table, viewer)
    for _ in range(120):
        if room.table.over:
            room.command("again")
        elif random.random() < 0.1:
            number = getattr(getattr(room.game.state, "asks", None), "dealt", 1) - 1
            room.command(f"overrule/{room.game.id}", verdict=f"accept {number} vermell")
        else:
            mover, side = random.choice(list(room.game.movers.items()))
            thinking = room.game.state.is_thinking(side)
            room.pupils[mover].move(room.id, move="answer" if thinking else "roll", answer="0")
        short_cuts += player.after_a_classmates_move(room.table, seat, shown) is not None
        shown = compose(room.table, viewer, shown)
        assert keys(shown) == keys(compose(room.table, viewer))
    assert short_cuts > 20


def test_a_token_that_has_passed_is_no_good_to_another_browser_or_missing(app, owner):
    owner.start("snakes")
    thief = Visitor(app)
    thief.token = owner.token
    assert thief.post("/new/snakes").status_code == 400
    assert owner.client.post("/new/snakes").status_code == 400
    owner.token += "x"
    assert owner.post("/new/snakes").status_code == 400
