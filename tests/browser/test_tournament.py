import re

import pytest

from tests.browser.lessons import NAMES
from tests.browser.tournaments import class_with_bots, skip_ahead, write_bot
from tests.browser.workshop import STARTING

pytestmark = pytest.mark.exhaustive

LONGEST_HEAT = 5 * STARTING
THE_LAST_BOT = re.compile(r"/tournament/\w+/3$")  # the good one, whose code is the longest


def hold_across_a_restart(lesson, projector, module):
    """The server is killed in the middle of the last bot's games."""
    projector.route(THE_LAST_BOT, lambda route: route.abort())
    lesson.show(projector, "/switch")
    with projector.expect_request(THE_LAST_BOT, timeout=LONGEST_HEAT):
        projector.click(f"[data-action=hold-tournament][value={module}]")
    lesson.server.kill()
    lesson.server.start()
    projector.unroute(THE_LAST_BOT)


def skip_to_the_podium(lesson, projector):
    """The show goes on by itself, into the race or the final."""
    projector.wait_for_selector("#game:is(.at-race, .at-table)", timeout=LONGEST_HEAT)
    if projector.query_selector(".at-table"):
        projector.click("[data-action=skip-ahead]")
    projector.wait_for_selector(
        "[data-cue]:not([data-cue$=' 0'])", state="attached", timeout=STARTING
    )
    skip_ahead(lesson)
    projector.wait_for_selector("#game[data-over]")


def faults_told(lesson):
    pages = (pupil.ask(lesson.address).text for pupil in lesson.pupils)
    return [re.findall(r'data-fault="(\w+)" data-line="(\d+)"', page) for page in pages]


def test_the_better_bot_wins_a_tournament_of_each_kind_across_a_restart(visit, server):
    lesson = class_with_bots(server, "gems_bot", ["random", "crashes", "endless", "good"])
    projector = lesson.lend(lesson.host, visit(None, expect_errors=True))
    hold_across_a_restart(lesson, projector, "gems_bot")
    projector.reload()  # as when the page is closed, and opened again
    skip_to_the_podium(lesson, projector)
    assert NAMES[3] in projector.inner_text("[data-place='1']")
    assert faults_told(lesson) == [[], [("ZeroDivisionError", "3")], [("Endless", "3")], []]

    for pupil, kind in zip(lesson.pupils, ["good", "nonsense", "endless", "hangs"], strict=True):
        write_bot(pupil, "duel_bot", kind)
    hold_across_a_restart(lesson, projector, "duel_bot")
    skip_to_the_podium(lesson, projector)
    assert NAMES[0] in projector.inner_text("[data-place='1']")
    assert faults_told(lesson) == [[], [("Nonsense", "3")], [("Endless", "3")], [("Stopped", "3")]]
