"""Plays in a browser, through the fixed names alone."""

from core.gems import legal_swaps
from core.gems.grid import from_rows

CAN_ROLL = "[data-action=roll]:not([aria-disabled=true])"


def action(page, name):
    return page.locator(f"[data-action={name}]")


def press(page, selector):
    """As the keyboard does, for a long game: after a tap, the next has to wait for a moment."""
    page.wait_for_selector(selector)
    page.wait_for_load_state()
    page.dispatch_event(selector, "click")


def settle(page):
    """Waits until a tap would no longer be taken for the second of two."""
    page.wait_for_selector("#shield", state="detached")


def step(page):
    return int(page.get_attribute("[data-step]", "data-step"))


def is_over(page):
    return page.locator("[data-over]").count() > 0


def wait_past(page, number):
    page.wait_for_selector(f"[data-step]:not([data-step='{number}'])")


def squares(page):
    pairs = "tokens => tokens.map(t => [t.dataset.token, Number(t.dataset.square)])"
    return dict(page.eval_on_selector_all("[data-token]", pairs))


def roll(page):
    """Rolls when it is this browser's turn, unless the game ends first."""
    page.wait_for_selector(f"{CAN_ROLL}, [data-over]")
    before = step(page)
    if not is_over(page):
        press(page, CAN_ROLL)
        wait_past(page, before)


def gems(page):
    triples = "cells => cells.map(c => [c.dataset.row, c.dataset.col, c.dataset.gem].map(Number))"
    cells = page.eval_on_selector_all("[data-gem]", triples)
    return [[gem for f, _, gem in cells if f == row] for row in range(cells[-1][0] + 1)]


def cell(page, place):
    return page.locator(f"[data-gem][data-row='{place[0]}'][data-col='{place[1]}']")


def a_legal_swap(page):
    return legal_swaps(from_rows(gems(page)))[0]


def swap(page):
    before = step(page)
    for place in a_legal_swap(page):
        cell(page, place).click()
    wait_past(page, before)


def score(page):
    return int(page.get_attribute("[data-score]", "data-score"))


def start(page, kind):
    action(page, f"play-{kind}").click()
    page.wait_for_selector("[data-step]")
    page.wait_for_load_state()
    return page


def scrolls(page):
    return page.evaluate(
        """() => { const page = document.documentElement;
                   return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth; }"""
    )
