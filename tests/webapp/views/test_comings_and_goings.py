"""People arrive, leave and lose their cookies, and nobody else is the worse for it."""

from tests.webapp.visitors import HTMX, Visitor


def test_removing_a_pupil_leaves_the_results_of_earlier_games_alone(open_room):
    room = open_room(pupils=3)
    room.pupils[0].move(room.id)
    room.command("end")
    room.command("lobby")
    before = room.host.read(f"/t/{room.id}/results.csv")
    room.command("seats/0/remove")
    assert room.host.read(f"/t/{room.id}/results.csv") == before


def test_a_namesake_s_claim_lapses_when_the_first_one_moves(open_room):
    room = open_room()
    room.join("pupil 0")
    assert "give-back" in room.host.read(f"/t/{room.id}/desk")
    room.pupils[0].move(room.id)
    assert "give-back" not in room.host.read(f"/t/{room.id}/desk")


def test_late_arrivals_share_the_moves_of_a_board_and_do_not_multiply_them(open_room):
    room = open_room("gems", pupils=1, mode="turns")
    room.pupils[0].move(room.id)
    for n in range(9):
        room.join(f"Late {n}")
    assert room.game.state.moves_left == 30


def test_a_late_arrival_takes_nobody_s_turn_in_a_team(open_room):
    room = open_room(pupils=2, mode="turns", teams="1")
    for seat in 0, 1:
        room.pupils[seat].move(room.id)
        room.host.rooms.alarm.tick()
    room.join("Late")
    assert list(room.game.movers) == [0]


def test_someone_refused_a_seat_is_told_so_and_can_join(app, open_room):
    room, asker = open_room(), Visitor(app)
    asker.post(room.link, name="Pupil 0", ask="")
    room.command("seats/2/decline")
    assert "can't be given" in asker.read(f"/t/{room.id}")
    asker.post(room.link, name="New")
    assert room.names[-1] == "New"


def test_a_shared_game_s_host_keeps_a_name_that_nobody_else_gets(owner, outsider, rooms):
    room_id = owner.start("snakes", {"name-0": "Ona"})
    owner.post(f"/t/{room_id}/share")
    outsider.post(f"/j/{rooms.get(room_id).code}", name="Ona", another="")
    assert [seat.name for seat in rooms.get(room_id).seats] == ["Ona", "Ona 2"]
    owner.post(f"/t/{room_id}/seats/0/rename", {"name": "Teacher"}, HTMX)
    assert "Teacher to play" in owner.read(f"/t/{room_id}")


def test_sharing_a_game_between_computers_still_shows_it(owner):
    room_id = owner.start("snakes", {"who-0": "computer"})
    assert not owner.refusal_of(owner.post(f"/t/{room_id}/share"))
    assert "data-token" in owner.read(f"/t/{room_id}")


def test_a_double_click_on_start_starts_once_and_says_nothing(open_room):
    room = open_room()
    game = room.game
    assert "under way" not in room.command("start")
    assert room.game is game


def test_the_next_race_starts_on_the_leaderboard(open_room):
    room = open_room("gems")
    room.command("settings", spotlight="1")
    room.command("end")
    room.command("again")
    assert room.now.round.spotlight is None


def test_those_who_tie_share_a_step_of_the_podium(open_room):
    room = open_room(pupils=5)
    room.pupils[0].move(room.id)
    page = room.command("end", view="projector")
    assert [f'class="place-{n}' in page for n in (1, 2, 3)] == [True, True, False]
