"""The dragon in a room: its lobby, its screens, and what the class keeps."""

import csv
import doctest
import re
from dataclasses import replace

import pytest

from core.gems.dragon.fight import FIRST_BREATH, board_in
from core.gems.grid import from_rows
from core.gems.obstacles import is_stone
from core.questions.revision import Revision
from tests.webapp.visitors import HTMX, accepted, refused, text_of
from webapp.model import Room


@pytest.fixture
def room(open_room):
    return open_room("gems", mode="dragon")


def health_on(page):
    return int(re.search(r'data-health="(\d+)"', page)[1])


def boards_of(played):
    boards = (board_in(game.state) for game in played.games)
    return [(board.rows, board.points, board.received) for board in boards]


def wall(room):
    return room.host.read(f"/t/{room.id}/wall")


def strike(room, pupil=0):
    """Make a swap, after answering right if a question is asked first."""
    pupil, state = room.pupils[pupil], room.pupils[pupil].game(room.id).state
    if isinstance(state, Revision) and not state.earned:
        [posed] = state.asks.posed.values()
        pupil.move(room.id, move="answer", answer=posed.question.right[0])
    pupil.move(room.id)


def weaken(room, left):
    room.host.rooms.change(
        room.id, Room.with_round, shared=replace(room.now.round.shared, left=left)
    )


def beat(room):
    weaken(room, 1e-9)
    room.pupils[0].move(room.id)


@pytest.mark.parametrize("pack", ["", "tables-1"])
@pytest.mark.exhaustive
def test_a_class_fights_on_every_screen_and_across_a_restart(open_room, later, restart, pack):
    room = open_room("gems", start=False, pack=pack, typed="on")
    assert 'data-mode="dragon"' in wall(room)
    room.command("mode", mode="dragon")
    room.command("start")
    full = health_on(wall(room))
    strike(room)
    later(FIRST_BREATH)
    before = room.now.round
    assert before.shared.health < full
    assert any(is_stone(piece) for row in board_in(room.game.state).rows for piece in row)
    restart(room.host, *room.pupils)
    assert room.now.round.shared == before.shared
    assert boards_of(room.now.round) == boards_of(before)
    pages = wall(room), room.host.read(f"/t/{room.id}/desk"), room.pupils[1].read(f"/t/{room.id}")
    assert [health_on(page) for page in pages] == [before.shared.health] * 3
    strike(room, pupil=1)
    room.command("end")
    for page in wall(room), room.pupils[0].read(f"/t/{room.id}"):
        assert "Mossback has got away" in page
        assert not re.search('data-place|podium"|wins!|Pupil 1', page)


def test_a_class_meets_its_next_dragon_unless_it_asks_for_one_that_it_has_beaten(room):
    beat(room)
    assert "You have beaten Mossback!" in wall(room)
    room.command("again")
    assert room.now.round.shared.foe.key == "frost"
    room.command("end")
    room.command("lobby")
    assert "Rimefang" in wall(room)
    offered = room.host.read(f"/t/{room.id}/options")
    assert "Mossback</option>" in offered and "Rimefang</option>" not in offered
    room.host.post(f"/t/{room.id}/options", mode="dragon", dragon="moss")
    room.command("start")
    beat(room)
    assert room.now.feats == {"moss": 1, "wounds": 0}


def test_the_python_view_the_stepper_and_the_doctest_show_a_breath(room, later):
    beat(room)
    room.command("again")
    strike(room)
    later(FIRST_BREATH)
    pupil = room.pupils[0]
    assert "frost" in pupil.read(f"/t/{room.id}?python=1").split('id="python"')[1]
    assert "data-health" in room.host.read(f"/t/{room.id}/wall?python=1")
    strike(room)
    for at, came_from in ("1.1", "1.0"), ("2.0", "1.1"), ("3.1", "3.0"):
        assert pupil.get(f"/t/{room.id}/steps?at={at}&from={came_from}").status_code == 200
    text = pupil.get(f"/t/{room.id}/doctest").text
    assert re.search(r">>> frost\[\d, 0\] = 1", text)
    test = doctest.DocTestParser().get_doctest(text, {}, "dragon", None, None)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.exhaustive
