"""The web application: views, rooms, storage, live updates and the command line."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, object] | None = None) -> "Flask":
    """The Flask app. `config` overrides the defaults in `webapp.app`."""
    # Imported late, because the serve command must patch for gevent before Flask is loaded.
    from webapp.app import build_app

    return build_app(config or {})
