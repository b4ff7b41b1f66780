"""The projector's HTML holds the dragon's pose, so a reload shows it, with or without scripts."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from core.gems.dragon.dragons import KEYS, Foe
from tests.server import ROOT
from webapp.model import Room

ART = ROOT / "static/art/dragons"
POSES = [
    ("calm", "moss", {}),
    ("cross", "stone", {"left": 0.5}),
    ("furious", "night", {"left": 0.2}),
    ("puffed", "storm", {"breath_at": 5}),
    ("asleep", "moss", {"dazed_until": 12}),
    ("choking", "ember", {"dazed_until": 12}),
    ("dizzy", "frost", {"left": 0}),
]


@pytest.fixture
def room(open_room):
    return open_room("gems", mode="dragon")


def wall(room):
    return room.host.read(f"/t/{room.id}/wall")


def test_each_state_has_its_face_and_every_dragon_has_all_the_parts_for_it(room):
    fight, used = room.now.round.shared, set()
    for face, key, state in POSES:
        shared = replace(fight, foe=Foe(key), **state)
        room.host.rooms.change(room.id, Room.with_round, shared=shared)
        page = wall(room)
        assert f'data-face="{face}"' in page
        used |= set(re.findall(rf'dragons/{key}\.svg#([\w-]+)"', page))
    for key in KEYS:
        drawn = {part.get("id") for part in ElementTree.parse(ART / f"{key}.svg").iterfind("*/*")}
        assert drawn == used
        assert (ART / f"{key}-lair.svg").exists()


def test_it_sleeps_through_a_pause_and_is_far_away_once_it_has_got_away(room):
    room.command("pause")
    assert 'data-face="asleep"' in wall(room)
    room.command("end")
    assert 'class="creature gone" data-face="calm"' in wall(room)
    assert "weak-gem" not in wall(room)
