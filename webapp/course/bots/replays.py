"""Draws a recorded game of bots as a frame for each move, with the real boards' templates."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

from core.bots.matches import Match
from core.gems.game import GemsState, Swap
from core.snakes.duel.game import DuelState
from webapp.course.workshop.findings import Error
from webapp.games.gems import cells
from webapp.games.snakes import drawing, tokens
from webapp.games.snakes.duel import choice
from webapp.rooms.looks import Look, nth_side
from webapp.web.painter import Painter, Part

LOOKS = {it.key: Look(it.key, it.colour, it.shape, name="") for it in map(nth_side, range(2))}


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
    side: Look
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
        chosen = contest.options(match.question)[choices[n]] if n < len(choices) else None
        frames.append(
            Frame(
                _duel(match) if is_a_duel else _gems(match, chosen),
                _scores(match, contenders),
                chosen,
                match.state.dice if is_a_duel and chosen else (),
                (insights or {}).get(n, Insight()),
            )
        )
    backdrop = Part("games/snakes/board.html", contest.setup) if is_a_duel else None
    replay = Replay("duel" if is_a_duel else "gems", backdrop, tuple(frames))
    painter: Painter = current_app.extensions["painter"]
    return painter.draw_once(Part("course/bots/replay.html", replay))


def _scores(match: Match[Any], contenders: Sequence[Contender]) -> tuple[Score, ...]:
    scores, waiting = match.state.scores(), match.state.turns.waiting
    sides = zip(contenders, LOOKS.values(), strict=False)
    return tuple(Score(who, side, scores[side.key], side.key in waiting) for who, side in sides)


def _gems(match: Match[GemsState], chosen: Any) -> Part:
    swap = Swap(*chosen) if chosen else None
    return Part(
        "games/gems/board.html", cells.recorded(match.state.rows, match.played.events, swap)
    )


def _duel(match: Match[DuelState]) -> Part:
    return choice.marked(tokens_of(match, LOOKS), match.state, LOOKS)


def tokens_of(match: Match[DuelState], looks: Mapping[str, Look]) -> tokens.Tokens:
    state, number = match.state, len(match.choices)
    board, at = drawing.draw(state.board, state.rules.start), state.p.posicio
    mover, spots = match.contest.sides[(number - 1) % 2], tokens.spots(at, board)
    trails = dict(tokens.trails_of(number, mover, match.played.events, at))
    placed = (
        tokens.Token(
            key, colour, shape, at[key], *spots[key], trails.get(key), won=at[key] == board.last
        )
        for key, (_key, colour, shape, *_) in looks.items()
    )
    drawn = tuple(Part("games/snakes/token.html", token) for token in placed)
    return tokens.Tokens(board.width, board.height, drawn, ())
