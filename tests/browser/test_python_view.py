import re

import pytest

from tests.browser.playing import (
    action,
    cell,
    gems,
    on_each_screen,
    roll,
    scrolls,
    squares,
    start,
    step,
    swap,
)


def as_teacher(visit, server, **options):
    return visit(re.search(r"/teacher/\w+", server.greeting)[0], **options)


def at(page, place):
    page.wait_for_selector(f"[name=from][value='{place}']", state="attached")


def test_one_key_opens_the_panel_and_it_follows_the_computer_s_moves(visit):
    page = start(visit(), "snakes")
    page.keyboard.press("p")
    page.wait_for_selector(".python")
    roll(page)
    page.wait_for_selector("text=p.mou_fitxa('vermell',")
    assert str(squares(page)) in page.inner_text(".prompt")
    assert page.locator("#source").count() == 0
    page.reload()
    page.wait_for_selector(".python")
    page.keyboard.press("p")
    page.wait_for_selector(".python", state="detached")


@pytest.mark.exhaustive
def test_pointing_works_both_ways(visit):
    page = start(visit(), "gems")
    action(page, "python").click()
    page.hover("[data-points='cell:2,3']")
    assert cell(page, (2, 3)).get_attribute("data-lit") == ""
    cell(page, (5, 1)).hover()
    assert page.get_attribute(".state [data-lit]", "data-points") == "cell:5,1"


def test_the_teacher_chooses_rolls_steps_back_and_branches(visit, server):
    page = as_teacher(visit, server, reduced_motion="no-preference")
    start(page, "snakes").keyboard.press("p")
    page.click("[name=chosen][value='2']")
    page.wait_for_selector("[data-step='2']")
    page.click("#source summary")
    assert "def mou_fitxa" in page.inner_text("#source")
    page.keyboard.press("PageUp")
    at(page, "1.0")
    page.wait_for_load_state()
    assert squares(page) == {"blau": 17, "vermell": 1}
    page.keyboard.press("ArrowLeft")
    at(page, "0.0")
    action(page, "branch").click()
    page.click("[name=chosen][value='5']")
    page.wait_for_selector("[data-token=blau][data-square='6']")


@pytest.mark.exhaustive
def test_one_click_starts_a_demo_in_which_only_the_teacher_moves(visit, server):
    assert action(visit("/workshop"), "demo").count() == 0
    page = as_teacher(visit, server)
    action(page, "workshop").click()
    action(page, "demo").click()
    page.click("[name=chosen][value='2']")
    page.wait_for_selector("[data-step='1']:not([data-live])")
    page.click("[name=chosen][value='1']")
    page.wait_for_selector("[data-step='2']")
    assert squares(page) == {"blau": 17, "vermell": 2}


@pytest.mark.exhaustive
def test_a_cascade_is_stepped_wave_by_wave_and_plays_by_itself(visit):
    page = start(visit(reduced_motion="no-preference"), "gems")
    dealt = gems(page)
    swap(page)
    played = gems(page)
    page.click(".menu summary")
    action(page, "steps").click()
    at(page, "0.0")
    page.wait_for_load_state()
    assert gems(page) == dealt
    for key in "PageDown", "ArrowRight":
        page.keyboard.press(key)
    at(page, "1.1")
    assert "# Wave 1" in page.inner_text(".prompt")
    page.click("#autoplay")
    page.wait_for_selector("#autoplay[aria-pressed=false]", timeout=60_000)
    assert (step(page), gems(page)) == (1, played)


@pytest.mark.exhaustive
def test_the_board_and_the_panel_fit_together(visit, server):
    page = start(as_teacher(visit, server, locale="ca"), "gems")
    page.keyboard.press("p")
    page.wait_for_selector(".python")
    swap(page)
    assert [screen for screen in on_each_screen(page) if scrolls(page)] == []
