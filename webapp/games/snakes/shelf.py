"""What one person can choose from when setting a game up."""

from dataclasses import dataclass

from core.game import Refused
from core.questions.decks import Deck
from core.snakes.boards import CLASSIC, COURSE
from core.snakes.rules import Rules
from webapp.model import Person
from webapp.store import boards, packs
from webapp.store.boards import SavedBoard
from webapp.store.database import Database
from webapp.web.language import _


def built_in_boards() -> list[SavedBoard]:
    return [
        SavedBoard("course", _("The course's board"), COURSE, Rules()),
        SavedBoard("classic", _("The classic board"), CLASSIC, Rules(start=0)),
    ]


@dataclass(frozen=True)
class Shelf:
    db: Database
    person: Person

    def boards(self) -> list[SavedBoard]:
        return [*built_in_boards(), *boards.owned(self.db, self.person)]

    def board(self, board_id: str) -> SavedBoard:
        built_in = (saved for saved in built_in_boards() if saved.id == board_id)
        if saved := next(built_in, None) or boards.get(self.db, self.person, board_id):
            return saved
        raise Refused("That board isn't among yours. Choose another.")

    def packs(self) -> list[packs.Label]:
        return packs.owned(self.db, self.person)

    def deck(self, pack_id: str) -> Deck:
        pack = packs.get(self.db, self.person, pack_id)
        if pack is None or not pack.questions:
            raise Refused("That pack is empty, or isn't among yours. Choose another.")
        return Deck("own", name=pack.name, questions=pack.questions)
