"""The rules of Builders: what a streak earns, whom a piece acts on, and how a team scores."""

from dataclasses import replace
from statistics import mean

import pytest

from core.chance import Chance
from core.game import Refused
from core.questions.moves import Answer
from core.snakes.boards import CIRCUIT, Board, jumps_of
from core.snakes.builders.moves import Advanced, Build, Built, Met, RollAmong
from core.snakes.builders.pieces import Piece, plots
from core.snakes.builders.site import FADE, LIFE, MOST_PIECES, Site
from core.snakes.game import Roll
from core.together import Deed, Moment
from core.turns import Turns
from tests.simulated_builders import SETUP, Team, at_random, carefully, play

TEAMS = {"anna": "blau", "biel": "blau", "carla": "vermell"}
CHANCE = Chance("seed")


def after(site, *deeds, seconds=0, teams=TEAMS, here=None):
    deeds = tuple(Deed(side, Roll(), (event,)) for side, event in deeds)
    return site.follow(Moment(seconds, 600, {}, here or tuple(teams), CHANCE, deeds, teams)).shared


def answered(state):
    [posed] = state.asks.posed.values()
    return state.play("anna", Answer(choice=posed.choices.index("right")), CHANCE).state


def rolled_out(state):
    while state.earned:
        state = state.play("anna", RollAmong(()), CHANCE).state
    return state


def with_a_piece():
    state = SETUP.start(Turns.first(["anna"]), CHANCE).state
    for _ in range(2):
        state = answered(state)
        assert not state.may_build
        state = state.play("anna", RollAmong(()), CHANCE).state
    return answered(state)


def test_a_third_right_answer_earns_a_piece_and_two_rolls():
    state, events, calls = with_a_piece().play("anna", Build(30, "snake"), CHANCE)
    assert (events, calls) == ((Built(30, 22),), (("p.afegir_serp(22, 30)",),))
    assert state.game.p[30] == 22 and state.earned == 2
    with pytest.raises(Refused):
        state.play("anna", Build(31, "snake"), CHANCE)


def test_a_piece_that_is_not_built_is_kept_for_the_next_right_answer():
    state = with_a_piece().play("anna", RollAmong(()), CHANCE).state
    assert state.earned and not state.may_build
    assert answered(rolled_out(state)).may_build


@pytest.mark.parametrize(
    "build",
    [(1, "ladder"), (64, "snake"), (5, "ladder"), (8, "snake"), (57, "ladder"), (99, "snake")],
)
def test_a_piece_needs_a_free_square_and_both_ends_on_the_board(build):
    with pytest.raises(Refused):
        with_a_piece().play("anna", Build(*build), CHANCE)


def test_a_board_of_one_row_has_nowhere_to_build():
    assert plots(Board(9, 9, ())) == {}


def test_a_roll_really_takes_the_piece_and_the_next_is_made_on_the_bare_board():
    before = with_a_piece()
    before = replace(before, game=replace(before.game, p=before.game.copy_of_p()))
    before.game.p.posicio["anna"] = 22
    ladders = tuple(Piece(n, n, n + 8, "blau", "biel") for n in range(23, 29))
    state, events, [calls] = before.play("anna", RollAmong(ladders), CHANCE)
    [piece] = [event.piece for event in events if isinstance(event, Met)]
    roll = piece.start - 22
    assert calls == (f"p.afegir_escala({22 + roll}, {30 + roll})", f"p.mou_fitxa('anna', {roll})")
    assert Advanced(roll + 8) in events
    later = rolled_out(state)
    assert jumps_of(before.game.p) == jumps_of(later.game.p) == dict(CIRCUIT.jumps)


def test_a_ladder_carries_only_its_team_and_a_snake_bites_only_the_others():
    site = after(Site(), ("anna", Built(10, 18)), ("anna", Built(20, 12)))
    met = {side: [it.start for it in site.prepared(side, Roll()).pieces] for side in TEAMS}
    assert met == {"anna": [10], "biel": [10], "carla": [20]}
    with pytest.raises(Refused):
        site.prepared("carla", Build(10, "snake"))


def test_a_piece_goes_when_it_is_used_or_has_faded():
    site = after(Site(), ("anna", Built(10, 18)), ("anna", Built(20, 12)))
    site = after(site, ("biel", Met(site.pieces[0])))
    assert [piece.start for piece in site.pieces] == [20] and site.due == LIFE - FADE
    site = after(site, seconds=site.due)
    assert site.placed[0].fading and site.due == LIFE
    assert after(site, seconds=LIFE).due is None


def test_the_oldest_piece_makes_way_on_a_full_board():
    site = after(Site(), *(("anna", Built(n, n + 8)) for n in range(2, 3 + MOST_PIECES)))
    assert [piece.start for piece in site.pieces] == list(range(3, 3 + MOST_PIECES))


def test_nobody_changes_a_score_by_coming_late_being_away_or_changing_teams():
    site = after(Site(), ("anna", Advanced(30)), ("biel", Advanced(10)), ("carla", Advanced(5)))
    assert site.scores() == {"blau": 21, "vermell": 6}
    assert after(site, teams=TEAMS | {"anna": "vermell", "dani": "blau"}).scores() == site.scores()
    alone = after(site, ("anna", Advanced(4)), here=("anna", "carla"))
    assert alone.scores()["blau"] == 25


def test_with_everyone_there_a_teams_score_is_its_members_mean():
    game = play((Team(0.8, carefully), Team(0.8, at_random)), size=6, seed="mean", seconds=240)
    squares = [state.scores()[side] for side, state in game.games.items()]
    assert game.used and max(squares) > CIRCUIT.squares
    assert game.scores == pytest.approx([mean(squares[::2]), mean(squares[1::2])], abs=0.501)
