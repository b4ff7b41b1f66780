"""Names the dragons, gives their tricks and the rules, and says what has landed on a board."""

from typing import NamedTuple

from core.gems.dragon.board import Breath
from core.gems.dragon.dragons import KEYS, Foe, Trick, next_foe
from core.gems.dragon.harm import WEAK
from core.together import Feats
from webapp.web.language import N_, _

NAMES = {
    "moss": N_("Mossback"),
    "frost": N_("Rimefang"),
    "stone": N_("Boulderjaw"),
    "storm": N_("Thunderwing"),
    "ember": N_("Cindertail"),
    "night": N_("Midnight"),
}
TRICKS: dict[Trick, str] = {
    "naps": N_("It naps after each breath, and gems count double. Save your specials!"),
    "shield": N_("Its breath gives it a shield of ice. Melt your frost to break it!"),
    "stones": N_("Each stone that you break hits it like ten gems. Break them!"),
    "fickle": N_("Only its weak gem hurts it, and that keeps changing. Watch it!"),
    "chokes": N_("When it draws breath, all hit its weak gem, and it chokes!"),
    "dark": N_("In its dark, blasts count triple. Make specials, and set them off!"),
}


class Trophy(NamedTuple):
    key: str
    name: str
    beaten: bool
    is_next: bool


def trophies(feats: Feats) -> list[Trophy]:
    """List the six dragons, each at the highest rank at which a class has beaten it."""
    coming = next_foe(feats).key
    return [
        Trophy(key, name_of(Foe(key, feats.get(key, 1))), key in feats, key == coming)
        for key in KEYS
    ]


def name_of(foe: Foe) -> str:
    """Return a dragon's name, with a star for each time that it has come back."""
    return f"{_(NAMES[foe.key])} {'★' * (foe.rank - 1)}".strip()


def trick_of(foe: Foe) -> str:
    return _(TRICKS[foe.dragon.trick])


def rules(foe: Foe) -> tuple[str, ...]:
    return (
        _("Swap two neighbours to line up three of a kind."),
        _(
            "The class wins or loses as one. Every gem hurts the dragon. Its weak gem counts "
            "%(times)s times, and so does the whole cascade if you line that gem up.",
            times=WEAK,
        ),
        f"{name_of(foe)}: {trick_of(foe)}",
        _("It breathes stones or frost. A gem that lies on frost melts it, but does no harm."),
        _("Set off a special, and a classmate gets one from you."),
        _("It is tougher against a fast class, so a good swap is worth more than a hasty one."),
    )


def breathed(breath: Breath) -> str:
    if breath.stones and breath.frost:
        return _("The dragon has breathed stones and frost.")
    if breath.stones:
        return _("The dragon has breathed stones.")
    return _("The dragon has breathed frost.")
