import re

import pytest

from core.match3 import Match3
from core.partides import PartidaSE
from tests.webapp.visitors import text_of


def test_one_click_starts_the_course_board_against_the_computer(owner):
    game = owner.game(owner.start("snakes"))
    assert type(game.state.p) is PartidaSE
    assert (game.state.p.ncaselles, game.state.p.nombre_se()) == (64, 9)
    assert [bool(side.seats) for side in game.sides.values()] == [True, False]


def test_one_click_starts_eight_by_eight_with_six_kinds_and_thirty_moves(owner):
    state = owner.game(owner.start("gems")).state
    assert type(state.m) is Match3
    assert (state.m.alçada, state.m.amplada, state.setup.kinds, state.moves_left) == (8, 8, 6, 30)


def test_eight_tokens_start_off_the_classic_board(owner):
    room_id = owner.start("snakes", {f"who-{n}": "person" for n in range(8)}, board="classic")
    assert list(owner.game(room_id).state.p.posicio.values()) == [0] * 8


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"colour-1": "blau"}, "same colour"),
        ({"who-0": "nobody", "who-1": "nobody"}, "at least one player"),
        ({"name-1": "x" * 25}, "up to 24"),
        ({"board": "moon"}, "isn't among yours"),
    ],
)
def test_a_bad_set_up_says_why_and_keeps_what_was_typed(owner, fields, why):
    response = owner.post("/new/snakes", {"name-0": "Núria"} | fields)
    assert response.status_code == 422
    assert why in text_of(response)
    assert 'value="Núria"' in text_of(response)


def test_a_name_stays_text(owner):
    room_id = owner.start("snakes", {"name-0": "<b>%(x)s{{7*7}}"})
    for page in owner.move(room_id).text, owner.get("/").text:
        assert "&lt;b&gt;%(x)s{{7*7}}" in page
        assert "<b>%" not in page


def test_the_home_page_lists_this_browser_s_unfinished_games(owner, outsider):
    going, finished = owner.start("gems"), owner.start("snakes")
    owner.play_out(finished)
    to_continue, _, folded = owner.read("/").partition("Finished games")
    assert (going in to_continue, finished in to_continue, finished in folded) == (
        True,
        False,
        True,
    )
    assert going not in outsider.read("/")


def links(page, label):
    return re.findall(rf'href="([^"#]*)[^"]*">{label}<', page)


@pytest.mark.parametrize("over", [False, True])
def test_older_games_are_a_link_away(owner, over):
    started = [owner.start("gems", moves="1") for _ in range(13)]
    for room_id in started if over else ():
        owner.move(room_id)
    first = owner.read("/")
    second = owner.read(*links(first, "Older games"))
    listed = [re.findall(r'href="/t/(\w+)"', page) for page in (first, second)]
    assert [len(ids) for ids in listed] == [12, 1]
    assert {*listed[0], *listed[1]} == set(started)
    assert (links(first, "Newer games"), links(second, "Older games")) == ([], [])
    assert listed[0][0] in owner.read(*links(second, "Newer games"))


def test_only_its_player_deletes_a_game_and_the_best_score_stays(owner, outsider, rooms):
    room_id = owner.start("gems", moves="1")
    owner.move(room_id)
    [path] = re.findall(r'href="([^"]*)" data-action="delete-game"', owner.read("/"))
    assert outsider.post(path).status_code == 404
    assert "can't be undone" in owner.read(path)
    assert room_id in owner.read("/")
    owner.post(path)
    assert room_id not in owner.read("/")
    assert rooms.get(owner.start("gems", moves="1")).round.best >= 30


def test_a_pupil_cannot_delete_the_room(open_room):
    room = open_room()
    pupil = room.pupils[0]
    assert room.id in pupil.read("/") and "delete-game" not in pupil.read("/")
    assert pupil.post(f"/games/{room.id}/delete").status_code == 403
