"""Code on the projector doesn't say who wrote it."""

import pytest

from tests.students import SOLUTION
from tests.webapp.course.workshop.pupils import write
from tests.webapp.course.workshop.test_rooms import Lesson
from webapp.course.workshop.unnamed import unnamed
from webapp.rooms import seats
from webapp.web.colouring import coloured


def shown(code, name):
    return "".join(text for _style, text in unnamed(coloured(code), name)).strip()


@pytest.mark.parametrize(
    ("name", "code", "expected"),
    [
        ("Núria Soler", "# fet_per_nuria_soler", "# …"),
        ("Núria Soler", "# nsoler@institut.cat", "# …"),
        ("Núria Soler", "# de nsv2009@institut.cat", "# … …"),
        ("Núria Soler", "'github.com/nuriasoler08/serps'", "'…'"),
        ("Núria Soler", r"# C:\Users\NURIA2\serps", "# …"),
        ("Núria Soler", "# Nu\u0301ria", "# …"),
        ("Núria Soler", "tauler_nuria = taulerDeNúria(nsoler)", "… = …(…)"),
        ("Núria Soler", "def provadenuria(): pass", "def …(): pass"),
        ("Núria Soler", "class TaulerSoler: pass", "class …: pass"),
        ("Pol Gil", "pol_gil, polgil, PGil, gilp2 = x", "…, …, …, … = x"),
        ("Pol Gil", "# by_pol", "# …"),
        ("Ona", "# https://gitlab.example/onapuig08", "# …"),
        ("Ona", "# github.com/onapuig08/serps", "# …"),
        ("Ona", r"'C:\Users\onapuig\serps'", "'…'"),
        ("Ona", r"# C:\Users\onapuig\serps", "# …"),
        ("Ona", r"f'{n} de\nona'", "f'{n} …'"),
        ("Núria", r"'serps\nuria'", "'…'"),
        ("Ona", "# /home/onapuig/serps", "# …"),
        ("Gal·la O'Neil", "# galla", "# …"),
        ("Gal·la O'Neil", "oneil = 1", "… = 1"),
        ("Anna-Maria", "# maria99", "# …"),
        ("王伟", "# 作者王伟", "# …"),
    ],
)
def test_a_name_is_hidden_in_all_its_forms(name, code, expected):
    assert shown(code, name) == expected


@pytest.mark.parametrize("name", ["Marc de la Torre", "Max", "Pol Gil 2", "Mar Sol", ""])
def test_code_that_only_looks_like_a_name_stays(name):
    code = "marcador = max(polze, solucio, 2)  # de la serp\n" + SOLUTION["partida"]
    assert shown(code, name) == code.strip()


def test_the_projector_hides_the_surnames_that_only_the_list_has(app, rooms):
    lesson = Lesson(app)
    rooms.change(lesson.now.id, seats.adjust, 1, listed_as="Biel Castanyer")
    write(lesson.pupils[1], "match3", "# castanyer\nbiel_x = 1  # kept")
    lesson.host.post(f"{lesson.path}/code/1/match3", shown="on")
    wall = lesson.read("wall")
    assert "# kept" in wall and "castanyer" not in wall and "biel" not in wall
