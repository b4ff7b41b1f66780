"""The interface by which the spine shows any kind of activity: a round, or a feature's own."""

from abc import ABC, abstractmethod

from webapp.model import Activity, Room, Seat
from webapp.screens.viewing import Screen, Viewer
from webapp.store.database import Database


class ActivityKind(ABC):
    """Joining, seats, the room's settings, live updates and deleting are left to the spine."""

    activity: type[Activity]
    name: str  # which no game has
    template: str  # the page around its screens, which extends "screens/screen.html"
    offer: str  # the template of the forms that switch a room to it
    card = ""  # a template that says more about such a room, where the home page lists it

    @abstractmethod
    def title(self, room: Room) -> str:
        """Say what the room is doing, in the viewer's language."""

    @abstractmethod
    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        """Return a pupil's screen, the projector's, or the activity's part of Controls."""

    def page(self, room: Room) -> str:
        """Name the scripts and styles that its screens need. A page with others loads again."""
        return self.name

    def address(self, db: Database, room: Room, seat: Seat) -> str | None:
        """Return where a pupil is sent to work, if that isn't the room's own screen."""
        return None
