"""Revision on a pupil's screen, and on the projector, which never shows who was wrong."""

from typing import NamedTuple

from core.questions.progress import STREAK
from core.questions.revision import Revision
from webapp.kind import Player
from webapp.model import Game, Room, Side
from webapp.questions.asking import parts
from webapp.rooms import timers
from webapp.screens import shared
from webapp.screens.shared import Countdown, Status
from webapp.web.painter import Part, Parts


class Going(NamedTuple):
    """How one pupil is doing."""

    right: int
    streak: int
    towards_a_bonus: tuple[bool, ...]
    left: int | None  # the questions of the pack that they have yet to get right
    typing: bool
    stopped: Status | None
    clocks: tuple[Countdown, ...]


class Card(NamedTuple):
    question: Part
    came_back: bool
    missed: bool  # by a wrong answer, or by none
    guessed: bool
    held: tuple[Countdown, ...]
    may_go_on: bool


class Earned(NamedTuple):
    bonus: bool
    put_right: bool
    explanation: str


class ClassCount(NamedTuple):
    """How the class is doing."""

    right: int
    finished: tuple[int, int] | None  # how many have had the whole pack right, of how many
    status: Status


def going(room: Room, state: Revision) -> Part:
    progress, streak = state.progress, state.progress.streak
    lit = STREAK if progress.earns_a_bonus and state.earned else streak % STREAK
    bonus = tuple(n < lit for n in range(STREAK))
    left = state.left_to_get_right if state.whole_pack else None
    stopped = shared.standstill(room)
    clocks = () if stopped else shared.round_clock(room)
    typing = any(not state.asks.posed[number].choices for number in state.asks.open)
    shown = Going(progress.right, streak, bonus, left, typing, stopped, clocks)
    return Part("questions/revision/going.html", shown)


def for_player(room: Room, game: Game, state: Revision, player: Player) -> Parts:
    """Return the question, which covers the board until it has earned a move."""
    ask = state.asks.by_side[state.side]
    question = state.asks.posed[ask.number].question
    if state.earned:
        earned = Earned(state.progress.earns_a_bonus, state.came_back, question.explanation)
        return {"earned": Part("questions/revision/earned.html", earned)}
    card = Card(
        parts.for_player(room, game, state, player)["question"],
        state.came_back,
        missed=ask.answer is not None,
        guessed=state.is_held_for_guessing,
        held=shared.countdowns(timers.turn_ends(room, game, state.side)) if state.hold else (),
        may_go_on=player.may_move and not state.hold,
    )
    slot = "aside" if question.python else "card"  # those ask about the board
    return {slot: Part("questions/revision/card.html", card)}


def class_count(room: Room) -> Part:
    states = [state for _side, state in revisions(room)]
    done = sum(state.left_to_get_right == 0 for state in states), len(states)
    right = sum(state.progress.right for state in states)
    count = ClassCount(right, None if room.round.plan.seconds else done, shared.race_status(room))
    return Part("questions/revision/class_count.html", count)


def revisions(room: Room) -> list[tuple[Side, Revision]]:
    """List each pupil's side and revision, the leader first."""
    states = ((side, game.state) for _place, side, _score, game in room.round.standings)
    return [(side, state) for side, state in states if isinstance(state, Revision)]
