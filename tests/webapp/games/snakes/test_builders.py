"""Builders in a room: its lobby, what each screen is told, and the room's comings and goings."""

import re
from dataclasses import replace

import pytest

from core.snakes.builders.pieces import Piece
from core.snakes.builders.site import LIFE, Placed, Site
from tests.webapp.visitors import HTMX, refused, text_of
from webapp.model import Room
from webapp.rooms.looks import HATS


def state_of(room, seat):
    return room.now.round.standing_of(seat).game.state


def answer(room, seat):
    [posed] = state_of(room, seat).asks.posed.values()
    right = posed.choices.index(posed.question.right[0])
    return text_of(room.pupils[seat].move(room.id, choice=right))


def roll(room, seat):
    while state_of(room, seat).earned:
        room.pupils[seat].move(room.id, move="roll")


def earn_a_piece(room, seat):
    while "Build!" not in (page := answer(room, seat)) and "No square" not in page:
        room.pupils[seat].move(room.id, move="roll")
    return page


def ride(room, builder, rider, kind):
    """Build just ahead of someone, again and again, until they land on a piece."""
    while not any(used.by == state_of(room, rider).side for used in room.now.round.shared.used):
        state = state_of(room, rider)
        free = re.findall(
            rf'name="square" value="(\d+)"[^>]*data-{kind}="\d', earn_a_piece(room, builder)
        )
        ahead = min(free, key=lambda n: (int(n) - state.game.p.posicio[state.side] - 1) % 64)
        room.pupils[builder].move(room.id, square=ahead, build=kind)
        roll(room, builder)
        if not state_of(room, rider).earned:
            answer(room, rider)
        page = text_of(room.pupils[rider].move(room.id, move="roll"))
    return page


def screen(visitor, room, path=""):
    return visitor.read(f"/t/{room.id}{path}")


def test_a_lobby_without_a_pack_offers_it_with_times_tables_and_says_so(open_room):
    room = open_room(start=False, pupils=3)
    assert 'data-mode="builders"' in screen(room.host, room, "/wall")
    room.command("mode", mode="builders")
    assert "Times tables up to 10" in screen(room.host, room, "/wall")
    assert 'value="tables-2" selected' in screen(room.host, room, "/options")
    assert "Red team" in screen(room.pupils[1], room)
    room.command("mode", mode="at-once")
    assert "Times tables" not in screen(room.host, room, "/wall")


def test_it_is_always_against_the_clock_in_two_to_four_teams(open_room):
    room = open_room(mode="builders", pack="sums-1", pace_minutes=0, team_count=4, pupils=5)
    assert room.now.round.plan.seconds == 600
    assert sorted(map(len, room.now.round.shared.members.values())) == [1, 1, 1, 2]
    assert room.host.post("/host/snakes", mode="builders", team_count=5).status_code >= 400


def test_whoever_is_second_to_a_square_keeps_their_piece_and_a_second_tap_builds_nothing(open_room):
    room = open_room(mode="builders")
    first, second = room.pupils
    earn_a_piece(room, 0), earn_a_piece(room, 1)
    tap = first.turn(room.id) | {"square": 30, "build": "snake"}
    first.move(room.id, **tap)
    refused(first.post(f"/t/{room.id}/moves", tap | {"square": 31}, HTMX))
    assert "still have" in refused(second.try_move(room.id, square=30, build="ladder"))
    assert "Tap a free square" in refused(second.try_move(room.id, build="ladder"))
    second.move(room.id, square=31, build="ladder")
    assert re.findall(r'data-start="(\d+)"', screen(room.host, room, "/wall")) == ["30", "31"]


def test_nobody_is_stuck_when_no_square_is_free(open_room, rooms):
    room = open_room(mode="builders", pupils=1)
    [pupil] = room.pupils
    full = tuple(Placed(Piece(n, n, 1, "blau", "blau"), until=600) for n in range(2, 64))
    rooms.change(room.id, Room.with_round, shared=Site(placed=full))
    page = earn_a_piece(room, 0)
    assert "you keep your piece" in page and 'name="build"' not in page
    pupil.move(room.id, move="roll")
    assert state_of(room, 0).in_hand == 1


