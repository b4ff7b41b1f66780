"""`run.py` with the real pip, whose words it has to understand, and a folder for its index."""

import os
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

import run
from tests.server import Port

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


@pytest.fixture
def index(tmp_path, monkeypatch):
    """It offers only the source of version 2 of a package, which can't be built."""
    source, index = tmp_path / "needs_c-2", tmp_path / "index"
    source.mkdir()
    index.mkdir()
    (source / "pyproject.toml").write_text(PYPROJECT)
    (source / "backend.py").write_text("raise SystemExit('no compiler')")
    with tarfile.open(index / "needs_c-2.tar.gz", "w:gz") as archive:
        archive.add(source, source.name)

    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_DRY_RUN", "1")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "LOG", tmp_path / "install.log")
    return ["--no-index", "--find-links", index]


def complaint(*arguments):
    assert not run.install("project", arguments)
    return run.explain(run.LOG.read_text(errors="replace"))


def test_an_older_wheel_is_preferred_to_a_newer_source(index):
    with zipfile.ZipFile(index[-1] / "needs_c-1-py3-none-any.whl", "w") as wheel:
        about = "Metadata-Version: 2.1\nName: needs_c\nVersion: 1\n"
        wheel.writestr("needs_c-1.dist-info/METADATA", about)
        wheel.writestr("needs_c-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    assert run.install("project", [*index, "needs_c"])


def test_a_failed_build_is_not_blamed_on_the_connection(index):
    assert complaint(*index, "needs_c").startswith("needs_c doesn't come ready-made for Python")


def test_a_package_with_no_suitable_version_is_named(index):
    assert complaint(*index, "needs_c>=3").startswith("needs_c has no suitable version for Python")


def test_an_index_that_cannot_be_reached_is_blamed_on_the_connection(index, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    port = Port()  # on which nothing listens
    try:
        told = complaint("--retries=1", f"--index-url=http://127.0.0.1:{port.number}", "needs_c")
    finally:
        port.release()
    assert "Check the connection" in told
