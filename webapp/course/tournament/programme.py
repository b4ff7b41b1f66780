"""The order of a heat's show. It goes by beats, and the projector's page asks for each next one.

So the show waits while that page is closed, and nothing is lost when the server restarts.

    Gems:  warm-up, race, podium
    Duel:  warm-up, table, final, podium

The warm-up lasts until every bot has played. Everything after it is known already.
"""

from dataclasses import replace

from core.bots.contests import GEMS
from core.bots.heats import BotGame, DuelHeat, Heat, Records
from webapp.course.tournament.activity import Show, tournament_in
from webapp.model import Room

SWAPS = GEMS.setup.moves or 0  # in a game of gems


def after(show: Show, heat: Heat, records: Records) -> Show:
    """Return the show at its next beat."""
    if show.stage == "warm-up" and heat.is_over:
        return skipped(show, heat)
    if show.beat + 1 < _beats(show, heat, records):
        return replace(show, beat=show.beat + 1)
    return skipped(show, heat)


def skipped(show: Show, heat: Heat) -> Show:
    """Return the show at its next stage, or at the next game of this one."""
    is_a_duel = isinstance(heat, DuelHeat)
    match show.stage:
        case "warm-up" if not heat.is_over:
            return Show("warm-up", game=len(heat.results))
        case "warm-up":
            return Show("table" if is_a_duel else "race")
        case "table":
            return Show("final")
        case "final" if show.game + 1 < len(heat.final):
            return Show("final", game=show.game + 1)
    return Show("podium")


def duel_on_show(show: Show, heat: DuelHeat, records: Records) -> BotGame | None:
    """Return a game of the final or, before it, one between the two bots that arrived last."""
    if show.stage == "final":
        return heat.final[show.game]
    if show.stage != "warm-up" or show.game < 2:
        return None
    first, second = (it.entrant for it in heat.results[show.game - 2 : show.game])
    return heat.game(show.game % heat.deals, first, second, records)


def _beats(show: Show, heat: Heat, records: Records) -> int:
    """A swap takes a beat. A duel's turn takes two: one for the dice, and one for the moves."""
    if isinstance(heat, DuelHeat):
        game = duel_on_show(show, heat, records)
        return 2 * len(game.choices) + 1 if game else 1
    return SWAPS + 1


def with_show(room: Room, show: Show) -> Room:
    return replace(room, activity=replace(tournament_in(room), show=show))
