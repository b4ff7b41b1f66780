"""Says what the rules are, and what a roll did."""

from core.snakes.events import (
    Captured,
    Crowned,
    Finished,
    Jumped,
    Remained,
    Rolled,
    RollsAgain,
    Stayed,
    Walked,
)
from core.snakes.game import Roll, SnakesSetup
from webapp.kind import Namer
from webapp.model import Step
from webapp.web.direction import isolated
from webapp.web.language import _


def rules(setup: SnakesSetup, at_once: bool) -> list[str]:
    rules, last = setup.rules, setup.board.squares
    finishes = {
        "pass": _("The first to reach or pass square %(last)s wins.", last=last),
        "exact": _("Land exactly on square %(last)s to win. Too high a roll stays put.", last=last),
        "bounce": _("Land exactly on square %(last)s to win. Too high a roll bounces.", last=last),
    }
    sentences = [
        _("Everyone starts on square 1.") if rules.start else _("Everyone starts off the board."),
        _("Roll a die of %(faces)s faces, and move that many squares.", faces=rules.die),
        _("Climb a ladder from its foot, and slide down a snake from its head: one jump a move."),
        _("The last square earns a crown and starts another lap. Whoever goes furthest wins.")
        if setup.laps
        else finishes[rules.finish],
    ]
    if at_once and not setup.laps:
        sentences.append(_("Everyone rolls once a turn. Those who finish in the same turn tie."))
    if rules.six_again:
        sentences.append(_("A roll of %(faces)s rolls again.", faces=rules.die))
    if rules.capture:
        sentences.append(_("End your move on another token to send it back to the start."))
    return sentences


def describe(step: Step, name: Namer) -> str:
    sentences, who = [], name(step.side)
    for event in step.events:
        match event:
            case Rolled(value) if step.move != Roll():
                sentences.append(_("%(name)s gets a %(value)s (chosen).", name=who, value=value))
            case Rolled(value):
                sentences.append(_("%(name)s rolls %(value)s.", name=who, value=value))
            case Stayed(needed):
                sentences.append(_("Too high: it takes exactly %(needed)s.", needed=needed))
            case Captured(side):
                sentences.append(_("%(name)s goes back to the start!", name=name(side)))
            case Walked([_foot]):  # a jump that a question has settled
                sentences.append(f"{isolated(who)}:")
            case Walked(path) if path[-1] < max(path):
                sentences.append(_("Bounces back to square %(square)s.", square=path[-1]))
            case Walked(path):
                sentences.append(_("Goes to square %(square)s.", square=path[-1]))
            case Jumped(start, end) if start < end:
                sentences.append(_("A ladder! Up to %(square)s.", square=end))
            case Jumped(_start, end):
                sentences.append(_("A snake! Down to %(square)s.", square=end))
            case RollsAgain():
                sentences.append(_("The highest face: roll again!"))
            case Crowned():
                sentences.append(_("A crown! On to another lap."))
            case Finished():
                sentences.append(_("That's the finish!"))
            case Remained(start, end) if start > end:  # who missed a ladder isn't said
                sentences.append(_("%(name)s escapes the snake!", name=who))
    return " ".join(sentences)