@pytest.mark.exhaustive
def test_a_ladder_is_told_of_by_name_and_a_snake_never(open_room):
    room = open_room(mode="builders", pupils=4)
    assert "Pupil 0" not in (bitten := ride(room, 0, 1, "snake"))
    assert "The blue team's snake has bitten you." in bitten
    assert "Your snake has bitten a rival!" in (proud := screen(room.pupils[0], room))
    wall = screen(room.host, room, "/wall")
    assert "Pupil 1" not in proud and "Pupil" not in wall and "snake bites!" in wall
    assert re.search("Pupil 0.?'s ladder has lifted you", ride(room, 0, 2, "ladder"))

    game = room.now.round.standing_of(1).game
    looking_back = screen(room.pupils[1], room, f"/steps?at={game.last.number}")
    assert "afegir_serp" in looking_back and 'class="whole blau"' in looking_back
    assert "Pupil 0" not in looking_back
    assert "afegir_serp" in screen(room.pupils[1], room, "/doctest")


def test_no_hat_tells_a_rival_whose_token_is_whose(open_room, rooms):
    room = open_room(mode="builders")
    seats = tuple(replace(seat, hat=next(iter(HATS))) for seat in room.now.seats)
    rooms.change(room.id, replace, seats=seats)

    def hats(visitor, path=""):
        return len(re.findall('class="halo".*/hats/', screen(visitor, room, path)))

    assert hats(room.pupils[0]) == 1, "their own"
    earn_a_piece(room, 0)
    assert hats(room.pupils[0]) == hats(room.host, "/wall") == 0
    room.command("end")
    assert hats(room.host, "/wall") == 2


def test_a_piece_waits_through_a_pause_and_a_restart(open_room, later, restart):
    room = open_room(mode="builders")
    earn_a_piece(room, 0)
    room.pupils[0].move(room.id, square=30, build="snake")
    room.command("pause")
    later(2 * LIFE)
    room.command("resume")
    before = room.now.round.shared
    assert before.pieces
    restart(room.host)
    assert room.now.round.shared == before
    assert state_of(room, 0).added == (30, 22)


def test_a_piece_goes_in_its_time_though_nobody_moves(open_room, later):
    room = open_room(mode="builders")
    earn_a_piece(room, 0)
    room.pupils[0].move(room.id, square=30, build="snake")
    later(LIFE)
    assert "data-piece" not in screen(room.host, room, "/wall")


def test_a_late_arrival_joins_the_smaller_team_and_nobody_s_coming_or_going_moves_a_score(
    open_room,
):
    room = open_room(mode="builders", pupils=3)
    for seat in 0, 1:
        earn_a_piece(room, seat)
    scores = room.now.round.shared.scores()
    room.join("Ona")
    room.command("admit_all")
    assert room.now.round.standing_of(3).side.colour == "vermell"
    room.command("seats/0/excuse")
    room.command("team", change="1 0")
    assert room.now.round.shared.scores() == scores
    assert screen(room.host, room, "/wall").count("data-token") == 3
    room.pupils[1].move(room.id, square=30, build="ladder")
    assert room.now.round.shared.pieces[0].team == "blau"


def test_the_ending_has_the_winning_team_and_the_awards_and_the_report_is_revisions(open_room):
    room = open_room(mode="builders")
    earn_a_piece(room, 1)
    room.pupils[1].move(room.id, square=30, build="snake")
    room.command("end")
    for page in screen(room.host, room, "/wall"), screen(room.pupils[0], room):
        assert "The red team wins!" in page and "Longest streak" in page
    assert "3/3" in screen(room.host, room, "/answers")
    assert room.host.get(f"/t/{room.id}/practice").status_code == 200
    room.command("again")
    assert room.now.round.shared.scores() == {"blau": 1, "vermell": 1}
