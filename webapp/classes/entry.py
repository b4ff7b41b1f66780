"""What the class's page adds to the app."""

from webapp.classes import routes
from webapp.classes.lists import routes as lists
from webapp.model import Room
from webapp.registry import Feature
from webapp.screens.viewing import View
from webapp.store.codec import Stored
from webapp.store.database import Database
from webapp.web.painter import Part


def _from_controls(db: Database, room: Room, view: View) -> Part | None:
    return None if view == "play" else Part("classes/controls_link.html", room.id)


ENTRY = Feature(
    blueprints=(routes.bp, lists.bp),
    stored=Stored({}),
    inserts={
        "room card": "classes/card_link.html",
        "class page": "classes/lists/buttons.html",
        "home classes": "classes/lists/new.html",
    },
    links=(_from_controls,),
)
