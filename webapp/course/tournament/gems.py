"""A heat of gems on the projector: boards side by side, fewer and larger as the race goes on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from core.bots.heats import BotGame, GemsHeat, Records, Standing
from core.game import Event
from webapp.course.tournament import naming, tables
from webapp.course.tournament.activity import Tournament
from webapp.course.tournament.naming import Bot
from webapp.course.tournament.programme import SWAPS
from webapp.course.tournament.scenes import Scene
from webapp.model import Room
from webapp.store.codec import codec
from webapp.web.language import _
from webapp.web.painter import Part

FILMS = 200  # games that are remembered: those of a few rooms


class Act(NamedTuple):
    until: int  # the last move that it shows
    boards: int
    seconds: float  # for each move


WARM_UP = Act(SWAPS, 10, 1.8)
RACE = Act(8, 10, 2), Act(15, 4, 2.4), Act(SWAPS, 2, 3)
BREATH = 2  # more seconds, at the start and the end of the race


class Shot(NamedTuple):
    """One move on a board, as JSON."""

    before: str
    events: str
    after: str


class Board(NamedTuple):
    key: str
    bot: Bot | None  # none, in a place that is still empty
    shot: Shot | None
    leads: bool = False


def warm_up(room: Room, held: Tournament, heat: GemsHeat, records: Records) -> Scene:
    """Show the bots as they arrive, each in place of the oldest. They have no scores yet."""
    count = min(WARM_UP.boards, heat.size)
    boards = [Board(f"empty-{n}", None, None) for n in range(count)]
    arrived = [result.entrant for result in heat.results]
    for n, entrant in list(enumerate(arrived))[-count:]:
        boards[n % count] = board_of(
            held, heat, entrant, naming.bot_of(room, held, entrant), records
        )
    parts = {"boards": boards_part(boards), "line-up": tables.line_up(room, held)}
    return Scene(_("Warming up"), "", parts, WARM_UP.seconds)


def race(room: Room, held: Tournament, heat: GemsHeat, records: Records) -> Scene:
    """Show the leaders after each move. Every bot plays all its games at once, and we see one."""
    move, bots = held.show.beat, naming.cast(room, held)
    act = next(act for act in RACE if move <= act.until)
    racers = [it for it in bots if act == RACE[0] or it >= heat.pacers]  # the pacers drop out
    table = _table_after(heat, racers, max(1, move))[: act.boards]
    if move == 0:
        table = [Standing(1, it.entrant, 0) for it in table]
    ahead = [it.entrant for it in table if it.place == 1]
    boards = [
        board_of(held, heat, entrant, bots[entrant], records)._replace(leads=ahead == [entrant])
        for entrant in _seating(heat, racers, act.boards, max(1, move))
    ]
    parts = {
        "table": tables.leaderboard(tables.rows(held, table, bots)),
        "boards": boards_part(boards),
    }
    title = _("Move %(number)s of %(count)s", number=move, count=SWAPS) if move else _("The race")
    detail = _("Mean points in %(count)s games. The boards show one of them.", count=heat.deals)
    return Scene(title, detail, parts, act.seconds + (0 if move % SWAPS else BREATH))


def mean_after(heat: GemsHeat, entrant: int, move: int) -> float:
    """Return a bot's mean points in all its games, after that many moves."""
    result = heat.result_of(entrant)
    return (0, *result.totals)[: move + 1][-1] / heat.deals if result else 0


def _table_after(heat: GemsHeat, entrants: Sequence[int], move: int) -> list[Standing]:
    means = {entrant: mean_after(heat, entrant, move) for entrant in entrants}
    rivals = [mean for it, mean in means.items() if it >= heat.pacers]
    return [
        Standing(0 if it < heat.pacers else 1 + sum(other > mean for other in rivals), it, mean)
        for it, mean in sorted(means.items(), key=lambda it: -it[1])
    ]


def _seating(heat: GemsHeat, entrants: Sequence[int], count: int, move: int) -> list[int]:
    """Put the leaders' boards in order. One that catches up takes the place of one that drops."""
    seated: list[int] = []
    for each in range(1, move + 1):
        leaders = [it.entrant for it in _table_after(heat, entrants, each)[:count]]
        new = (it for it in leaders if it not in set(seated))
        seated = [it if it in leaders else next(new) for it in seated] or sorted(leaders)
    return seated


def board_of(held: Tournament, heat: GemsHeat, entrant: int, bot: Bot, records: Records) -> Board:
    """Return a bot's board at the show's beat. All the boards on show have the same deal."""
    show = held.show
    deal = (show.game + 1) % heat.deals if show.stage == "warm-up" else 0
    film = _film(heat.seed, heat.games(entrant, records)[deal])
    return Board(f"board-{entrant}", bot, film[min(show.beat, len(film) - 1)])


def boards_part(boards: Sequence[Board]) -> Part:
    return Part("course/tournament/boards.html", tuple(boards))


@lru_cache(FILMS)
def _film(seed: str, game: BotGame) -> tuple[Shot, ...]:
    steps = GemsHeat(seed, size=1).steps(game)
    rows = [str([list(row) for row in step.state.rows]) for step in steps]
    events = [codec.dump(step.played.events, tuple[Event, ...]) for step in steps[1:]]
    return tuple(map(Shot, [rows[0], *rows], ["[]", *events], rows))
