"""The spine's routes. A view translates HTTP, and nothing more."""

from flask import Flask

from webapp.model import TEACHER
from webapp.rooms import looks, names
from webapp.screens.polls import Polls
from webapp.server import network
from webapp.views import (
    attendance,
    badges,
    controls,
    errors,
    home,
    hosting,
    join,
    me,
    play,
    pupils,
    results,
    screen,
    switching,
    teacher,
)
from webapp.web.repeats import Repeats


def install(app: Flask) -> None:
    errors.install(app)
    app.extensions.update(polls=Polls(), repeats=Repeats())
    app.before_request(badges.check)
    app.before_request(attendance.notice)
    app.before_request(screen.answer_a_repeat)
    for area in home, play, hosting, join, me, controls, switching, pupils, results, teacher:
        app.register_blueprint(area.bp)
    app.config["TEACHER_PATH"] = teacher.path(app)
    app.jinja_env.globals.update(
        kind_of=app.extensions["registry"].kind_of,
        inserts=app.extensions["registry"].inserts,
        looks=looks,
        name_of=looks.name_of,
        seat_name=looks.seat_name,
        LONGEST_NAME=names.LONGEST,
        TEACHER=TEACHER,
        qr=network.qr,
    )
