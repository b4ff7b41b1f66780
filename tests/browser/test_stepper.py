"""Stepping through code: from a check, a run, a breakpoint, a game and the projector."""

import pytest

from tests.browser.playing import press, wait_for
from tests.browser.workshop import (
    LAPTOP,
    STARTING,
    line_on_show,
    open_file,
    run,
    run_tests,
    start_playing,
    trace,
)
from tests.students import SOLUTION, sources

pytestmark = pytest.mark.exhaustive

ONE_ROW = sources("rows are one list")["match3"]
ASKING = "nom = input('Nom? ')\nprint('<b>', nom)\nwhile True:\n    pass\n"
SMALLEST = """() => Math.min(...[...trace.querySelectorAll("*")]
  .filter((it) => it.checkVisibility() && !it.closest("svg, .unseen") && it.textContent.trim())
  .map((it) => (100 * parseFloat(getComputedStyle(it).fontSize)) / innerHeight))"""


def line_of(source, text):
    return 1 + source[: source.index(text)].count("\n")


def close(page):
    page.keyboard.press("Escape")
    wait_for(page, "[data-line]", "detached")


def test_code_is_stepped_through_from_each_place_that_offers_it(visit, server):
    """One browser does it all, since Python's first start takes longer than any of these."""
    page = visit("/workshop/match3", LAPTOP)
    from_a_failed_check(page)
    from_a_run(page)
    from_a_breakpoint(page)
    from_a_game(page)
    page.set_viewport_size({"width": 1024, "height": 768})
    on_the_projector_unnamed(page, visit, server)


def from_a_failed_check(page):
    run_tests(page, ONE_ROW)
    assert page.locator("[data-own-line]").count() and not page.locator(".at-fault").count()
    first = trace(page, "[data-look-here]")
    assert first == line_of(ONE_ROW, "def __getitem__") + 1
    row = page.get_attribute("#trace .shared", "data-thing")
    assert page.locator(f"#trace [data-to='{row}']").count() == 4
    wait_for(page, "#trace-board image")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    press(page, "[data-action=next-line]")
    assert line_on_show(page) == line_of(ONE_ROW, "def es_interior") + 1
    page.keyboard.press("ArrowLeft")
    assert line_on_show(page) == first
    page.keyboard.press("Home")
    assert line_on_show(page) == line_of(ONE_ROW, "def __init__") + 1
    page.keyboard.press("ArrowRight")
    assert "alçada" in page.inner_text("#trace .changed >> nth=0")
    page.keyboard.press("End")
    assert "gives 5" in page.inner_text("#trace-says") and requests == []
    close(page)


def from_a_run(page):
    run(page, ASKING)
    assert trace(page, "#bench") == 1
    page.fill("#trace-answer", "<i>")
    page.keyboard.press("Enter")
    wait_for(page, "[data-line='2']")
    page.keyboard.press("End")
    assert page.inner_text("#trace-printed pre") == "Nom? <i>\n<b> <i>\n"
    assert "cut at step 2000" in page.inner_text("#trace-note")
    close(page)
    run(page, "for n in range(1200):\n    pass\n1 / 0\n")
    assert trace(page, "#bench") == 3 and "ZeroDivisionError" in page.inner_text("#trace-says")
    close(page)


def from_a_breakpoint(page):
    paused = SOLUTION["match3"].replace(
        "def __len__(self):", "def __len__(self):\n        breakpoint()"
    )
    stop = line_of(paused, "breakpoint")
    assert run_tests(page, paused) == 10 and line_on_show(page) == stop
    close(page)
    for typed in "m = Match3(2, 7)", "len(m)":
        page.fill("#typed", typed)
        press(page, "[data-action=enter]")
    assert line_on_show(page) == stop and "7" in page.inner_text("#trace-memory")
    close(page)
    run(page, f"{paused}\nprint(len(Match3(1, 1)))")
    assert line_on_show(page) == stop
    close(page)


def from_a_game(page):
    open_file(page, ONE_ROW)
    start_playing(page)
    assert trace(page, "[data-differs]") == line_of(ONE_ROW, "def __setitem__") + 1


def on_the_projector_unnamed(teacher, visit, server):
    source = "autora = 'Núria Puig'\nprint('Hola,', autora)\n" + ONE_ROW
    teacher.goto(f"{server.url}/workshop")
    teacher.evaluate("document.querySelector('[name=modules][value=match3]').checked = true")
    with teacher.expect_navigation():
        press(teacher, "[data-action=host-workshop]")
    room = teacher.url.removesuffix("/wall")
    pupil = visit(
        teacher.get_attribute("[data-join-url]", "data-join-url"), java_script_enabled=False
    )
    pupil.fill("[name=name]", "Núria")
    pupil.click("[data-action=join]")
    pupil.goto(f"{server.url}/workshop/match3")
    pupil.fill("#source", source)
    pupil.click("#bench noscript button")
    teacher.goto(f"{room}/code/0/match3")
    with teacher.expect_navigation():
        press(teacher, "[data-action=on-the-projector]")
    teacher.goto(f"{room}/wall")
    with teacher.expect_navigation():
        teacher.click("[data-action=step-on-the-projector]")
    teacher.wait_for_selector("#failures button", timeout=STARTING)
    assert trace(teacher, "#failures") == line_of(source, "def __getitem__") + 1
    assert "autora" in teacher.inner_text("#trace-memory") and teacher.evaluate(SMALLEST) >= 2.5
    assert teacher.locator("#trace .changed").count() == 0  # `autora` has only come into sight
    assert "Puig" not in teacher.inner_text("body")
    close(teacher)
    assert trace(teacher, "#choices >") == 1
    teacher.keyboard.press("End")
    assert teacher.inner_text("#trace-printed pre") == "… … …\n"
    assert "Núria" not in teacher.inner_text("body")
