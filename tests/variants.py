"""Chooses which variants of a test are in the usual run."""

import pytest


def variants(values, usual):
    """Give the parameters for `parametrize`. Those that aren't `usual` run only with `--all`."""
    values = list(values)
    assert all(value in values for value in usual), f"{usual} aren't all among {values}"
    return [
        pytest.param(
            *(value if isinstance(value, tuple) else [value]),
            marks=() if value in usual else pytest.mark.exhaustive,
        )
        for value in values
    ]
