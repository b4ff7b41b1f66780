"""One class, followed over three days."""

import pytest

from tests import later
from tests.browser.playing import action, wait_for, wait_past
from tests.browser.rooms import begin, controls_of, join
from tests.server import Server

pytestmark = pytest.mark.exhaustive


@pytest.fixture
def days(tmp_path):
    later.move_to(tmp_path / "days", 0)
    return tmp_path / "days"


@pytest.fixture
def server(browser, tmp_path, days, seed_file, template_cache):
    command = "tests.later", days, seed_file, template_cache
    with Server(tmp_path / "data", command=command) as running:
        yield running


def lists(page, *names):
    page.wait_for_function(
        "names => [...document.querySelectorAll('[data-player]')]"
        ".map(it => it.dataset.player).join() === names.join()",
        arg=names,
    )


def has_loaded(page, game):
    page.wait_for_selector(f"link[href*='games/{game}/game.css']", state="attached")
    wait_for(page, f"[data-page={game}]")


def end(desk):
    desk.click("#ending-it summary")
    action(desk, "end").click()
    wait_for(desk, "[data-over]")


def go_home(*pages):
    for page in pages:
        page.goto("about:blank")


def test_a_class_over_three_days(visit, server, days):
    # The first day: snakes, in a room that gets a name.
    host = visit(expect_errors=True)
    action(host, "host-snakes").click()
    action(host, "name-room").click()
    host.fill("[name=name]", "2n B")
    action(host, "save").click()
    link = host.get_attribute("[data-join-url]", "data-join-url")
    ona, pol, nil = (join(visit, link, name, expect_errors=True) for name in ("Ona", "Pol", "Nil"))
    lists(host, "Ona", "Pol", "Nil")
    desk = controls_of(host)
    begin(host, [ona, pol, nil])
    action(ona, "roll").click()
    wait_for(host, "[data-step='1']")
    assert "2n B" in host.inner_text("#corner") and "2n B" in desk.inner_text("#running")
    go_home(pol, nil)  # at the bell, in mid-game. Ona's phone and the laptop stay as they are

    # A week later, after a restart: a pack, on gems. Nil is absent, and Pol is late.
    server.kill()
    later.move_to(days, 7)
    server.start()
    action(host, "resume").wait_for()
    lists(host, "Ona")
    host.goto(server.url)
    action(host, "switch").click()
    host.select_option("[name=pack]", "sums-1")
    action(host, "switch-questions").click()
    host.click("[data-game-choice=gems]")
    for page in host, desk, ona:
        has_loaded(page, "gems")
    lists(host, "Ona")
    begin(host, [ona])
    pol.goto(link)
    for page in ona, pol:
        wait_for(page, "[data-question]")
    lists(desk, "Ona", "Pol")
    assert "Nil" in desk.text_content("#away")
    end(desk)
    go_home(ona, pol)

    # The next day, with no restart: the workshop, and then snakes. Nil comes from his Home.
    later.move_to(days, 8)
    nil.goto(server.url)
    nil.get_by_role("link", name="2n B").click()
    host.goto(server.url)
    action(host, "switch").click()
    action(host, "switch-workshop").click()
    nil.wait_for_url("**/workshop/taulers")
    assert "2n B" in host.inner_text("#invitation")
    wait_for(desk, "[data-page=workshop]")
    lists(desk, "Nil")
    nil.click(".CodeMirror")
    nil.keyboard.insert_text("# not lost")
    action(desk, "switch").click()
    action(desk, "switch-snakes").click()
    for page in host, desk, nil:
        has_loaded(page, "snakes")
    begin(host, [nil])
    action(nil, "roll").click()
    wait_past(host, 0)
    assert "# not lost" in nil.evaluate("fetch('/workshop/taulers.py').then(it => it.text())")
    host.goto(server.url)
    assert host.locator(".continue .card").count() == 1
