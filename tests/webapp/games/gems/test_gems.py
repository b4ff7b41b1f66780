"""The modes, levels, hints and help of match-3."""

import html
import re
from datetime import date

import pytest

from core.gems import find_matches, legal_swaps
from core.gems.grid import from_rows, rows_of
from tests.webapp.visitors import HTMX, Visitor, fields_of, refused, text_of
from webapp.games.gems import examples, options
from webapp.games.gems.words import gem_name
from webapp.rooms import automatic, rounds, seats
from webapp.web.language import speaking


def board_of(visitor, room_id):
    return rows_of(visitor.game(room_id).state.m)


def test_a_board_can_be_any_size_with_or_without_specials(owner):
    room_id = owner.start("gems", height="5", width="12", kinds="4", specials="off", moves="12")
    owner.play_out(room_id)
    rows = board_of(owner, room_id)
    assert (len(rows), len(rows[0]), max(map(max, rows))) == (5, 12, 4)


@pytest.mark.parametrize("field", [{"height": "4"}, {"kinds": "8"}, {"level": "49"}, {"seed": "?"}])
def test_an_option_out_of_range_comes_back_explained(owner, field):
    assert owner.post("/new/gems", field).status_code == 422


def test_the_daily_board_depends_on_the_date_alone(owner, monkeypatch):
    class Christmas(date):
        today = classmethod(lambda cls: date(2026, 12, 25))

    monkeypatch.setattr(options, "date", Christmas)
    room_id = owner.start("gems", length="daily", height="5")
    assert board_of(owner, room_id)[0] == [2, 2, 4, 2, 1, 6, 3, 3]


def test_play_again_on_the_daily_board_deals_today_s(owner, monkeypatch):
    class Calendar(date):
        now = date(2026, 12, 24)
        today = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(options, "date", Calendar)
    room_id = owner.start("gems", length="daily")
    owner.rooms.change(room_id, rounds.end)
    Calendar.now = date(2026, 12, 25)
    assert "2026-12-25" in owner.post(f"/t/{room_id}/again", headers=HTMX).text
    assert board_of(owner, room_id) == board_of(owner, owner.start("gems", length="daily"))


def test_endless_undoes_board_and_points_and_no_other_mode_does(owner):
    room_id = owner.start("gems", length="endless")
    dealt = board_of(owner, room_id)
    owner.move(room_id)
    owner.move(room_id, move="undo")
    assert (board_of(owner, room_id), owner.game(room_id).state.record()) == (dealt, 0)
    room_id = owner.start("gems")
    owner.move(room_id)
    assert "no move to take back" in refused(owner.try_move(room_id, move="undo"))


def test_games_against_different_clocks_keep_different_best_scores(owner, rooms, later):
    room_id = owner.start("gems", length="clock", minutes="1")
    owner.move(room_id)
    later(61)
    assert rooms.get(owner.start("gems", length="clock", minutes="1")).round.best >= 30
    assert rooms.get(owner.start("gems", length="clock", minutes="2")).round.best is None


def test_a_challenge_deals_the_same_game_and_exists_only_once_it_is_over(owner, outsider):
    room_id = owner.start("gems", moves="2", width="6")
    assert owner.get(f"/t/{room_id}/challenge").status_code == 404
    owner.play_out(room_id)
    score = owner.game(room_id).state.record()
    link = re.search(r'value="http://[^/]+(.*?)"', owner.read(f"/t/{room_id}/challenge"))[1]
    page = outsider.read(html.unescape(link))
    assert f"Beat {score} points" in page
    assert "2 moves, with no clock" in page
    friends = outsider.start("gems", re.findall(r'"hidden" name="(\w+)" value="(.*?)"', page))
    outsider.play_out(friends)
    assert board_of(outsider, friends) == board_of(owner, room_id)
    assert f"The score to beat was {score}" in outsider.read(f"/t/{friends}")


