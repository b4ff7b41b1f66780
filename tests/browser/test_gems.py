import pytest

from core.gems import legal_swaps
from core.gems.grid import from_rows
from tests.browser.playing import (
    a_legal_swap,
    action,
    cell,
    each,
    gems,
    is_over,
    on_each_screen,
    score,
    scrolls,
    settle,
    start,
    step,
    swap,
    wait_past,
)
from tests.variants import variants

CENTRE = "(({x, y, width, height}) => [x + width / 2, y + height / 2])(e.getBoundingClientRect())"
BLANK = """stage.getContext("2d").getImageData(0, 0, stage.width, stage.height)
    .data.every((byte) => !byte)"""


@pytest.mark.parametrize("motion", variants(["reduce", "no-preference"], usual=["reduce"]))
def test_a_whole_game_loses_no_click_and_sets_a_best_score(visit, motion):
    page = start(visit(reduced_motion=motion), "gems")
    swap(page)
    settle(page)
    # Bare clicks: Playwright's own would first wait for the gem to be still and uncovered.
    centres = each(page, "[data-gem]", CENTRE)
    for number in range(1, 30):
        for f, c in a_legal_swap(page):
            page.mouse.click(*centres[8 * f + c])
        wait_past(page, number)
    assert is_over(page)
    best = score(page)
    assert best >= 30 * 30
    action(page, "again").click()
    page.wait_for_selector("[data-step='0']")
    assert str(best) in page.inner_text("#actions")


@pytest.mark.exhaustive
def test_the_animation_ends_on_the_board_that_the_server_sent(visit):
    page = start(visit(reduced_motion="no-preference"), "gems")
    swap(page)
    page.wait_for_function(f"() => !({BLANK})")
    page.wait_for_function(f"() => !document.body.matches('.moving') && {BLANK}")
    assert each(page, "#cells", "getComputedStyle(e).opacity") == ["1"]
    assert page.locator("[data-gem] .gem:visible").count() == 64


def test_arrows_and_space_swap_and_the_focus_stays(visit):
    page = start(visit(), "gems")
    (f, c), q = a_legal_swap(page)
    second = "ArrowDown" if q[0] > f else "ArrowRight"
    for key in ["ArrowDown", *["ArrowDown"] * f, *["ArrowRight"] * c, "Space", second, "Space"]:
        page.keyboard.press(key)
    wait_past(page, 0)
    assert page.evaluate("document.activeElement.value") == f"{q[0]},{q[1]}"
    assert "points" in page.inner_text("[role=log]")


@pytest.mark.exhaustive
def test_a_refused_swap_says_why_and_changes_nothing(visit):
    page = start(visit(reduced_motion="no-preference"), "gems")
    before = gems(page)
    pairs = {((f, c), (f, c + 1)) for f in range(8) for c in range(7)}
    for place in min(pairs - set(legal_swaps(from_rows(before)))):
        cell(page, place).click()
    page.wait_for_selector("#notice p")
    assert (step(page), gems(page)) == (0, before)


def test_it_plays_without_javascript(visit):
    page = start(visit(java_script_enabled=False), "gems")
    p, q = a_legal_swap(page)
    cell(page, p).click()
    page.wait_for_selector("[data-gem][aria-pressed]")
    cell(page, q).click()
    wait_past(page, 0)
    assert score(page) > 0


@pytest.mark.exhaustive
def test_the_board_fits_without_scrolling(visit):
    page = start(visit(locale="ca"), "gems")
    swap(page)
    for screen in on_each_screen(page):
        assert not scrolls(page), screen
        assert cell(page, (7, 7)).bounding_box()["width"] >= 40, screen


@pytest.mark.exhaustive
def test_the_arrows_go_on_after_a_hint(visit):
    page = start(visit(), "gems")
    action(page, "hint").click()
    page.wait_for_selector("[data-hint]")
    for key in "ArrowDown", "ArrowDown", "ArrowRight":
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.id") == "cell-1-1"
