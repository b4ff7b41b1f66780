"""Times the projector's frames while a class plays, at 1920×1080 and with the CPU slowed down.

Run `python -m bench.projector`. It needs Playwright and Chromium, as the browser tests do.
With `--trace FOLDER` it also saves what Chromium did, for the Performance panel of its DevTools.
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.frames import summary
from tests.browser import chromium
from tests.browser.lessons import NAMES, Lesson
from tests.server import Server

QUESTIONS = "".join(f"What is twice {n}?\t{2 * n}\t{2 * n + 1}\n" for n in range(40))
# Each one's game, its mode, its questions, and the seconds between a pupil's presses.
LESSONS = {
    "at-once": ("snakes", "at-once", "", 4),
    "revision": ("snakes", "own-pace", QUESTIONS, 3),
    "builders": ("snakes", "builders", QUESTIONS, 3),
    "race": ("gems", "race", "", 4),
    "dragon": ("gems", "dragon", "", 4),
}

WATCH = """() => {
    window.gaps = [];
    let last = null;
    requestAnimationFrame(function tick(now) {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(tick);
    });
}"""


def frames_of(lesson: Lesson, page: Page, seconds: float, between_presses: float) -> list[float]:
    """The pupils press one after another, so that the projector never rests."""
    page.evaluate(WATCH)
    count, began = len(lesson.pupils), time.monotonic()
    for press, pupil in enumerate(cycle(range(count))):
        if time.monotonic() - began > seconds:
            break
        time.sleep(max(0, began + press * between_presses / count - time.monotonic()))
        lesson.play(slice(pupil, pupil + 1))
    gaps: list[float] = page.evaluate("gaps")
    return gaps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(2, 61), metavar="2-60")
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--lesson", choices=LESSONS, action="append", help="or all of them")
    parser.add_argument("--trace", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    names = [*NAMES, *(f"{name} B" for name in NAMES)][: options.pupils]
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        browser = chromium.launch(driver)
        for name in options.lesson or LESSONS:
            game, mode, questions, between_presses = LESSONS[name]
            lesson = Lesson(server, game, questions, names, mode=mode)
            lesson.command("start")
            page = browser.new_page(viewport={"width": 1920, "height": 1080})
            lesson.show(lesson.lend(lesson.host, page), "/wall")
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            if options.trace:
                browser.start_tracing(page=page, path=options.trace / f"{name}.json")
            gaps = frames_of(lesson, page, options.seconds, between_presses)
            if options.trace:
                browser.stop_tracing()
            print(f"{name:<10}{summary(gaps)}", flush=True)
            page.close()


if __name__ == "__main__":
    main()
