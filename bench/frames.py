"""Times Chromium's frames while real moves of match-3 are shown, with its CPU slowed down.

Run `python -m bench.frames`. It needs Playwright and Chromium, as the browser tests do.
A frame's time is the gap between two `requestAnimationFrame` calls.
"""

import argparse
import os
import statistics
import tempfile

from playwright.sync_api import Page, sync_playwright

from core.gems.bot import best_swap
from core.gems.grid import from_rows
from core.gems.levels import LEVELS
from tests.browser import chromium, playing
from tests.server import Server

SCREENS = {"phone": (360, 640), "laptop": (1024, 768), "projector": (1920, 1080)}
LATE = 25  # ms: at 60 a second, a frame was missed

WATCH = """() => { window.watched = new Promise((done) => {
    const gaps = [];
    let last = null;
    requestAnimationFrame(function tick(now) {
        const moving = document.body.classList.contains("moving");
        if (moving && last) gaps.push(now - last);
        last = now;
        if (!moving && gaps.length) done(gaps);
        else requestAnimationFrame(tick);
    });
}); }"""


def begin(page: Page, url: str, level: int | None) -> None:
    if level:
        playing.start_level(page, url, level)
    else:
        page.goto(url)
        playing.start(page, "gems")


def frames_of_a_move(page: Page) -> list[float]:
    """The bot chooses, because it makes and fires more specials than chance would."""
    page.evaluate(WATCH)
    for place in best_swap(from_rows(playing.gems(page)), True, {}):
        playing.cell(page, place).click()
    gaps: list[float] = page.evaluate("watched")
    return gaps


def summary(gaps: list[float]) -> str:
    late = sum(gap > LATE for gap in gaps) / len(gaps)
    return (
        f"{1000 / statistics.mean(gaps):4.1f} fps over {len(gaps)} frames; "
        f"median {statistics.median(gaps):.1f} ms, "
        f"95% within {statistics.quantiles(gaps, n=20)[-1]:.1f} ms, "
        f"worst {max(gaps):.0f} ms, {late:.1%} late"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=15, choices=range(1, 31), metavar="1-30")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--level", type=int, choices=LEVELS, metavar="N", help="or a plain game")
    parser.add_argument("--screen", choices=SCREENS, action="append", help="or all three")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        browser = chromium.launch(driver)
        for name in options.screen or SCREENS:
            width, height = SCREENS[name]
            page = browser.new_page(viewport={"width": width, "height": height})
            begin(page, server.url, options.level)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            gaps: list[float] = []
            for _ in range(options.moves):
                gaps += [] if playing.is_over(page) else frames_of_a_move(page)
            print(f"{name:<10}{summary(gaps)}", flush=True)
            page.close()
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
