"""The projector acts out a fight, with every animation."""

import json

import pytest

from tests.browser.lessons import Lesson
from tests.browser.playing import scrolls, wait_for

pytestmark = pytest.mark.exhaustive

WATCH = """() => {
    window.sway = document.querySelector(".limb.body").getAnimations()[0];
    window.flown = [];
    new MutationObserver((changes) => flown.push(...changes.flatMap((c) => [...c.addedNodes])))
        .observe(document.getElementById("sky"), { childList: true });
}"""
KINDS_FLOWN = "flown.filter((e) => e.dataset.value).map((e) => e.dataset.value % 10)"
HEAD_IS_ON_ITS_BODY = """() => {
    const [head, body] = [".head use", ".body use"]
        .map((part) => document.querySelector(part).getBoundingClientRect());
    return head.width > 200 && head.top < body.top && body.top < head.bottom;
}"""


def test_the_gems_that_were_cleared_fly_at_it_and_it_flies_off(visit, server):
    lesson = Lesson(server, "gems", names=["Núria", "Pol"], mode="dragon")
    lesson.command("start")
    wall = visit(None, reduced_motion="no-preference")
    lesson.show(lesson.lend(lesson.host, wall), "/wall")
    wall.wait_for_function(HEAD_IS_ON_ITS_BODY)
    wall.evaluate(WATCH)

    lesson.play(slice(1))
    wall.wait_for_function("() => flown.some((e) => e.className === 'burst')")
    thrown = json.loads(wall.get_attribute("#fight", "data-thrown"))
    kinds = wall.evaluate(KINDS_FLOWN)
    assert kinds and all(thrown[kind] for kind in kinds)
    assert wall.evaluate("sway.playState") == "running"
    assert not scrolls(wall)

    lesson.command("end")
    wait_for(wall, "body:not(.moving) .creature.gone")
    wait_for(wall, "[data-beaten=false]")
    wait_for(wall, "#sky:empty", state="attached")
