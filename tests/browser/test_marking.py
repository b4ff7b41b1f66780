"""A class's zip, marked by real Python in the teacher's browser."""

from tests.browser.workshop import LAPTOP, drop, marks_on_the_page
from tests.homework import CLASS, from_moodle, marks_of, zipped


def test_the_page_gives_the_marks_that_the_command_gives(visit):
    page = visit("/marking", LAPTOP)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    drop(page, zipped(from_moodle()))
    assert marks_on_the_page(page) == {name: [*it.values()] for name, it in marks_of().items()}
    assert len(workers) >= sum(any(marks) for _, marks, _ in CLASS.values())  # a Python each
