"""What is stored once, what goes when it is unused, and how much a guest can keep."""

import gc
from dataclasses import replace

import pytest

from core.game import Refused
from tests.webapp import lesson
from tests.webapp.visitors import Visitor, refused, text_of
from webapp.model import TEACHER
from webapp.rooms import moves
from webapp.store import packs
from webapp.store import rooms as store
from webapp.store.database import Quota

FULL = "that a guest can keep"


def copies(db, question):
    """In the packs, plans and setups. A step that asks it has it too."""
    columns = "questions FROM pack_versions", "details FROM rooms", "setup FROM games"
    return sum(
        question.text in text for column in columns for (text,) in db.rows(f"SELECT {column}")
    )


def fill(db, room_id, megabytes):
    db.run("UPDATE rooms SET bytes = ? WHERE id = ?", int(megabytes * 2**20), room_id)


def test_games_of_one_pack_share_it_on_disk_and_in_memory(owner, restart):
    lesson.give_pack(owner, pack := lesson.pack_of(9))
    ids = [owner.start("snakes", pack="pack"), owner.start("snakes", pack="pack", when="jumps")]
    rooms = restart(owner)
    first, second = map(rooms.get, ids)
    assert first.round.plan.setup.deck.questions is second.round.games[0].state.setup.deck.questions
    assert tuple(first.round.plan.setup.deck.questions) == pack
    assert copies(rooms.db, pack[0]) == 1


def test_a_version_stays_until_its_last_game_goes(owner, restart):
    lesson.give_pack(owner, old := lesson.pack_of(9))
    ids = [owner.start("snakes", pack="pack") for _ in range(2)]
    lesson.give_pack(owner, old[1:])
    owner.rooms.delete(ids[0])
    rooms = restart(owner)
    gc.collect()
    assert tuple(rooms.get(ids[1]).round.games[0].setup.deck.questions) == old
    rooms.delete(ids[1])
    assert [copies(rooms.db, question) for question in old[:2]] == [0, 1]
    owner.post("/packs/pack/delete")
    assert copies(rooms.db, old[1]) == 0


def test_a_version_goes_when_a_lobby_chooses_another(owner, rooms, open_room):
    lesson.give_pack(owner, pack := lesson.pack_of(3))
    room = open_room(host=owner, start=False, pack="pack")
    owner.post("/packs/pack/delete")
    assert copies(rooms.db, pack[0]) == 1
    owner.post(f"/t/{room.id}/options", pack="sums-1")
    assert copies(rooms.db, pack[0]) == 0


def test_a_pack_deleted_as_its_game_starts_is_stored_again(owner, rooms):
    lesson.give_pack(owner, pack := lesson.pack_of(3))
    table = rooms.get(owner.start("snakes", pack="pack"))
    rooms.delete(table.id)
    packs.delete(rooms.db, table.host, "pack")
    rooms.add(table)
    assert copies(rooms.db, pack[0]) == 1


def test_every_step_is_read_back_as_it_was(owner, rooms):
    room_id = owner.start("gems", length="endless")
    played = [rooms.get(room_id).round.games[0].last]
    for _ in range(35):
        game = rooms.get(room_id).round.games[0]
        table = rooms.change(room_id, moves.play_for, game.id, game.turns.number, "", False)
        played.append(table.round.games[0].last)
    for step in played:
        loaded = store.load_game(rooms.db, game.id, up_to=step.number)
        expected = played[: step.number + 1][-game.steps_to_keep :]
        assert [s.events for s in loaded.steps] == [s.events for s in expected]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_quiz_lesson_for_35_takes_under_a_megabyte_and_a_half(teacher, rooms, tmp_path):
    lesson.teach(teacher, games=2)
    rooms.db.scrub()
    assert sum(file.stat().st_size for file in (tmp_path / "data").iterdir()) < 1.5e6


def test_a_guest_s_packs_are_bounded_and_the_teacher_s_are_not(owner, teacher, rooms):
    rooms.db.quota = Quota(each=1)
    for visitor in owner, teacher:
        lesson.give_pack(visitor, lesson.pack_of(3))
        fill(rooms.db, visitor.start("gems"), 1)
    question = {"text": "2 + 2", "right": "4"}
    assert FULL in text_of(owner.post("/packs/pack", question))
    assert teacher.post("/packs/pack", question).status_code == 303
    sizes = rooms.db.rows("SELECT person = ?, size FROM packs ORDER BY size", TEACHER)
    assert sizes == [(False, 3), (True, 4)]


def test_a_deleted_pack_counts_while_a_game_keeps_it(start_app):
    guest = Visitor(start_app(GUEST_MB_EACH=1))
    lesson.give_pack(guest, pack := lesson.pack_of(3500))  # over half a megabyte
    ids = [guest.start("snakes", pack="pack") for _ in range(3)]
    guest.post("/packs/pack/delete")
    with pytest.raises(Refused, match=FULL):
        lesson.give_pack(guest, pack[1:])
    for room_id in ids:
        guest.rooms.delete(room_id)
    lesson.give_pack(guest, pack[1:])


def test_a_full_guest_finishes_a_game_but_starts_none(owner, outsider, rooms, open_room):
    room = open_room(host=owner)
    fill(rooms.db, room.id, rooms.db.quota.each)
    room.pupils[0].move(room.id)
    room.command("end")
    assert FULL in refused(room.try_command("again"))
    assert FULL in text_of(owner.post("/new/gems"))
    outsider.start("gems")
    room.command("delete")
    owner.start("gems")


def test_an_endless_game_stops_at_twice_the_quota(owner, rooms, monkeypatch):
    monkeypatch.setattr(store, "CHECKED_EVERY", 2)
    room_id = owner.start("gems", length="endless")
    fill(rooms.db, room_id, 2 * rooms.db.quota.each - 0.1)
    for _ in range(3):
        owner.move(room_id)
    fill(rooms.db, room_id, 2 * rooms.db.quota.each)
    assert FULL in refused(owner.try_move(room_id))


def test_all_guests_together_are_bounded(start_app):
    app = start_app(GUEST_MB=1)
    first, second = Visitor(app), Visitor(app)
    fill(first.rooms.db, room_id := first.start("gems"), 1)
    assert "no more room for guests" in text_of(second.post("/new/gems"))
    first.rooms.change(room_id, replace, host=TEACHER)
    second.start("gems")
