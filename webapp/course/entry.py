"""What the course adds to the app."""

from core.bots.heats import Heat
from webapp.course import catalogue, wording
from webapp.course.authoring import library
from webapp.course.authoring.routes import editor, shelf
from webapp.course.bots import routes as bots
from webapp.course.lab import routes as lab
from webapp.course.marking import routes as marking
from webapp.course.marking import stored
from webapp.course.marking.columns import of_homework
from webapp.course.python import routes as python
from webapp.course.tournament import activity as heats
from webapp.course.tournament import entering, watching
from webapp.course.tournament import routes as tournament
from webapp.course.tournament.columns import of_tournaments
from webapp.course.tournament.screens import TournamentKind
from webapp.course.workshop import activity, choosing, runtime, tasks
from webapp.course.workshop.columns import of_exercises
from webapp.course.workshop.routes import (
    exercises,
    files,
    following,
    playing,
    stepping,
    teaching,
    testing,
)
from webapp.course.workshop.screens import WorkshopKind
from webapp.registry import Feature
from webapp.store import exercises as authored
from webapp.store import lab as sheets
from webapp.store import markings, workshop
from webapp.store.codec import Stored

ENTRY = Feature(
    blueprints=(
        python.bp,
        lab.bp,
        exercises.bp,
        testing.bp,
        files.bp,
        playing.bp,
        bots.bp,
        teaching.bp,
        following.bp,
        stepping.bp,
        runtime.bp,
        marking.bp,
        shelf.bp,
        editor.bp,
        tournament.bp,
        watching.bp,
    ),
    stored=Stored({activity.TAG: activity.Workshop, **heats.TAGS}, (Heat,), stored.HOOKS),
    activities=(WorkshopKind(), TournamentKind()),
    names={
        "bots_authors": entering.authors,
        "built_in": catalogue.built_in,
        "exercise_groups": choosing.visitors_groups,
        "own_exercises": library.spines,
        "python_kit": runtime.kit,
        "task_of": tasks.task_of,
        "task_title": tasks.task_title,
        "title_of": wording.title_of,
        "said": wording.said,
    },
    inserts={
        "head": "course/workshop/head.html",
        "class page": "course/marking/offer.html",
        "door": "course/door.html",
        "round head": "course/python/head.html",
        "round tools": "course/python/tools.html",
        "round menu": "course/python/menu.html",
    },
    results=(of_exercises, of_homework, of_tournaments),
    hand_overs=(sheets.hand_over, workshop.hand_over, markings.hand_over, authored.hand_over),
    expiries=(markings.delete_untouched_since,),
)
