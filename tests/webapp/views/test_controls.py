import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.game import Skip
from tests.webapp.visitors import HTMX, Visitor, refused


def test_thirty_five_rolls_at_once_all_count_once_each(open_room):
    room = open_room(pupils=35)
    turn = room.pupils[0].turn(room.id)
    with ThreadPoolExecutor(35) as pool:
        list(pool.map(lambda p: p.post(f"/t/{room.id}/moves", turn, HTMX), room.pupils * 2))
    assert room.game.last.number == 35
    assert sorted(step.side for step in room.game.steps[1:]) == sorted(room.game.sides)


def test_the_members_of_a_team_roll_in_rotation(open_room):
    room = open_room(pupils=4, mode="turns", teams="2")
    for seat in 0, 1, 2, 3, 0:
        assert "isn't your turn" in refused(room.pupils[(seat + 2) % 4].try_move(room.id))
        room.pupils[seat].move(room.id)
    assert room.game.last.number == 5


def test_a_lone_pupil_plays_against_the_computer(open_room):
    assert [side.seats for side in open_room(pupils=1).game.sides.values()] == [(0,), ()]


def test_an_empty_room_does_not_start(open_room):
    assert "Nobody has joined" in refused(open_room(pupils=0, start=False).try_command("start"))


def test_a_pause_stops_moves_and_the_clock(open_room, later):
    room = open_room("gems", length="clock", minutes="1")
    later(50)
    room.command("pause")
    assert "paused" in refused(room.pupils[0].try_move(room.id))
    later(500)
    room.command("resume")
    later(5)
    assert not room.now.round.over
    later(6)
    assert room.now.round.over
    assert room.now.round.standings[0].score == 0


def test_the_turn_timer_rolls_for_the_idle_alone(open_room, later):
    room = open_room(pupils=3)
    room.command("settings", timer="10")
    room.pupils[1].move(room.id)
    later(9)
    assert room.game.last.number == 1
    later(2)
    assert [step.side for step in room.game.steps[1:]] == ["vermell", "blau", "verd"]


def test_the_host_skips_or_rolls_for_someone_once(open_room):
    room = open_room(mode="turns")
    room.command(f"stand-in/{room.game.id}/0", skip="blau")
    assert "already" in refused(room.try_command(f"stand-in/{room.game.id}/0", skip="blau"))
    assert (room.game.last.number, room.game.last.move) == (1, Skip())
    room.command(f"stand-in/{room.game.id}/1", move="vermell")
    assert room.game.state.p.posicio["vermell"] > 1


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("snakes", "turns"), ("snakes", "at-once"), ("gems", "race"), ("gems", "turns")],
)
def test_someone_removed_stays_out_and_holds_nobody_up(open_room, kind, mode):
    room = open_room(kind, pupils=3, mode=mode)
    rude = room.pupils[0]
    rude.move(room.id)
    with rude.get(f"/t/{room.id}?stream") as stream:
        messages = stream.iter_encoded()
        next(messages)
        room.command("seats/0/remove")
        assert list(messages) == [b"event: gone\ndata:\n\n"]
    rude.post(room.link, name="Back")
    assert room.names == ["Pupil 1", "Pupil 2"]
    assert "Pupil 0" not in room.host.read(f"/t/{room.id}/wall")
    assert room.now.round.turn_of(0) is None and len(room.now.round.standings) == 2
    room.command("seats/0/let_back")
    assert "data-step" in rude.read(f"/t/{room.id}")


def test_play_again_leaves_out_someone_removed_after_the_end(open_room):
    room = open_room(pupils=3)
    room.command("end")
    room.command("seats/0/remove")
    room.command("again")
    assert [side.seats for side in room.game.sides.values()] == [(1,), (2,)]


def test_generated_names_hide_typed_ones_until_turned_off(open_room):
    room = open_room()
    room.command("settings", generated_names="on")
    room.join("")
    assert len(set(room.names)) == 3
    assert "Pupil" not in room.host.read(f"/t/{room.id}/wall")
    room.command("settings", generated_names="off")
    room.command("seats/1/rename", name="pupil 0")
    assert room.names[:2] == ["Pupil 0", "pupil 0 2"]


