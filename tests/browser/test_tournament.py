import pytest

from tests.browser.lessons import NAMES
from tests.browser.tournaments import class_with_bots, write_bot
from tests.browser.workshop import STARTING

pytestmark = pytest.mark.exhaustive

KINDS = ["simple", "crashes", "endless", "nonsense", "good"]
LONGEST_HEAT = 4 * STARTING


def test_the_better_bot_wins_a_tournament_of_each_kind_across_a_restart(visit, server):
    lesson = class_with_bots(server, "gems_bot", KINDS)
    for pupil, kind in zip(lesson.pupils, [*KINDS[:3], "hangs", "good"], strict=True):
        write_bot(pupil, "duel_bot", kind)
    projector = lesson.lend(lesson.host, visit(None, expect_errors=True))
    for module, fourth in ("gems_bot", "Nonsense"), ("duel_bot", "Stopped"):
        lesson.show(projector, "/switch").click(f"[data-action=hold-tournament][value={module}]")
        projector.wait_for_selector("[data-played]:not([data-played='0'])", timeout=STARTING)
        if module == "gems_bot":
            server.kill()
            server.start()
        else:
            projector.reload()
        projector.wait_for_selector("#game[data-over]", timeout=LONGEST_HEAT)
        assert NAMES[4] in projector.inner_text("[data-place='1']")
        pages = [pupil.ask(lesson.address).text for pupil in lesson.pupils]
        for page, fault in zip(
            pages, ["", "ZeroDivisionError", "Endless", fourth, ""], strict=True
        ):
            assert (f'data-fault="{fault}" data-line="3"' in page) == ("data-fault" in page)
            assert ("data-fault" in page) == bool(fault)
