"""Marks a class of 35, at the command line and on the page.

python -m bench.marking
"""

import json
import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.workshop import drop, marks_on_the_page
from tests.homework import CLASS, from_moodle, zipped
from tests.server import Server

PUPILS = 35


def main() -> None:
    content = zipped(from_moodle([*islice(cycle(CLASS), PUPILS)]))
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (path := Path(scratch) / "class.zip").write_bytes(content)
        began = time.perf_counter()
        command = [sys.executable, "-m", "webapp", "check", "--json", path]
        pupils = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
        print(f"The command: {len(pupils)} pupils in {time.perf_counter() - began:.1f} s")
        used = os.times()
        print(f"  with {used.children_user + used.children_system:.1f} s of processor time")

        with Server(Path(scratch) / "data") as server:
            page = chromium.launch(playwright).new_page()
            page.goto(f"{server.url}/marking")
            began = time.perf_counter()
            drop(page, content)
            marks = marks_on_the_page(page)
            print(f"The page: {len(marks)} pupils in {time.perf_counter() - began:.1f} s")
    if marks != {pupil["name"]: [*pupil["marks"].values()] for pupil in pupils}:
        sys.exit("The two gave different marks.")


if __name__ == "__main__":
    main()
