"""A real server, and as many separate browsers as a test asks for."""

import os
from importlib.util import find_spec

import pytest

from tests.browser import chromium
from tests.server import Server

OURS = "http://class.test:", "http://other.class.test:"  # the server, or a proxy in front of it


def is_ours(address):
    return address.removeprefix("blob:").startswith(OURS)


@pytest.fixture(scope="session")
def browser():
    if not (chromium.find() and find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("BROWSER TESTS NOT RUN: they need Playwright, and Chromium on PATH or in $CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def seed_file(tmp_path_factory):
    return tmp_path_factory.mktemp("seeds") / "seed"


@pytest.fixture(autouse=True)
def own_seed(request, seed_file):
    """A test's dice follow from its name, whatever the server has dealt for other tests."""
    seed_file.write_text(request.node.name, encoding="utf-8")


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory, seed_file, template_cache):
    command = "tests.launcher", seed_file, template_cache
    with Server(tmp_path_factory.mktemp("data"), command=command, PACE=0.05) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a page in a new browser. Any console error or outside request fails the test.

    With None for a path, it stays blank.
    """
    contexts, faults = [], []

    def open_page(path="/", size=(1024, 768), expect_errors=False, **options):
        options = {"locale": "en", "reduced_motion": "reduce"} | options
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: is_ours(r.url) or faults.append(r.url))
        if not expect_errors:
            context.on("console", lambda m: m.type == "error" and faults.append(m.text))
        page = context.new_page()
        if path is not None:
            page.goto(path if "://" in path else server.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
