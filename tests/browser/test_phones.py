"""The Rules, the notice to an old browser, and text that has to keep its place."""

import pytest

from tests.browser.lessons import Lesson
from tests.browser.playing import action, settle, start, step
from tests.browser.rooms import PHONE

# Where each of some words is drawn, from the left.
LEFTS = """(element, words) => words.map(word => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
  while (!texts.nextNode().data.includes(word));
  const at = texts.currentNode.data.indexOf(word);
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + word.length);
  return range.getBoundingClientRect().left;
})"""


def open_rules(page):
    page.click(".menu summary")
    action(page, "rules").click()
    assert page.is_visible("#rules-card")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.exhaustive
def test_the_rules_open_and_close_with_or_without_scripts(visit, scripts):
    page = start(visit(size=PHONE, java_script_enabled=scripts), "gems")
    assert not page.is_visible("#rules-card")
    open_rules(page)
    action(page, "close-rules").click()
    assert not page.is_visible("#rules-card")


def test_escape_or_a_tap_outside_closes_the_rules_and_plays_nothing(visit):
    page = start(visit(size=PHONE), "snakes")
    open_rules(page)
    page.keyboard.press("Escape")
    assert not page.is_visible("#rules-card")
    assert page.evaluate("document.activeElement.matches('.menu summary')")
    open_rules(page)
    settle(page)
    page.mouse.click(180, 620)  # over the die
    assert not page.is_visible("#rules-card")
    assert step(page) == 0


@pytest.mark.exhaustive
def test_the_rules_stay_open_while_others_move(visit, server):
    lesson = Lesson(server, "snakes", names=["Núria", "Pol"])
    lesson.command("start")
    page = lesson.show(lesson.lend(lesson.pupils[0], visit(size=PHONE)))
    open_rules(page)
    lesson.play(slice(1, 2))
    page.wait_for_selector("[data-step='1']")
    assert page.is_visible("#rules-card")


def test_a_browser_that_lacks_a_feature_of_its_age_is_told_so(visit):
    page = visit(size=PHONE, locale="es", java_script_enabled=False)
    assert not page.is_visible("#too-old")
    sheet = page.get_attribute("link[href$='/base.css']", "href")
    css = page.request.get(page.url.replace("class.test", "127.0.0.1") + sheet[1:]).text()
    unknown = css.replace("plus-lighter", "unheard-of")
    page.route("**/base.css", lambda route: route.fulfill(body=unknown, content_type="text/css"))
    page.reload()
    assert page.is_visible("#too-old")
    assert "demasiado antiguo" in page.inner_text("#too-old")


@pytest.mark.exhaustive
def test_a_list_of_arabic_names_is_in_the_order_of_any_other(visit, server):
    names = ["يوسف", *"BCDEFGH", "فاطمة"]
    lesson = Lesson(server, "snakes", names=names, mode="turns")
    lesson.command("start")
    page = lesson.show(lesson.lend(lesson.pupils[0], visit(size=PHONE)))
    first, second = page.eval_on_selector(".team", LEFTS, ["يوسف", "فاطمة"])
    assert first < second


@pytest.mark.exhaustive
def test_the_spread_s_bar_is_under_the_words_of_a_long_answer(visit, server):
    answers = [f"Perquè l'eix de la Terra està inclinat, segons la teoria {n}." for n in range(2)]
    lesson = Lesson(server, "snakes", "\t".join(["Per què?", *answers]), ["Núria", "Pol"])
    lesson.command("start")
    lesson.play()
    wall = lesson.show(lesson.lend(lesson.host, visit()), "/wall")
    words, bar = (wall.locator(f".answer {it}").first.bounding_box() for it in ("span", "svg"))
    assert words["y"] + words["height"] <= bar["y"]
