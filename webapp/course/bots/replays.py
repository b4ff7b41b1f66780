"""Draws a recorded game of bots as a frame for each move, with the real boards' templates."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

from core.bots.matches import Match
from core.gems.game import GemsState, Swap
from core.snakes.duel.game import DuelState, Given
from core.snakes.events import Jumped, Walked
from webapp.course.workshop.findings import Error
from webapp.games.gems import cells
from webapp.games.snakes import drawing, tokens
from webapp.model import Side
from webapp.rooms.looks import nth_side
from webapp.web.painter import Painter, Part


class Contender(NamedTuple):
    name: str
    face: str = "own"  # or a house bot's key


class Insight(NamedTuple):
    """What only a bot's author is shown of one move."""

    script: str = ""  # for the stepper, as JSON
    error: Error | None = None
    printed: str = ""
    was_asked: bool = True


class Score(NamedTuple):
    who: Contender
    side: Side
    score: int
    is_to_move: bool


class Frame(NamedTuple):
    """A position, and the choice that is made in it. The last frame has none."""

    board: Part
    scores: tuple[Score, ...]
    choice: object
    dice: tuple[int, ...]
    insight: Insight


class Replay(NamedTuple):
    game: str
    backdrop: Part | None
    frames: tuple[Frame, ...]


def html_of(
    steps: Sequence[Match[Any]],
    contenders: Sequence[Contender],
    insights: Mapping[int, Insight] | None = None,
) -> Markup:
    """Draw a game. `contenders` are in the order of its sides, and `insights` are by step."""
    contest, choices = steps[0].contest, steps[-1].choices
    is_a_duel, frames = isinstance(steps[0].state, DuelState), []
    for n, match in enumerate(steps):
        choice = contest.options(match.question)[choices[n]] if n < len(choices) else None
        frames.append(
            Frame(
                _tokens(match) if is_a_duel else _gems(match, choice),
                _scores(match, contenders),
                choice,
                match.state.dice if is_a_duel and choice else (),
                (insights or {}).get(n, Insight()),
            )
        )
    backdrop = Part("games/snakes/board.html", contest.setup) if is_a_duel else None
    replay = Replay("duel" if is_a_duel else "gems", backdrop, tuple(frames))
    painter: Painter = current_app.extensions["painter"]
    return painter.draw_once(Part("course/bots/replay.html", replay))


def _scores(match: Match[Any], contenders: Sequence[Contender]) -> tuple[Score, ...]:
    scores, waiting = match.state.scores(), match.state.turns.waiting
    sides = ((who, nth_side(n)) for n, who in enumerate(contenders))
    return tuple(Score(who, side, scores[side.key], side.key in waiting) for who, side in sides)


def _gems(match: Match[GemsState], choice: Any) -> Part:
    swap = Swap(*choice) if choice else None
    return Part(
        "games/gems/board.html", cells.recorded(match.state.rows, match.played.events, swap)
    )


def _tokens(match: Match[DuelState]) -> Part:
    state = match.state
    board, trails = drawing.draw(state.board, state.rules.start), _trails(match)
    spots = tokens.spots(state.p.posicio, board)
    placed = (
        tokens.Token(
            side.key,
            side.colour,
            side.shape,
            square,
            *spots[side.key],
            trails.get(side.key),
            won=square == state.board.squares,
        )
        for side in map(nth_side, range(2))
        for square in [state.p.posicio[side.key]]
    )
    drawn = tuple(Part("games/snakes/token.html", token) for token in placed)
    return Part("games/snakes/tokens.html", tokens.Tokens(board.width, board.height, drawn, ()))


def _trails(match: Match[DuelState]) -> dict[str, tokens.Trail]:
    """Return each token's way to where it is. Their steps say which went first."""
    side, trails = match.contest.sides[(len(match.choices) - 1) % 2], dict[str, tokens.Trail]()
    for event in match.played.events:
        match event:
            case Given(rival):
                side = rival
            case Walked(path):
                trails[side] = tokens.Trail(len(trails), path, None)
            case Jumped(start):
                trails[side] = trails[side]._replace(jump=start)
    return trails
