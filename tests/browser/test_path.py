"""The path, from a first program to a game on the pupil's own functions."""

import re

import pytest

from tests.browser.playing import CAN_ROLL, each, is_over, press, roll, squares
from tests.browser.workshop import LAPTOP, play_on, run, run_tests, start_playing

AVANCA = "def avanca(casella, dau, ultima):\n    return min(casella + dau, ultima)\n"
REBOT = """
from avanca import avanca

def sobren(casella, dau, ultima):
    return casella + dau - avanca(casella, dau, ultima)

def rebota(casella, dau, ultima):
    return casella + dau - 2 * sobren(casella, dau, ultima)
"""


@pytest.mark.exhaustive
def test_from_hello_to_a_game_on_the_pupil_s_functions(visit, server):
    page = visit("/workshop/hola", size=LAPTOP)
    assert run(page, 'print("hola")').strip() == "hola"
    assert run_tests(page) == 0
    assert each(page, ".says", "e.textContent") == ["Hola", "hola"]
    assert run_tests(page, 'print("Hola")') == 10
    assert page.is_visible("[data-shown] .snakes-board")

    page.goto(f"{server.url}/workshop/avanca")
    assert run_tests(page, AVANCA.replace("casella + dau", "casella - dau")) < 10
    start_playing(page)
    press(page, CAN_ROLL)
    assert page.get_attribute("[data-differs]", "data-differs") == "1"
    assert "Your token has left the board!" in page.inner_text("[data-differs]")
    assert max(squares(page).values()) < 1
    with page.expect_navigation():
        press(page, "[data-action=mend]")
    assert run_tests(page, AVANCA) == 10

    page.goto(f"{server.url}/workshop/rebot")
    assert run_tests(page, REBOT) == 10
    start_playing(page)
    assert not page.is_visible("#finale")
    assert not play_on(page, roll) and is_over(page)
    assert "Next chapter: Lists" in page.inner_text("#finale:visible")
    assert 30 in squares(page).values()
    calls = each(page, "[data-agreed]", "e.innerText")
    assert ">>> avanca(" in calls[0] and ">>> rebota(" in calls[1] and calls[1].endswith("30")


@pytest.mark.exhaustive
def test_a_pupil_who_is_in_a_room_gets_the_whole_board(visit):
    teacher = visit("/workshop")
    teacher.dispatch_event("[name=chapter][value=lists]", "click")
    teacher.wait_for_url("**/wall")
    page = visit(re.search(r"/j/\w+", teacher.content())[0])
    page.fill("input[name=name]", "Anna")
    page.press("input[name=name]", "Enter")
    page.wait_for_url("**/compta_joies")
    start_playing(page)
    page.wait_for_selector("#news", state="attached")
    for width, height in (1024, 768), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#cell-0-0").bounding_box()["width"] > 35
