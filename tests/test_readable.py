"""Students read the templates and the stylesheets, whose lines no formatter keeps short."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LONGEST_LINE = 115  # aim for 100, as in the Python


@pytest.mark.parametrize("pattern", ["templates/**/*.html", "static/css/**/*.css"])
def test_no_line_is_too_long(pattern):
    paths = sorted(ROOT.glob(pattern))
    assert paths
    too_long = [
        f"{path.relative_to(ROOT).as_posix()}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []
