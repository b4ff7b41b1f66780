"""A heat of duels on the projector: the league's table beside a game, and then the final."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from core.bots.contests import DUEL
from core.bots.heats import BotGame, DuelHeat, Records
from core.bots.matches import Match
from core.snakes.duel.game import DuelState
from core.snakes.duel.solutions import known, solution_of
from webapp.course.bots import replays
from webapp.course.tournament import naming, programme, tables
from webapp.course.tournament.activity import Tournament
from webapp.course.tournament.naming import Bot
from webapp.course.tournament.scenes import Scene
from webapp.games.snakes.duel import choice
from webapp.games.snakes.duel.choice import Card
from webapp.model import Room
from webapp.rooms.looks import Look, nth_side
from webapp.server import slow
from webapp.web.language import _
from webapp.web.painter import Part

if TYPE_CHECKING:
    from core.snakes.duel.solver import Solution

ROWS = 8  # of the league's table
WEIGHTY = 0.04  # of a chance of winning. A choice that is worth more gets time to be shouted at

# The seconds that each kind of beat lasts.
GLANCE, SUSPENSE, MOVES, VICTORY, TABLE = 1.2, 3.5, 1.5, 4.5, 8


class Finalist(NamedTuple):
    bot: Bot
    side: Look
    wins: int


class Turn(NamedTuple):
    phase: Literal["dice", "moves", "won"]
    who: Look  # who chooses, or has won
    cards: tuple[Card, ...]
    kept: int | None


def league(room: Room, held: Tournament, heat: DuelHeat, records: Records) -> Scene:
    """Show the table so far, beside one of its games."""
    named = naming.leaders(heat.table)
    top = tables.named_rows(room, held, tables.with_pace(held, named)[:ROWS])
    table = {"table": tables.leaderboard(top)}
    if not named[1:]:  # a lone leader who then lost the final would tell who was third of three
        table = {"line-up": tables.line_up(room, held)}
    if not (game := programme.duel_on_show(held.show, heat, records)):
        return Scene(_("The league"), "", {"backdrop": _backdrop(), **table}, GLANCE)
    sides = _sides({it: naming.bot_of(room, held, it) for it in game.entrants})
    parts, turn = _game(heat, game, sides, held.show.beat)
    parts["rivals"] = Part("course/tournament/rivals.html", tuple(sides.values()))
    seconds = {"dice": GLANCE / 2, "moves": MOVES, "won": VICTORY / 2}[turn.phase]
    return Scene(_("The league"), "", {**parts, **table}, seconds)


def table(room: Room, held: Tournament, heat: DuelHeat) -> Scene:
    bots = naming.cast(room, held)
    named = [it for it in heat.table if it.entrant in bots]
    top = tables.rows(held, tables.with_pace(held, named)[:ROWS], bots)
    detail = _("The best two play the final. The leader starts one game up.")
    if heat.pacers:
        detail = _("The class's best two play the final. The better one starts one game up.")
    return Scene(_("The league is over"), detail, {"table": tables.leaderboard(top)}, TABLE)


def final(room: Room, held: Tournament, heat: DuelHeat) -> Scene:
    show, game = held.show, heat.final[held.show.game]
    both = finalists(room, held, heat)
    parts, turn = _game(heat, game, {it: both[it].side for it in both}, show.beat)
    match, solution = heat.steps(game)[show.beat // 2], _solution()
    chance = _chance(match, game, solution, of=next(iter(both)))
    parts["finalists"] = Part("course/tournament/finalists.html", tuple(both.values()))
    parts["chances"] = Part("course/tournament/chances.html", (*both.values(), round(100 * chance)))
    parts["choice"] = Part("course/tournament/choice.html", turn)
    chances = [solution.after(option) for option in match.state.options()] or [0]
    thinking = SUSPENSE if max(chances) - min(chances) > WEIGHTY else GLANCE
    seconds = {"dice": thinking, "moves": MOVES, "won": VICTORY}[turn.phase]
    detail = _("The first with %(count)s wins is the champion.", count=heat.wins_needed)
    return Scene(_("The final"), detail, parts, seconds)


def finalists(room: Room, held: Tournament, heat: DuelHeat) -> dict[int, Finalist]:
    """Return them by entrant, with the wins that the class has seen so far."""
    show, bots = held.show, naming.cast(room, held)
    leader, second = (it.entrant for it in heat.table[:2])
    is_won = show.beat == 2 * len(heat.final[show.game].choices)
    wins = Counter([leader, *(game.winner for game in heat.final[: show.game + is_won])])
    sides = _sides({it: bots[it] for it in sorted([leader, second])})
    return {it: Finalist(bots[it], side, wins[it]) for it, side in sides.items()}


def _sides(bots: Mapping[int, Bot]) -> dict[int, Look]:
    """Give one bot the blue token and the other the red, whichever of them starts."""
    return {
        entrant: Look(side.key, side.colour, side.shape, bot.name)
        for side, (entrant, bot) in zip(map(nth_side, range(2)), bots.items(), strict=True)
    }


def _game(
    heat: DuelHeat, game: BotGame, sides: Mapping[int, Look], beat: int
) -> tuple[dict[str, Part], Turn]:
    """Return the board at a beat, and what is being decided on it."""
    steps, (number, is_played) = heat.steps(game), divmod(beat, 2)
    looks = {key: sides[entrant] for key, entrant in zip(DUEL.sides, game.entrants, strict=True)}
    before, shown = steps[number], steps[number + is_played]
    placed = replays.tokens_of(shown, looks)
    board = Part("games/snakes/tokens.html", placed)
    if before.is_over:
        turn = Turn("won", sides[game.winner], (), None)
    elif is_played:
        kept = before.state.dice[game.choices[number]]
        turn = Turn("moves", looks[before.side], choice.cards_for(before.state, looks), kept)
    else:
        turn = Turn("dice", looks[before.side], choice.cards_for(before.state, looks), None)
        board = choice.marked(placed, before.state, looks)
    return {"backdrop": _backdrop(), "board": board}, turn


def _backdrop() -> Part:
    return Part("games/snakes/board.html", DUEL.setup.plain)


def _solution() -> "Solution":
    course = DUEL.setup.board, DUEL.setup.rules
    return known(*course) or slow.run_now(solution_of, *course)


def _chance(match: Match[DuelState], game: BotGame, solution: "Solution", of: int) -> float:
    """Return a bot's chance in this game before the dice, if both were to play their best."""
    if match.is_over:
        return game.winner == of
    at, side = match.state.p.posicio, match.side
    chance = solution.before(at[side], at[match.state.rival_of(side)])
    return chance if game.entrants[DUEL.sides.index(side)] == of else 1 - chance
