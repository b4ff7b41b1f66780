"""The lab's page: its history, its walk-throughs, and whose it is."""

import doctest
import html
import re

import pytest

from tests.webapp.visitors import HTMX, Visitor, text_of
from webapp.course.lab import transcript, walks
from webapp.views.teacher import path as teacher_path

BOARD = ["t = TaulerSE(64)", "t.afegir_escala(3, 17)", "t[3]"]


def run(visitor, *lines, headers=None):
    return visitor.post("/lab", headers=headers, lines="\n".join(lines))


def found(visitor, pattern):
    return [html.unescape(text) for text in re.findall(pattern, visitor.get("/lab").text)]


def history(visitor):
    return found(visitor, r'class="lab-line">(.*?)</code>')


def outputs(visitor):
    return found(visitor, r"<samp.*?>(.*?)</samp>")


def test_lines_are_listed_with_their_answers_and_their_object_is_drawn(owner):
    assert run(owner, *BOARD).status_code == 303
    assert (history(owner), outputs(owner)) == (BOARD, ["17"])
    assert found(owner, r'data-object="(.*?)"') == ["t"]


def test_a_level_s_obstacles_are_drawn_as_in_the_game(owner):
    pieces = 1, 51, 52, 60, 70, 8
    run(owner, "m = Match3(1, 6)", *(f"m[0, {c}] = {piece}" for c, piece in enumerate(pieces)))
    drawn = found(owner, r'<image href="[^"]*art/([\w-]+)')
    assert drawn == ["gem-1", "stone-1", "stone-2", "key", "hole"]


def test_the_board_used_last_comes_first_with_only_its_last_change_marked(owner):
    run(owner, "m = Match3(2, 2)", *BOARD, "m[0, 0] = 1", "m[1, 0] = 5")
    assert found(owner, r'data-object="(.*?)"') == ["m", "t"]
    assert found(owner, r'<mark data-points="(.*?)"') == ["cell:1,0"]


def test_a_refused_line_stays_in_the_box_and_the_others_run(owner):
    response = run(owner, BOARD[0], "import math", *BOARD[1:])
    assert response.status_code == 422
    assert "only the course's modules" in text_of(response)
    assert ">import math</textarea>" in response.text
    assert history(owner) == BOARD


@pytest.mark.parametrize(
    "block",
    [
        "for i in [1]:\n    t.afegir_serp(1, 5)\n    t.afegir_serp(2, 6)",
        "if False:  # never\n\tt.afegir_serp(1, 5)\n# and\n\tt.afegir_serp(2, 6)",
        "if True:\n    t[1]\nelse:\n    t.afegir_serp(1, 5)",
        "try:\n    t[1]\nexcept ValueError:\n    t.afegir_serp(1, 5)",
        "if False:\nt.afegir_serp(1, 5)",
    ],
)
def test_a_block_is_refused_with_its_whole_body(owner, block):
    reply = run(owner, BOARD[0], block, "t.nombre_se()")
    assert (history(owner), outputs(owner)) == ([BOARD[0], "t.nombre_se()"], ["0"])
    assert f">{block}</textarea>" in text_of(reply)


@pytest.mark.parametrize(
    "example", [">>> import math", ">>> for i in [1]:\n...     t[i]\n0", ">>> if t:\n>>>     t[1]"]
)
def test_a_line_typed_under_an_example_s_leftovers_runs(owner, example):
    left = re.search(r">([^<>]*)</textarea>", run(owner, example).text)[1]
    assert left
    run(owner, html.unescape(left), BOARD[0])
    assert history(owner) == [BOARD[0]]


def test_the_example_after_a_loop_with_a_comment_runs(owner):
    loop = ">>> for i in [3]:  # each one\n...    print(t[i])\n0"
    run(owner, f">>> {BOARD[0]}", loop, f">>> {BOARD[1]}")
    assert history(owner) == BOARD[:2]


def test_a_paste_of_too_many_rows_is_refused_and_stays_in_the_box(owner):
    page = text_of(run(owner, ">>> 1", *["2"] * transcript.PASTED_ROWS))
    assert "no room for more" in page and ">>>> 1\n2" in page and history(owner) == []


@pytest.mark.parametrize(
    ("typed", "ran"), [("if False:\n    t.afegir_serp(1, 5)", []), ("print(t[3])", ["t[3]"])]
)
def test_what_is_refused_under_a_pasted_example_stays_in_the_box_whole(owner, typed, ran):
    reply = run(owner, f">>> {BOARD[0]}", *ran, typed, "t.nombre_se()")
    assert history(owner) == [BOARD[0], *ran, "t.nombre_se()"] and outputs(owner)[-1] == "0"
    assert f">{typed}</textarea>" in text_of(reply)


def test_a_line_typed_under_a_pasted_example_runs(owner):
    reply = run(owner, f">>> {BOARD[0]}", ">>> t.nombre_se()", "0", *BOARD[1:])
    assert reply.status_code == 303 and outputs(owner) == ["0", "17"]


@pytest.mark.parametrize("typed", ["t", "t[3", "print(t[3])", "1 + 1", "[t, t]"])
def test_a_last_line_that_could_be_output_stays_in_the_box_with_the_reason(owner, typed):
    page = text_of(run(owner, f">>> {BOARD[0]}", typed))
    assert f">{typed}</textarea>" in page and "taken for the example's output" in page


