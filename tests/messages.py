"""Finds every message in the source, as Babel's extraction would."""

from pathlib import Path

from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = {"_": None, "N_": None, "Refused": None, "ngettext": (1, 2)}
SOURCES = {"core/**/*.py": "python", "webapp/**/*.py": "python", "templates/**/*.html": "jinja2"}


def in_source():
    """Each message (a pair, if it has a plural), and a file that uses it."""
    return {
        message: path.relative_to(ROOT).as_posix()
        for pattern, method in SOURCES.items()
        for path in sorted(ROOT.glob(pattern))
        for _, message, _, _ in extract_from_file(
            method, path, KEYWORDS, options={"silent": "false"}
        )
        if message
    }
