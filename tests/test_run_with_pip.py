"""`run.py` with the real pip, and a folder for its index."""

import os
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

import run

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


def test_an_older_wheel_is_preferred_to_a_newer_source(index):
    with zipfile.ZipFile(index[-1] / "needs_c-1-py3-none-any.whl", "w") as wheel:
        about = "Metadata-Version: 2.1\nName: needs_c\nVersion: 1\n"
        wheel.writestr("needs_c-1.dist-info/METADATA", about)
        wheel.writestr("needs_c-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    assert run.install("project", [*index, "needs_c"])
