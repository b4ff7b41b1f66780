"""Teams that a lobby deals: with a token for each team, or with a game for each member."""

from collections import Counter

import pytest

from core.snakes.game import SnakesSetup
from tests.webapp.visitors import refused
from webapp.model import IN_TURNS, RACE, Plan, Round
from webapp.rooms import rounds, teams

BOTH = pytest.mark.parametrize("mode", [IN_TURNS, RACE], ids=["one board", "a game each"])


@pytest.fixture
def in_teams(open_room, rooms):
    def open_lobby(mode=IN_TURNS, pupils=4, count=2):
        room = open_room(pupils=pupils, start=False)
        rooms.change(room.id, rounds.to_lobby, Round(Plan(SnakesSetup(), mode, teams=count)))
        return room

    return open_lobby


def dealt(room):
    team_of = teams.by_seat(room.now)
    return [team_of[seat] for seat in room.now.present]


def test_a_lobby_stays_even_as_people_come_and_go_and_moves_as_few_as_it_can(in_teams):
    room = in_teams(pupils=5)
    assert dealt(room) == [0, 1, 0, 1, 0]
    room.command("seats/1/excuse")
    assert dealt(room) == [0, 0, 1, 1]
    assert 'data-team="blau"' in room.join("Ona").read(f"/t/{room.id}")


def test_what_the_host_arranges_stays_until_they_shuffle(in_teams):
    room = in_teams(pupils=6, count=3)
    for _double_click in range(2):
        room.command("team", change="1 0")
    room.join("Ona")
    assert dealt(room) == [0, 0, 2, 0, 1, 2, 1]
    room.command("shuffle")
    assert sorted(Counter(dealt(room)).values()) == [2, 2, 3]


@BOTH
def test_the_host_moves_someone_in_play_and_late_arrivals_even_the_teams_up(in_teams, mode):
    room = in_teams(mode)
    room.command("start")
    assert dealt(room) == [0, 1, 0, 1]
    room.command("team", change="0 1")
    room.join("Ona"), room.join("Pol")
    assert dealt(room) == [1, 1, 0, 1, 0, 0]
    assert room.now.round.standing_of(0).side.colour == "vermell"
    room.command("end")
    assert refused(room.try_command("team", change="0 0")) == "This game is over."
    room.command("lobby")
    assert dealt(room) == [1, 1, 0, 1, 0, 0]


def test_a_token_is_never_left_without_a_team(in_teams):
    room = in_teams(pupils=2)
    room.command("start")
    assert "nobody" in refused(room.try_command("team", change="0 1"))


def test_a_newcomer_takes_over_the_team_that_the_computer_was_playing_for(in_teams):
    room = in_teams(pupils=1)
    room.command("start")
    assert room.game.turns.computers == ("vermell",)
    room.join("Ona")
    assert dealt(room) == [0, 1] and not room.game.turns.computers


@pytest.mark.parametrize("change", ["", "0", "0 2", "9 0", "a b"])
def test_a_move_to_no_team_or_of_nobody_changes_nothing(in_teams, change):
    room = in_teams()
    refused(room.try_command("team", change=change))
    assert dealt(room) == [0, 1, 0, 1]
