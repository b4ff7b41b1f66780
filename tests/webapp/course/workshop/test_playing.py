"""Plays on a pupil's class as `mine.js` does, with the runner in this process."""

import doctest
import html
import json
import re
import sys
from itertools import count
from unittest.mock import patch

import pytest

from core.marking.model import Model
from core.marking.runner.jobs import Runner
from core.marking.runner.modules import Modules, Work
from tests.solutions import BEGINNER, EXERCISES, modules_for, replies_to
from tests.students import MISTAKES, sources
from tests.variants import variants
from tests.webapp.course.workshop.pupils import data_in, write
from webapp.rooms import rounds

SHOWN_BY_A_GAME = [
    "snakes climb",
    "snakes aren't counted",
    "a plain square gives itself",
    "tail before head",
    "ladders among the snakes",
    "tokens start on 0",
    "snakes don't bite",
    "ladders aren't climbed",
    "tokens pass the end",
    "rows are one list",
    "len never falls",
    "a swap copies",
    "a swap skips holes",
]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = map(str, count())
    monkeypatch.setattr(rounds, "new_seed", lambda: next(seeds))


def play(pupil, module, source):
    """The page that shows the first difference, or None if the game ends without one."""
    write(pupil, module, source)
    here = pupil.post(f"/workshop/{module}/play").location
    modules, room_id = data_in(pupil, here)["modules"], here.rpartition("/")[2]
    runner, game, made = Runner(), "", 0
    while True:
        news = pupil.get(f"{here}/calls?game={game}&made={made}").json
        fresh = {} if made else modules
        if came := replies_to(runner, calls=news["calls"], **fresh)[-1]["differs"]:
            break
        if pupil.rooms.get(room_id).round.over:
            return None
        game, made = news["game"], made + len(news["calls"])
        pupil.move(room_id)
    for way, calls in enumerate(pupil.get(f"{here}/ways?at={came['at']}").json):
        if repeated := replies_to(runner, calls=calls, **modules)[-1]["differs"]:
            report = json.dumps({"came": came, "way": way, "repeated": repeated})
            return html.unescape(
                pupil.post(f"{here}/difference", report=report, source=source).text
            )
    raise AssertionError("not even the whole game repeats it")


def failures(session, names):
    test = doctest.DocTestParser().get_doctest(session, names, "session", None, 0)
    return doctest.DocTestRunner(verbose=False).run(test, out=lambda _: None).failed


@pytest.mark.parametrize("module", EXERCISES)
def test_a_right_class_plays_to_the_end(owner, module):
    assert play(owner, module, BEGINNER[module]) is None


@pytest.mark.parametrize("mistake", variants(SHOWN_BY_A_GAME, SHOWN_BY_A_GAME[::3]))
def test_a_wrong_class_stops_with_lines_that_fail_on_it_and_pass_on_ours(owner, mistake):
    module = MISTAKES[mistake].module
    source = sources(mistake)[module]
    page = play(owner, module, source) or play(owner, module, source)
    session = re.search(r'<pre id="repeat".*?>(.*?)</pre>', page, re.S)[1]
    assert failures(session, Model().names) == 0
    modules = Modules(Work(**modules_for(module, source)))
    with patch.dict(sys.modules), modules.installed():
        assert failures(session, modules.names()) == 1
    assert len(session.splitlines()) <= 12


def test_a_token_that_runs_off_the_board_is_drawn_there(owner):
    page = play(owner, "partida", sources("tokens pass the end")["partida"])
    assert "Your token has left the board!" in page
    off = re.search(r'translate\(\d+ (-\d+)\).*?data-square="(\d+)"', page)
    assert int(off[2]) > 64


def test_one_gem_fills_a_whole_column(owner):
    page = play(owner, "match3", sources("rows are one list")["match3"])
    gems = re.findall(r'data-col="0" data-gem="(\d)"', page)
    assert len(gems) == 6 and len(set(gems)) == 1 and "0" not in gems


def test_only_its_player_has_the_game_and_only_for_its_exercise(owner, outsider):
    here = owner.post("/workshop/match3/play").location
    assert owner.get(f"{here}/calls").status_code == 200
    assert outsider.get(f"{here}/calls").status_code == 404
    assert owner.get(f"{here.replace('match3', 'partida')}/calls").status_code == 404
    assert owner.get(f"/workshop/match3/play/{owner.start('gems')}").status_code == 404
    assert owner.get(f"{here}/ways?at=999").status_code == 400