@pytest.mark.parametrize(
    "example", [">>> 1 < 2\nTrue", ">>> [1]\n[2]", ">>> x\nTraceback:\n...\nNameError: no x"]
)
def test_an_example_s_own_output_is_passed_over_in_silence(owner, example):
    assert run(owner, example).status_code == 303 and len(history(owner)) == 1


def test_undo_takes_back_a_line_or_a_clear(owner):
    run(owner, *BOARD[:2])
    owner.post("/lab/undo")
    run(owner, "t[3]")
    assert outputs(owner) == ["0"]
    owner.post("/lab/clear")
    assert history(owner) == []
    owner.post("/lab/undo")
    assert history(owner) == [BOARD[0], "t[3]"]
    for _ in range(4):
        assert owner.post("/lab/undo").status_code == 303
    assert history(owner) == []


@pytest.mark.parametrize(
    ("walk", "printed"),
    [
        ("TaulerSE", ["(16, 8)", "(0, 0)", "2", "ValueError"]),
        ("iter_serps", ["(14, 2)", "[(33, 19)]", "StopIteration", "[(14, 2), (33, 19)]"]),
        ("PartidaSE", ["True", "['blau', 'vermell']", "['vermell']"]),
        ("Match3", ["(2, 0)", "(-1, False)", "2"]),
    ],
)
def test_a_walk_through_runs_to_its_end(owner, walk, printed):
    steps = walks.steps(walk)
    owner.post("/lab/walk", walk=walk)
    run(owner, "# mine")
    for _ in steps:  # one more than is left
        owner.post("/lab/step")
    assert history(owner) == [steps[0].line, "# mine", *(step.line for step in steps[1:])]
    assert [output.split(":")[0] for output in outputs(owner)] == printed
    page = owner.read("/lab")
    assert all(step.note in page for step in steps)
    assert "Next line" not in page


def test_an_unknown_walk_through_clears_nothing(owner):
    run(owner, *BOARD)
    owner.post("/lab/walk", walk="Parxís")
    assert history(owner) == BOARD


def test_a_restart_keeps_even_an_iterator_s_place(owner, restart):
    run(owner, "t = TaulerSE(9)", "t.afegir_serp(1, 5)", "t.afegir_serp(2, 7)")
    run(owner, "it = iter_serps(t)", "next(it)")
    restart(owner)
    run(owner, "next(it)")
    assert outputs(owner) == ["(5, 1)", "(7, 2)"]


def test_each_browser_has_its_own_lab(owner, outsider, teacher):
    run(owner, *BOARD)
    for other in outsider, teacher:
        assert "afegir_escala" not in other.read("/lab/doctest")
        other.post("/lab/undo")
        run(other, "t")
        assert outputs(other) == ["NameError: name 't' is not defined"]
        other.post("/lab/clear")
    assert history(owner) == BOARD


def test_the_teacher_s_lab_follows_their_link(app, owner):
    run(owner, *BOARD)
    elsewhere = Visitor(app)
    for visitor in owner, elsewhere:
        visitor.get(teacher_path(app))
        assert history(visitor) == BOARD


@pytest.mark.parametrize("headers", [None, HTMX])
def test_text_stays_text(owner, headers):
    word = '"><i>{{7}}'
    lines = [f"p = PartidaSE(9, ['{word}'])", f"x = '{word}'", "x", "p[x]", f"</textarea>{word}"]
    reply = run(owner, *lines, headers=headers)
    assert "<i>" not in reply.text
    assert lines[-1] in text_of(reply)
    assert outputs(owner)[0] == repr(word)


@pytest.mark.parametrize(
    "lines",
    [
        ["t = TaulerSE(1)"],
        ["t = TaulerSE(400)", "t.afegir_serp(1, 400)", "t.afegir_escala(1, 2)"],
        ["t = TaulerSE(True)", "m = Match3(True, True)", "m[0, 0] = True"],
        ["p = PartidaSE(2, [])", "p.posicio[''] = -5", "p.posicio['a'] = 99"],
        ["m = Match3(20, 1)", "m[0, 0] = 999999999", "m[1, 0] = 10"],
    ],
)
def test_odd_boards_are_drawn(owner, lines):
    run(owner, *lines)
    assert (history(owner), outputs(owner)) == (lines, [])
    assert found(owner, "data-object")


def test_a_full_sheet_says_so_until_it_is_cleared(owner):
    run(owner, *["1"] * transcript.LINES)
    assert "no room" in text_of(run(owner, "2"))
    owner.post("/lab/clear")
    run(owner, "2")
    assert outputs(owner) == ["2"]


@pytest.mark.parametrize("walk", walks.WALKS)
def test_the_downloaded_doctest_passes(owner, walk):
    owner.post("/lab/walk", walk=walk)
    for _ in walks.steps(walk):
        owner.post("/lab/step")
    response = owner.get("/lab/doctest")
    assert "attachment" in response.headers["Content-Disposition"]
    test = doctest.DocTestParser().get_doctest(response.text, {}, walk, None, 0)
    assert f"{walk}(" in "".join(example.source for example in test.examples)
    assert any(example.want for example in test.examples)
    assert doctest.DocTestRunner().run(test).failed == 0