def test_any_board_of_a_race_can_go_on_the_wall(open_room):
    room = open_room("gems")
    assert "data-gem" not in room.host.read(f"/t/{room.id}/wall")
    room.command("settings", spotlight="1")
    assert f'data-game="{room.now.round.games[1].id}"' in room.host.read(f"/t/{room.id}/wall")


def test_results_keep_accents_and_every_round_and_no_name_is_a_formula(app, open_room):
    room = open_room(pupils=0, start=False, host=Visitor(app, "ca"))
    room.join("Gal·la Muñoz")
    room.join("=1+1")
    for command in "start", "end", "again":
        room.command(command)
    content = room.host.get(f"/t/{room.id}/results.csv").data
    assert content.startswith(b"\xef\xbb\xbf")
    rows = content.decode("utf-8-sig").splitlines()[1:4]
    assert [row.rsplit(";", 2)[0] for row in rows] == [
        """1;1;"Gal·la Muñoz";"Gal·la Muñoz";1;"Aturada per l'amfitrió\"""",
        """1;1;"'=1+1";"'=1+1";1;"Aturada per l'amfitrió\"""",
        '2;1;"Gal·la Muñoz";"Gal·la Muñoz";1;"Sense acabar"',
    ]


def test_deleting_a_room_takes_its_names_off_the_disk(open_room, tmp_path):
    room = open_room()
    room.join("Unmistakable")
    room.command("delete")
    assert room.pupils[0].get(f"/t/{room.id}").status_code == 404
    assert not any(b"Unmistakable" in path.read_bytes() for path in (tmp_path / "data").iterdir())


def test_a_restart_keeps_the_room_as_it_was(open_room, restart):
    room = open_room("gems", length="clock", timer="30")
    room.pupils[1].move(room.id)
    before = room.now
    restart(room.host, *room.pupils)
    assert room.now is not before
    assert room.now.with_round(games=()) == before.with_round(games=())
    assert room.pupils[1].game(room.id).last.events == before.round.games[1].last.events


def test_the_desk_s_link_makes_a_phone_a_host_of_that_room_alone(open_room, outsider):
    room = open_room()
    other = open_room(host=room.host)
    outsider.get(f"/t/{room.id}/desk/{room.now.controls_key}")
    assert outsider.get(f"/t/{room.id}/desk").status_code == 200
    assert outsider.get(f"/t/{other.id}/desk").status_code == 404


def test_the_watch_link_shows_the_game_and_no_way_in_to_the_controls(open_room, outsider):
    room = open_room()
    page = outsider.read(f"/w/{room.now.watch_key.lower()}")
    assert "data-token" in page
    assert room.now.controls_key not in page
    assert room.game.seed not in page


def test_the_controls_show_the_clock_the_teams_and_who_is_holding_the_game_up(open_room):
    room = open_room(pupils=9, mode="turns", timer="30")
    desk = room.host.read(f"/t/{room.id}/desk")
    top, everyone = desk.split('id="everyone"')
    assert "data-ends" in top and re.findall(r'id="awaited-(\d)"', top) == ["0"]
    assert everyone.count("<small>Blue team</small>") == 2


def test_options_and_the_report_lead_back_to_the_controls(open_room):
    room = open_room(pack="sums-1")
    room.command("end"), room.command("lobby")
    desk = room.host.read(f"/t/{room.id}/desk")
    assert f'href="/t/{room.id}/answers"' in desk
    assert f'href="/t/{room.id}/desk"' in room.host.read(f"/t/{room.id}/answers")
    options = re.search(r'href="(\S+/options\S*)"', desk)[1]
    assert room.host.post(options).location == f"/t/{room.id}/desk"
    assert room.host.post(f"/t/{room.id}/options").location == f"/t/{room.id}/wall"
