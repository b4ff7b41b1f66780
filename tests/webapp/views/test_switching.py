"""A room that changes what it plays."""

import re
from itertools import permutations

import pytest

from tests.webapp.lesson import give_pack, pack_of
from tests.webapp.questions.reports.lessons import press
from tests.webapp.visitors import refused

SWITCHES = {
    "snakes": ("switch", {"kind": "snakes"}),
    "gems": ("switch", {"kind": "gems", "pack": "sums-1"}),
    "workshop": ("switch/workshop", {"modules": "match3"}),
}


def switch(room, to, **more):
    path, fields = SWITCHES[to]
    room.command(path, **fields, **more)


@pytest.mark.parametrize(("first", "second"), list(permutations(SWITCHES, 2)))
def test_every_screen_says_which_page_it_needs(open_room, outsider, first, second):
    room = open_room(start=False)
    screens = [(room.host, f"/t/{room.id}/wall"), (room.host, f"/t/{room.id}/desk")]
    screens += [(room.pupils[0], f"/t/{room.id}"), (outsider, f"/w/{room.now.watch_key}")]
    for to in first, second:
        switch(room, to)
        for visitor, path in screens:
            with visitor.get(f"{path}?stream") as stream:
                assert f'data-page="{to}"'.encode() in next(iter(stream.response))
        address = "/workshop/match3" if to == "workshop" else None
        assert room.pupils[0].get(f"/t/{room.id}").location == address
    assert room.names == ["Pupil 0", "Pupil 1"]


def test_the_workshop_s_pages_know_which_room_to_follow(open_room, outsider):
    room = open_room(start=False)
    switch(room, "workshop")
    for visitor, follows in (room.pupils[0], True), (outsider, False):
        for path in "/workshop/match3", visitor.post("/workshop/match3/play").location:
            assert (f"/t/{room.id}/workshop/news" in visitor.read(path)) == follows


def test_a_pack_is_played_at_one_s_own_pace_and_its_options_can_be_changed(open_room):
    room = open_room(start=False)
    switch(room, "gems")
    assert room.now.round.plan.mode.name == "own-pace"
    assert 'value="sums-1" selected' in room.host.read(f"/t/{room.id}/options")
    room.command("start")
    assert "data-question" in room.pupils[0].read(f"/t/{room.id}")


def test_the_room_s_pack_is_offered_for_the_next_game(open_room):
    room = open_room(start=False, pack="sums-1")
    assert room.host.read(f"/t/{room.id}/switch").count('value="sums-1" selected') == 1


def test_only_a_form_that_said_so_ends_a_game(open_room):
    room = open_room()
    ending = re.search(r'name="ending" value="(\d+)"', room.host.read(f"/t/{room.id}/switch"))[1]
    assert "under way" in refused(room.try_command("switch", kind="gems"))
    switch(room, "gems", ending=ending)
    room.command("start")
    assert "under way" in refused(room.try_command("switch", kind="snakes", ending=ending))
    assert room.now.activity.under_way


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("switch", {"kind": "chess"}),
        ("switch", {"kind": "gems", "pack": "gone"}),
        ("switch/workshop", {}),
    ],
)
def test_a_bad_switch_changes_nothing(open_room, path, fields):
    room = open_room()
    before = room.now
    refused(room.try_command(path, ending="0", **fields))
    assert room.now is before


@pytest.mark.parametrize("now", SWITCHES)
def test_each_earlier_round_is_shown_as_its_own_game(open_room, restart, now):
    room = open_room()
    room.pupils[0].move(room.id)
    played = {room.game.id: ("snakes", "PartidaSE")}
    room.command("switch", kind="gems", ending="0")
    room.command("start")
    room.pupils[0].move(room.id)
    played[room.game.id] = "gems", "Match3"
    switch(room, now, ending="1")
    restart(room.host, *room.pupils)
    for visitor in room.host, room.pupils[0]:
        listed = visitor.read(f"/t/{room.id}/games")
        assert "Snakes and ladders" in listed and all(game in listed for game in played)
        assert "steps gems" in visitor.read(f"/t/{room.id}/steps")
        for game, (kind, name) in played.items():
            assert f"steps {kind}" in visitor.read(f"/t/{room.id}/steps?game={game}&at=1")
            assert f"{name}(" in visitor.read(f"/t/{room.id}/doctest?game={game}")


def test_a_pack_is_chosen_once_and_its_lobby_offers_both_games(open_room):
    room = open_room(start=False)
    assert "data-game-choice" not in room.host.read(f"/t/{room.id}/wall")
    room.command("switch", kind="snakes", pack="sums-1", pace_minutes="20")
    for page in "wall", "desk":
        games = re.findall(r'data-game-choice="(\w+)"', room.host.read(f"/t/{room.id}/{page}"))
        assert games == ["snakes", "gems"]
    assert "Gems" in room.command("mode", kind="gems")
    plan = room.now.round.plan
    assert (type(plan.setup).__name__, plan.seconds) == ("GemsRevisionSetup", 1200)


def test_a_pack_of_one_game_is_not_offered_on_the_other(open_room):
    room = open_room(start=False, pack="python", mode="own-pace")
    assert "data-game-choice" not in room.host.read(f"/t/{room.id}/wall")


def test_a_pack_s_page_starts_a_lesson_with_a_class(open_room):
    room = open_room(start=False)
    room.command("name", name="2n B")
    give_pack(room.host, pack_of(3))
    assert "At your own pace" in press(room.host, "/packs/pack", "start-a-lesson")
    assert room.now.round.choices["pack"] == "pack"
