"""Names the packs, and says what questions add to the rules and to the log."""

from core.game import Event
from core.questions.decks import Deck
from core.questions.game import QuizSetup, QuizState
from core.questions.moves import Answered, Forfeited, Overruled, Remained, Revealed
from webapp.web.language import N_, _

DECKS = {
    ("tables", 1): N_("Times tables: 2, 5 and 10"),
    ("tables", 2): N_("Times tables up to 10"),
    ("tables", 3): N_("Times tables up to 12, and division"),
    ("sums", 1): N_("Adding and subtracting up to 20"),
    ("sums", 2): N_("Adding and subtracting up to 100"),
    ("sums", 3): N_("The order of operations"),
    ("python", 1): N_("What does Python print?"),
}


def deck_name(deck: Deck) -> str:
    return deck.name if deck.source == "own" else _(DECKS[deck.source, deck.level])


def rules(setup: QuizSetup) -> list[str]:
    when = {
        "rolls": _("A question comes before every roll. A wrong answer loses the roll."),
        "jumps": _("A right answer climbs a ladder or escapes a snake. A wrong one doesn't."),
    }
    sentences = [when[setup.when], _("The computer is never asked.")]
    if setup.seconds:
        sentences.append(_("There are %(seconds)s seconds to answer.", seconds=setup.seconds))
    return sentences


def action(state: QuizState, side: str) -> str:
    """What the roll button does for a side, untranslated. Nothing while it has to answer."""
    ask = state.asks.by_side.get(side)
    if ask is None:
        return N_("Roll the die")
    if ask.number in state.asks.open:
        return ""
    if state.when == "rolls":
        return N_("Roll the die") if ask.right else N_("Continue")
    square = state.p.posicio[side]
    return N_("Climb!") if ask.right and state.p[square] > square else N_("Continue")


def describe(event: Event, name: str) -> str:
    """Never the answer itself: the log is on every screen."""
    match event:
        case Answered(secret=True):
            return _("%(name)s has answered.", name=name) if event.answer else _("Time is up.")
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
        case Remained(start, end) if start < end:
            return _("%(name)s stays at the foot of the ladder.", name=name)
        case Remained():
            return _("%(name)s escapes the snake!", name=name)
    return ""
