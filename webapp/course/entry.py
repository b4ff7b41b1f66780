"""What the course adds to the app."""

from core.marking.exercises import EXERCISES
from webapp.course.lab import routes as lab
from webapp.course.marking import routes as marking
from webapp.course.python import routes as python
from webapp.course.workshop import lessons, runtime
from webapp.course.workshop.routes import exercises, playing, teaching
from webapp.course.workshop.tasks import TASKS
from webapp.games.registry import Feature
from webapp.store.codec import Stored

NAMES = {"EXERCISES": EXERCISES, "TASKS": TASKS}  # for its templates
ENTRY = Feature(
    (python.bp, lab.bp, exercises.bp, playing.bp, teaching.bp, runtime.bp, marking.bp),
    Stored(tags={lessons.TAG: lessons.Lesson}),
)
