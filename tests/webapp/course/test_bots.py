"""A pupil's bot plays a game to watch, and climbs the ladder, as its page has it do."""

import html
import json
import re

import pytest

from core.marking.runner.jobs import Runner
from tests.core.bots.asking import replies_to
from tests.core.bots.ideas import IDEAS
from tests.solutions import modules_for
from tests.solutions import replies_to as replies_to_any
from tests.webapp.course.workshop.pupils import data_in, write
from tests.webapp.visitors import Visitor

DIE = "def tria_dau(salts, ncaselles, jo, rival, daus):\n    {}\n"
LOWEST = IDEAS["gems_bot"][0]


def game_of(pupil, key, source, **chosen):
    sources, answers = modules_for(key, source)["sources"], []
    while True:
        fields = {"deal": 0, "answers": json.dumps(answers), "source": source} | chosen
        reply = pupil.post(f"/workshop/{key}/bot/game", **fields).json
        if "html" in reply:
            return reply["html"]
        answers += replies_to(reply["job"], sources)


def frames_of(page):
    return re.findall(r"<template>(.*?)</template>", page, re.DOTALL)


def trace_of(key, source, frame):
    script = json.loads(html.unescape(re.search(r'data-script="(.*?)"', frame)[1]))
    job = modules_for(key, source) | script.pop("loading")
    return replies_to_any(Runner(), **job, trace=script)[0]


def climb(pupil, place=None, answers=()):
    fields = {name: (place or {}).get(name, "") for name in ("climb", "deals")}
    fields |= {"move": (place or {}).get("move", 0), "answers": json.dumps(answers)}
    return pupil.post("/workshop/gems_bot/bot/ladder", **fields)


def test_playing_leads_to_the_bot_with_the_pupil_s_modules_and_none_of_ours(owner):
    write(owner, "salta", "# mine")
    page = owner.post("/workshop/duel_bot/play").location
    assert set(data_in(owner, page)["sources"]) == {"salta", "duel_bot"}
    assert "daus[0]" in data_in(owner, page)["sources"]["duel_bot"]
    assert owner.get("/workshop/salta/bot").status_code == 404
    assert owner.get("/workshop/duel_bot/play/any").status_code == 404


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return salts[1]", "The dictionary has no key 1."),
        ("while True: pass", "It used up its 10\N{NARROW NO-BREAK SPACE}000 lines."),
        ("return '<b>'", "&lt;b&gt;"),
        ("return 0", "one of the values in daus."),
        ("import rebot", "Do its exercise first."),
        ("return print('<b>')", "It returned None, and not a move."),
    ],
)
def test_a_fault_shows_its_line_and_what_was_played_instead(owner, line, said):
    first, rivals, *_, last = frames_of(game_of(owner, "duel_bot", DIE.format(line), rival="fox"))
    assert said in first and 'data-own-line="2"' in first and "Played instead" in first
    assert "<b>'" not in first and '"printed"><b>' not in first
    assert "Fox" in rivals and "data-fault" not in rivals and "data-script" not in rivals
    assert "Winner" in last


def test_a_bot_that_can_not_be_read_is_not_offered_for_stepping(owner):
    page = game_of(owner, "duel_bot", "def tria_dau(")
    assert 'data-own-line="1"' in page and 'data-action="trace"' not in page


def test_a_bot_with_another_name_is_told_which_it_needs(owner):
    page = game_of(owner, "duel_bot", "def tria(): pass")
    assert "a function called exactly tria_dau." in page and 'data-action="trace"' not in page


def test_a_loop_is_blamed_on_the_bot_and_not_on_the_function_that_it_calls(owner):
    loop = "while salta(salts, jo): pass"
    for padding in "", "pass\n":  # so that the lines run out at different places
        source = f"{padding}from salta import salta\n{DIE.format(loop)}"
        first = frames_of(game_of(owner, "duel_bot", source))[0]
        assert "data-own-line" in first and "salta.py" not in first


def test_a_bot_that_has_hung_is_not_asked_again(owner):
    hang = json.dumps([{"fault": {"kind": "Stopped", "module": "duel_bot", "line": 2}}])
    reply = owner.post("/workshop/duel_bot/bot/game", deal=0, answers=hang, source=DIE)
    first, _, third, *_ = frames_of(reply.json["html"])
    assert 'data-own-line="2"' in first and "asked again" in third


def test_the_stepper_makes_the_very_same_call_with_the_same_chance(owner):
    source = "import random\n" + DIE.format("return random.choice(daus)")
    for frame in frames_of(game_of(owner, "duel_bot", source))[:-1:2]:
        kept = re.search(r"keeps the \W*(\d)", frame)[1]
        assert trace_of("duel_bot", source, frame)["moments"][-1]["value"] == kept


@pytest.mark.exhaustive
def test_the_stepper_gets_to_the_end_of_a_long_choice(owner):
    source = IDEAS["gems_bot"][3]
    frames = frames_of(game_of(owner, "gems_bot", source))
    trace = trace_of("gems_bot", source, frames[0])
    assert len(frames) == 21 and trace["end"] == "ended"
    assert f"<code>{trace['moments'][-1]['value']}</code>" in frames[0]


def test_a_climb_survives_a_repeated_request_and_gives_way_to_a_newer_one(app, owner):
    start, other = climb(owner).json, Visitor(app)
    answers = replies_to(start["job"], {"gems_bot": LOWEST})
    once = climb(owner, start, answers).json
    assert once["move"] == 1 and "html" not in once
    assert climb(owner, start, answers).json == once
    assert climb(other, once, answers).json == {"lost": True}  # as after a restart
    assert climb(owner, once, []).json is None
    climb(owner)
    assert climb(owner, once, answers).json is None
