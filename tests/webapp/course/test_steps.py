import doctest
import re

import pytest

from core.gems.grid import rows_of
from tests.webapp.visitors import refused, text_of

ALONE = {"who-1": "nobody"}


def plain(html):
    return re.sub(r"</?span[^>]*>", "", html)


def gems_on(page):
    return [int(gem) for gem in re.findall(r'data-gem="(\d+)"', page)]


def test_the_panel_shows_the_real_call_and_marks_what_changed(teacher):
    room_id = teacher.start("snakes")
    page = text_of(teacher.move(room_id, chosen="2", python="1"))
    assert "<p>p.mou_fitxa('blau', 2)</p>" in page
    assert "<samp>{'blau': 17, 'vermell': 1}</samp>" in page
    assert re.findall("<mark.*?>(.*?)</mark>", page) == ["'blau': 17"]
    assert "(chosen)" in page


def test_only_the_teacher_gets_the_source(teacher, outsider, open_room):
    room = open_room(host=teacher)
    room.pupils[0].move(room.id)
    own = outsider.start("snakes")
    outsider.move(own)
    for path in f"/t/{room.id}/wall?python=1", f"/t/{room.id}/steps":
        assert "def mou_fitxa(self, color" in plain(teacher.read(path))
    for visitor, path in [
        (room.pupils[0], f"/t/{room.id}?python=1"),
        (room.pupils[0], f"/t/{room.id}/steps"),
        (outsider, f"/w/{room.now.watch_key}?python=1"),
        (outsider, f"/t/{own}?python=1"),
    ]:
        page = plain(visitor.read(path))
        assert "p.mou_fitxa(" in page
        assert "def mou_fitxa" not in page


@pytest.mark.parametrize(
    ("kind", "names"),
    [("snakes", ["qui_guanya", "__getitem__", "iter_serps"]), ("gems", ["__len__", "__getitem__"])],
)
def test_the_teacher_can_reveal_what_no_move_calls(teacher, owner, kind, names):
    for visitor in teacher, owner:
        page = plain(visitor.read(f"/t/{visitor.start(kind)}?python=1"))
        assert [f"def {name}(" in page for name in names] == [visitor is teacher] * len(names)


def test_only_the_teacher_chooses_the_die_and_only_alone(teacher, owner):
    assert owner.try_move(owner.start("snakes"), chosen="6").status_code == 403
    room_id = teacher.start("snakes")
    assert "from 1 to 6" in refused(teacher.try_move(room_id, chosen="7"))
    teacher.post(f"/t/{room_id}/share")
    assert teacher.try_move(room_id, chosen="6").status_code == 403
    assert teacher.game(room_id).last.number == 0


def test_going_forward_visits_every_wave_and_ends_on_the_real_board(owner, rooms):
    room_id = owner.start("gems")
    for _ in range(8):
        owner.move(room_id)
    before, game = rooms.get(room_id), owner.game(room_id)
    at, boards = "0", []
    for _ in range(sum(len(step.calls) for step in game.steps)):
        page = owner.read(f"/t/{room_id}/steps?at={at}")
        boards.append(gems_on(page))
        at = re.search(r'id="step-forward".*?value="(.*?)"', page)[1]
    assert boards[-1] == [gem for row in rows_of(game.state.m) for gem in row]
    assert sum(a != b for a, b in zip(boards[0], boards[1], strict=True)) == 2  # the swap alone
    assert rooms.get(room_id) is before


@pytest.mark.parametrize("at", ["999", "1.99", "-1", "x", "1.", "9" * 50])
def test_a_place_that_does_not_exist_shows_the_latest(owner, at):
    room_id = owner.start("gems")
    owner.move(room_id)
    assert 'data-step="1"' in owner.read(f"/t/{room_id}/steps?at={at}")


def test_a_pupil_sees_no_rival_s_board_until_the_race_is_over(open_room):
    room = open_room("gems")
    paths = [
        f"/t/{room.id}/{page}?game={room.now.round.games[1].id}" for page in ("steps", "doctest")
    ]
    assert [room.pupils[0].get(path).status_code for path in paths] == [404, 404]
    room.command("end")
    room.command("again")
    assert [room.pupils[0].get(path).status_code for path in paths] == [200, 200]


def test_a_game_of_another_table_is_not_found(owner, outsider):
    other = outsider.game(outsider.start("gems")).id
    assert owner.get(f"/t/{owner.start('gems')}/steps?game={other}").status_code == 404


def test_a_branch_goes_on_from_its_step_and_leaves_the_game_alone(teacher, rooms, restart):
    room_id = teacher.start("snakes", ALONE)
    for value in "1", "4", "6":
        teacher.move(room_id, chosen=value)
    branch = teacher.post(f"/t/{room_id}/branch", at="1").location.split("/")[2].partition("?")[0]
    teacher.move(branch, chosen="1")
    restart(teacher)
    assert teacher.game(branch).state.p.posicio == {"blau": 17}
    assert teacher.game(room_id).state.p.posicio == {"blau": 12}


def test_a_branch_of_a_room_takes_no_names_and_sets_no_record(teacher, open_room, rooms):
    room = open_room("gems", host=teacher)
    link = teacher.post(f"/t/{room.id}/branch", at="0").location
    assert "Pupil" not in teacher.read(link)
    assert rooms.get(link.split("/")[2].partition("?")[0]).record_key is None


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_a_downloaded_game_passes_as_a_doctest(owner, kind, tmp_path):
    room_id = owner.start(kind, {"name-0": '">>> 1/0'})
    owner.play_out(room_id)
    path = tmp_path / "game.txt"
    path.write_bytes(owner.get(f"/t/{room_id}/doctest").data)
    failed, attempted = doctest.testfile(str(path), module_relative=False)
    assert (failed, attempted > owner.game(room_id).last.number) == (0, True)
