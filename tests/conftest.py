"""Makes every property test seeded and the whole run quick, and adds the option `--all`."""

import gc
import os

import pytest
from hypothesis import settings

from tests.shortcuts import build_apps_quickly
from webapp.web.language import speaking

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def template_cache(request, tmp_path_factory):
    """New for each run, since Jinja notices a changed template but not a changed setting."""
    own = tmp_path_factory.getbasetemp()
    is_worker = hasattr(request.config, "workerinput")  # of xdist, with a folder in the run's
    folder = (own.parent if is_worker else own) / "compiled-templates"
    folder.mkdir(exist_ok=True)
    build_apps_quickly(folder)
    return folder


@pytest.fixture(autouse=True)
def in_english():
    """A request sets the language for its whole thread, which here is every later test's too."""
    with speaking("en"):
        yield


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked exhaustive")


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
    if not config.getoption("--all"):
        left_out = [item for item in items if item.get_closest_marker("exhaustive")]
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]
        config.hook.pytest_deselected(items=left_out)


def pytest_terminal_summary(terminalreporter, config):
    """Workers don't report what they leave out, so the totals wouldn't show it."""
    if not config.getoption("--all"):
        terminalreporter.write_line("Tests marked exhaustive run only with --all.")


def pytest_collection_finish():
    """The modules and tests live to the end, so the collector needn't look at them again."""
    gc.freeze()
    gc.set_threshold(20_000)  # at the usual 700, collecting is a twelfth of the quick tests' work


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Slow tests wait for timers and for other processes, and a spare worker fills the gaps."""
    return None if config.option.markexpr == "not slow" else (os.cpu_count() or 1) + 1
