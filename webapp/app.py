"""Puts the Flask app together: the spine, and the features around it."""

from collections.abc import Mapping
from datetime import timedelta
from functools import cache, partial
from pathlib import Path

from flask import Flask

from core.game import Refused
from webapp import views
from webapp.course.python.parts import live_panel
from webapp.registry import Registry
from webapp.rooms import expiry
from webapp.rooms.people import People
from webapp.rooms.rooms import Rooms
from webapp.screens.rounds import RoundKind
from webapp.screens.screens import Screens
from webapp.server import slow
from webapp.store import ages
from webapp.store.claim import claim
from webapp.store.codec import codec
from webapp.store.database import Database, Quota
from webapp.web import delivery, folders, limits, templating, visitor
from webapp.web.painter import Painter

FEATURES = ("webapp.questions", "webapp.course", "webapp.classes")


def build_app(config: Mapping[str, object]) -> Flask:
    app = Flask("webapp", template_folder=folders.resource("templates"), static_folder=None)
    app.config.update(
        limits.DEFAULTS,
        DATA=folders.default_data(),
        PACE=1.0,  # how long the computer takes over a move; 0 is at once
        CLOCK=True,  # whether a background thread makes the moves that fall due
        CLAIM_AT_ONCE=False,  # whether the data folder is claimed before the first request
        KEEP_DAYS=None,  # for ever
        MORE_FEATURES=(),  # packages, besides these and those in `webapp/games/`
        LISTENING_ON="0.0.0.0",
        PUBLIC_URL="",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # the most that browsers allow
        WTF_CSRF_TIME_LIMIT=None,
        WTF_I18N_ENABLED=False,
    )
    app.config.from_prefixed_env("SERPS")
    app.config.update(config)
    _check_numbers(app.config)

    data = Path(str(app.config["DATA"]))
    app.secret_key = folders.secret_key(data)
    if app.config["CLAIM_AT_ONCE"]:
        claim(data)
    quota = Quota(app.config["GUEST_MB_EACH"], app.config["GUEST_MB"])
    rooms = Rooms(Database(data / "games.sqlite3", quota), app.config["PACE"], slow.run_now)
    registry = Registry([*FEATURES, *app.config["MORE_FEATURES"]])
    app.extensions.update(rooms=rooms, registry=registry, slow=slow.Queue(app.config["SLOW_EACH"]))
    hand_overs = (each for feature in registry.features for each in feature.hand_overs)
    app.extensions["people"] = People(rooms, hand_overs)
    app.extensions["limits"] = limits.Limits(app.config, partial(ages.unfinished_since, rooms.db))

    @cache
    def wake() -> None:
        claim(data)
        if app.config["KEEP_DAYS"]:  # before the alarm, whose moves make an old room new
            others = (expire for feature in registry.features for expire in feature.expiries)
            expiry.start(rooms, app.config["KEEP_DAYS"], *others)
        rooms.alarm.start(stopped_at=ages.last_change(rooms.db))

    app.extensions["wake"] = wake
    visitor.install(app)
    if app.config["CLOCK"]:
        # Not at once: Flask's reloader builds an app in a process that never serves.
        app.before_request(wake)
    for part in delivery, templating, views:
        part.install(app)
    for feature in registry.features:
        codec.register(feature.stored)
        app.jinja_env.globals.update(feature.names)
        for blueprint in feature.blueprints:
            app.register_blueprint(blueprint)
    rounds = RoundKind(registry.kind_of, registry.choices_in, registry.links, live_panel)
    activities = [rounds, *(kind for feature in registry.features for kind in feature.activities)]
    guard = partial(registry.guard_screen, rooms)
    painter = app.extensions["painter"] = Painter(app.jinja_env)
    screens = Screens(painter, rooms.db, activities, registry.links, guard)
    app.extensions["screens"] = screens
    app.jinja_env.globals.update(activity_kind=screens.kind_at)
    return app


def _check_numbers(config: Mapping[str, object]) -> None:
    names = [*limits.DEFAULTS] if config["KEEP_DAYS"] is None else [*limits.DEFAULTS, "KEEP_DAYS"]
    for name in names:
        if type(value := config[name]) is not int or not 1 <= value <= 10**9:
            raise Refused("%(name)s should be a whole number, 1 or more.", name="SERPS_" + name)
