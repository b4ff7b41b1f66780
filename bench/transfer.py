"""Counts the bytes that Chromium receives on a visit, headers included, for bench/scale.py."""

from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, sync_playwright

from tests.browser import chromium
from tests.server import Server
from webapp.registry import Registry

KINDS = Registry([]).games
LINGER = 1000  # milliseconds on a page, for what its scripts go on to load


def visits(data: Path) -> None:
    print("A visit: KB (of 1,000 bytes) and requests that reached the server, first and second")
    with Server(data) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for kinds in *([kind] for kind in KINDS), list(KINDS):
            context = browser.new_context(locale="ca")
            both = [visit(context, server.url, kinds) for _ in range(2)]
            figures = "".join(f"{sizes.total() / 1000:8.1f} KB {len(sizes):3}" for sizes in both)
            print(f"  {'home, then ' + ' and '.join(kinds):34}{figures}", flush=True)
            context.close()


def visit(context: BrowserContext, url: str, kinds: list[str]) -> Counter[str]:
    """The bytes of each request, in a new tab that starts a game of each kind from home."""
    sizes: Counter[str] = Counter()

    def redirected(event: dict[str, Any]) -> None:
        if reply := event.get("redirectResponse"):
            sizes[f"before {event['requestId']}"] += reply["encodedDataLength"]

    def under_way(event: dict[str, Any]) -> None:  # all that there is to count of a stream
        sizes[event["requestId"]] += event.get("response", event)["encodedDataLength"]

    def finished(event: dict[str, Any]) -> None:
        sizes[event["requestId"]] = event["encodedDataLength"]

    page = context.new_page()
    network = context.new_cdp_session(page)
    network.on("Network.requestWillBeSent", redirected)
    network.on("Network.responseReceived", under_way)
    network.on("Network.dataReceived", under_way)
    network.on("Network.loadingFinished", finished)
    network.send("Network.enable")
    for kind in kinds:
        page.goto(url)
        page.click(f"[data-action=play-{kind}]")
        page.wait_for_selector("#game")
        page.wait_for_timeout(LINGER)
    page.close()
    return +sizes  # what came from the cache has no bytes
