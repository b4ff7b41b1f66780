import json
import re
import sqlite3

import pytest

from tests.students import SOLUTION, sources
from tests.webapp.classroom import Classroom
from tests.webapp.course.workshop.pupils import (
    data_in,
    left_in_the_browser,
    person_of,
    run_tests,
    write,
)
from tests.webapp.visitors import Visitor
from webapp.store import people, versions
from webapp.store import workshop as store
from webapp.store.database import MIGRATIONS, Database, digest
from webapp.store.workshop import Draft

RIGHT, WRONG = SOLUTION["partida"], sources("snakes don't bite")["partida"]
RELEASED_STARTER = """\
def iter_serps(t):
    # Give an iterator with a tuple (head, tail) for each snake,
    # from the lowest head to the highest. A generator will do.
    pass
"""
EDITOR = "/workshop/partida"


def kept(visitor):
    return versions.of(visitor.rooms.db, person_of(visitor), "partida")


def texts(visitor):
    return [version.source for version in kept(visitor)]


def current(visitor):
    return visitor.get(f"{EDITOR}.py").text


def keep(visitor, source, reason, mark=None):
    store.keep(visitor.rooms.db, person_of(visitor), "partida", Draft(source), reason, mark)


def merge(old, new):
    store.hand_over(old.rooms.db, person_of(old), person_of(new))
    people.note_merge(old.rooms.db, person_of(old), person_of(new))


def is_told(visitor):
    return '<p id="arrived">' in visitor.read(EDITOR)


def relay(visitor, fields):
    return visitor.post("/workshop/copies", fields).json


def test_each_run_keeps_its_code_once_with_its_mark_but_not_the_starter(owner):
    for source in current(owner), RIGHT, WRONG, RIGHT:
        run_tests(owner, "partida", source)
    assert [(it.source, it.mark == 10) for it in kept(owner)] == [(RIGHT, True), (WRONG, False)]


def test_typing_keeps_nothing_and_a_save_that_drops_most_keeps_what_was_there(owner):
    for end in range(1, len(RIGHT), 37):
        write(owner, "partida", RIGHT[:end])
    write(owner, "partida", RIGHT)
    assert texts(owner) == []
    write(owner, "partida", SOLUTION["match3"])
    assert texts(owner) == [RIGHT]


def test_comments_that_stay_do_not_hide_the_loss_of_the_code():
    comments = "# what the method has to do\n" * 200
    assert versions.drops_most(comments + RIGHT, comments + "pass")


def test_a_save_without_a_script_keeps_what_was_there(owner):
    owner.post(EDITOR, source="a = 1", over="")
    owner.post(EDITOR, source="a = 2", over=digest("a = 1"))
    assert (current(owner), texts(owner)) == ("a = 2", ["a = 1"])


def test_going_back_keeps_the_present_code_and_is_only_for_the_owner(owner, outsider):
    run_tests(owner, "partida", "a = '<i>'")
    write(owner, "partida", "a = 2")
    stamp, page = data_in(owner, EDITOR)["stamp"], owner.get(f"{EDITOR}/versions").text
    assert "<i>" not in page and "data-version" not in outsider.read(f"{EDITOR}/versions")
    address = re.search('formaction="(.*?)"', page)[1]
    assert outsider.post(address).status_code == 404
    assert owner.post(address).location == EDITOR
    assert (current(owner), texts(owner)) == ("a = '<i>'", ["a = 2", "a = '<i>'"])
    assert owner.post(EDITOR, source="an old tab", stamp="x", over=stamp).status_code == 409


@pytest.mark.parametrize(("size", "runs"), [(10, 20), (40_000, 5)])
def test_runs_push_out_only_other_runs_and_never_the_best(owner, size, runs):
    keep(owner, "best", "tested", 9)
    for reason in "replaced", "merged", "unsent":
        keep(owner, reason, reason)
        keep(owner, reason, "tested", 1)
    for n in range(60):
        keep(owner, str(n).ljust(size), "tested", 2)
    latest = [str(n) for n in range(59, 59 - runs, -1)]
    assert [*map(str.strip, texts(owner))] == [*latest, "unsent", "merged", "replaced", "best"]


def test_every_group_is_bounded(owner):
    keep(owner, "best", "tested", 10)
    for n in range(60):
        for reason in "tested", "replaced", "unsent":
            keep(owner, f"{reason} {n}", reason)
    assert len(kept(owner)) == 91


def test_a_merge_moves_every_version_and_later_runs_push_none_out(owner, outsider):
    for visitor, name in (owner, "own"), (outsider, "other"):
        write(visitor, "partida", name)
        for n in range(20):
            keep(visitor, f"{name} run {n}", "tested", 1)
            keep(visitor, f"{name} file {n}", "replaced")
    ours, theirs = set(texts(owner)), {"other", *texts(outsider)}
    merge(outsider, owner)
    assert (current(owner), set(texts(owner))) == ("own", ours | theirs)
    assert (texts(outsider), store.drafts(owner.rooms.db, person_of(outsider))) == ([], {})
    for n in range(30):
        keep(owner, f"later {n}", "tested", 2)
    assert theirs <= set(texts(owner))