def test_a_trophy_is_earned_picked_and_worn_on_the_snakes_board(open_room, restart):
    room = open_room("gems", mode="dragon", start=False)
    pupil, address = room.pupils[0], f"/t/{room.id}"
    assert 'name="hat"' not in pupil.read(address)
    assert refused(pupil.post(f"{address}/token", {"hat": "moss"}, HTMX))
    room.command("start")
    beat(room)
    page = room.host.read(f"{address}/progress")
    assert re.findall(r'data-trophy="(\w+)"', page) == ["moss"] and "No. " not in page
    room.host.post(f"{address}/switch", kind="snakes")
    accepted(pupil.post(f"{address}/token", {"hat": "moss"}, HTMX))
    restart(room.host, *room.pupils)
    room.command("start")
    tokens = re.findall(r"<g id=\"token-.*?</g>", wall(room), re.DOTALL)
    assert ["hats/moss.svg" in token for token in tokens] == [True, False]


def test_a_pause_stops_the_dragon_and_a_late_arrival_leaves_its_bar_alone(room, later):
    strike(room)
    room.command("pause")
    later(2 * FIRST_BREATH)
    room.command("resume")
    before = room.now.round.shared
    late = room.join("Late")
    after = room.now.round.shared
    assert (after.breaths, after.left) == (0, before.left)
    assert health_on(late.read(f"/t/{room.id}")) == after.health > before.health


@pytest.mark.parametrize("how", ["excuse", "remove"])
def test_a_class_is_not_left_to_do_the_share_of_someone_who_has_gone(room, later, how):
    strike(room, pupil=1)
    before = room.now.round.shared
    room.command(f"seats/1/{how}")
    later(FIRST_BREATH)
    after = room.now.round.shared
    assert after.left == before.left and health_on(wall(room)) < before.health / 2
    assert [board_in(game.state).received for game in room.now.round.games] == [1, 0]
    beat(room)
    assert "You have beaten Mossback!" in wall(room)


@pytest.mark.parametrize("weak, row", [(1, "0"), (2, "3")])
def test_the_hint_aims_at_the_weak_gem(room, weak, row):
    m = from_rows([[1, 1, 3, 1], [4, 5, 6, 4], [5, 6, 4, 5], [2, 2, 3, 2]])
    game, fight = room.game, replace(room.now.round.shared, weak=weak)
    game = replace(game, steps=(replace(game.last, state=replace(game.state, m=m)),))
    room.host.rooms.change(room.id, lambda now: now.with_game(game).with_round(shared=fight))
    page = text_of(room.pupils[0].post(f"/t/{room.id}/hint", headers=HTMX))
    assert re.findall(r'data-row="(\d)"[^>]*data-hint', page) == [row, row]


def test_a_branch_from_a_pupils_board_is_played_without_the_dragon(open_room, teacher, later):
    room = open_room("gems", mode="dragon", host=teacher)
    strike(room)
    later(FIRST_BREATH)
    branch = teacher.post(f"/t/{room.id}/branch", game=room.game.id, at=2).location
    teacher.move(re.search(r"/t/(\w+)", branch)[1])
    assert "data-gem" in teacher.read(branch) and "data-health" not in teacher.read(branch)


def test_a_fight_has_the_report_that_revision_would_have_and_no_places(open_room):
    files = []
    for mode in "own-pace", "dragon":
        room = open_room("gems", mode=mode, pack="tables-1", typed="on")
        strike(room)
        room.pupils[1].move(room.id, move="answer", answer="no idea")
        room.command("end")
        rows = room.host.read(f"/t/{room.id}/progress.csv").splitlines()
        files.append(rows[1:])
    assert files[0] == files[1] and "100" in files[0][0]
    places = room.host.read(f"/t/{room.id}/results.csv").splitlines()[1:]
    assert [row[1] for row in csv.reader(places)] == ["", ""]
