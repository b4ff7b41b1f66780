"""Says what a duel's rules are, and what a turn did."""

from collections.abc import Sequence

from core.snakes.duel.game import Given, Keep, Kept, Strength
from core.snakes.events import Jumped, Stayed, Walked
from webapp.kind import Namer
from webapp.model import Step
from webapp.web.language import N_, _

STRENGTHS: dict[Strength, tuple[str, str]] = {
    "easy": (N_("Easy computer"), N_("It always keeps the higher die.")),
    "medium": (N_("Medium computer"), N_("It thinks only of its own token.")),
    "perfect": (N_("Perfect computer"), N_("It never makes a mistake.")),
}


def rules(plain: Sequence[str]) -> tuple[str, ...]:
    """Turn the ordinary game's rules, of which the second is the roll, into the duel's."""
    start, _roll, *others = plain
    return (
        start,
        _("Two dice are rolled. You keep one and move by it, and your rival moves by the other."),
        _("The letters on the board show where each choice leaves both tokens."),
        *others,
        _("You move first. But if the die that you give wins the game, your rival wins."),
        _("In a team, everyone votes in secret. A coin settles a tie."),
    )


def describe(step: Step, name: Namer) -> str:
    moves: list[list[str]] = []  # for each token: who got which die, and where that led
    for event in step.events:
        match event:
            case Kept(die):
                moves.append([_("%(name)s keeps the %(die)s", name=name(step.side), die=die), ""])
            case Given(side, die):
                moves.append([_("%(name)s gets the %(die)s", name=name(side), die=die), ""])
            case Stayed():
                moves[-1][1] = _("too high.")
            case Walked(path):
                moves[-1][1] = _("square %(square)s.", square=path[-1])
            case Jumped(start, end) if start < end:
                moves[-1][1] = _("a ladder to %(square)s!", square=end)
            case Jumped(_start, end):
                moves[-1][1] = _("a snake to %(square)s!", square=end)
    return " ".join([*_vote(step), *(": ".join(move) for move in moves)])


def _vote(step: Step) -> list[str]:
    match step.move:
        case Keep(votes=(won, lost)) if won == lost:
            return [_("A tie, so a coin decides.")]
        case Keep(votes=(won, lost)):
            return [_("Votes: %(won)s to %(lost)s.", won=won, lost=lost)]
    return []
