"""The kinds of game, each with its forms, its words and its drawing."""

from core.game import Setup
from webapp.games.gems.kind import Gems
from webapp.games.kind import Kind
from webapp.games.snakes.kind import Snakes

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Snakes(), Gems())}


def kind_of(setup: Setup) -> Kind:
    for kind in KINDS.values():
        if isinstance(setup, kind.setup_type):
            return kind
    raise LookupError(f"{type(setup).__name__} belongs to no kind in KINDS")
