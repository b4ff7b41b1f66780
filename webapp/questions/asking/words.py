"""Says what an answer or a ruling did."""

from core.game import Event
from core.questions.moves import Answered, Overruled, Revealed
from webapp.web.language import _


def describe(event: Event, name: str) -> str:
    """Put an event into words, but never an answer or whose was wrong: every screen has the log."""
    match event:
        case Answered(secret=True, answer=answer) if answer:
            return _("%(name)s has answered.", name=name)
        case Answered(right=True):
            return _("%(name)s gets it right.", name=name)
        case Revealed(right, asked) if asked:
            return _("Right answers: %(right)s of %(asked)s.", right=right, asked=asked)
        case Overruled(right=True):
            return _("%(name)s has an answer accepted by the teacher.", name=name)
    return ""
