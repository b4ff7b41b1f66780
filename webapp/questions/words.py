"""Says what an answer or a ruling did."""

from core.game import Event
from core.questions.moves import Answered, Forfeited, Overruled, Revealed
from webapp.web.language import _


def describe(event: Event, name: str) -> str:
    """Never the answer itself: the log is on every screen."""
    match event:
        case Answered(answer=""):
            return _("%(name)s gives no answer.", name=name)
        case Answered(secret=True):
            return _("%(name)s has answered.", name=name)
        case Answered(right=True):
            return _("%(name)s gets it right.", name=name)
        case Answered():
            return _("%(name)s doesn't get it right.", name=name)
        case Revealed(right, asked):
            return _("Right answers: %(right)s of %(asked)s.", right=right, asked=asked)
        case Overruled(right=True):
            return _("The teacher accepts the answer of %(name)s.", name=name)
        case Overruled():
            return _("The teacher rejects the answer of %(name)s.", name=name)
        case Forfeited():
            return _("%(name)s misses a turn.", name=name)
    return ""
