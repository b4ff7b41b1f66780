import pytest

from core.bots import league
from core.bots.contests import DUEL
from core.bots.heats import DuelHeat, GemsHeat
from core.bots.matches import Match
from core.chance import Chance


def first(*question):
    return question[-1][0]


def last(*question):
    return question[-1][-1]


def whim(*question):
    return Chance(repr(question)).choice(question[-1])


def higher(*question):
    return max(question[-1])


def lead(jumps, squares, mine, theirs, dice):
    ends = [league.after(mine, theirs, dice, choice) for choice in (0, 1)]
    return dice[ends[1][1] - ends[1][0] > ends[0][1] - ends[0][0]]


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(GemsHeat, "deals", 2)
    monkeypatch.setattr(DuelHeat, "deals", 6)


def held(kind, bots, order=None, seed="seed"):
    heat, records = kind(seed, len(bots)), {}
    for entrant in order or range(len(bots)):
        run = heat.begin()
        while not run.games.is_over:
            run = run.chosen_by(bots[entrant])
        records[entrant] = run.games.record
        heat = heat.after(entrant, run, records, [higher])
    return heat, records


def test_a_game_from_two_tables_is_the_game_that_the_ordinary_rules_give():
    bots = [whim, lead]
    heat, records = held(DuelHeat, bots)
    games = [heat.game(deal, a, 1 - a, records) for deal in range(heat.deals) for a in (0, 1)]
    for game in [*games, *heat.final]:
        start = heat.steps(game)[0]
        played = Match.start(DUEL, start.seed).played_out(*(bots[it] for it in game.entrants))
        assert played.choices == game.choices
        assert played.state.outcome() == [DUEL.sides[game.entrants.index(game.winner)]]


def test_a_duellist_is_asked_only_about_this_turn_s_dice():
    run = DuelHeat("seed", 2).begin()
    seeds = {position.seed for position in run.games.own}
    while not run.games.is_over:
        thrown = {league.dice_at(seed, run.games.turn) for seed in seeds}
        assert {question[-1] for question in run.questions} <= thrown
        run = run.chosen_by(whim)


@pytest.mark.parametrize(("kind", "better"), [(GemsHeat, last), (DuelHeat, lead)])
def test_the_order_of_the_results_changes_nothing_and_equal_bots_tie(kind, better):
    bots = [first, better, first]
    heat, _records = held(kind, bots)
    other, _records = held(kind, bots, order=[2, 1, 0])
    assert (heat.standings, heat.final) == (other.standings, other.final)
    assert [it.place for it in heat.table] == [1, 2, 2]
    assert heat.standings[0].entrant == 1


def test_a_bot_s_best_and_worst_games_of_gems_replay_to_their_scores():
    heat, records = held(GemsHeat, [whim, last])
    games = heat.best_and_worst(0, records)
    scores = [heat.steps(game)[-1].state.record() for game in games]
    assert scores == [max(heat.results[0].scores), min(heat.results[0].scores)]
    assert heat.results[0].totals[-1] == sum(heat.results[0].scores)


def test_a_duellist_s_best_game_is_a_win_and_its_worst_a_defeat():
    heat, records = held(DuelHeat, [higher, lead])
    assert [game.winner for game in heat.best_and_worst(0, records)] == [0, 1]


def test_a_level_final_goes_to_the_league_s_leader():
    heat, _records = held(DuelHeat, [higher, higher])
    assert heat.standings[0].entrant == heat.table[0].entrant == heat.final[-1].winner
    assert [it.place for it in heat.standings] == [1, 2]
