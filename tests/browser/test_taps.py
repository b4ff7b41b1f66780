"""A second tap does nothing, and a first one shows at once."""

import re

import pytest

from tests.browser.playing import (
    CAN_ROLL,
    action,
    is_over,
    press,
    settle,
    start,
    wait_past,
)
from tests.browser.rooms import begin, controls_of, gather

pytestmark = pytest.mark.exhaustive


def tap_twice(page, selector, until):
    """The second tap comes once the first has had its effect. The page's time stands still
    meanwhile, so that a slow machine doesn't make it a late one."""
    settle(page)
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.mouse.click(*spot)
    page.wait_for_selector(until)
    page.wait_for_load_state()
    page.clock.run_for(800)
    sent = []
    page.on(
        "request", lambda request: sent.append(request.url) if "stream" not in request.url else 0
    )
    page.mouse.click(*spot)
    page.clock.resume()
    settle(page)
    assert sent == []


@pytest.fixture
def teacher(visit, server):
    page = visit(re.search(r"/teacher/\w+", server.greeting)[0])
    page.clock.install()
    page.reload()
    return page


def test_the_winning_roll_does_not_press_play_again(teacher, server):
    teacher.goto(server.url + "/new/snakes")
    teacher.click("#players summary")
    teacher.select_option("[name=who-1]", "nobody")
    action(teacher, "begin").click()
    action(teacher, "python").click()
    for number, value in enumerate((2, 3, 6, 1, 6, 5, 6)):
        press(teacher, f"[name=chosen][value='{value}']")
        wait_past(teacher, number)
    assert teacher.get_attribute("[data-token]", "data-square") == "63"
    tap_twice(teacher, CAN_ROLL, until="[data-action=again]")
    assert is_over(teacher)


def test_a_chosen_die_is_played_once_and_space_then_rolls(teacher, server):
    teacher.goto(server.url + "/new/snakes")
    teacher.click("#players summary")
    teacher.select_option("[name=who-1]", "nobody")
    action(teacher, "begin").click()
    action(teacher, "python").click()
    tap_twice(teacher, "[name=chosen][value='1']", until="[data-step='1']")
    teacher.keyboard.press("Space")
    wait_past(teacher, 1)
    assert "chosen" not in teacher.text_content("#step-2")


def test_a_second_enter_does_not_skip_the_verdict(teacher, server):
    teacher.goto(server.url + "/new/snakes")
    teacher.select_option("[name=pack]", "tables-1", force=True)
    for box in "[name=when][value=rolls]", "[name=typed][type=checkbox]":
        teacher.eval_on_selector(box, "box => box.checked = true")
    action(teacher, "begin").click()
    teacher.fill("[name=answer]", "1000")
    teacher.wait_for_load_state()
    now = teacher.evaluate("Date.now()") / 1000
    teacher.clock.set_fixed_time(now)
    teacher.keyboard.press("Enter")
    teacher.wait_for_selector("[data-right=false]")
    teacher.clock.set_fixed_time(now + 0.8)
    teacher.press(CAN_ROLL, "Enter")
    assert teacher.locator(f"{CAN_ROLL}:not([data-pressed])").inner_text().endswith("Continue")
    teacher.clock.set_fixed_time(now + 0.9)
    teacher.press(CAN_ROLL, "Enter")
    teacher.wait_for_selector("[data-right=false]", state="detached")


def test_pause_does_not_undo_itself(visit):
    host, pupils = gather(visit, "snakes", ["Núria", "Pol"])
    begin(host, pupils)
    desk = controls_of(host)
    desk.clock.install()
    desk.reload()
    tap_twice(desk, "[data-action=pause]", until="[data-action=resume]")
    action(desk, "resume").click()
    action(desk, "pause").wait_for()


def test_the_second_tap_does_nothing_on_the_next_page_either(teacher):
    teacher.set_viewport_size({"width": 360, "height": 640})  # where Play is over the board
    tap_twice(teacher, "[data-action=play-gems]", until="[data-gem]")
    assert teacher.locator("[data-gem][aria-pressed]").count() == 0


def test_a_button_looks_pressed_until_its_reply_comes(visit):
    page, held = start(visit(), "snakes"), []
    page.route("**/moves", lambda route: held.append(route))
    page.click(CAN_ROLL)
    page.wait_for_selector("[data-action=roll][data-pressed]")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    page.wait_for_selector("[data-pressed]", state="detached")
