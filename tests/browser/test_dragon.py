"""A class fights the dragon: one pupil by keyboard, with every animation, and others by HTTP."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.browser.lessons import Lesson
from tests.browser.playing import a_legal_swap, action, cell, each, score, scrolls, wait_for
from tests.browser.rooms import PHONE
from tests.server import Server

pytestmark = pytest.mark.exhaustive

# While the next swap is being shown, the page gets a step from outside the game.
STILL_MOVING_AFTER_A_GIFT = """async () => {
    while (!document.querySelector("#stage.playing")) await new Promise(requestAnimationFrame);
    const text = document.getElementById("game").outerHTML
        .replace(/data-step="(\\d+)"/, (_, step) => `data-step="${Number(step) + 1}"`)
        .replace(/data-received="(\\d+)"/, (_, count) => `data-received="${Number(count) + 1}"`);
    const form = document.getElementById("screen");
    await htmx.swap({ text, target: "#game", sourceElement: form, swap: "outerMorph" });
    return document.querySelector("#stage.playing") !== null;
}"""


@pytest.fixture
def server(browser, tmp_path, seed_file, template_cache):
    """One of its own, to restart."""
    with Server(tmp_path, command=("tests.launcher", seed_file, template_cache)) as running:
        yield running


def health(page):
    return int(page.get_attribute("[data-health]", "data-health"))


def skip_to_the_end(server):
    with closing(sqlite3.connect(server.data / "games.sqlite3")) as db, db:
        db.execute("UPDATE activities SET activity = json_set(activity, '$.shared.left', 0.002)")
        db.execute("UPDATE rooms SET version = version + 1")


def play_until(lesson, shown):
    """The classmates play until the first pupil's page has this in it."""
    for _ in range(300):
        if shown in lesson.pupils[0].ask(lesson.address).text:
            return
        lesson.play(slice(1, None))
    raise AssertionError(f"never shown: {shown}")


def test_a_class_beats_the_dragon_across_a_restart_and_wears_its_trophy(visit, server):
    lesson = Lesson(server, "gems", names=["Núria", "Pol", "Ona"], minutes="10")
    wall = lesson.show(lesson.lend(lesson.host, visit(None, expect_errors=True)), "/wall")
    phone = visit(None, PHONE, expect_errors=True, reduced_motion="no-preference")
    lesson.show(lesson.lend(lesson.pupils[0], phone))
    wall.click("[data-mode=dragon]")
    wait_for(wall, "[data-mode=dragon][aria-pressed=true]")
    lesson.command("start")
    wait_for(phone, "[data-marked]")
    full = health(wall)
    assert not scrolls(phone) and not scrolls(wall)

    first, second = a_legal_swap(phone)
    cell(phone, first).press("Space")
    play_until(lesson, "A gift from")
    wait_for(phone, "#gems[data-received]")
    assert each(phone, "[data-gem][aria-pressed]", "e.value") == ["{},{}".format(*first)]
    phone.evaluate(f"() => {{ window.stillMoving = ({STILL_MOVING_AFTER_A_GIFT})(); }}")
    cell(phone, second).press("Space")
    assert phone.evaluate("stillMoving")
    assert score(phone) > 0 and not phone.inner_text("#notice")

    points = score(phone)
    assert health(phone) < full
    server.kill()
    skip_to_the_end(server)
    wait_for(phone, "#offline")
    server.start()
    wait_for(phone, "#offline", state="hidden")
    wait_for(phone, ".foe.raging")
    assert score(phone) == points
    play_until(lesson, "data-over")
    for page in wall, phone:
        wait_for(page, "[data-beaten=true]")
        assert health(page) == 0

    action(wall, "lobby").click()
    phone.press("#wear-moss", "Enter")
    wait_for(wall, "[data-player='Núria'] image", state="attached")

    lesson.host.post(
        f"{lesson.address}/switch",
        {"kind": "gems", "mode": "dragon", "pack": "tables-1", "typed": "on"},
    )
    lesson.command("start")
    phone.fill("[name=answer]", "12")
    classmate = lesson.pupils[1]
    page = classmate.ask(lesson.address).text
    a, b = re.search(r">(\d+) × (\d+)<", page).groups()
    turn = dict(re.findall(r'name="(game|turn)" value="(.*?)"', page))
    before = health(phone)
    classmate.post(f"{lesson.address}/moves", turn | {"move": "answer", "answer": int(a) * int(b)})
    wait_for(phone, f"[data-health]:not([data-health='{before}'])")
    assert phone.input_value("[name=answer]") == "12" and not scrolls(phone)