def test_a_merge_goes_on_with_the_code_that_passed_more_and_points_out_the_other(owner, outsider):
    run_tests(owner, "partida", WRONG)
    write(owner, "partida", WRONG + "# untested")
    run_tests(outsider, "partida", RIGHT)
    merge(outsider, owner)
    assert current(owner) == RIGHT and WRONG + "# untested" in texts(owner)
    assert "latest-mark>10<" in owner.read(EDITOR)
    assert not store.progress(owner.rooms.db, [person_of(outsider)])
    assert is_told(owner)
    owner.read(f"{EDITOR}/versions")
    assert not is_told(owner)


@pytest.mark.parametrize("starter_stays", [True, False])
def test_the_untouched_starter_gives_way_in_a_merge(app, owner, starter_stays):
    idle = Visitor(app, "ca")
    write(idle, "partida", current(idle))
    write(owner, "partida", "# begun")
    old, new = (owner, idle) if starter_stays else (idle, owner)
    merge(old, new)
    assert (current(new), texts(new), is_told(new)) == ("# begun", [], False)


def test_a_merge_with_oneself_changes_nothing(owner):
    run_tests(owner, "partida", RIGHT)
    store.hand_over(owner.rooms.db, person_of(owner), person_of(owner))
    assert (current(owner), texts(owner)) == (RIGHT, [RIGHT])


def test_a_starter_that_an_earlier_format_saved_is_known_as_one(tmp_path, monkeypatch):
    path = tmp_path / "old.sqlite3"
    with monkeypatch.context() as patch:
        patch.setattr("webapp.store.database.MIGRATIONS", MIGRATIONS[:10])
        Database(path).close()
    with sqlite3.connect(path) as file:
        rows = [("iserps", RELEASED_STARTER), ("match3", "# begun")]
        file.executemany("INSERT INTO drafts VALUES ('ona', ?, ?, 'a')", rows)
    file.close()
    db = Database(path)
    assert [name for name, it in store.drafts(db, "ona").items() if it.is_starter] == ["iserps"]
    db.close()


def test_the_host_reads_code_and_versions_during_a_game(app):
    room = Classroom(app)
    run_tests(room.pupils[0], "partida", "first = '<i>'")
    write(room.pupils[0], "partida", "second")
    page = room.host.get(f"/t/{room.id}/code/0/partida").text
    assert "second" in page and "first = " in page
    assert [it for it in ("<i>", "go-back", "on-the-projector") if it in page] == []


def test_anyone_relays_a_copy_to_its_owner_and_learns_nothing(owner, outsider):
    write(owner, "partida", "a = 1")
    fields = left_in_the_browser(owner, "partida", RIGHT + "# alçada")
    assert relay(outsider, fields) == relay(outsider, fields) == {"taken": True}
    assert (current(owner), texts(owner)) == (RIGHT + "# alçada", [])
    assert "alçada" not in current(outsider)


def test_a_copy_that_comes_late_is_a_version_of_whoever_its_owner_became(app, owner, outsider):
    fields = left_in_the_browser(outsider, "partida", "unsent")
    write(owner, "partida", "since")
    merge(outsider, owner)
    relay(Visitor(app), fields)
    assert (current(owner), texts(owner), is_told(owner)) == ("since", ["unsent"], True)


def test_what_was_replaced_without_wi_fi_is_only_a_version(owner, outsider):
    relay(outsider, left_in_the_browser(owner, "partida", "before", replaced=True))
    assert texts(owner) == ["before"] and current(owner) != "before" and not is_told(owner)


def test_of_a_copy_that_is_too_long_a_version_keeps_what_fits(owner):
    relay(owner, left_in_the_browser(owner, "partida", "\ud800" + "#" * 50_000))
    assert texts(owner) == ["?" + "#" * 39_999] and current(owner).startswith("from")


def test_a_copy_cannot_be_sealed_in_another_s_name(owner, outsider):
    fields = left_in_the_browser(outsider, "partida", "made up")
    fields["label"] = f"copy {person_of(owner)} partida tab"
    for copy in fields["copy"], "", "ç", "AAAA":
        assert relay(outsider, fields | {"copy": copy}) == {"taken": False}
    assert texts(owner) == [] and current(owner) != "made up"


def test_a_plain_copy_is_taken_only_from_its_owner_even_after_a_merge(app, owner, outsider):
    label = f"draft {digest(person_of(outsider))} partida 1-2"
    fields = {"label": label, "copy": json.dumps({"source": RIGHT, "over": [""]})}
    assert relay(owner, fields) == {"taken": False}
    merge(outsider, owner)
    assert relay(owner, fields)["draft"]["source"] == current(owner) == RIGHT
