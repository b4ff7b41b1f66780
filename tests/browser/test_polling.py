"""Screens behind a proxy that holds streams back. Clocks are put forward past each silence."""

import pytest

from tests.browser.playing import roll, step, wait_for
from tests.browser.rooms import begin, catch_up, controls_of, gather
from tests.browser.wifi import move_behind
from tests.proxy import Scanner

pytestmark = pytest.mark.exhaustive


@pytest.fixture
def scanner(server):
    with Scanner(server.port) as proxy:
        yield proxy


def sit_through_two_silent_streams(scanner, page):
    page.clock.install()
    with page.expect_request("**/*?stream"):
        move_behind(scanner, page)
    with page.expect_request("**/*?stream"):
        page.clock.fast_forward(7000)
    assert page.is_visible("#offline")
    with page.expect_request("**/*?stream&poll"):
        page.clock.fast_forward(13_000)
    page.wait_for_selector("#offline", state="hidden")


def test_every_screen_follows_a_game_by_polling(visit, scanner):
    host, pupils = gather(visit, "snakes", ["Núria", "Pol"], expect_errors=True)
    desk = controls_of(host)
    for page in host, desk, pupils[1]:
        sit_through_two_silent_streams(scanner, page)
    begin(host, pupils)
    for number, pupil in enumerate(pupils, 1):
        roll(pupil)
        catch_up([host, *pupils], number)
        wait_for(desk, f"[data-version='{host.get_attribute('#game', 'data-version')}']")

    with pupils[1].expect_request("**/*?stream&poll", timeout=5000):  # with no silence first
        pupils[1].reload()
    assert step(pupils[1]) == 2 and pupils[1].is_hidden("#offline")


def test_a_screen_goes_back_to_streams_when_they_get_through(visit, scanner):
    host, [phone] = gather(visit, "snakes", ["Núria"], expect_errors=True)
    sit_through_two_silent_streams(scanner, phone)
    scanner.stop_scanning()
    phone.clock.fast_forward(61_000)
    phone.wait_for_function("""() => sessionStorage["silent-streams"] === "0" """)
    polls = []
    phone.on("request", lambda request: "poll" in request.url and polls.append(request))
    begin(host, [phone])
    assert polls == []
