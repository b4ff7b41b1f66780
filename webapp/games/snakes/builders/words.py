"""Says what the rules of Builders are, and what its pieces have done.

A ladder is told of with names. A snake is only ever a team's, and bites nobody in particular.
"""

from core.snakes.builders.moves import Built
from core.snakes.builders.site import LIFE, Used
from webapp.kind import Namer
from webapp.model import Step
from webapp.rooms.looks import COLOURS
from webapp.web.language import _


def rewards() -> tuple[str, str]:
    streak = _("Three right in a row earn two rolls and a piece: a ladder or a snake.")
    return _("A right answer earns a roll."), streak


def rules() -> tuple[str, ...]:
    return (
        _("Your ladder carries only your team, and your snake bites only the others."),
        _("A piece goes when it has been used, or after %(seconds)s seconds.", seconds=LIFE),
        _("A team's score is the mean of its members' squares. The highest wins."),
    )


def legend() -> dict[str, str]:
    return {"ladder": _("Lifts only its own team"), "snake": _("Bites only the others")}


def colour(team: str) -> str:
    return _(COLOURS[team]).lower()


def built(step: Step, name: Namer) -> str:
    match step.events:
        case [Built(start, end)] if start < end:
            return _("%(name)s builds a ladder on %(square)s.", name=name(step.side), square=start)
        case [Built(start)]:
            return _("%(name)s builds a snake on %(square)s.", name=name(step.side), square=start)
    return ""


def for_everyone(used: Used, name: Namer) -> str:
    piece = used.piece
    if piece.kind == "snake":
        return _("The %(colour)s team's snake bites!", colour=colour(piece.team))
    if piece.builder == used.by:
        return _("%(name)s builds and climbs!", name=name(used.by))
    return _("%(builder)s lifts %(name)s!", builder=name(piece.builder), name=name(used.by))


def for_one(side: str, used: Used, name: Namer) -> str:
    """Tell the piece's builder, or whoever landed on it."""
    piece = used.piece
    if piece.kind == "snake" and side == used.by:
        return _("The %(colour)s team's snake has bitten you.", colour=colour(piece.team))
    if piece.kind == "snake":
        return _("Your snake has bitten a rival!")
    if piece.builder == used.by:
        return _("You have climbed your own ladder!")
    if side == used.by:
        return _("%(name)s's ladder has lifted you!", name=name(piece.builder))
    return _("Your ladder has lifted %(name)s!", name=name(used.by))
