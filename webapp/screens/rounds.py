"""Shows a round, whichever game it plays."""

from collections.abc import Callable

from core.game import Setup, State
from webapp.kind import AnyKind
from webapp.model import Room, Round
from webapp.screens import controls, player, projector
from webapp.screens.activity import ActivityKind
from webapp.screens.drawing import ChoicesIn, Drawing, PythonView
from webapp.screens.viewing import Links, Screen, Viewer
from webapp.store.database import Database
from webapp.web.language import _

MOST_DRAWINGS = 100


class RoundKind(ActivityKind):
    activity = Round
    name = "round"
    template = "screens/round.html"
    offer = "screens/round_offer.html"
    card = "screens/round_card.html"

    def __init__(
        self,
        kind_of: Callable[[Setup[State]], AnyKind],
        choices_in: ChoicesIn,
        links: Links,
        python_view: PythonView,
    ) -> None:
        self._kind_of, self._choices_in = kind_of, choices_in
        self._links, self._python_view = links, python_view
        self._drawings: dict[tuple[str, str], Drawing] = {}  # the latest, by room and language

    def title(self, room: Room) -> str:
        return _(self._kind_of(room.round.plan.setup).about.title)

    def page(self, room: Room) -> str:
        return self._kind_of(room.round.plan.setup).about.name

    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        drawing = self._drawing(db, room, viewer)
        if viewer.view == "play" and (seat := room.seat_of(viewer.person)):
            if player.has_a_game(room, seat):
                return player.screen(drawing, seat, viewer)
            return player.lobby(drawing, seat, self._links(db, room, "play"))
        if viewer.view == "controls":
            return controls.screen(drawing)
        return projector.screen(drawing, viewer)

    def _drawing(self, db: Database, room: Room, viewer: Viewer) -> Drawing:
        key = room.id, viewer.language
        drawing = self._drawings.pop(key, None)
        # A podium has no countdowns, and may be slow to work out for a whole class.
        afresh = viewer.afresh and not (room.is_shared and room.round.over)
        if afresh or drawing is None or drawing.room.version != room.version:
            kind = self._kind_of(room.round.plan.setup)
            drawing = Drawing(db, room, kind, self._choices_in, self._python_view)
        self._drawings[key] = drawing
        for oldest in list(self._drawings)[:-MOST_DRAWINGS]:
            self._drawings.pop(oldest, None)
        return drawing
