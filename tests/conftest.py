"""Makes every property test seeded and quick, and has each template compiled once in a run."""

import pytest
from hypothesis import settings

from tests.launcher import share_compiled_templates

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def template_cache(request, tmp_path_factory):
    """New for each run, since Jinja notices a changed template but not a changed setting."""
    own = tmp_path_factory.getbasetemp()
    is_worker = hasattr(request.config, "workerinput")  # of xdist, with a folder in the run's
    folder = (own.parent if is_worker else own) / "compiled-templates"
    folder.mkdir(exist_ok=True)
    share_compiled_templates(folder)
    return folder


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
