"""Places the tokens on a drawn board, so that all of them stay visible."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import ceil, sqrt
from typing import NamedTuple

from core.game import Event
from core.snakes.duel.game import Given
from core.snakes.events import Captured, Crowned, Jumped, Rolled, Stayed, Walked
from webapp.games.snakes.drawing import Drawing
from webapp.model import Game, Room, Step
from webapp.rooms.looks import hat_of
from webapp.web.painter import Part

CROWD = 5  # from this many tokens on a square, it also shows how many there are


class Trail(NamedTuple):
    """A token's latest move, for the animation."""

    step: int
    path: tuple[int, ...]
    jump: int | None
    crowned: bool = False
    follows: bool = False  # another token, whose side has given it this die


class Token(NamedTuple):
    key: str
    colour: str
    shape: str
    square: int
    x: int
    y: int
    scale: float
    trail: Trail | None = None
    to_move: bool = False
    won: bool = False
    hat: str = ""


class Crowd(NamedTuple):
    x: int
    y: int
    size: int


class Tokens(NamedTuple):
    width: int
    height: int
    tokens: tuple[Part, ...]
    crowds: tuple[Crowd, ...]


def place(
    room: Room,
    games: Sequence[Game],
    positions: Mapping[str, int],
    drawing: Drawing,
    best: Sequence[str] = (),
    hats: bool = True,
) -> Tokens:
    """Place the tokens of some games on one board. Pupils at their own pace have a game each.

    At the end the winners dance: those in first place, unless the `best` are others.
    """
    # Every token's latest trail, since a screen may get a whole lap in one update.
    steps = [s for game in games for s in sorted(game.latest.values(), key=lambda s: s.number)]
    trails = dict(it for s in steps for it in trails_of(s.number, s.side, s.events, positions))
    in_turns = len(games) == 1 and not games[0].turns.at_once
    to_move = games[0].turns.waiting if in_turns else ()
    first = (standing.side.key for standing in room.round.standings if standing.place == 1)
    won = (best or list(first)) if room.round.over else []
    where = spots(positions, drawing)
    tokens = (
        Token(
            key,
            s.colour,
            s.shape,
            positions[key],
            *where[key],
            trails.get(key),
            key in to_move,
            key in won,
            hat=hat_of(room, s) if hats else "",
        )
        for game in games
        for key, s in game.sides.items()
        if key in positions
    )
    crowds = (
        Crowd(drawing.squares[square].x, drawing.squares[square].y, size)
        for square, size in Counter(positions.values()).items()
        if size >= CROWD
    )
    drawn = tuple(Part("games/snakes/token.html", token) for token in tokens)
    return Tokens(drawing.width, drawing.height, drawn, tuple(crowds))


def spots(positions: Mapping[str, int], drawing: Drawing) -> dict[str, tuple[int, int, float]]:
    """The x, y and scale of each token."""
    sharing = defaultdict(list)
    for key, square in positions.items():
        sharing[square].append(key)
    where = {}
    for square, keys in sharing.items():
        x, y = drawing.squares[square].centre
        for key, (dx, dy, scale) in zip(keys, _huddle(len(keys)), strict=True):
            where[key] = int(x + dx), int(y + dy), scale
    return where


def last_roll(game: Game, side: str = "") -> int | None:
    """What the die shows: the latest roll or, when all roll at once, a side's last move's."""
    steps: Iterable[Step] = reversed(game.steps)
    if side and game.turns.at_once:
        steps = [game.latest[side]] if side in game.latest else []
    return next((e.value for step in steps for e in step.events if isinstance(e, Rolled)), None)


@cache
def _huddle(count: int) -> list[tuple[float, float, float]]:
    """An offset and a scale for each of `count` tokens on one square, below its number."""
    if count == 1:
        return [(0, 2, 1)]
    across = ceil(sqrt(count * 1.3))
    down = ceil(count / across)
    gap = min(92 / across, 70 / down, 44)
    spots = []
    for i in range(count):
        row, column = divmod(i, across)
        in_row = min(across, count - row * across)
        dx, dy = (column - (in_row - 1) / 2) * gap - 4, (row - (down - 1) / 2) * gap + 7
        spots.append((dx, dy, round(gap / 52, 2)))
    return spots


def trails_of(
    number: int, mover: str, events: Sequence[Event], positions: Mapping[str, int]
) -> Iterator[tuple[str, Trail]]:
    """Yield the way that each token took in one step. A later one replaces an earlier."""
    path: tuple[int, ...] = ()
    crowned, follows = Crowned() in events, False
    for event in events:
        match event:
            case Given(side):
                mover, follows = side, True
            case Walked(path):
                yield mover, Trail(number, path, None, crowned, follows)
            case Jumped(start):
                yield mover, Trail(number, path, start, crowned, follows)
            case Stayed():
                yield mover, Trail(number, (positions.get(mover, 0),), None)
            case Captured(side, square):  # it stays where it was until the other token lands
                yield side, Trail(number, (square,) * 6, None)