def test_a_challenge_says_that_it_is_timed(owner, outsider, later):
    room_id = owner.start("gems", length="clock", minutes="1")
    for _ in range(7):
        if not owner.rooms.get(room_id).round.over:
            owner.move(room_id)
            later(10)
    offer = owner.read(f"/t/{room_id}/challenge")
    link = re.search(r'value="http://[^/]+(.*?)"', offer)[1]
    for page in offer, outsider.read(link):
        assert "against the clock: 1 minute," in page


def test_a_room_s_seed_cannot_be_chosen(open_room):
    assert open_room("gems", seed="known", beat="1").game.seed != "known"


def test_stars_are_saved_for_their_player_alone(app, owner, restart):
    for _ in range(10):
        room_id = owner.start("gems", level="1")
        while not (state := owner.game(room_id).state).turns.over:
            owner.move(room_id, **fields_of(state.best_move()))
        if state.stars:
            break
    assert "next-level" in owner.read(f"/t/{room_id}")
    assert 'class="won"' not in Visitor(app).read("/gems/levels")
    restart(owner)
    assert f'data-stars="{state.stars}"' in owner.read("/gems/levels").split("Level 2")[0]


def test_a_hint_marks_a_legal_swap_until_the_teacher_turns_hints_off(open_room):
    room = open_room("gems")
    pupil = room.pupils[0]
    page = text_of(pupil.post(f"/t/{room.id}/hint", headers=HTMX))
    cells = re.findall(r'data-row="(\d+)" data-col="(\d+)"[^>]* data-hint', page)
    assert tuple(tuple(map(int, cell)) for cell in cells) in legal_swaps(room.game.state.m)
    assert "Swap the gems at row" in page
    room.command("settings", hints="off")
    assert "turned hints off" in text_of(pupil.post(f"/t/{room.id}/hint", headers=HTMX))
    assert "data-hint" not in pupil.read(f"/t/{room.id}?hint=1")


def test_the_computer_plays_a_game_out_and_sets_no_record(owner, rooms):
    room_id = owner.start("gems", who="computer", moves="3")
    for _ in range(3):
        rooms.alarm.tick()
    assert rooms.get(room_id).round.over
    assert rooms.get(owner.start("gems", moves="3")).round.best is None


def test_how_to_play_starts_from_still_boards_and_shows_what_its_words_say(owner):
    shown = [example for chapter in examples.chapters().values() for example in chapter]
    assert not any(find_matches(from_rows(example.before)) for example in shown)
    assert [example.after[3][3] for example in shown[:4]] == [0, 11, 31, 40]
    gone = [sum(row.count(0) for row in example.after) for example in shown]
    assert [*gone[4:6], *gone[7:11], gone[12]] == [7, 9, 13, 13, 33, 25, 49]
    assert owner.read("/gems/how-to-play").count("<figure") == len(shown)


def test_specials_are_spoken_by_name():
    with speaking("en"):
        assert [*map(gem_name, (5, 25, 40))] == [
            "blue drop",
            "blue drop (column gem)",
            "colour bomb",
        ]


def test_an_endless_game_that_only_the_computer_plays_is_ended_in_time(owner, rooms, monkeypatch):
    monkeypatch.setattr(automatic, "MOST_UNATTENDED", 4)
    room_id = owner.start("gems", who="computer", length="endless")
    for _ in range(9):
        rooms.alarm.tick()
    assert (rooms.get(room_id).round.over, rooms.get(room_id).round.games[0].last.number) == (
        True,
        5,
    )


def test_whoever_ends_a_race_first_plays_on_for_fun_until_the_last_has(open_room):
    room = open_room("gems", moves="1", pupils=3)
    first, second, _third = room.pupils
    first.move(room.id)
    scores = [standing.score for standing in room.now.round.standings]
    page = first.move(room.id).text
    assert "For fun" in page and "data-over" in page
    assert [standing.score for standing in room.now.round.standings] == scores
    second.move(room.id)
    assert "Still playing: 1" in room.host.read(f"/t/{room.id}/wall")
    room.host.rooms.change(room.id, seats.remove, 2)
    assert room.now.round.over and "Played to the end" in room.host.read(
        f"/t/{room.id}/results.csv"
    )
