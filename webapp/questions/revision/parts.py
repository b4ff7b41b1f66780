"""Revision on a pupil's screen, and on the projector, which never shows who was wrong."""

from typing import NamedTuple

from core.questions.progress import STREAK, Merit, Progress, awards
from core.questions.revision import Revision
from webapp.games.kind import About, Player
from webapp.model import Game, Table
from webapp.questions import parts
from webapp.screens import shared
from webapp.screens.shared import Clock, Status
from webapp.tables.looks import Look, look_of
from webapp.web.painter import Part, Parts


class Going(NamedTuple):
    """How one pupil is doing."""

    right: int
    streak: int
    towards_a_bonus: tuple[bool, ...]
    left: int | None  # the questions of the pack that they have yet to get right
    typing: bool
    stopped: Status | None
    clocks: tuple[Clock, ...]


class Card(NamedTuple):
    question: Part
    came_back: bool
    wrong: bool
    guessed: bool
    held: tuple[Clock, ...]
    may_go_on: bool


class Earned(NamedTuple):
    bonus: bool
    put_right: bool
    explanation: str


class Tally(NamedTuple):
    """How the class is doing."""

    right: int
    finished: tuple[int, int] | None  # how many have had the whole pack right, of how many
    status: Status


class Awarded(NamedTuple):
    merit: Merit
    figure: int
    sides: tuple[Look, ...]


def shared_parts(table: Table, state: Revision, about: About) -> Parts:
    progress, streak = state.progress, state.progress.streak
    lit = STREAK if progress.earns_a_bonus and state.earned else streak % STREAK
    bonus = tuple(n < lit for n in range(STREAK))
    left = state.left_to_get_right if state.whole_pack else None
    stopped = shared.standstill(table)
    clocks = () if stopped else shared.clocks(table.deadline)
    typing = any(not state.asks.posed[number].choices for number in state.asks.open)
    going = Going(progress.right, streak, bonus, left, typing, stopped, clocks)
    own = {"status": Part("questions/revision/going.html", going)}
    if not table.over:
        return own
    alone = Part("questions/revision/alone.html", progress)
    return own | {"ending": _ending(table, about) if table.room else alone}


def for_player(table: Table, game: Game, state: Revision, player: Player, buttons: Part) -> Parts:
    """The question covers the board, until it has earned a move."""
    ask = state.asks.by_side[state.side]
    posed = state.asks.posed[ask.number]
    if state.earned:
        explanation = posed.question.explanation
        earned = Earned(state.progress.earns_a_bonus, state.came_back, explanation)
        return {"earned": Part("questions/revision/earned.html", earned), "actions": buttons}
    is_held = state.hold and table.paused_at is None
    card = Card(
        parts.for_player(table, game, state, player)["question"],
        state.came_back,
        wrong=ask.answer is not None,
        guessed=state.is_held_for_guessing,
        held=shared.clocks(table.turn_ends(game, state.side)) if is_held else (),
        may_go_on=player.may_move and not state.hold,
    )
    slot = "aside" if posed.question.python else "card"  # those ask about the board
    return {slot: Part("questions/revision/card.html", card), "actions": buttons}


def for_wall(table: Table, about: About) -> Parts:
    states = [state for _look, state in _pupils(table)]
    done = sum(state.left_to_get_right == 0 for state in states), len(states)
    right = sum(state.progress.right for state in states)
    tally = Tally(right, None if table.plan.seconds else done, shared.race_status(table))
    return {
        "status": Part("questions/revision/tally.html", tally),
        **({"ending": _ending(table, about)} if table.over else {}),
    }


def _ending(table: Table, about: About) -> Part:
    pupils = _pupils(table)
    looks = {look.key: look for look, _state in pupils}
    progress: dict[str, Progress] = {look.key: state.progress for look, state in pupils}
    given = tuple(
        Awarded(merit, figure, tuple(looks[key] for key in sides))
        for merit, figure, sides in awards(progress)
    )
    return shared.ending(table, about, Part("questions/revision/awards.html", given))


def _pupils(table: Table) -> list[tuple[Look, Revision]]:
    states = ((side, game.state) for _place, side, _score, game in table.standings)
    return [(look_of(table, side), state) for side, state in states if isinstance(state, Revision)]
