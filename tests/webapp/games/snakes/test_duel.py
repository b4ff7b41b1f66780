"""The duel at one screen, and in a room where each team votes."""

import doctest
import re
import threading

import pytest

from core.snakes.boards import COURSE
from core.snakes.duel import solutions, solver
from core.snakes.duel.game import Keep
from core.snakes.rules import Rules
from tests.webapp.faults.phones import until
from tests.webapp.games.snakes.test_presets import presets
from tests.webapp.visitors import refused
from webapp.rooms.votes import LAST_LOOK, OPEN_FOR


@pytest.fixture(autouse=True)
def solved():
    solutions.solution_of(COURSE, Rules())


def start(visitor, **fields):
    return visitor.post("/duel", fields).location.split("/")[2]


@pytest.fixture
def room(open_room):
    """Two teams of three, at a turn that is no double."""
    room = open_room(pupils=6, mode="duel")
    while len(room.game.state.legal_moves()) == 1:
        close(room)
    return room


def team(room):
    return [room.pupils[seat] for seat in room.now.round.movers(room.game)]


def vote(room, pupils, letter):
    for pupil in pupils:
        pupil.move(room.id, die=sorted(room.game.state.dice)["AB".index(letter)])


def close(room):
    room.command(f"stand-in/{room.game.id}/{room.game.turns.number}", move="")


def tally(room):
    return [int(n) for n in re.findall(r'data-votes="(\d+)"', room.host.read(f"/t/{room.id}/wall"))]


def test_a_duel_shows_its_options_and_ends_with_its_decider_and_a_doctest(owner, outsider):
    room_id = start(owner, rival="perfect")
    page, state = owner.read(f"/t/{room_id}"), owner.game(room_id).state
    assert set(re.findall(r'data-die="(\d+)"', page)) == set(map(str, state.dice))
    assert "Your rival gets the other" in page
    for letter, option in zip("AB", sorted(state.options()), strict=False):
        assert f'"{letter} blau {option.mine}"' in page
        assert f'"{letter} vermell {option.theirs}"' in page
    assert owner.get(f"/t/{room_id}/decider").status_code == 404  # it would give the best die away
    owner.play_out(room_id)
    assert re.search(r"Turn \d+ decided it", owner.read(f"/t/{room_id}/decider"))
    assert outsider.get(f"/t/{room_id}/decider").status_code == 404
    assert owner.read(f"/t/{room_id}/steps?at=1").count("p.mou_fitxa(") >= 2
    test = doctest.DocTestParser().get_doctest(owner.read(f"/t/{room_id}/doctest"), {}, "", "", 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 20) == (0, True)


def test_only_the_perfect_computer_waits_for_its_board_to_be_solved(owner, rooms, monkeypatch):
    may_finish, solve = threading.Event(), solver.solve
    monkeypatch.setattr(solutions, "_latest", {})
    monkeypatch.setattr(solver, "solve", lambda *board: may_finish.wait(30) and solve(*board))
    room_id, medium = start(owner, rival="perfect"), start(owner, rival="medium")
    owner.move(room_id)
    owner.move(medium)
    rooms.alarm.tick()
    assert [owner.game(each).last.number for each in (room_id, medium)] == [1, 2]
    may_finish.set()
    until(lambda: rooms.alarm.tick() or rooms.get(room_id).round.games[0].last.number == 2)


@pytest.mark.parametrize("rival", ["medium", "person"])
def test_a_friend_who_is_invited_takes_the_rivals_place(owner, outsider, rooms, rival):
    room_id = start(owner, rival=rival)
    owner.post(f"/t/{room_id}/share")
    outsider.post(f"/j/{rooms.get(room_id).code}", name="Pol")
    owner.move(room_id)
    outsider.move(room_id)
    assert (owner.game(room_id).last.side, owner.game(room_id).last.seat) == ("vermell", 1)


def test_a_vote_can_be_changed_and_closes_soon_after_the_last_one(room, later):
    voters, step, high = team(room), room.game.last.number, max(room.game.state.dice)
    vote(room, voters[:2], "A")
    vote(room, voters[1:], "B")
    assert (tally(room), room.game.last.number) == ([1, 2], step)
    assert 'aria-pressed="true"' in voters[0].read(f"/t/{room.id}")
    later(LAST_LOOK + 0.1)
    assert room.game.last.move == Keep(high, votes=(2, 1))
    assert room.now.round.ballot is None and not any(tally(room))


def test_a_vote_waits_for_its_first_voter_and_then_not_for_long(room, later):
    step, low = room.game.last.number, min(room.game.state.dice)
    later(200)
    vote(room, team(room)[:1], "A")
    later(OPEN_FOR - 3)
    assert room.game.last.number == step
    later(3.1)
    assert room.game.last.move == Keep(low, votes=(1, 0))


