"""House rules on the pages, live chances, the odds panel and the printed board."""

import re

import pytest

from core.snakes import Rules
from core.snakes.boards import CLASSIC, Board
from tests.webapp.visitors import HTMX, text_of
from webapp.games.snakes.odds import charts
from webapp.games.snakes.odds.report import report, with_simulation

HOUSE = {"start": "0", "finish": "bounce", "die": "8", "six_again": "on", "capture": "on"}


def chances_on(page):
    return [float(chance) for chance in re.findall(r'data-chance="(.*?)"', page)]


def test_the_page_states_the_rules_that_the_game_is_played_by(owner):
    room_id = owner.start("snakes", HOUSE)
    assert owner.game(room_id).setup.rules == Rules(0, "bounce", 8, True, True)
    page = owner.read(f"/t/{room_id}")
    for words in "starts off the board", "8 faces", "bounces", "8 rolls again", "send it back":
        assert words in page
    owner.play_out(room_id)


def test_a_browser_s_options_remember_its_rules_and_one_click_is_still_the_course(owner, outsider):
    owner.start("snakes", HOUSE)
    assert '"bounce" selected' in owner.read("/new/snakes")
    assert '"bounce" selected' not in outsider.read("/new/snakes")
    assert owner.game(owner.start("snakes")).setup.rules == Rules()


def test_a_room_drops_captures_all_at_once_and_has_them_again_in_turns(open_room):
    room = open_room(start=False, capture="on")
    assert "send it back" not in room.pupils[0].read(f"/t/{room.id}")
    room.command("mode", mode="turns")
    assert "send it back" in room.pupils[0].read(f"/t/{room.id}")


def test_live_chances_start_at_the_reference_figure_and_end_in_a_chart(owner):
    assert chances_on(owner.read(f"/t/{owner.start('snakes')}")) == []
    room_id = owner.start("snakes", chances="on")
    assert chances_on(owner.read(f"/t/{room_id}")) == [0.5266, 0.4734]
    owner.play_out(room_id)
    assert 'data-action="swings"' in owner.read(f"/t/{room_id}")
    assert owner.read(f"/t/{room_id}/chances").count("<polyline") == 2


def test_all_at_once_equal_tokens_have_equal_chances(open_room):
    room = open_room(pupils=3, chances="on")
    [chance] = set(chances_on(room.host.read(f"/t/{room.id}/wall")))
    assert 1 / 3 < chance < 0.4  # a tie is a win for each


def test_chances_that_ignore_captures_say_so(owner):
    assert "leave captures out" in owner.read(f"/t/{owner.start('snakes', HOUSE, chances='on')}")


def test_the_simulated_bars_follow_the_exact_curve():
    odds = with_simulation(CLASSIC, Rules(start=0), "seed")
    assert len(odds.games) == 1000
    assert sum(bar.exact for bar in odds.chart.bars) == pytest.approx(100, abs=1)
    assert max(abs(bar.exact - bar.simulated) for bar in odds.chart.bars) < 2.5


@pytest.mark.parametrize("most", [40, 160, 4000])
def test_the_chart_of_lengths_reads_the_chance_of_one_roll_count(most):
    chart = charts.lengths([0, *[1 / most] * most], most / 2, games=range(1, most + 1))
    zero, tick = chart.y_ticks[0], chart.y_ticks[-1]
    per_unit = tick.label / (zero.at - tick.at)
    y = float(chart.curve.split()[0].split(",")[1])
    assert (zero.at - y) * per_unit == pytest.approx(100 / most, rel=0.01)
    assert chart.bars[0].height * per_unit == pytest.approx(100 / most)


def test_a_board_of_millions_of_rolls_gets_its_mean_and_no_charts():
    heads = [n for n in range(2, 60) if n % 6 != 1]
    odds = report(Board(61, 8, tuple((head, 1) for head in heads)), Rules())
    assert odds.mean > 1e6
    assert (odds.median, odds.fewest) == (None, 10)


def test_the_simulation_and_the_printed_page_are_of_one_s_own_boards(owner):
    assert "1000 real games" in text_of(owner.get("/boards/course/simulation", headers=HTMX))
    assert "pass square 100" in owner.read("/boards/classic/print")
    assert "isn't among yours" in owner.read("/boards/guess/print")


def test_the_ending_fetches_the_chart_even_on_a_screen_that_only_watches(open_room, outsider):
    room = open_room(chances="on")
    room.pupils[0].move(room.id)
    room.command("end")
    wall = outsider.read(f"/w/{room.now.watch_key}")
    address = wall.split('hx-get="')[1].split('"')[0]
    assert outsider.read(address).count("<polyline") == 2
    assert outsider.get(address.partition("watch=")[0]).status_code == 404
    assert "watch=" not in room.pupils[0].read(f"/t/{room.id}")
