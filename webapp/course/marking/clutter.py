"""Tells the files that tools leave in a pupil's folder, which count against no limit."""

import re
from collections.abc import Container, Iterable

Parts = tuple[str, ...]

BY_NAME = re.compile(r"__MACOSX|__pycache__|venv|site-packages|node_modules|\..*")
SIGNS = ("pyvenv.cfg", "conda-meta")  # of a virtual environment, whatever its folder is called
OF_ENVIRONMENTS = re.compile(
    r"|pyvenv\.cfg|conda-meta|CACHEDIR\.TAG|LICENSE_PYTHON\.txt|.*\.(exe|dll|pdb)"
    r"|s?bin|scripts|lib(64|s|rary|exec)?|dlls|include|share|etc|man|ssl|tools|pkgs"
    r"|compiler_compat|.*-conda.*-gnu",
    re.IGNORECASE,
)


def environments_in(paths: Iterable[Parts]) -> set[Parts]:
    """Return the folders that are virtual environments."""
    return {parts[: parts.index(sign)] for parts in paths for sign in SIGNS if sign in parts}


def without_clutter(parts: Parts, environments: Container[Parts]) -> Parts:
    """Return a path as it is or, if it is clutter, only the pupil's folder that it lies in.

    After `python -m venv .` the pupil's own files are in the environment, and they stay.

    >>> found = environments_in([("Pau", "env", "pyvenv.cfg")])
    >>> without_clutter(("Pau", "env", "Lib", "os.py"), found)
    ('Pau', '')
    >>> without_clutter(("Pau", "env", "match3.py"), found)
    ('Pau', 'env', 'match3.py')
    """
    for depth, name in enumerate(parts):
        if BY_NAME.fullmatch(name):
            return *parts[:depth], ""
        if parts[:depth] in environments and OF_ENVIRONMENTS.fullmatch(name):
            return *parts[: max(depth - 1, 1) if depth else 0], ""
    return parts
