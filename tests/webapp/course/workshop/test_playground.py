import re

from tests.students import SOLUTION
from tests.webapp.course.workshop.pupils import data_in, left_in_the_browser, write
from tests.webapp.visitors import Visitor, accepted

PAGE = "/workshop/playground"


def test_it_starts_blank_and_is_saved_for_its_owner_alone(app, owner):
    assert owner.get(f"{PAGE}.py").text == ""
    write(owner, "playground", "print('Hola')")
    assert owner.get(f"{PAGE}.py").text == "print('Hola')"
    assert Visitor(app).get(f"{PAGE}.py").text == ""


def test_work_that_was_left_unsent_arrives(owner):
    accepted(owner.post("/workshop/copies", **left_in_the_browser(owner, "playground", "x = 1")))
    assert owner.get(f"{PAGE}.py").text == "x = 1"


def test_it_can_import_the_pupil_s_exercises(owner):
    write(owner, "match3", SOLUTION["match3"])
    assert data_in(owner, PAGE)["beside"] == {"match3": SOLUTION["match3"]}


def test_it_has_no_tests_and_gets_no_mark(owner):
    assert re.findall(r'data-action="(run[\w-]*)"', owner.get(PAGE).text) == ["run"]
    answer = '{"replies": [], "stopped": false}'
    assert owner.post(f"{PAGE}/results", answer=answer, source="").status_code == 404
