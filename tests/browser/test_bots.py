"""A pupil watches their bot, finds out why it failed, and climbs the ladder."""

import pytest

from tests.browser.playing import press
from tests.browser.workshop import STARTING, line_on_show, open_file
from tests.core.bots.ideas import IDEAS

FAILS_LATER = """def tria_dau(salts, ncaselles, jo, rival, daus):
    if jo > 60:
        return salts[jo]
    return max(daus) if jo > 1 else "<b>"
"""


def watch(page):
    with page.expect_navigation():
        press(page, "[data-action=play-mine]")
    page.wait_for_selector("bot-replay", timeout=STARTING)


@pytest.mark.exhaustive
def test_a_bot_is_watched_stepped_through_and_measured(visit, server):
    page = visit("/workshop/duel_bot", reduced_motion="no-preference")
    open_file(page, FAILS_LATER)
    watch(page)
    assert "'<b>'" in page.inner_text("bot-replay[data-move='0']:not([data-playing]) [data-fault]")
    page.click("[data-speed='10']")
    page.click("[data-action=play-or-pause]")
    page.wait_for_selector("bot-replay:not([data-playing]) [data-over]", timeout=STARTING)
    assert page.locator("bot-replay [data-token][data-square='64']").count() == 1

    page.click("[data-action=climb]")
    page.wait_for_selector("#climbed[data-over]", timeout=STARTING)
    assert page.get_attribute("[data-rival=flea]", "data-verdict") == "beats"
    assert page.get_attribute("[data-rival=owl]", "data-verdict") == "loses"
    with page.expect_navigation():
        press(page, "#ladder [data-own-line='4']")

    open_file(page, IDEAS["duel_bot"][0])
    watch(page)
    page.click("[data-action=climb]")
    page.wait_for_selector("#climbed[data-final]", timeout=STARTING)
    page.reload()
    page.wait_for_selector("[data-action=climb][aria-disabled]")
    assert page.get_attribute("[data-rival=hare]", "data-verdict") == "too close"

    page.goto(f"{server.url}/workshop/gems_bot")
    watch(page)
    page.click("[data-speed='10']")
    page.wait_for_selector("bot-replay [data-over]", timeout=STARTING)
    page.dblclick("[data-action=previous-move]")
    page.wait_for_selector("bot-replay[data-move='18']")
    chosen = page.inner_text(".replay-says code")
    press(page, "bot-replay [data-action=trace]")
    assert line_on_show(page) == 2
    page.keyboard.press("End")
    assert chosen in page.inner_text("#trace-says")
