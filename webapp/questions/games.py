"""Finds the games that can ask questions, and the packs that each can ask."""

from webapp.kind import Shelf
from webapp.questions.asking.kind import Asking
from webapp.questions.revision.style import OWN_PACE
from webapp.registry import GameEntry, Registry
from webapp.store import packs
from webapp.web.language import _


def revising(registry: Registry) -> list[GameEntry]:
    """List the games that can be played at one's own pace."""
    return list(filter(can_revise, registry.games.values()))


def can_revise(game: GameEntry) -> bool:
    return any(offer.mode == OWN_PACE for offer in game.offers)


def built_in(game: GameEntry) -> list[tuple[str, str]]:
    """List a game's built-in packs, each with its value in a form and its name."""
    asking = (variant for variant in game.variants if isinstance(variant, Asking))
    return list({key: _(name) for it in asking for key, (_deck, name) in it.decks.items()}.items())


def packs_for(game: GameEntry, shelf: Shelf) -> list[tuple[str, str]]:
    """List what a set-up form offers: a person's own packs, and then those that are built in."""
    own = [(pack.id, pack.name) for pack in packs.owned(shelf.db, shelf.person)]
    return own + others if (others := built_in(game)) else []
