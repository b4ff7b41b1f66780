"""What every page has, the Menu, and the forms that set a game up."""

import pytest

from tests.browser.playing import action, start, step, swap


def choose(page, preference):
    """Changes the language or the theme, and waits for the page that follows."""
    page.wait_for_load_state()
    page.click(".menu summary")
    page.click(f"#preferences [value={preference}]")
    page.wait_for_selector(f"[value={preference}][aria-pressed=true]", state="attached")
    page.wait_for_load_state()


def test_escape_or_a_click_outside_closes_the_menu(visit):
    page = visit("/")
    page.click(".menu summary")
    page.click(".menu legend")
    assert page.is_visible("#preferences")
    page.keyboard.press("Escape")
    assert not page.is_visible("#preferences")
    page.keyboard.press("Enter")  # the focus is back on its button
    assert page.is_visible("#preferences")
    page.mouse.click(5, 400)
    assert not page.is_visible("#preferences")


@pytest.mark.parametrize("refused", [False, True])
@pytest.mark.exhaustive
def test_a_form_outlives_a_change_of_language_and_theme(visit, refused):
    page = visit("/new/snakes", expect_errors=refused)
    page.click("#players summary")
    page.click("#house-rules summary")
    page.fill("[name=name-0]", "Núria")
    page.select_option("[name=colour-1]", "blau")
    page.check("[value=classic]")
    page.check("[name=chances]")
    page.fill("[name=die]", "9")
    if refused:
        action(page, "begin").click()
        page.wait_for_selector(".problem")
    form = "form => [...new FormData(form)].filter(([name]) => name !== 'csrf_token')"
    filled = page.eval_on_selector("main form", form)
    for preference in "ca", "dark":
        choose(page, preference)
        assert page.eval_on_selector("main form", form) == filled
    assert page.inner_text("h1") == "Serps i escales"
    assert page.is_visible("[name=die]")
    assert page.locator(".player .shape.blau").count() == 2


@pytest.mark.exhaustive
def test_a_preview_outlives_a_change_of_language(visit):
    page = visit("/packs")
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"2 + 2;4\nNo answer\n3 + 3;6"}
    page.set_input_files("[name=file]", file)
    action(page, "upload").click()
    page.wait_for_selector(".row-problems")
    page.fill("[name=name]", "Sumes")
    choose(page, "es")
    assert "No answer" in page.inner_text(".row-problems")
    page.press("[name=name]", "Enter")
    page.wait_for_selector("#q2")
    assert page.inner_text("h1") == "Sumes"


@pytest.mark.exhaustive
def test_the_stepper_stays_where_it_is_through_a_change_of_theme(visit):
    page = start(visit("/"), "gems")
    swap(page)
    page.goto(page.url + "/steps?at=0")
    page.click("#step-last")
    page.wait_for_selector("[data-step='1']")
    choose(page, "dark")
    assert step(page) == 1


def options_of_gems(visit, host, **options):
    page = visit("/" if host else "/new/gems", **options)
    if host:
        action(page, "host-gems").click()
        page.wait_for_url("**/wall")
        page.goto(page.url.replace("/wall", "/options"))
    return page


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.exhaustive
def test_a_bad_field_that_is_not_in_use_stops_nothing(visit, host):
    page = options_of_gems(visit, host)
    page.fill("[name=moves]", "0")
    page.check("[name=length][value=clock]")
    action(page, "save" if host else "begin").click()
    page.wait_for_selector("#game")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.exhaustive
def test_a_bad_field_that_is_folded_away_is_shown_and_explained(visit, scripts):
    page = visit("/new/gems", java_script_enabled=scripts, expect_errors=True)
    page.click("#gems-board summary")
    page.fill("[name=height]", "99")
    page.click("#gems-board summary")
    action(page, "begin").click()
    assert "from 5 to 12" in page.inner_text(".problem")
    assert page.is_visible("[name=height]:out-of-range")
