import pytest

from tests.browser.playing import (
    CAN_ROLL,
    action,
    is_over,
    roll,
    score,
    scrolls,
    squares,
    step,
    swap,
    wait_for,
)
from tests.browser.rooms import begin, catch_up, controls_of, gather
from tests.variants import variants


def weather(server, host, pupils):
    """One phone loses its Wi-Fi, and then the server is killed. Nobody touches a page."""
    pupils[0].context.set_offline(True)
    pupils[0].wait_for_selector("#offline")
    pupils[0].context.set_offline(False)
    pupils[0].wait_for_selector("#offline", state="hidden")
    server.kill()
    for page in host, *pupils:
        wait_for(page, "#offline")
    server.start()
    for page in host, *pupils:
        wait_for(page, "#offline", state="hidden")


def agree(host, pupils):
    catch_up(pupils, step(host))
    assert [squares(page) for page in pupils] == [squares(host)] * len(pupils)


def ends_everywhere(host, pupils):
    for page in host, *pupils:
        wait_for(page, "[data-over] .podium")
        assert not scrolls(page)


@pytest.mark.parametrize("mode", ["turns", "at-once"])
@pytest.mark.exhaustive
def test_snakes_is_played_to_the_end_through_bad_weather(visit, server, seed_file, mode):
    seed_file.write_text("1")  # dice for a game of eight rounds: most take twice as many
    host, pupils = gather(visit, "snakes", expect_errors=True)
    assert host.locator("[data-player]").all_inner_texts() == ["Núria", "Pol", "<b>Ona"]
    host.click(f"[name=mode][value={mode}]")
    host.wait_for_selector(f"[name=mode][value={mode}][aria-pressed=true]")
    begin(host, pupils)
    assert sum(page.is_visible(CAN_ROLL) for page in pupils) == (1 if mode == "turns" else 3)
    moves = 0
    while not is_over(host):
        mover = pupils[moves % 3]
        roll(mover)
        moves += 1
        catch_up([host, mover], moves)  # the other phones may be told a little later
        if moves % 20 == 4:
            agree(host, pupils)
        if moves == 4:
            before = squares(host)
            weather(server, host, pupils)
            assert [squares(page) for page in (host, *pupils)] == [before] * 4
    assert max(squares(host).values()) == 64
    agree(host, pupils)
    ends_everywhere(host, pupils)
    action(host, "again").click()
    catch_up(pupils, 0)


@pytest.mark.parametrize(
    ("mode", "moves"), variants([("race", "3"), ("turns", "9")], usual=[("race", "3")])
)
def test_gems_is_played_to_the_end_through_bad_weather(visit, server, mode, moves):
    def choose(page):
        page.click("#mode summary")
        page.check(f"[name=mode][value={mode}]")
        page.fill("[name=moves]", moves)

    host, pupils = gather(visit, "gems", choose=choose, expect_errors=True)
    begin(host, pupils)
    for move in range(9):
        swap(pupils[move % 3])
        if move < 8:  # the last also ends the games of those who were playing on
            catch_up([host], move + 1)
        if mode == "turns":
            catch_up(pupils if move in (3, 8) else [pupils[(move + 1) % 3]], move + 1)
        if move == 3:
            before = list(map(score, pupils))
            weather(server, host, pupils)
            assert list(map(score, pupils)) == before
    ends_everywhere(host, pupils)
    assert str(max(map(score, pupils))) in host.inner_text(".podium")


@pytest.mark.exhaustive
def test_the_desk_runs_the_room_and_a_second_screen_follows(visit):
    host, pupils = gather(visit, "snakes")
    desk = controls_of(host)
    watcher = visit(action(desk, "watch").get_attribute("href"))
    action(desk, "start").click()
    roll(pupils[0])
    square = squares(pupils[0])["blau"]

    action(desk, "pause").click()
    pupils[1].wait_for_selector("[data-action=roll][aria-disabled=true]")
    action(desk, "resume").click()
    action(desk, "move-all").click()
    catch_up([watcher], 3)

    new_phone = visit(host.get_attribute("[data-join-url]", "data-join-url"))
    new_phone.fill("[name=name]", "nuria")
    action(new_phone, "join").click()
    action(new_phone, "ask-back").click()
    pupils[0].close()
    action(desk, "give-back").click()
    new_phone.wait_for_selector(f"[data-side=blau] [data-score='{square}']")
    assert step(new_phone) == 3


@pytest.mark.exhaustive
def test_someone_removed_is_told_so(visit):
    host, pupils = gather(visit, "snakes", ["Núria", "Pol"], expect_errors=True)
    desk = controls_of(host)
    desk.click("[data-player=Pol] a")
    action(desk, "remove").click()
    pupils[1].wait_for_selector("text=taken you out")
    host.wait_for_selector("[data-player=Pol]", state="detached")
