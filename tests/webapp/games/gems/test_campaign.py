"""What a player is told of a level: on the map, as it opens, and when it ends."""

import html
import re
from dataclasses import replace

import pytest
from flask import url_for

from core.gems import legal_swaps
from core.gems.goals import Goal
from core.gems.levels import LEVELS
from core.gems.specials import kind_of
from tests.webapp.visitors import fields_of
from webapp.games.gems.briefing import task
from webapp.games.gems.words import cell_name
from webapp.store import records
from webapp.web.language import speaking

TEACHING = {setup.level.teaches: number for number, setup in LEVELS.items()}


def read(visitor, room_id):
    return html.unescape(visitor.read(f"/t/{room_id}"))


def shown_on(wall):
    """Without the rules, which are folded away."""
    return re.search(r'id="leaderboard".*?</ol>', wall, re.DOTALL)[0]


def one_move_of(owner, monkeypatch, *goals, moves=1):
    """Level 1, with other goals. Its best first swap makes a line gem."""
    level = replace(LEVELS[1].level, goals=goals)
    monkeypatch.setitem(LEVELS, 1, replace(LEVELS[1], moves=moves, level=level))
    room_id = owner.start("gems", level="1")
    owner.move(room_id, **fields_of(owner.game(room_id).state.best_move()))
    return read(owner, room_id)


def test_the_map_has_every_level_and_marks_the_one_after_the_furthest_won(owner, rooms):
    person = rooms.get(owner.start("gems")).host
    for number, stars in (1, 3), (12, 2):
        records.save(rooms.db, person, f"level {number}", stars)
    page = owner.read("/gems/levels")
    assert re.findall(r'name="level"\s+value="(\d+)"', page) == [str(n) for n in LEVELS]
    assert re.findall(r'value="(\d+)"[^>]*aria-current', page) == ["13"]
    assert "★ 5/36" in page


@pytest.mark.parametrize("language", ["ca", "es", "en"])
def test_every_goal_is_said_in_words_with_its_number(language):
    with speaking(language):
        for goal in (goal for setup in LEVELS.values() for goal in setup.level.goals):
            assert f" {goal.target} " in task(goal).words


def test_only_a_goal_that_asks_for_a_kind_is_drawn_as_one():
    with speaking("en"):
        assert task(Goal("gem-5", 20)) == (5, "Collect 20 blue drops")
        for special in "line", "bomb", "colour-bomb":
            assert kind_of(task(Goal(special, 1)).picture) == 0


def test_a_level_opens_with_its_goal_once(owner):
    room_id = owner.start("gems", level="4")
    assert "card opening" in read(owner, room_id)
    owner.move(room_id)
    page = read(owner, room_id)
    assert "card opening" not in page and "red squares" in page


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        ("frost", "melt it"),
        ("stones", "beside a stone"),
        ("keys", "under a key"),
        ("holes", "holes"),
    ],
)
def test_an_obstacle_is_explained_where_it_is_taught_and_in_the_rules(owner, lesson, words):
    page = read(owner, owner.start("gems", level=str(TEACHING[lesson])))
    assert words in re.search(r'class="lesson">(.*?)<', page)[1]
    assert words in page.split('id="rules-card"')[1].split("</dialog>")[0]
    assert words not in read(owner, owner.start("gems", level="4"))


def test_a_cell_is_spoken_with_what_lies_under_it():
    with speaking("en"):
        assert cell_name(5, 2, False) == "blue drop on thick frost"
        assert cell_name(52, 0, True) == "hard stone, way out for keys"


def test_a_win_has_stars_and_leads_on_and_is_no_game_over(owner, monkeypatch):
    page = one_move_of(owner, monkeypatch, Goal("line", 1), moves=9)
    assert 'data-stars="2"' in page and "8 moves to spare" in page and "next-level" in page
    assert re.search(r'data-counter="moves"[^>]*data-count="8"', page)
    assert "Game over" not in page


def test_a_loss_says_how_near_it_was_and_offers_another_try(owner, monkeypatch):
    page = one_move_of(owner, monkeypatch, Goal("line", 1), Goal("keys", 2))
    ending = page.split("ending lost")[1].split("</section>")[0]
    assert "50% of the way" in ending and "Bring down 2 keys" in ending and "line" not in ending
    assert "Try again" in page and "next-level" not in page


def test_a_nudge_is_a_legal_swap_until_the_teacher_turns_hints_off(open_room):
    room = open_room("gems")
    f, c, f2, c2 = re.search(r'nudge="(.),(.) (.),(.)"', read(room.pupils[0], room.id)).groups()
    assert ((int(f), int(c)), (int(f2), int(c2))) in legal_swaps(room.game.state.m)
    room.command("settings", hints="off")
    assert "data-nudge" not in read(room.pupils[0], room.id)


def test_a_class_races_on_a_level_from_the_map_or_the_options(app, owner, open_room):
    assert 'action="/host/gems"' in owner.read("/gems/levels?race=1")
    room = open_room("gems", level="13", pupils=2)
    assert [game.setup.level.number for game in room.now.round.games] == [13, 13]
    with app.test_request_context():
        options = url_for("controls.options", room_id=room.id)
    assert '<option value="13" selected>' in room.host.read(options)


def test_whoever_wins_a_level_in_a_race_is_told_so_and_plays_on(open_room, monkeypatch):
    level = replace(LEVELS[1].level, goals=(Goal("points", 30),))
    monkeypatch.setitem(LEVELS, 1, replace(LEVELS[1], level=level))
    room = open_room("gems", level="1", pupils=2)
    room.pupils[0].move(room.id)
    first, second = (read(pupil, room.id) for pupil in room.pupils)
    assert "Level complete: +29000 points! Play on" in first and 'data-stars="3"' in first
    assert "Level complete" not in second


def test_the_wall_gives_a_race_s_goals_and_prize_until_after_its_end(open_room, monkeypatch):
    monkeypatch.setitem(LEVELS, 13, replace(LEVELS[13], moves=1))
    room, plain = open_room("gems", level="13", pupils=2), open_room("gems", pupils=2)
    for pupil in room.pupils:
        pupil.move(room.id)
        wall = room.host.read(f"/t/{room.id}/wall")
        assert "Melt 9 layers" in shown_on(wall) and "worth 10000 points" in shown_on(wall)
    assert "podium" in wall and "data-over" in wall
    assert "level-race" not in plain.host.read(f"/t/{plain.id}/wall")


@pytest.mark.parametrize(("points", "told"), [(30, "Level complete!"), (10**6, "0% of the way")])
def test_a_class_that_shares_a_level_is_told_how_it_went(open_room, monkeypatch, points, told):
    level = replace(LEVELS[1].level, goals=(Goal("points", points),))
    monkeypatch.setitem(LEVELS, 1, replace(LEVELS[1], moves=1, level=level))
    room = open_room("gems", level="1", mode="turns", pupils=1)
    room.pupils[0].move(room.id)
    assert told in room.host.read(f"/t/{room.id}/wall") and told in read(room.pupils[0], room.id)


def test_a_plain_game_names_no_world(owner):
    assert "world-" not in read(owner, owner.start("gems"))
    assert "world-2" in read(owner, owner.start("gems", level="13"))
