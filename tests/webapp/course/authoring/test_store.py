"""How a teacher's exercises are kept and found."""

import pytest

from core.game import Refused
from webapp.course import catalogue
from webapp.model import TEACHER
from webapp.store import exercises as store
from webapp.store import workshop
from webapp.store.database import Quota

KEY = "doble-3fa9c2d1"
FILES = {
    "doble.py": "def doble(n):\n    return 2 * n\n",
    "tests.txt": ">>> from doble import doble\n>>> doble(4)\n8\n",
}
LATER = FILES | {"task.md": "# Twice"}


@pytest.fixture
def db(rooms):
    store.add(rooms.db, "anna", KEY, FILES)
    return rooms.db


def test_pupils_get_only_what_has_been_saved(db):
    assert (catalogue.find(db, KEY), catalogue.own(db, "anna")) == (None, [])
    store.save(db, KEY, FILES)
    store.change(db, "anna", KEY, LATER, "1")
    assert catalogue.find(db, KEY).files == FILES
    assert store.get(db, "anna", KEY) == (KEY, LATER, "1", True, True)
    store.save(db, KEY, LATER)
    assert catalogue.find(db, KEY).files == LATER
    assert not store.get(db, "anna", KEY).has_changes


def test_an_exercise_is_read_once_and_listed_only_for_its_author(db):
    store.save(db, KEY, FILES)
    assert catalogue.own(db, "anna") == [catalogue.find(db, KEY)]
    assert (catalogue.own(db, "pau"), store.get(db, "pau", KEY)) == ([], None)


def test_exercises_follow_a_person_who_turns_out_to_be_another(app, db):
    app.extensions["people"].merge("anna", TEACHER)
    assert [it.key for it in store.of(db, TEACHER)] == [KEY]


def test_exercises_count_towards_what_a_guest_can_keep(db, monkeypatch):
    db.quota = Quota(each=1, in_all=10)
    large = {"task.md": "x" * 2**20}
    with pytest.raises(Refused, match="have filled"), db.transaction():
        store.change(db, "anna", KEY, large, "1")
    assert store.get(db, "anna", KEY).files == FILES
    monkeypatch.setattr(store, "MOST_OF_A_GUEST", 1)
    with pytest.raises(Refused, match="A guest can keep"), db.transaction():
        store.add(db, "anna", "second", FILES)
    for key in "first", "second":
        store.add(db, TEACHER, key, large)


@pytest.mark.parametrize(("begun_by", "stays"), [("anna", False), ("pupil", True)])
def test_a_deleted_exercise_stays_only_for_the_pupils_who_have_begun_it(db, begun_by, stays):
    store.save(db, KEY, FILES)
    workshop.save(db, begun_by, KEY, workshop.Draft("x = 1"), over=None)
    store.delete(db, "anna", KEY)
    assert store.of(db, "anna") == []
    assert bool(catalogue.find(db, KEY)) == bool(workshop.drafts(db, begun_by)) == stays
