"""What a player of match-3 has beside the board, and the end of a game played alone."""

from typing import NamedTuple

from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.levels import LEVELS
from webapp.games.gems.options import can_challenge
from webapp.games.kind import Player, Scene


class Dashboard(NamedTuple):
    table_id: str
    selected: str
    score: int
    target: int | None  # the points that a level asks for
    needed: tuple[tuple[str, int], ...]  # what each of its other goals still lacks
    moves_left: int | None
    for_fun: int | None  # the points since the result was final, in a race
    best: int | None
    may_ask_hint: bool
    hint: Swap | None
    can_undo: bool | None  # None where there is no such button
    # Once a game played alone is over.
    to_levels: bool
    next_level: int | None
    can_challenge: bool
    idle: bool = False  # while a question has to be answered first


def dashboard(scene: Scene[GemsSetup, GemsState], player: Player) -> Dashboard:
    table, state, level = scene.table, scene.state, scene.setup.level
    score, best = state.scores().get(player.side.key, 0), None if level else table.best
    playing, ended = bool(player.side.seats) and not state.turns.over, table.over and table.solo
    targets = {goal.what: goal.target for goal in level.goals} if level else {}
    following = level.number + 1 if level and ended and state.stars else None
    return Dashboard(
        table_id=table.id,
        selected=scene.selected,
        score=score,
        target=targets.get("points"),
        needed=tuple((what, count) for what, count in state.needed.items() if what != "points"),
        moves_left=None if state.has_done_enough else state.moves_left,
        for_fun=state.for_fun if state.has_done_enough else None,
        best=max(best, score) if best is not None and table.over else best,
        may_ask_hint=playing and table.gives_hints,
        hint=state.best_move() if scene.hint else None,
        can_undo=bool(state.earlier) if playing and scene.setup.undo else None,
        to_levels=ended and level is not None,
        next_level=following if following in LEVELS else None,
        can_challenge=ended and can_challenge(table, scene.setup),
    )


class Ending(NamedTuple):
    won: bool
    score: int
    stars: int | None  # of a level
    to_spare: int | None  # the moves that would earn another star
    to_beat: int | None
    keeps_best: bool
    best: int | None


def ending(scene: Scene[GemsSetup, GemsState]) -> Ending:
    table, state, level = scene.table, scene.state, scene.setup.level
    return Ending(
        won=bool(state.record()),
        score=table.standings[0].score,
        stars=state.stars if level else None,
        to_spare=level.spare[state.stars - 1] if level and 0 < state.stars < 3 else None,
        to_beat=table.plan.to_beat,
        keeps_best=table.record_key is not None,
        best=table.best,
    )
