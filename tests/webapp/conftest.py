"""An app with a fresh data folder, whose clock ticks only when a test says so."""

import time
from functools import partial

import pytest

from tests.launcher import take_seeds_from
from tests.webapp.classroom import Classroom
from tests.webapp.visitors import Visitor
from webapp import create_app
from webapp.views.teacher import path as teacher_path


@pytest.fixture(autouse=True)
def own_seeds(request, monkeypatch, tmp_path_factory):
    """A test's dice and deals follow from its name, so that it can't fail by bad luck."""
    file = tmp_path_factory.getbasetemp() / "seed"
    file.write_text(ascii(request.node.name), encoding="ascii")
    take_seeds_from(file, monkeypatch.setattr)


@pytest.fixture
def start_app(tmp_path):
    """Each call is a restart, on the same data folder."""
    apps = []

    def start(**config):
        if apps:
            apps.pop().extensions["rooms"].db.close()
        apps.append(create_app({"DATA": tmp_path / "data", "CLOCK": False, "PACE": 0} | config))
        return apps[0]

    yield start
    for app in apps:
        app.extensions["rooms"].db.close()


@pytest.fixture
def app(start_app):
    return start_app()


@pytest.fixture
def rooms(app):
    return app.extensions["rooms"]


@pytest.fixture
def owner(app):
    return Visitor(app)


@pytest.fixture
def outsider(app):
    return Visitor(app)


@pytest.fixture
def teacher(app):
    visitor = Visitor(app)
    visitor.get(teacher_path(app))
    return visitor


@pytest.fixture
def open_room(app):
    return partial(Classroom, app)


@pytest.fixture
def later(monkeypatch, rooms):
    """Moves the server's clock forward by some seconds."""

    def wait(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)
        rooms.alarm.tick()

    return wait


@pytest.fixture
def restart(start_app):
    """Starts the app again, and takes some visitors to it with their cookies."""

    def again(*visitors):
        app = start_app()
        for visitor in visitors:
            visitor.app = visitor.client.application = app
        return app.extensions["rooms"]

    return again
