"""Puts the Flask app together."""

from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path

from flask import Flask

from webapp import delivery, folders, templating
from webapp.screens.painter import Painter
from webapp.store.database import Database
from webapp.tables.hall import Hall
from webapp.views import blueprints, errors, visitor


def build_app(config: Mapping[str, object]) -> Flask:
    app = Flask("webapp", template_folder=folders.resource("templates"), static_folder=None)
    app.config.update(
        DATA=folders.default_data(),
        PACE=1.0,  # how long the computer takes over a move; 0 is at once
        CLOCK=True,  # whether a background thread makes the moves that fall due
        LISTENING_ON="0.0.0.0",
        PUBLIC_URL="",
        SESSION_COOKIE_NAME="serps-i-joies",  # cookies ignore the port, so "session" would clash
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # the most that browsers allow
        WTF_CSRF_TIME_LIMIT=None,
        WTF_I18N_ENABLED=False,
        MAX_CONTENT_LENGTH=256 * 1024,
    )
    app.config.from_prefixed_env("SERPS")
    app.config.update(config)

    data = Path(str(app.config["DATA"]))
    app.secret_key = folders.secret_key(data)
    hall = Hall(Database(data / "games.sqlite3"), pace=app.config["PACE"])
    app.extensions.update(hall=hall, painter=Painter(app.jinja_env))
    if app.config["CLOCK"]:
        # Not at once: Flask's reloader builds an app in a process that never serves.
        app.before_request(hall.clock.start)

    for part in visitor, errors, delivery, templating:
        part.install(app)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    return app
