import pytest

from tests.browser.playing import (
    CAN_ROLL,
    action,
    is_over,
    on_each_screen,
    roll,
    scrolls,
    squares,
    start,
    step,
    wait_past,
)
from tests.variants import variants


def alone(page):
    page.click("#players summary")
    page.select_option("[name=who-1]", "nobody")
    action(page, "begin").click()
    page.wait_for_selector(CAN_ROLL)
    page.wait_for_load_state()
    return page


@pytest.mark.parametrize("motion", variants(["reduce", "no-preference"], usual=["no-preference"]))
def test_a_whole_game_against_the_computer_with_no_page_load(visit, motion):
    page = start(visit(reduced_motion=motion), "snakes")
    page.evaluate("window.samePage = true")
    while not is_over(page):
        roll(page)
    assert max(squares(page).values()) == 64
    assert "wins!" in page.inner_text("#ending")
    action(page, "again").click()
    page.wait_for_selector("[data-step='0']")
    assert squares(page) == {"blau": 1, "vermell": 1}
    roll(page)
    page.wait_for_selector("[data-step='2']")
    assert page.evaluate("window.samePage")


@pytest.mark.exhaustive
def test_space_rolls_and_the_die_keeps_the_focus(visit):
    page = alone(visit("/new/snakes"))
    page.keyboard.press("Space")
    wait_past(page, 0)
    page.focus(CAN_ROLL)
    page.keyboard.press("Space")
    wait_past(page, 1)
    assert page.evaluate("document.activeElement.dataset.action") == "roll"
    assert f"rolls {page.get_attribute('.die', 'data-value')}" in page.inner_text("#step-2")


def test_a_double_click_rolls_once(visit):
    page = alone(visit("/new/snakes"))
    page.dblclick(CAN_ROLL, delay=60)
    wait_past(page, 0)
    page.reload()
    assert step(page) == 1


@pytest.mark.exhaustive
def test_back_and_a_restart_resume_the_game(visit, server):
    page = alone(visit("/new/snakes", expect_errors=True))  # a late picture may find no server
    roll(page)
    before = squares(page)
    page.click(".brand")
    page.wait_for_url(server.url + "/", wait_until="networkidle")
    server.kill()
    server.start()
    page.go_back()
    assert (step(page), squares(page)) == (1, before)


@pytest.mark.exhaustive
def test_it_plays_without_javascript(visit):
    page = start(visit(java_script_enabled=False), "snakes")
    page.click(CAN_ROLL)
    page.wait_for_selector("[data-step='2']")
    assert page.is_visible(CAN_ROLL)


@pytest.mark.exhaustive
def test_eight_tokens_and_the_die_fit_without_scrolling(visit):
    page = visit("/new/snakes", locale="ca")
    page.click("#players summary")
    for n in range(8):
        page.select_option(f"[name=who-{n}]", "person")
        page.fill(f"[name=name-{n}]", f"Maria de Montserrat {n}")
    action(page, "begin").click()
    roll(page)
    for screen in on_each_screen(page):
        assert not scrolls(page), screen
        boxes = [token.bounding_box() for token in page.locator("[data-token]").all()]
        assert len({(box["x"], box["y"]) for box in boxes}) == 8, screen
