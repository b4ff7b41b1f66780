import pkgutil
from dataclasses import dataclass
from importlib import import_module

import pytest

import core
from core.game import Event, Move, Setup, State
from core.questions import Question
from core.questions.decks import Deck
from core.snakes import game as snakes
from webapp.model import TEACHER
from webapp.store import packs, steps
from webapp.store.codec import Stored, codec


@dataclass(frozen=True)
class Roll(Move):
    """A namesake of the one in snakes and ladders."""


def descendants(cls):
    return {found for child in cls.__subclasses__() for found in (child, *descendants(child))}


def test_a_class_of_the_same_name_elsewhere_changes_nothing(owner, restart):
    room_id = owner.start("snakes")
    owner.move(room_id)
    assert restart(owner).get(room_id).round.games[0].last.move == snakes.Roll()


def test_a_repeated_tag_is_refused(app):
    with pytest.raises(ValueError, match="Roll"):
        codec.register(Stored({"Roll": Roll}))


def test_everything_that_a_game_can_store_has_a_tag(app):
    for module in pkgutil.walk_packages(core.__path__, "core."):
        import_module(module.name)
    found = set().union(*map(descendants, (Move, Event, State, Setup, Deck)))
    leaves = {cls for cls in found if cls.__module__.startswith("core.") and not descendants(cls)}
    entries = app.extensions["registry"].features
    tagged = {cls for entry in entries for cls in entry.stored.tags.values()}
    assert {cls.__module__ for cls in leaves - tagged} == {"core.game"}  # the codec's own


def test_a_step_leaves_the_pack_out_and_gets_it_back(rooms, teacher, open_room, restart):
    pack = tuple(Question(f"Question {n}", ("yes",)) for n in range(9))
    packs.save(rooms.db, TEACHER, packs.Pack("pack", "Nine", pack))
    room = open_room(host=teacher, pack="pack")
    assert next(steps.read(rooms.db, room.game.id)).count(b"Question ") == 1
    restart(teacher)
    assert tuple(room.game.state.setup.deck.questions) == pack
