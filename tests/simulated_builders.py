"""A class that plays Builders by a simulated clock, on the real rules."""

import heapq
import random
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from core.chance import Chance
from core.game import Refused
from core.questions.decks import OwnDeck
from core.snakes.boards import CIRCUIT
from core.snakes.builders.game import BuildersSetup
from core.snakes.builders.moves import Build, Met
from core.snakes.builders.pieces import PIECE_KINDS, plots
from core.snakes.game import SnakesSetup
from core.together import Deed, Moment
from core.turns import Turns
from tests.simulated import Learner, Pupil, pack

SETUP = BuildersSetup(SnakesSetup(CIRCUIT, laps=True), OwnDeck("", tuple(pack(size=60))))
PLOTS = plots(CIRCUIT)
TO_BUILD = 5  # seconds from looking at the board to the second tap


class Team(NamedTuple):
    knows: float  # on average. Its members are up to 20 points either side of that
    places: Callable


class Outcome(NamedTuple):
    scores: list[float]  # by team
    pieces: list[int]  # on the board, after each move
    built: int
    used: int
    games: dict  # each side's state
    calls: dict  # of each side's steps


def at_random(builds, friends, rivals, dice):
    return dice.choice(builds)


def carefully(builds, friends, rivals, dice):
    """Build as a child who looks would: a long piece, within a roll of as many tokens as may be."""

    def worth(build):
        tokens = friends if build.kind == "ladder" else rivals
        within_a_roll = sum(0 < build.square - square <= 6 for square in tokens)
        return within_a_roll * abs(PLOTS[build.square].end_of(build.kind) - build.square)

    return dice.choice(heapq.nlargest(5, builds, key=worth))


def play(teams, size, seed, seconds=600):
    dice = random.Random(seed)
    team_of = {f"pupil{n}": str(n % len(teams)) for n in range(size)}
    plan_of = {side: teams[int(team)] for side, team in team_of.items()}
    learners = {}
    for n, (side, team) in enumerate(plan_of.items()):
        alike = random.Random(
            f"{seed} {n // len(teams)}"
        )  # so teams differ only as they are told to
        pupil = Pupil(team.knows + alike.uniform(-0.2, 0.2), reads=alike.uniform(5, 9))
        learners[side] = Learner(pupil, SETUP, dice)
    begun = {side: SETUP.start(Turns.first([side]), Chance(seed)) for side in team_of}
    games = {side: played.state for side, played in begun.items()}
    calls = {side: [played.calls] for side, played in begun.items()}
    moment = Moment(0, seconds, games, tuple(games), Chance(seed), teams=team_of)
    site, pieces, used = SETUP.shared().follow(moment).shared, [], 0

    def decided(side, now):
        """When a pupil's next move will be made, and what it is."""
        if games[side].may_build:
            friends, rivals = [], []
            for other, state in games.items():
                among = friends if team_of[other] == team_of[side] else rivals
                among.append(state.game.p.posicio[other])
            return now + TO_BUILD, side, plan_of[side].places(_builds(site), friends, rivals, dice)
        move, took = learners[side].next_move(games[side])
        return now + took, side, move

    due = sorted(decided(side, 0) for side in games)
    while due[0][0] < seconds:
        now, side, move = heapq.heappop(due)
        if site.due is not None and site.due <= now:
            site = site.follow(moment._replace(seconds=now)).shared
        with suppress(Refused):  # someone has built there in the meantime
            move = site.prepared(side, move)
            games[side], events, made = games[side].play(side, move, Chance(seed, len(calls[side])))
            calls[side].append(made)
            site = site.follow(moment._replace(seconds=now, deeds=(Deed(side, move, events),)))[0]
            used += any(isinstance(event, Met) for event in events)
            pieces.append(len(site.placed))
        heapq.heappush(due, decided(side, now))
    return Outcome(list(site.scores().values()), pieces, site.built, used, games, calls)


def _builds(site):
    taken = {piece.start for piece in site.pieces}
    free = (plot for plot in PLOTS.values() if plot.square not in taken)
    return [Build(plot.square, kind) for plot in free for kind in PIECE_KINDS if plot.end_of(kind)]
