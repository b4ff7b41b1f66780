"""An activity that lives in `tests/third_activity/` gets all that a room offers."""

import pytest

from tests.webapp.visitors import HTMX, accepted


@pytest.fixture
def start_app(start_app):
    return lambda: start_app(MORE_FEATURES=["tests.third_activity"])


def test_a_room_goes_from_a_game_to_it_and_back(open_room, restart):
    room = open_room()
    assert "Show of hands" in room.host.read(f"/t/{room.id}/switch")
    room.host.post(f"/t/{room.id}/hands", question="Who is hungry?", ending="0")
    with room.host.get(f"/t/{room.id}/wall?stream") as stream:
        events = stream.iter_encoded()
        assert b'data-hands="0"' in next(events)
        late = room.join("Late")
        accepted(late.post(f"/t/{room.id}/hands/raise", {"view": "play"}, HTMX))
        assert b'data-hands="1"' in next(events)
    restart(room.host, *room.pupils)
    assert "Who is hungry?" in late.read(f"/t/{room.id}") and "Show of hands" in late.read("/")
    assert 'data-hands="0"' in room.command("seats/2/excuse")
    assert late.try_move(room.id, move="roll").status_code == 404
    room.host.post(f"/t/{room.id}/switch", kind="gems")
    room.command("start")
    results = room.host.read(f"/t/{room.id}/results.csv").splitlines()[1:]
    assert {(row[0], row.rpartition(",")[2]) for row in results} == {
        ("1", '"Snakes and ladders"'),
        ("2", '"Gems"'),
    }
