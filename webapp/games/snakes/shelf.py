"""The boards that one person can choose from when setting a game up."""

from core.game import Refused
from core.snakes.boards import CIRCUIT, CLASSIC, COURSE, RACE, SHORT
from core.snakes.rules import Rules
from webapp.kind import Shelf
from webapp.store import boards
from webapp.store.boards import SavedBoard
from webapp.web.language import _


def built_in_boards() -> list[SavedBoard]:
    return [
        SavedBoard("course", _("The course's board"), COURSE, Rules()),
        SavedBoard("classic", _("The classic board"), CLASSIC, Rules(start=0)),
        SavedBoard("circuit", _("The revision board"), CIRCUIT, Rules()),
    ]


def small_boards() -> list[SavedBoard]:
    """List the boards of the workshop's games, which no form offers."""
    return [SavedBoard("race", "", RACE, Rules()), SavedBoard("short", "", SHORT, Rules())]


def boards_on(shelf: Shelf) -> list[SavedBoard]:
    return [*built_in_boards(), *boards.owned(shelf.db, shelf.person)]


def board_on(shelf: Shelf, board_id: str) -> SavedBoard:
    built_in = (saved for saved in (*built_in_boards(), *small_boards()) if saved.id == board_id)
    if saved := next(built_in, None) or boards.get(shelf.db, shelf.person, board_id):
        return saved
    raise Refused("That board isn't among yours. Choose another.")
