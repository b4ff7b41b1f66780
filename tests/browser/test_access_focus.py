"""A keyboard's focus survives a move, an answer and someone else's update."""

import pytest

from tests.browser.playing import CAN_ROLL, a_legal_swap, cell, roll, start, step, wait_past
from tests.browser.rooms import begin, catch_up, controls_of, gather
from tests.browser.test_access_tours import LONG_QUESTION, quiz_room

pytestmark = pytest.mark.exhaustive


def has_focus(page, selector):
    return page.locator(f"{selector}:focus-visible").count() == 1


def tab_to(page, selector):
    for _ in range(30):
        if has_focus(page, selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def send(page, key="Enter"):
    before = step(page)
    page.keyboard.press(key)
    wait_past(page, before)


def test_it_stays_on_the_gem_that_was_swapped(visit):
    page = start(visit(), "gems")
    first, second = a_legal_swap(page)
    tab_to(page, "[data-gem]")
    for key in ["ArrowDown"] * first[0] + ["ArrowRight"] * first[1] + ["Space"]:
        page.keyboard.press(key)
    page.keyboard.press("ArrowRight" if first[0] == second[0] else "ArrowDown")
    send(page, "Space")
    assert has_focus(page, "#" + cell(page, second).get_attribute("id"))


def test_it_stays_on_the_die_and_on_the_desk_while_others_roll(visit):
    host, (first, second) = gather(visit, "snakes", ["Núria", "Pol"])
    begin(host, [first, second])
    desk = controls_of(host)
    tab_to(desk, "[data-player=Pol] a")
    tab_to(first, CAN_ROLL)
    send(first)
    assert has_focus(first, "[data-action=roll]")
    roll(second)
    catch_up([first], 2)
    desk.wait_for_selector(f"[data-version='{first.get_attribute('#game', 'data-version')}']")
    assert has_focus(first, CAN_ROLL) and has_focus(desk, "[data-player=Pol] a")


def test_it_goes_from_an_answer_to_the_die_and_to_the_next_question(visit):
    _host, pupils = quiz_room(visit, LONG_QUESTION)
    for pupil in pupils:
        tab_to(pupil, "[name=choice]:has-text('eix')")
    for pupil in pupils:
        send(pupil)
        catch_up(pupils, step(pupil))
        assert all(has_focus(page, "#game *") for page in pupils)
    for pupil in pupils:
        tab_to(pupil, CAN_ROLL)
        send(pupil)
        catch_up(pupils, step(pupil))
        assert all(has_focus(page, "#game *") for page in pupils)
