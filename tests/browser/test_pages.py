"""What every page has, the Menu, and the forms that set a game up."""

import pytest

from tests.browser.playing import action


def options_of_gems(visit, host, **options):
    page = visit("/" if host else "/new/gems", **options)
    if host:
        action(page, "host-gems").click()
        page.wait_for_url("**/wall")
        page.goto(page.url.replace("/wall", "/options"))
    return page


@pytest.mark.parametrize("host", [False, True])
def test_a_bad_field_that_is_not_in_use_stops_nothing(visit, host):
    page = options_of_gems(visit, host)
    page.fill("[name=moves]", "0")
    page.check("[name=mode][value=clock]")
    action(page, "save" if host else "begin").click()
    page.wait_for_selector("#game")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_bad_field_that_is_folded_away_is_shown_and_explained(visit, scripts):
    page = visit("/new/gems", java_script_enabled=scripts, expect_errors=True)
    page.click("#gems-board summary")
    page.fill("[name=height]", "99")
    page.click("#gems-board summary")
    action(page, "begin").click()
    assert "from 5 to 12" in page.inner_text(".problem")
    assert page.is_visible("[name=height]:out-of-range")
