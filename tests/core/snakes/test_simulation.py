"""Simulated games are seeded, and bounded."""

from core.snakes import Rules, simulation
from core.snakes.boards import COURSE, Board
from core.snakes.simulation import simulate


def test_the_seed_decides_the_games():
    games = simulate(COURSE, Rules(), 20, "one")
    assert len(games) == 20
    assert games == simulate(COURSE, Rules(), 20, "one") != simulate(COURSE, Rules(), 20, "two")


def test_it_stops_when_the_rolls_run_out(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_ROLLS", 500)
    assert 400 < sum(simulate(COURSE, Rules(), 1000, "seed")) <= 500
    assert simulate(Board(9, 3, ((9, 1),)), Rules(), 1, "seed") == []
