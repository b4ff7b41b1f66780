import io
import json
import re

import pytest

from tests.solutions import BEGINNER, EXERCISES, HANDOUT, OURS, mark_of, run_of
from tests.students import MISTAKES, SOLUTION, sources
from tests.webapp.course.workshop.pupils import data_in, run_tests, write
from tests.webapp.visitors import Visitor, refused
from webapp.views.teacher import path as teacher_path


def save(visitor, source, stamp, *over):
    return visitor.post("/workshop/match3", source=source, stamp=stamp, over=list(over))


def stored(visitor, module="match3"):
    return visitor.get(f"/workshop/{module}.py").text


@pytest.mark.parametrize("language", ["ca", "es", "en"])
@pytest.mark.parametrize("module", EXERCISES)
def test_the_starter_is_python_in_every_language(app, module, language):
    run = run_of(module, stored(Visitor(app, language), module))
    assert (run.fault, run.unwritten) == (None, tuple(EXERCISES[module].parts))


@pytest.mark.parametrize("module", EXERCISES)
def test_no_solution_reaches_the_browser_but_the_lent_board(owner, module):
    page = owner.read(f"/workshop/{module}")
    assert [it for it in ("yield cap", "__joies[", "self.posicio[color] =") if it in page] == []
    assert ("__salts.get" in page) == (module in ("iserps", "partida"))


def test_work_is_the_pupil_s_own_and_survives_a_restart(owner, outsider, restart):
    write(owner, "match3", "\n# </textarea> alçada\n")
    restart(owner, outsider)
    assert stored(owner) == "\n# </textarea> alçada\n"
    assert "# </textarea>" not in owner.get("/workshop/match3").text
    assert stored(outsider).startswith("class Match3:")


def test_a_tab_never_saves_over_what_it_has_not_seen(owner):
    assert save(owner, "one", "a", "").status_code == 200
    reply = save(owner, "two", "b", "")
    assert (reply.status_code, reply.json) == (409, {"source": "one", "stamp": "a"})
    assert stored(owner) == "one"
    assert save(owner, "two", "c", "a").status_code == 200


def test_a_lost_reply_is_no_conflict_and_a_late_request_undoes_nothing(owner):
    save(owner, "one", "a", "")
    assert save(owner, "three", "c", "", "a", "b").status_code == 200
    assert save(owner, "two", "b", "", "a").status_code == 409
    assert stored(owner) == "three"


def test_without_a_script_a_conflict_shows_both_versions(owner):
    save(owner, "other_tab", "a", "")
    reply = owner.post("/workshop/match3", source="this_tab", over="")
    assert reply.status_code == 409
    assert "other_tab</pre>" in reply.text and "this_tab</textarea>" in reply.text
    assert owner.post("/workshop/match3", source="this_tab", over="a").status_code == 303


def test_a_module_that_is_too_long_is_refused(owner):
    assert "40000 characters" in save(owner, "#" * 40_001, "a", "").text
    assert stored(owner).startswith("class Match3:")


def test_the_pupil_s_own_board_is_the_default_once_it_works(owner):
    assert data_in(owner, "/workshop/partida")["boards"]["lent"] == HANDOUT
    assert re.findall('<option value="(.*?)"', owner.read("/workshop/partida")) == ["lent", "own"]
    run_tests(owner, "taulers", SOLUTION["taulers"])
    assert re.findall('<option value="(.*?)"', owner.read("/workshop/partida")) == ["own", "lent"]


def test_the_teacher_s_link_brings_work_along_and_replaces_none_that_is_as_good(
    app, owner, teacher
):
    run_tests(teacher, "match3", OURS["match3"])
    run_tests(owner, "match3", SOLUTION["match3"])
    write(owner, "taulers", "# begun")
    owner.get(teacher_path(app))
    assert (stored(owner), stored(owner, "taulers")) == (OURS["match3"], "# begun")


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_shows_a_call_a_hint_and_a_board(owner, mistake):
    module = MISTAKES[mistake].module
    source = sources(mistake)[module]
    page = run_tests(owner, module, source)
    assert f'data-mark="{mark_of(module, source):g}"' in page
    first = page.partition("open data-look-here")[2].partition("</details>")[0]
    assert [it for it in (">>> ", "Hint:", "<figure") if it not in first] == []


def test_a_print_in_place_of_a_return_is_pointed_out(owner):
    page = run_tests(owner, "match3", BEGINNER["match3"].replace("return n\n", "print(n)\n"))
    assert "Printing a value isn't returning it." in page


@pytest.mark.parametrize("module", EXERCISES)
@pytest.mark.parametrize("text", ["<i>", "\ud800", "9" * 500, "-5", "%(x)s", "[(1, 999), (0, 0)]"])
def test_whatever_a_browser_reports_stays_text(owner, module, text):
    picture = dict.fromkeys(["t[3]", "p[3]", "m[0, 0]", "p.posicio['blau']", text], text)
    outcome = {"at": -9, "value": text, "printed": text, "picture": picture, "ran": [text, "a"]}
    outcome |= {"returned_at": 10**30, "raised": text, "asked": [[-5, text, text]]}
    fault = {"kind": text, "message": text, "module": text, "line": -1}
    replies = [{"fault": fault, "printed": text, "unwritten": [text[1:]]}]
    for n, check in enumerate(EXERCISES[module].checks):
        came = [outcome | {"fault": fault if n % 2 else None}] * len(check.examples)
        replies.append({"check": check.key, "outcomes": came})
    answer = json.dumps({"replies": replies, "stopped": False})
    reply = owner.post(f"/workshop/{module}/results", answer=answer, source="<i>")
    assert reply.status_code == 200
    assert "<i>" not in reply.text


@pytest.mark.parametrize("answer", ["", "7", "[]", '{"replies": 1}', "[" * 9999])
def test_a_report_that_makes_no_sense_is_refused(owner, answer):
    assert refused(owner.post("/workshop/match3/results", answer=answer))


def opened(visitor, content):
    return visitor.post("/workshop/text", file=(io.BytesIO(content), "match3.py"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_opened_however_it_was_saved(owner, encoding):
    assert opened(owner, "# alçada\n".encode(encoding)).json == {"text": "# alçada\n"}


@pytest.mark.parametrize("content", [b"PK\3\4\0", b"x" * 40_001], ids=len)
def test_a_file_that_is_no_module_is_refused(owner, content):
    assert refused(opened(owner, content))
