"""Puts a page behind a bad link."""

from tests.browser.playing import CAN_ROLL, action

FILL_THE_POOL = """() => Promise.all([1, 2, 3, 4, 5, 6].map((n) =>
    fetch(`${document.querySelector("[rel=icon]").href}?${n}`, {cache: "no-store"})
        .then((reply) => reply.text())))"""


def move_behind(wifi, page):
    """The same screen, through the proxy: cookies ignore the port."""
    path = page.evaluate("location.pathname")
    page.goto(f"http://class.test:{wifi.port}{path}")
    return page


def open_six_connections(wifi, page):
    """The worst case, where the browser holds as many as it can."""
    wifi.delay(0.1)  # so that no request is over in time to lend its connection to the next
    while wifi.connections < 6:
        page.evaluate(FILL_THE_POOL)
    wifi.delay(0)


def start_snakes_alone(page):
    """From the set-up form. With no computer to move, the screen has no stream."""
    page.click("#players summary")
    page.select_option("[name=who-1]", "nobody")
    action(page, "begin").click()
    page.wait_for_selector(CAN_ROLL)
    return page