def test_only_the_team_votes_and_only_for_a_die_that_was_thrown(room):
    rival = next(pupil for pupil in room.pupils if pupil not in team(room))
    assert "your turn" in refused(rival.try_move(room.id))
    assert refused(team(room)[0].try_move(room.id, die="7"))
    assert tally(room) == [0, 0]


def test_the_host_closes_a_tie_and_no_screen_names_a_voter(room):
    vote(room, team(room)[:1], "A")
    vote(room, team(room)[1:2], "B")
    desk, wall = (room.host.read(f"/t/{room.id}/{screen}") for screen in ("desk", "wall"))
    assert "Close the vote" in desk and "Move for them" not in desk
    assert "Pupil" not in re.search(r'id="status".*?</div>', wall, re.S)[0]
    close(room)
    assert "a coin decides" in room.host.read(f"/t/{room.id}/wall")


def test_votes_outlast_a_pause_and_a_restart(room, later, restart):
    vote(room, team(room)[:2], "B")
    room.command("pause")
    later(100)
    rooms = restart(room.host, *room.pupils)
    room.command("resume")
    rooms.alarm.tick()
    assert tally(room) == [0, 2]


def test_nobody_waits_for_a_pupil_who_has_gone_and_a_newcomer_votes(room, rooms, later):
    gone = list(room.now.round.movers(room.game))[-1]
    room.command(f"seats/{gone}/excuse")
    late = room.join("Late")
    assert late in team(room) and len(team(room)) == 3
    vote(room, team(room), "A")
    later(LAST_LOOK + 0.1)
    assert room.game.last.move.votes == (3, 0)


def test_a_double_needs_only_one_tap(open_room, later):
    room = open_room(pupils=4, mode="duel", die="2")
    while len(room.game.state.legal_moves()) == 2:
        close(room)
    step = room.game.last.number
    vote(room, team(room)[:1], "A")
    later(LAST_LOOK + 0.1)
    assert room.game.last.number == step + 1


def test_a_room_of_one_plays_the_computer_with_no_vote(open_room):
    room = open_room(pupils=1, mode="duel", chances="on")
    assert 'data-chance="0.5473"' in room.host.read(f"/t/{room.id}/wall")
    room.pupils[0].play_out(room.id)
    assert "decided it" in room.pupils[0].read(f"/t/{room.id}/decider")


def test_a_team_plays_on_while_the_other_is_away_and_wins_if_it_is_put_out(open_room):
    room = open_room(pupils=2, mode="duel")
    room.command("seats/1/excuse")
    for _ in range(2):
        room.pupils[0].move(room.id)
    room.command("seats/1/remove")
    wall = room.host.read(f"/t/{room.id}/wall")
    assert "Pupil 0 wins!" in wall and "decided it" not in wall


def test_the_teacher_plays_on_from_a_step_of_a_vote(open_room, teacher):
    room = open_room(pupils=4, mode="duel", host=teacher, die="20")
    close(room)
    branch = teacher.post(f"/t/{room.id}/branch", at="1").location.split("/")[2].split("?")[0]
    teacher.play_out(branch)
    assert "decided it" in teacher.read(f"/t/{branch}/decider")


def test_a_duel_has_no_questions_so_their_preset_changes_the_mode(owner, open_room):
    assert "no questions" in owner.post("/host/snakes", mode="duel", pack="sums").text
    room = open_room(pupils=0, start=False, mode="duel")
    path = f"/t/{room.id}/options"
    links, _marked = presets(room.host.read(path))
    assert 'value="duel" checked' in room.host.read(path + links[1])
    assert 'value="at-once" checked' in room.host.read(path + links[3])


def test_the_token_that_is_given_a_die_sets_off_second(owner):
    room_id = start(owner, rival="person")
    owner.move(room_id)
    page = owner.read(f"/t/{room_id}")
    assert re.findall(r'data-token="(\w+)"[^>]*data-follows', page) == ["vermell"]


def test_the_sides_take_it_in_turns_to_begin(open_room):
    room, began = open_room(pupils=2, mode="duel"), []
    for game in range(4):
        began += room.game.turns.waiting
        room.command("end")
        if game == 2:
            room.join("Late")
        room.command("again")
    assert began == ["blau", "vermell", "blau", "vermell"]


def test_the_computer_takes_the_place_of_a_team_that_was_put_out(open_room):
    room = open_room(pupils=2, mode="duel")
    room.command("seats/1/remove")
    room.command("again")
    assert room.game.turns.computers == ("vermell",)
    assert "data-die" in room.pupils[0].read(f"/t/{room.id}")
