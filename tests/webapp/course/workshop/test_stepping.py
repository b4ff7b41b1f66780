"""The server's part in stepping: the boards, and what may reach the projector."""

import json
import re

import pytest

from tests.solutions import HANDOUT, answer_of
from tests.students import SOLUTION, sources
from tests.webapp.course.workshop.pupils import data_in, write
from tests.webapp.course.workshop.test_rooms import Lesson
from tests.webapp.visitors import Visitor, accepted
from webapp.course import catalogue
from webapp.course.workshop.unnamed import unnamed_values


def drawn(app, *sketches):
    asked = json.dumps({"sketches": [None, *sketches]})
    return Visitor(app).post("/workshop/boards", asked=asked)


def on_the_projector(app, key, source, modules=None):
    lesson = Lesson(app, modules or [key])
    write(lesson.pupils[0], key, source)
    lesson.host.post(f"{lesson.path}/code/0/{key}", shown="on")
    return lesson


def test_each_board_marks_what_has_just_changed(app):
    boards = drawn(app, {"rows": [["1", "0"]]}, {"rows": [["1", "2"]]}).text.split("<figure")[1:]
    assert [board.count("just-set") for board in boards] == [0, 1]


@pytest.mark.parametrize(
    "sketch",
    [
        {"name": "<b>", "rows": [["<b>", "1"], [], ["9" * 50] * 500]},
        {"squares": 9, "jumps": [[3, "<b>"], [4, "4"], [99, "2"]], "tokens": [["<b>", "<b>"]]},
        {"squares": 2, "tokens": [[f"jugador {n}", "-5"] for n in range(50)]},
        {"squares": 10**9},
        {"rows": [[]]},
        None,
    ],
)
def test_a_board_of_any_shape_has_its_figure_and_stays_text(app, sketch):
    html = accepted(drawn(app, sketch)).text
    assert html.count("<figure") == 1 and "<b>" not in html


def test_too_many_boards_at_once_are_refused(app):
    assert drawn(app, *[{"squares": 100}] * 25).status_code == 400


def test_the_projectors_page_shows_no_name_and_is_only_the_hosts(app):
    lesson = on_the_projector(app, "match3", "autora = 'Núria Soler'")
    page, steps = lesson.read("trace"), f"{lesson.path}/trace"
    assert "autora" in page and "Soler" not in re.sub(r"<script.*?</script>", "", page)
    assert steps in lesson.read("wall") and steps in lesson.read("code/0/match3")
    assert steps not in Visitor(app).read(f"/w/{lesson.now.watch_key}")
    assert lesson.pupils[1].get(steps).status_code == 403
    assert lesson.pupils[1].post(f"{steps}/0/unnamed").status_code == 403
    lesson.press("workshop", clear="")
    assert lesson.host.get(steps).location.endswith("/wall")


def test_a_name_is_blanked_in_values_output_and_code(app):
    lesson = on_the_projector(app, "match3", "pass")
    texts = ["'Núria'", "Hola, NURIA!\n", "'\\nsoler'", "de_nuria", "'N'", "files", "'blau'"]
    asked = json.dumps({"texts": texts, "sources": ["x = 1\n# nsoler\ny = 'Núria'\n"]})
    answer = lesson.host.post(f"{lesson.path}/trace/0/unnamed", asked=asked).json
    assert answer["texts"] == ["'…'", "… …\n", "'…'", "…", "'…'", "files", "'blau'"]
    assert answer["sources"] == ["x = 1\n# …\ny = '…'\n"]


def test_a_name_that_a_loop_builds_or_reverses_is_blanked():
    texts = ["'Núria'", "'Nú'", "'Núri'", "airúN\n", "'nou'"]
    assert unnamed_values(texts, "Núria Soler") == ["'…'", "'…'", "'…'", "…\n", "'nou'"]


def test_a_solution_that_is_kept_back_does_not_reach_the_projector(app):
    lesson = on_the_projector(app, "partida", SOLUTION["partida"], ["taulers", "partida"])
    job = data_in(lesson.host, f"{lesson.path}/trace")
    solutions = {HANDOUT, catalogue.built_in()["partida"].solution}
    assert job["sources"]["partida"] == SOLUTION["partida"]
    assert not solutions & {*job["sources"].values()}


def test_the_projector_lists_the_checks_that_fail(app):
    source = sources("rows are one list")["match3"]
    lesson = on_the_projector(app, "match3", source)

    def listed(source):
        answer = json.dumps(answer_of("match3", source))
        return accepted(
            lesson.host.post(f"{lesson.path}/trace/match3/failures", answer=answer)
        ).text

    assert 'data-action="trace"' in listed(source)
    assert "No check finds a mistake" in listed(SOLUTION["match3"])
