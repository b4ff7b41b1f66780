"""A class's zip, marked by real Python in the teacher's browser."""

import pytest

from tests.browser.workshop import LAPTOP, drop, marks_on_the_page
from tests.homework import CLASS, from_moodle, marks_of, zipped


@pytest.mark.parametrize(
    "names",
    [["Nil Camps", "Laia Serra"], pytest.param(list(CLASS), marks=pytest.mark.exhaustive)],
    ids=["two", "class"],
)
def test_the_page_gives_the_marks_that_the_command_gives(visit, names):
    page = visit("/marking", LAPTOP)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    drop(page, zipped(from_moodle(names)))
    assert marks_on_the_page(page) == {name: [*it.values()] for name, it in marks_of(names).items()}
    assert len(workers) >= sum(any(CLASS[name][1]) for name in names)  # a Python each
