"""`format-2-rooms/` has a class that format 2 wrote: five rounds, the last cut short by the bell.

It also has a pupil's practice, and a workshop with code on the projector. `as-it-was.json` is what
that version showed of them. Never change either.
"""

import csv
import json
import re
import shutil
import time
from pathlib import Path

import pytest

from tests.webapp.store.test_old_data import carry_on
from tests.webapp.visitors import Visitor
from webapp.store import history

FOLDER = Path(__file__).parents[1] / "format-2-rooms"
WAS = json.loads((FOLDER / "as-it-was.json").read_text(encoding="utf-8"))
CLASS = f"/t/{WAS['class']}"


@pytest.fixture
def app(start_app, tmp_path):
    shutil.copytree(FOLDER, tmp_path / "data")
    return start_app()


@pytest.fixture
def pupil(app):
    """With the cookie that the old version gave, signed anew so that it never expires."""
    signer = app.session_interface.get_signing_serializer(app)
    visitor = Visitor(app)
    visitor.client.set_cookie("serps-i-joies", signer.dumps(signer.loads(WAS["pupil"])))
    visitor.take_token()
    return visitor


def test_every_round_has_its_mode_and_its_results(teacher, rooms):
    with rooms.db.snapshot() as db:
        modes = [then.round.plan.mode.name for then in history.rounds(db, WAS["class"])]
    assert modes == ["at-once", "race", "turns", "own-pace", "race"]
    rows = teacher.read(f"{CLASS}/results.csv").splitlines()[1:]
    were = [row.replace(" or the clock", "") for row in WAS["results"]]  # it was the host
    assert [re.sub(r'"\d{4}-[^"]*",', "", row) for row in rows] == were


def test_the_reports_are_the_same_with_a_column_for_no_answer(teacher):
    rows = csv.reader(teacher.read(f"{CLASS}/progress.csv").splitlines()[1:])
    same = [[cell for n, cell in enumerate(row) if n % 4 or not n] for row in rows]
    before = list(csv.reader(WAS["progress"]))
    assert [row[: len(before[0])] for row in same] == before  # places and scores follow


def test_the_round_that_was_cut_short_goes_on_with_its_time_and_options(teacher, rooms):
    carry_on(teacher, rooms.get(WAS["class"]))
    played = rooms.get(WAS["class"]).round
    assert played.clock.deadline - time.time() == pytest.approx(WAS["seconds_left"], abs=30)
    assert played.spotlight == 1
    for command in "end", "again":
        assert not teacher.refusal_of(teacher.post(f"{CLASS}/{command}"))
    plan = rooms.get(WAS["class"]).round.plan
    assert (plan.mode.name, plan.seconds, plan.setup.moves) == ("race", 300, None)


def test_the_links_that_people_keep_lead_where_they_did(app, pupil, outsider):
    assert outsider.get(WAS["teacher"]).status_code == 303
    phone = Visitor(app)
    assert "3r A" in phone.read(f"{CLASS}/desk/{WAS['controls_key']}")
    assert pupil.post(WAS["link"]).location == f"/t/{WAS['practice']}"
    assert pupil.game(WAS["practice"]).state.progress.right == 1


def test_the_practice_goes_with_its_class(teacher, pupil):
    assert pupil.post(f"/games/{WAS['practice']}/delete").status_code == 403
    teacher.post(f"{CLASS}/delete")
    assert pupil.get(f"/t/{WAS['practice']}").status_code == 404


def test_the_workshop_has_its_exercises_and_its_code_on_the_projector(teacher, rooms):
    workshop = rooms.get(WAS["workshop"]).activity
    assert (workshop.modules, workshop.lends_taulers) == (("match3",), False)
    assert "meu" in teacher.read(f"/t/{WAS['workshop']}/wall")


def test_each_pupil_is_given_a_pin_that_works_from_any_browser(rooms, pupil, outsider):
    room = rooms.get(WAS["class"])
    assert all(re.fullmatch(r"[1-9][0-9]{3}", seat.pin) for seat in room.seats)
    assert f"PIN {room.seats[1].pin}" in pupil.read("/")
    outsider.post(f"/j/{room.code}", name="Pupil 1", pin=room.seats[1].pin)
    assert outsider.post(WAS["link"]).location == f"/t/{WAS['practice']}"


def test_an_old_cookie_needs_no_pin_the_first_time_and_is_then_taken_to_be_shared(
    pupil, open_room, teacher, later
):
    room = open_room(host=teacher, pupils=0, start=False)
    assert "Are you Pupil 1?" in pupil.read(room.link)
    assert pupil.post(room.link, who="me").location == f"/t/{room.id}"
    assert pupil.client.get_cookie("serps-i-joies") is None
    later(24 * 3600)
    assert pupil.get(f"/t/{WAS['practice']}").status_code == 404
