"""The lab in a browser: typing, a presenter's clicker, and a phone."""

import pytest

from tests.browser.playing import action, scrolls, squares


def lines_are(page, count):
    page.locator(f"#lab-transcript li:nth-child({count}):last-child").wait_for()


def enter(page, text):
    page.fill("#lab-lines", text)
    page.keyboard.press("Enter")


def test_typing_recalling_undoing_and_refreshing(visit):
    page = visit("/lab")
    enter(page, ">>> m = Match3(4, 5)\n>>> m[1, 2] = 5")
    page.wait_for_selector("[data-row='1'][data-col='2'][data-gem='5']")
    enter(page, "len(m)\nimport math")
    page.wait_for_selector("#lab-said .problem")
    assert page.inner_text("samp") == "1"
    assert page.input_value("#lab-lines") == "import math"
    page.keyboard.press("ArrowUp")
    assert page.input_value("#lab-lines") == "len(m)"
    action(page, "undo").click()
    lines_are(page, 2)
    page.reload()
    page.hover("[data-points='cell:1,2']")
    assert page.get_attribute(".gems-picture [data-lit]", "data-gem") == "5"


@pytest.mark.exhaustive
def test_each_quick_click_on_undo_takes_back_a_line(visit):
    page = visit("/lab")
    enter(page, "1\n2\n3")
    lines_are(page, 3)
    for left in 2, 1:
        box = action(page, "undo").bounding_box()
        page.mouse.click(box["x"] + 10, box["y"] + 10)
        lines_are(page, left)


def test_a_clicker_steps_through_a_walk_through(visit):
    page = visit("/lab", size=(1920, 1080))
    page.click("#walk-PartidaSE")
    for count in range(1, 6):
        lines_are(page, count)
        page.keyboard.press("PageDown")
    lines_are(page, 6)
    assert squares(page) == {"vermell": 1, "blau": 17}
    page.keyboard.press("PageUp")
    lines_are(page, 5)
    assert squares(page) == {"vermell": 1, "blau": 1}
    assert not scrolls(page)


@pytest.mark.exhaustive
def test_a_clicker_stops_at_a_walk_through_s_first_line(visit):
    page = visit("/lab")
    page.click("#walk-Match3")
    lines_are(page, 1)
    sent = []
    page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    page.keyboard.press("PageUp")
    with page.expect_response("**/lab/*"):
        page.keyboard.press("PageDown")
    assert sent == ["step"]


@pytest.mark.exhaustive
def test_a_phone_shows_the_line_and_its_whole_board_together(visit):
    page = visit("/lab", size=(360, 640), locale="ca")
    enter(page, "t = TaulerSE(64)\nit = iter_serps(t)")
    lines_are(page, 2)
    for part in ".picture", "#lab-transcript":
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= 640 - box["height"]
        assert 0 <= box["x"] <= 360 - box["width"]


@pytest.mark.exhaustive
def test_it_works_without_javascript(visit):
    page = visit("/lab", java_script_enabled=False)
    page.fill("#lab-lines", "TaulerSE(9).ncaselles")
    action(page, "run").click()
    assert page.inner_text("samp") == "9"
