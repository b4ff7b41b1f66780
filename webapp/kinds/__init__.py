"""The kinds of game, each with its forms, its words and its drawing."""

from core.game import Setup
from webapp.kinds.gems import Gems
from webapp.kinds.kind import Kind
from webapp.kinds.snakes import Snakes

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Snakes(), Gems())}
_BY_SETUP = {kind.setup_type: kind for kind in KINDS.values()}


def kind_of(setup: Setup) -> Kind:
    return _BY_SETUP[type(setup)]
