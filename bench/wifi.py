"""Times a phone's recovery in Chromium, when its six connections go silent and new ones work.

Run `python -m bench.wifi`. It needs Playwright and Chromium, as the browser tests do.
The silence begins just after the stream's last message, which is the worst moment.
"""

import argparse
import tempfile
import time
from collections.abc import Callable

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium, playing, rooms
from tests.browser.wifi import move_behind, open_six_connections
from tests.proxy import BadWifi
from tests.server import Server

Visit = Callable[..., Page]


def screen_recovers(wifi: BadWifi, phone: Page, classmate: Page) -> float:
    open_six_connections(wifi, phone)
    playing.roll(phone)
    wifi.go_silent()
    began = time.monotonic()
    playing.roll(classmate)
    playing.wait_past(phone, 1)
    return time.monotonic() - began


def roll_goes_through(wifi: BadWifi, phone: Page, classmate: Page) -> float:
    open_six_connections(wifi, phone)
    wifi.go_silent()
    return timed_roll(phone)


def reply_is_lost(wifi: BadWifi, phone: Page, classmate: Page) -> float:
    """Until the button is let go, since the stream shows the move at once."""
    wifi.lose_replies(1)
    return timed_roll(phone)


def link_is_slow(wifi: BadWifi, phone: Page, classmate: Page) -> float:
    wifi.delay(4)
    return timed_roll(phone)


def timed_roll(phone: Page) -> float:
    began = time.monotonic()
    with phone.expect_response("**/moves"):
        playing.roll(phone)
    return time.monotonic() - began


MEASURES = {
    "All silent: a classmate's roll is on the screen": screen_recovers,
    "All silent: its own roll is answered": roll_goes_through,
    "One reply is lost: the roll is answered": reply_is_lost,
    "A working link with a round trip of 4 s: a roll is answered": link_is_slow,
}


def in_a_new_room(visit: Visit, port: int, measure: Callable[..., float]) -> float:
    host, pupils = rooms.gather(visit, "snakes", ["Núria", "Pol"], choose=all_at_once)
    with BadWifi(port) as wifi:
        move_behind(wifi, pupils[0])
        rooms.begin(host, pupils)
        seconds = measure(wifi, *pupils)
    for page in host, *pupils:
        page.close()
    return seconds


def all_at_once(options: Page) -> None:
    options.click("#mode summary")
    options.check("[name=mode][value=at-once]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        browser = chromium.launch(driver)

        def visit(link: str = server.url, size: tuple[int, int] = rooms.PHONE) -> Page:
            page = browser.new_page(viewport={"width": size[0], "height": size[1]})
            page.set_default_timeout(120_000)
            page.goto(link)
            return page

        for name, measure in MEASURES.items():
            times = [in_a_new_room(visit, server.port, measure) for _ in range(runs)]
            print(f"{name}: {min(times):.1f} to {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    main()
