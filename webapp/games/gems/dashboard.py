"""What a player of match-3 has beside the board."""

from typing import NamedTuple

from core.gems.events import Shuffled
from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.swaps import swaps_in
from webapp.games.gems.briefing import COUNTERS, Briefing, briefing, picture_of
from webapp.games.gems.cells import hint_in
from webapp.games.gems.options import can_challenge
from webapp.kind import Player, Scene


class Needed(NamedTuple):
    what: str
    picture: int | str
    name: str  # in English
    left: int


class Dashboard(NamedTuple):
    room_id: str
    selected: str
    score: int
    target: int | None  # the points that a level asks for
    needed: tuple[Needed, ...]  # its other goals
    moves_left: int | None
    few_moves: bool  # left to win a level with
    for_fun: int | None  # the points since the result was final, in a race
    stars: int | None  # of that result, on a level
    best: int | None
    may_ask_hint: bool
    hint: Swap | None
    nudge: Swap | None  # to show to whoever seems stuck
    can_undo: bool | None  # None where there is no such button
    briefing: Briefing | None
    shuffled: bool
    can_challenge: bool
    idle: bool = False  # while a question has to be answered first


def dashboard(scene: Scene[GemsSetup, GemsState], player: Player) -> Dashboard:
    room, state, level = scene.room, scene.state, scene.setup.level
    score, best = state.scores().get(player.side.key, 0), None if level else room.round.best
    playing = bool(player.side.seats) and not state.turns.over
    targets = {goal.what: goal.target for goal in level.goals} if level else {}
    for_fun = state.has_done_enough
    return Dashboard(
        room_id=room.id,
        selected=scene.selected,
        score=score,
        target=None if for_fun else targets.get("points"),
        needed=() if for_fun else tuple(it for it in needed(state) if it.what != "points"),
        moves_left=None if for_fun else state.moves_left,
        few_moves=bool(level) and not state.stars and state.moves_left in (1, 2, 3),
        for_fun=state.for_fun if for_fun else None,
        stars=state.stars if level and for_fun else None,
        best=max(best, score) if best is not None and room.round.over else best,
        may_ask_hint=playing and room.hints,
        hint=hint_in(scene),
        nudge=_nudge(scene) if playing and player.may_move and room.hints else None,
        can_undo=bool(state.earlier) if playing and scene.setup.undo else None,
        briefing=briefing(level) if level and not for_fun else None,
        shuffled=any(isinstance(event, Shuffled) for event in scene.events) and playing,
        can_challenge=room.round.over and room.solo and can_challenge(room, scene.setup),
    )


def needed(state: GemsState) -> tuple[Needed, ...]:
    lacking = state.needed.items()
    return tuple(Needed(what, picture_of(what), COUNTERS[what], left) for what, left in lacking)


def _nudge(scene: Scene[GemsSetup, GemsState]) -> Swap:
    """The best swap only on a level played alone: to weigh a whole class's would slow its moves."""
    if scene.setup.level and scene.room.solo:
        return scene.state.best_move()
    return Swap(*swaps_in(scene.state.rows)[-1])
