"""Saves a person's new boards, and each change that the editor's forms ask for."""

from core.snakes.boards import Board
from core.snakes.rules import Rules
from webapp.games.snakes.editor import edits
from webapp.games.snakes.options import read_rules
from webapp.model import Person
from webapp.rooms import names
from webapp.store import boards as store
from webapp.store.boards import SavedBoard
from webapp.store.database import Database
from webapp.web import forms
from webapp.web.language import _

LONGEST_NAME = 60


def add(db: Database, person: Person, name: str, board: Board, rules: Rules) -> SavedBoard:
    """Under a name that no other of theirs has."""
    name = names.shortened(name, LONGEST_NAME) or _("My board")
    taken = (other.name for other in store.owned(db, person))
    return store.add(db, person, names.distinct(name, taken, LONGEST_NAME), board, rules)


def apply(db: Database, person: Person, saved: SavedBoard, form: forms.Form) -> None:
    match form.get("edit", ""):
        case "undo" | "redo" if _is_stale(db, saved, form):
            pass
        case "undo":
            store.undo(db, saved)
        case "redo":
            store.redo(db, saved)
        case "name":
            store.rename(db, saved, names.clean(form.get("name", ""), LONGEST_NAME) or saved.name)
        case "rules":
            store.change(db, saved, saved.board, read_rules(form, saved.rules))
        case other:
            board = edits.edited(saved.board, saved.rules, other, form)
            # Read again: generating takes a while, and what came meanwhile belongs in the history.
            if latest := store.get(db, person, saved.id):
                store.change(db, latest, board, saved.rules)


def _is_stale(db: Database, saved: SavedBoard, form: forms.Form) -> bool:
    """Whether the history has moved since the page saw it, as when an Undo is sent again."""
    undone = str(len(store.history(db, saved).after))
    return form.get("undone", undone) != undone
