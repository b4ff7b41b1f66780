import pytest

from core.gems.levels import LEVELS
from tests.browser.playing import (
    action,
    cell,
    each,
    gems,
    is_over,
    on_each_screen,
    press,
    scrolls,
    start_level,
    step,
    swap,
    take_the_nudge,
    wait_for,
)

TEACHING = {setup.level.teaches: number for number, setup in LEVELS.items()}
PHONE = (360, 640)
# The counters as they are drawn at each change, which may be behind what they say.
WATCH = """() => { window.flown = new Set(); window.lagged = false;
    new MutationObserver(() => {
        for (const flier of document.querySelectorAll(".flier")) flown.add(flier.dataset.value);
        lagged ||= document.querySelector("[data-counter=frost][data-shown]") !== null;
    }).observe(document.body, { childList: true, subtree: true, attributes: true }); }"""


def place_of(page, wanted):
    rows = gems(page)
    return next((f, c) for f, row in enumerate(rows) for c, gem in enumerate(row) if wanted(gem))


def test_a_level_of_each_kind_is_played_to_its_end_and_leads_on(visit, server):
    page = visit(None, PHONE, locale="ca")
    for lesson in "frost", "holes", "stones", "keys":
        start_level(page, server.url, TEACHING[lesson])
        assert page.is_visible(".lesson")
        for screen in on_each_screen(page):
            assert not scrolls(page), (lesson, screen)
        page.set_viewport_size({"width": 360, "height": 640})
        while not is_over(page):
            take_the_nudge(page)
        assert page.is_visible(".ending") and not scrolls(page)
        if action(page, "next-level").count():
            won = TEACHING[lesson]
            press(page, "[data-action=next-level]")
            wait_for(page, "[data-step='0']")
            assert f"Nivell {won + 1} " in page.inner_text("#status")
    page.goto(server.url + "/gems/levels")
    wait_for(page, f".next[value='{won + 1}']:focus")
    assert 0 < page.locator(".next").bounding_box()["y"] < 540


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.exhaustive
def test_a_stone_cannot_be_chosen_and_the_opening_takes_no_tap(visit, server, scripts):
    page = visit("/gems/levels", PHONE, java_script_enabled=scripts)
    page.click(f"[name=level][value='{TEACHING['stones']}']")
    wait_for(page, "[data-step]")
    page.wait_for_load_state()
    assert each(page, ".opening", "getComputedStyle(e).pointerEvents") == ["none"]
    stone = place_of(page, lambda gem: gem in (51, 52))
    cell(page, stone).click(force=True)
    if scripts:
        assert "Stones can't be swapped" in page.inner_text("#notice")
    assert page.locator("[data-gem][aria-pressed]").count() == 0
    swap(page)
    assert step(page) == 1


@pytest.mark.exhaustive
def test_frost_flies_to_its_counter_which_ends_on_the_servers_count(visit, server):
    page = start_level(visit(None, reduced_motion="no-preference"), server.url, TEACHING["frost"])
    page.evaluate(WATCH)
    while not page.evaluate("lagged"):
        take_the_nudge(page)
    page.wait_for_function("() => flown.has('frost-2')")
    wait_for(page, ".moving, .flier, [data-shown]", state="detached")


def test_an_idle_player_is_nudged_without_a_request_until_they_touch(visit, server):
    page = visit(None)
    page.clock.install()
    start_level(page, server.url, 1)
    requests = []
    page.on("request", lambda request: "/static/" in request.url or requests.append(request))
    page.clock.fast_forward(60_000)
    nudged = each(page, "[data-nudged]", "e.value")
    assert nudged == page.get_attribute("[data-nudge]", "data-nudge").split()
    page.keyboard.press("ArrowDown")
    assert (each(page, "[data-nudged]", "e.value"), requests) == ([], [])
