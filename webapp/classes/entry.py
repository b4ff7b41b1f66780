"""What the class's page adds to the app."""

from webapp.classes.lists import routes as lists
from webapp.registry import Feature
from webapp.store.codec import Stored

ENTRY = Feature(blueprints=(lists.bp,), stored=Stored({}), inserts=lists.INSERTS)
