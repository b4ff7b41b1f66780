"""A class plays Builders on the board of 100 squares, and the server is killed halfway."""

import re

import pytest

from tests.browser.lessons import NAMES, Lesson
from tests.browser.playing import action, each, press, scrolls, settle, wait_for
from tests.browser.rooms import PHONE
from tests.browser.test_revision import answer, move


def earn_a_piece(page):
    for _ in range(2):
        answer(page)
        move(page)
    answer(page)
    wait_for(page, "#picker input")


def chosen(page):
    return each(page, "[name=square]:checked", "Number(e.value)")


@pytest.mark.exhaustive
def test_teams_build_by_touch_and_by_keyboard_across_a_restart(server, visit):
    lesson = Lesson(server, "snakes", names=["Núria", "Pol", "Ona", "Biel"], board="classic")
    wall, nuria, pol = (
        lesson.show(lesson.lend(who, visit(None, size, expect_errors=True)), path)
        for who, size, path in [
            (lesson.host, (1024, 768), "/wall"),
            (lesson.pupils[0], PHONE, ""),
            (lesson.pupils[1], PHONE, ""),
        ]
    )
    press(wall, "[data-mode=builders]")
    press(wall, "[name=team_count][value='3']")
    press(wall, "[data-team=verd] [data-player=Ona] button")
    wait_for(wall, "[data-team=blau] [data-player=Ona]")
    wait_for(pol, "[data-team=vermell]")
    press(wall, "[data-action=start]")

    earn_a_piece(nuria)
    earn_a_piece(pol)
    wait_for(nuria, "[data-token] >> nth=3")
    assert not any(map(scrolls, (wall, nuria, pol)))
    assert nuria.locator("#square-55").bounding_box()["width"] > 28
    nuria.click("#square-55")
    wait_for(nuria, "#build-snake.primary")

    pol.focus("#square-2")
    for key in "ArrowUp", "ArrowRight":
        pol.keyboard.press(key)
    assert chosen(pol) == [18]
    for key in "Enter", "Tab", "Space":
        pol.keyboard.press(key)
    wait_for(wall, ".vermell[data-piece=snake][data-start='18']")
    wait_for(nuria, "#square-18", state="detached")
    lesson.command("pause")
    assert chosen(nuria) == [55], "another's piece has undone her tap"

    server.kill()
    wait_for(nuria, "#offline")
    server.start()
    lesson.command("resume")
    for page in wall, nuria, pol:
        wait_for(page, "#offline", state="hidden")
    wait_for(nuria, "#build-ladder:not([aria-disabled])")
    wait_for(wall, "[data-start='18']")
    settle(nuria)
    nuria.dblclick("#build-ladder")
    wait_for(wall, ".blau[data-piece=ladder][data-start='55']")
    wait_for(nuria, ".whole [data-jump='55'][data-end='65']", state="attached")
    settle(nuria)
    assert "×2" in nuria.inner_text("#roll"), "the second tap has rolled the die"
    move(pol)
    lesson.play(slice(2, None))

    desk = lesson.show(lesson.lend(lesson.host, pol), "/desk")
    press(desk, "#all-teams summary")
    press(desk, "#all-teams [data-player=Ona] button")
    wait_for(desk, "#all-teams [data-team=vermell] [data-player=Ona]")

    lesson.command("end")
    for page in wall, nuria:
        wait_for(page, ".awards")
        assert page.locator(".podium li").count() and not scrolls(page)
        assert re.search("The [a-z]+ team wins!|a tie", page.inner_text(".ending h2"))
    assert action(wall, "again").is_visible()


@pytest.mark.exhaustive
def test_a_lobby_of_sixty_keeps_every_team_in_sight(server, visit):
    names = [*NAMES, *(f"{name} B" for name in NAMES)][:60]
    lesson = Lesson(server, "snakes", names=names, mode="builders", team_count=4)
    wall = lesson.show(lesson.lend(lesson.host, visit(None, locale="ca")), "/wall")
    assert each(wall, ".roster", "e.scrollHeight - e.clientHeight") == [0]
