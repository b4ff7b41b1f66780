"""The spreadsheet ranks as the podium does, and says how each game ended."""

import csv

import pytest


def sheet(room):
    text = room.host.get(f"/t/{room.id}/results.csv").data.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def ranking(room, game):
    return [(int(row["Place"]), row["Name"]) for row in sheet(room) if row["Game"] == str(game)]


@pytest.fixture
def race(open_room):
    """Pupil 0 has finished, and leads."""
    room = open_room("gems", mode="race", moves=1, pupils=3)
    room.pupils[0].move(room.id)
    return room


def test_a_removed_leader_is_not_the_winner_then_or_later(race):
    race.command("seats/0/remove")
    race.command("end")
    podium = [(1, "Pupil 1"), (1, "Pupil 2")]
    assert ranking(race, 1) == podium
    race.command("again")
    race.command("seats/0/let_back")
    race.command("seats/1/remove")
    assert ranking(race, 1) == podium
    assert [name for _, name in ranking(race, 2)] == ["Pupil 2", "Pupil 0"]


def test_a_spare_seat_that_was_merged_back_is_not_ranked(open_room):
    room = open_room("gems", mode="race", moves=1)
    room.join("pupil 0").move(room.id)
    room.command("seats/2/give_back")
    assert ranking(room, 1) == [(1, "Pupil 0"), (2, "Pupil 1")]  # with the spare's points


def test_each_row_says_how_its_game_ended(race):
    assert list(sheet(race)[0])[:4] == ["Game", "Place", "Name", "Shown as"]
    assert {row["How it ended"] for row in sheet(race)} == {"Unfinished"}
    race.command("end")
    endings = [row["How it ended"] for row in sheet(race)]
    assert endings == ["Played to the end", *["Stopped by the host"] * 2]
