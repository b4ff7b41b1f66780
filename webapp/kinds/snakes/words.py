"""Says what a roll did."""

from core.snakes.events import Finished, Jumped, Rolled, Walked
from core.snakes.game import Roll
from webapp.kinds.kind import Namer
from webapp.language import _
from webapp.model import Step


def describe(step: Step, name: Namer) -> str:
    sentences = []
    for event in step.events:
        match event:
            case Rolled(value) if step.move != Roll():
                who = name(step.side)
                sentences.append(_("%(name)s gets a %(value)s (chosen).", name=who, value=value))
            case Rolled(value):
                sentences.append(_("%(name)s rolls %(value)s.", name=name(step.side), value=value))
            case Walked(path):
                sentences.append(_("Goes to square %(square)s.", square=path[-1]))
            case Jumped(start, end) if start < end:
                sentences.append(_("A ladder! Up to %(square)s.", square=end))
            case Jumped(_start, end):
                sentences.append(_("A snake! Down to %(square)s.", square=end))
            case Finished():
                sentences.append(_("That's the finish!"))
    return " ".join(sentences)
