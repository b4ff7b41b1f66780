"""What the course adds to the app."""

from webapp.course.lab import routes as lab
from webapp.course.python import routes as python
from webapp.games.registry import Feature
from webapp.store.codec import Stored

ENTRY = Feature((python.bp, lab.bp), Stored(tags={}))
