import html
import re

import pytest


def presets(page):
    """The address of each preset, and the numbers of those that are marked."""
    links = re.findall(r'href="([^"]*)"\s+data-action="preset"( aria-current)?', page)
    return [html.unescape(link) for link, _ in links], [n for n, it in enumerate(links) if it[1]]


@pytest.mark.parametrize("in_a_room", [False, True])
def test_each_preset_fills_the_form_in_and_is_then_the_one_marked(open_room, in_a_room):
    room = open_room(pupils=0, start=False)
    path = f"/t/{room.id}/options" if in_a_room else "/new/snakes"
    links, marked = presets(room.host.read(path))
    assert len(links) == 4 and marked == [0]
    for number, link in enumerate(links):
        page = room.host.read(path + link)
        assert presets(page) == (links, [number])
        assert re.findall(r'<details id="([\w-]+)" open', page) == ["questions"] * (number == 3)
    assert 'value="classic" checked' in room.host.read(path + links[1])


def test_rules_that_no_preset_has_are_in_sight(open_room):
    page = open_room(pupils=0, start=False).host.read("/new/snakes?die=9")
    assert presets(page)[1] == [] and 'id="house-rules" open' in page


@pytest.mark.parametrize(
    ("chosen", "seconds"),
    [
        ({"pace_minutes": "auto"}, None),
        ({"pace_minutes": "auto", "pack": "sums-1"}, 600),
        ({"pace_minutes": "5"}, 300),
        ({"pace_minutes": "0", "pack": "sums-1"}, None),
    ],
)
def test_one_length_serves_games_with_questions_and_without(open_room, chosen, seconds):
    room = open_room(pupils=0, start=False, **chosen)
    assert room.now.round.plan.seconds == seconds
