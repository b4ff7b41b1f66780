"""A phone on Wi-Fi that delays, drops and goes silent. Nobody reloads a page.

Where a script would wait for seconds, its clock is put forward. `bench.wifi` has the times.
"""

from itertools import permutations, product

import pytest

from core.gems import legal_swaps
from core.gems.grid import are_neighbours, from_rows
from tests.browser.playing import CAN_ROLL, a_legal_swap, gems, press, roll, start, step, swap
from tests.browser.rooms import begin, catch_up, gather
from tests.browser.wifi import move_behind, open_six_connections, start_snakes_alone
from tests.proxy import BadWifi

pytestmark = pytest.mark.exhaustive
# In one go, so that no reply can come in between, however slow the machine.
SWAP = """(swaps) => swaps.flat().forEach(([f, c]) =>
    document.getElementById(`cell-${f}-${c}`).click())"""
COUNT_REPLIES = """() => { window.replies = 0;
    document.addEventListener("htmx:finally:request", () => replies++); }"""


@pytest.fixture
def wifi(server):
    with BadWifi(server.port) as proxy:
        yield proxy


def behind(wifi, page):
    page.clock.install()
    move_behind(wifi, page).evaluate(COUNT_REPLIES)
    return page


def requests(page, part):
    """A list that grows with each request that has this in its address."""
    sent = []
    page.on("request", lambda request: part in request.url and sent.append(request))
    return sent


def wait_for_replies(page, count):
    while page.evaluate("replies") < count:  # htmx ends each request, at worst by giving up
        page.wait_for_timeout(20)


def outcome(page):
    return step(page), page.text_content("#notice")


@pytest.fixture
def alone(visit, wifi):
    return behind(wifi, start_snakes_alone(visit("/new/snakes", expect_errors=True)))


def test_a_silenced_screen_comes_back_at_its_first_try(visit, wifi):
    host, (other, phone) = gather(visit, "snakes", ["Núria", "Pol"], expect_errors=True)
    behind(wifi, phone)
    begin(host, [other, phone])
    open_six_connections(wifi, phone)
    wifi.go_silent()
    streams = requests(phone, "?stream")
    roll(other)
    assert step(phone) == 0
    with phone.expect_request("**/connections.js?0", timeout=3000):
        phone.clock.fast_forward(7000)
    catch_up([phone], 1)
    assert len(streams) == 1 and phone.is_hidden("#offline")
    moves = requests(phone, "/moves")
    roll(phone)
    assert len(moves) == 1


def test_a_roll_gets_past_six_silent_connections_at_its_second_try(alone, wifi):
    open_six_connections(wifi, alone)
    wifi.go_silent()
    moves = requests(alone, "/moves")
    press(alone, CAN_ROLL)
    alone.clock.fast_forward(3000)
    wait_for_replies(alone, 1)
    assert (len(moves), outcome(alone)) == (2, (1, ""))


@pytest.mark.parametrize("hang_up", [False, True], ids=["silence", "hang-up"])
def test_a_move_whose_reply_is_lost_is_made_once_and_shown(alone, wifi, hang_up):
    wifi.lose_replies(2 if hang_up else 1, hang_up)  # Chromium itself tries again, once
    press(alone, CAN_ROLL)
    alone.clock.fast_forward(3000)
    wait_for_replies(alone, 1)
    assert outcome(alone) == (1, "")
    alone.reload()
    assert step(alone) == 1


def test_a_server_that_never_answers_is_given_up_on_and_the_next_roll_is_sent(alone, wifi):
    wifi.lose_replies(100)
    press(alone, CAN_ROLL)
    while not alone.evaluate("replies"):
        alone.clock.fast_forward(6000)
    assert outcome(alone) == (0, "The server could not be reached. Try again.")
    wifi.lose_replies(0)
    roll(alone)
    assert step(alone) == 1


def test_a_slow_reply_is_waited_for_and_the_next_is_not_asked_for_twice(alone, wifi):
    moves = requests(alone, "/moves")
    with wifi.holding():
        press(alone, CAN_ROLL)
        alone.clock.fast_forward(3100)
    wait_for_replies(alone, 1)
    assert moves[0].response() is not None and outcome(alone) == (1, "")

    sent = requests(alone, "")
    with wifi.holding():
        press(alone, CAN_ROLL)
        alone.clock.fast_forward(3100)
    wait_for_replies(alone, 2)
    assert (len(sent), outcome(alone)) == (1, (2, ""))


def two_swaps_apart(rows):
    """The first is as high as can be, and the second is far to one side of it."""

    def apart(pair):
        first, second = pair
        return min(abs(p[1] - q[1]) for p in first for q in second) - first[0][0]

    return max(permutations(legal_swaps(from_rows(rows)), 2), key=apart)


def test_a_second_swap_before_the_first_reply_is_kept(visit, wifi):
    page = behind(wifi, start(visit(), "gems"))
    wifi.delay(0.9)
    page.evaluate(SWAP, two_swaps_apart(gems(page)))
    wait_for_replies(page, 2)
    assert outcome(page) == (2, "")


def test_each_quick_click_on_undo_takes_back_a_move(visit, wifi):
    page = visit("/new/gems")
    page.check("[name=length][value=endless]", force=True)
    press(page, "[data-action=begin]")
    page.wait_for_selector("[data-gem]")
    dealt = gems(page)
    for _ in range(3):
        swap(page)
    behind(wifi, page)
    wifi.delay(0.5)
    box = page.locator("#undo").bounding_box()
    for _ in range(3):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
    catch_up([page], 6)
    assert (gems(page), page.text_content("#notice")) == (dealt, "")


def test_the_same_swap_made_again_before_its_reply_is_sent_once(visit, wifi):
    page = behind(wifi, start(visit(), "gems"))
    moves, (p, q) = requests(page, "/moves"), a_legal_swap(page)
    page.evaluate(SWAP, [(p, q), (q, p)])
    wait_for_replies(page, 1)
    assert (len(moves), outcome(page)) == (1, (1, ""))


def test_an_early_swap_is_refused_if_its_gems_have_gone(visit, wifi):
    page = behind(wifi, start(visit(), "gems"))
    before, (p, q) = gems(page), a_legal_swap(page)
    r = next(r for r in product(range(8), repeat=2) if are_neighbours(p, r) and r != q)
    page.evaluate(SWAP, [(p, q), (p, r)])
    wait_for_replies(page, 2)
    assert [gems(page)[f][c] for f, c in (p, r)] != [before[f][c] for f, c in (p, r)]
    assert outcome(page) == (1, "That turn has already been played. This is the board now.")
