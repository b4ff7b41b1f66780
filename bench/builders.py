"""Plays Builders with simulated classes, to see that placing matters and that knowing matters more.

python -m bench.builders [--games 30] [--pupils 24] [--minutes 10]
"""

import argparse
from statistics import mean

from tests.simulated_builders import Team, at_random, carefully, play

MATCHES = {
    "Careful placing, against random": (Team(0.6, carefully), Team(0.6, at_random)),
    "Knowing 15 points more, both careful": (Team(0.75, carefully), Team(0.6, carefully)),
    "Knowing 15 points more but random, against careful": (
        Team(0.75, at_random),
        Team(0.6, carefully),
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--pupils", type=int, default=24)
    parser.add_argument("--minutes", type=int, default=10)
    args = parser.parse_args()
    print("| The first team | Wins | By | Pieces on the board: mean (most) | Pieces used |")
    print("|---|---|---|---|---|")
    for name, teams in MATCHES.items():
        seconds, seeds = 60 * args.minutes, map(str, range(args.games))
        games = [play(teams, args.pupils, seed, seconds) for seed in seeds]
        leads = [game.scores[0] / game.scores[1] - 1 for game in games]
        wins = f"{sum(lead > 0 for lead in leads)} of {len(games)} | {mean(leads):.0%}"
        pieces = f"{mean(mean(g.pieces) for g in games):.1f} ({max(max(g.pieces) for g in games)})"
        used = sum(game.used for game in games) / sum(game.built for game in games)
        print(f"| {name} | {wins} | {pieces} | {used:.0%} |")


if __name__ == "__main__":
    main()
