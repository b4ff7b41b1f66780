import pytest

from core.gems import legal_swaps
from core.gems.grid import rows_of
from tests.webapp.visitors import HTMX, refused, text_of

ALONE = {"who-1": "nobody"}


def test_a_move_is_answered_with_a_partial(owner):
    reply = owner.move(owner.start("snakes")).text
    assert 'data-step="1"' in reply
    assert "<html" not in reply


def test_the_same_turn_sent_twice_rolls_once(owner):
    room_id = owner.start("snakes", ALONE)
    turn = owner.turn(room_id)
    replies = [text_of(owner.post(f"/t/{room_id}/moves", turn, HTMX)) for _ in range(2)]
    assert owner.game(room_id).last.number == 1
    assert "already been played" in replies[1]
    assert 'data-step="1"' in replies[1]


def test_nobody_rolls_for_the_computer_but_the_server(owner, rooms):
    room_id = owner.start("snakes")
    owner.move(room_id)
    assert "It isn't your turn." in refused(owner.try_move(room_id))
    assert owner.game(room_id).last.number == 1
    rooms.alarm.tick()
    assert owner.game(room_id).last.side == "vermell"


@pytest.mark.parametrize("fields", [{"turn": "x"}, {"turn": ""}, {"turn": "-1"}, {"move": "fly"}])
def test_a_malformed_move_changes_nothing_and_says_so(owner, fields):
    room_id = owner.start("snakes")
    assert refused(owner.try_move(room_id, **fields))
    assert owner.game(room_id).last.number == 0


def test_a_refused_swap_costs_nothing(owner):
    room_id = owner.start("gems")
    m = owner.game(room_id).state.m
    pairs = {((f, c), (f, c + 1)) for f in range(8) for c in range(7)}
    (f, c), _ = min(pairs - set(legal_swaps(m)))
    reply = owner.try_move(room_id, selected=f"{f},{c}", cell=f"{f},{c + 1}")
    assert "doesn't line up" in refused(reply)
    assert owner.game(room_id).state.moves_left == 30


def test_without_javascript_the_first_click_only_selects(owner):
    room_id = owner.start("gems")
    response = owner.post(f"/t/{room_id}/moves", owner.turn(room_id), cell="2,3")
    assert 'name="selected" value="2,3"' in owner.read(response.location)
    assert owner.game(room_id).last.number == 0


def test_another_browser_can_neither_see_nor_move_a_game(owner, outsider):
    room_id = owner.start("snakes")
    assert outsider.get(f"/t/{room_id}").status_code == 404
    assert outsider.get(f"/t/{room_id}?stream").status_code == 404
    for action in "moves", "again":
        assert outsider.post(f"/t/{room_id}/{action}", owner.turn(room_id)).status_code == 404
    assert owner.game(room_id).last.number == 0


def test_a_move_without_the_token_is_refused(owner):
    room_id = owner.start("snakes")
    assert owner.client.post(f"/t/{room_id}/moves", data=owner.turn(room_id)).status_code == 400
    assert owner.game(room_id).last.number == 0


def test_a_restart_resumes_both_games_and_the_computer(owner, restart):
    snakes, gems = owner.start("snakes"), owner.start("gems")
    owner.move(snakes), owner.move(gems)
    before = owner.game(snakes).state.p.posicio, rows_of(owner.game(gems).state.m)
    rooms = restart(owner)
    assert (owner.game(snakes).state.p.posicio, rows_of(owner.game(gems).state.m)) == before
    rooms.alarm.tick()
    assert owner.game(snakes).last.number == 2


def test_play_again_keeps_the_players(owner):
    room_id = owner.start("snakes", {"name-0": "Pol"})
    assert "already under way" in text_of(owner.post(f"/t/{room_id}/again", headers=HTMX))
    owner.play_out(room_id)
    first = owner.game(room_id)
    assert "This game is over." in refused(owner.try_move(room_id, move="roll"))
    owner.post(f"/t/{room_id}/again")
    assert (owner.game(room_id).last.number, owner.game(room_id).sides) == (0, first.sides)


def test_the_best_score_is_this_browser_s(owner, outsider, rooms):
    room_id = owner.start("gems")
    owner.play_out(room_id)
    assert (
        rooms.get(owner.start("gems")).round.best == rooms.get(room_id).round.standings[0].score > 0
    )
    assert rooms.get(outsider.start("gems")).round.best is None


def test_a_stream_begins_with_the_whole_screen_and_then_sends_what_changes(owner):
    room_id = owner.start("snakes")
    with owner.get(f"/t/{room_id}?stream") as response:
        messages = response.iter_encoded()
        assert b"snakes-board" in next(messages)
        owner.move(room_id)
        update = next(messages)
    assert b'data-step="1"' in update
    assert b"snakes-board" not in update
    assert b"csrf" not in update
