"""The duel in Chromium: against the computer by keyboard, and two teams across a restart."""

import pytest

from tests.browser.lessons import NAMES, Lesson
from tests.browser.playing import (
    CAN_KEEP,
    action,
    each,
    is_over,
    on_each_screen,
    scrolls,
    squares,
    start,
    step,
    wait_for,
    wait_past,
)
from tests.browser.rooms import PHONE
from tests.server import Server

pytestmark = pytest.mark.exhaustive


def marked(page, letter):
    marks = (mark.split() for mark in each(page, "[data-mark]", "e.dataset.mark"))
    return {side: int(square) for option, side, square in marks if option == letter}


def test_a_duel_by_keyboard_goes_where_the_marks_said_and_shows_what_decided_it(visit):
    page = start(visit(locale="ca", reduced_motion="no-preference"), "duel")
    assert [size for size in on_each_screen(page) if scrolls(page)] == []
    action(page, "change-rival").click()
    page.check("[name=rival][value=person]")
    page.click("#house-rules summary")
    page.fill("[name=die]", "20")  # for a short game
    action(page, "begin").click()
    wait_for(page, CAN_KEEP)
    page.wait_for_load_state()
    page.focus("#keep-A")
    while not is_over(page):
        before, promised = step(page), squares(page) | marked(page, "A")
        page.keyboard.press("Space")
        wait_past(page, before)
        assert squares(page) == promised
    wait_for(page, "[data-decider]")
    action(page, "decider").click()
    wait_for(page, ".decider .chosen")
    assert marked(page, "A")


def test_two_teams_vote_across_a_restart(visit, tmp_path, seed_file, template_cache):
    command = "tests.launcher", seed_file, template_cache
    with Server(tmp_path, command=command) as server:
        lesson = Lesson(server, "snakes", names=NAMES[:6], mode="duel", die="20", timer="120")
        wall, phone = (visit(None, size, expect_errors=True) for size in ((1024, 768), PHONE))
        lesson.show(lesson.lend(lesson.host, wall), "/wall")
        lesson.show(lesson.lend(lesson.pupils[0], phone))
        lesson.command("start")
        phone.click("#keep-A")
        phone.click("#keep-B")
        wait_for(wall, "#way-B [data-votes='1']")
        assert each(wall, "[data-votes]", "e.dataset.votes") == ["0", "1"]
        assert not scrolls(phone) and not scrolls(wall)
        lesson.command("pause")
        server.kill()
        server.start()
        lesson.command("resume")
        wait_for(phone, f"{CAN_KEEP}[aria-pressed=true]")
        lesson.play(slice(2, 5, 2))
        wait_for(wall, "#step-1")
        assert "Votes: 2 to 1" in wall.inner_text("#step-1")
        while not is_over(wall):
            before = step(wall)
            game = wall.get_attribute("#game", "data-game")
            lesson.play(slice(before % 2, before % 2 + 1))
            lesson.host.post(f"{lesson.address}/stand-in/{game}/{before}", {"move": ""})
            wait_past(wall, before)
        wait_for(wall, "[data-decider]")
        wait_for(phone, "[data-action=decider]")
