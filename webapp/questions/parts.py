"""The question on a screen. Its template is given the right answer only once it has closed."""

from collections import Counter
from typing import NamedTuple

from core.questions.asks import Ask, Posed
from core.questions.game import QuizState
from webapp.model import Game, Table
from webapp.screens import shared
from webapp.screens.parts import Part
from webapp.web.language import N_


class Shown(NamedTuple):
    number: int
    text: str
    python: bool
    choices: tuple[str, ...]
    may_answer: bool = False
    answer: str | None = None  # this player's own
    ends: float | None = None
    answered: tuple[int, int] | None = None  # how many of how many
    # From here on, only for a closed question.
    solutions: tuple[str, ...] = ()
    right: bool | None = None
    spread: tuple[int, ...] = ()


class Typed(NamedTuple):
    """A typed answer that the host can still overrule, with all who gave it."""

    number: int
    question: str
    answer: str
    right: bool
    sides: tuple[str, ...]


TYPED_SPREAD = (N_("Right"), N_("Wrong"), N_("No answer"))


def for_player(table: Table, game: Game, side: str, may_move: bool, judge: bool) -> dict[str, Part]:
    state = game.state
    if not isinstance(state, QuizState):
        return {}
    if (ask := state.asks.by_side.get(side)) is None:
        return _slot(table, game, None if state.turns.at_once else _for_everyone(state))
    awaited = state.asks.awaits(side)
    # Elsewhere everyone has the same time, and the status line shows it.
    own_clock = awaited and state.turns.at_once and not state.whole_class
    shown = _shown(state, ask)._replace(
        may_answer=may_move and awaited,
        answer=ask.answer,
        ends=table.turn_ends(game, side) if own_clock else None,
    )
    return _slot(table, game, shown, _typed(state) if judge else ())


def for_wall(table: Table, game: Game) -> dict[str, Part]:
    state = game.state
    return _slot(table, game, _for_everyone(state)) if isinstance(state, QuizState) else {}


def for_desk(table: Table, game: Game | None) -> dict[str, Part]:
    if not (game and isinstance(game.state, QuizState)):
        return {}
    typed = _typed(game.state)
    return {"typed": shared.part("questions/desk.html", (game.id, typed), table, game, typed=typed)}


def _slot(
    table: Table, game: Game, shown: Shown | None, typed: tuple[Typed, ...] = ()
) -> dict[str, Part]:
    context = {"shown": shown, "typed": typed, "typed_spread": TYPED_SPREAD}
    key = (game.id, shown, typed)
    return {"question": shared.part("questions/question.html", key, table, game, **context)}


def _for_everyone(state: QuizState) -> Shown | None:
    asks = list(state.asks.by_side.values())
    if not asks or (state.turns.at_once and not state.whole_class):
        return None
    shown = _shown(state, asks[0])
    if not state.whole_class:
        return shown
    if not shown.solutions:
        return shown._replace(answered=(sum(ask.answer is not None for ask in asks), len(asks)))
    return shown._replace(right=None, spread=_spread(state.asks.posed[shown.number], asks))


def _shown(state: QuizState, ask: Ask) -> Shown:
    posed = state.asks.posed[ask.number]
    shown = Shown(ask.number, posed.question.text, posed.question.python, posed.choices)
    if ask.number in state.asks.open:
        return shown
    return shown._replace(solutions=posed.question.right, right=ask.right)


def _spread(posed: Posed, asks: list[Ask]) -> tuple[int, ...]:
    """What pupils type stays off the projector, so typed answers are only counted."""
    counts = Counter(ask.answer for ask in asks)
    if posed.choices:
        return tuple(counts[choice] for choice in posed.choices)
    right = sum(ask.right for ask in asks)
    return right, len(asks) - right - counts[""], counts[""]


def _typed(state: QuizState) -> tuple[Typed, ...]:
    found: list[Typed] = []
    for side, ask in state.asks.by_side.items():
        if any(side in typed.sides for typed in found):
            continue
        if side in (sides := tuple(state.overrulable(side))):
            text = state.asks.posed[ask.number].question.text
            found.append(Typed(ask.number, text, ask.answer or "", ask.right, sides))
    return tuple(found)
