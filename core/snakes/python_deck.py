"""“What does Python print?” The right answer comes from the real object, never from a formula."""

from copy import copy
from dataclasses import dataclass

from core.iserps import iter_serps
from core.partides import PartidaSE
from core.questions.decks import Deck
from core.questions.question import AT_A_PROMPT, Question
from core.snakes.boards import jumps_of
from core.snakes.game import SnakesState

MOST_TOKENS = 3  # in a question, so that `posicio` fits on a phone


@dataclass(frozen=True)
class PythonDeck(Deck[SnakesState]):
    @property
    def is_about_python(self) -> bool:
        return True

    @property
    def wordings(self) -> frozenset[str]:
        return frozenset({AT_A_PROMPT})

    def cards(self, game: SnakesState, side: str) -> list[Question]:
        p, jumps, rolls = game.p, jumps_of(game.p), range(1, 7)
        squares = sorted({*jumps, *list(jumps.values())[::2], p.ncaselles // 2})
        return [
            *(_square(p, square, jumps) for square in squares),
            *(_move(p, side, roll) for roll in rolls),
            *(_leaders(p, side, roll) for roll in rolls),
            _count(p),
            _snakes(p),
        ]


def _square(p: PartidaSE, i: int, jumps: dict[int, int]) -> Question:
    other_ends = [start for start, end in jumps.items() if end == i]
    return _question([f"t[{i}]"], p[i], *other_ends, 0, i, abs(p[i] - i), None, -1)


def _move(game: PartidaSE, color: str, roll: int) -> Question:
    p = _copy(game, color)
    start, ask = p.posicio[color], f"p.posicio[{color!r}]"
    p.mou_fitxa(color, roll)
    lines = [f"{ask}\n{start}", f"p.mou_fitxa({color!r}, {roll})", ask]
    slips = start + roll, start, roll, start + roll - 1, start + roll + 1, 0, None
    return _question(lines, p.posicio[color], *slips)


def _leaders(game: PartidaSE, color: str, roll: int) -> Question:
    p = _copy(game, color)
    lines = [f"p.posicio\n{p.posicio}", f"p.mou_fitxa({color!r}, {roll})", "p.qui_guanya()"]
    before = p.qui_guanya()
    p.mou_fitxa(color, roll)
    after = p.qui_guanya()
    others = [[other] for other in p.posicio][:2]
    return _question(lines, after, before, *others, after[0], [], p.posicio[after[0]])


def _count(p: PartidaSE) -> Question:
    snakes, both = len(list(iter_serps(p))), p.nombre_se()
    return _question(["t.nombre_se()"], both, snakes, both - snakes, 2 * both, p.ncaselles, None, 1)


def _snakes(p: PartidaSE) -> Question:
    first = next(iter_serps(p), None)
    if first is None:
        return _question(["list(iter_serps(t))"], [], None, 0, ())
    slips = first[::-1], min(jumps_of(p).items()), first[0], list(first)
    return _question(["next(iter_serps(t))"], first, *slips)


def _copy(game: PartidaSE, color: str) -> PartidaSE:
    """The game with one token and its closest rivals, to try a move on."""
    rivals = sorted(game.posicio, key=lambda c: (c != color, -game.posicio[c]))[:MOST_TOKENS]
    p = copy(game)
    p.posicio = {c: square for c, square in game.posicio.items() if c in rivals}
    return p


def _question(lines: list[str], right: object, *slips: object) -> Question:
    wrong = dict.fromkeys(repr(slip) for slip in slips if slip != right)
    text = "\n".join(f">>> {line}" for line in lines)
    return Question(text, (repr(right),), tuple(wrong)[:3], python=True)
