"""Real Python in Chromium: from the starter to 10, and then a game on what was written."""

import pytest

from tests.browser.playing import CAN_ROLL, a_legal_swap, gems, press, squares
from tests.browser.workshop import (
    LAPTOP,
    at_the_prompt,
    code_in,
    open_file,
    play_on,
    run_tests,
    start_playing,
)
from tests.solutions import RIGHT
from tests.students import SOLUTION, sources

SLOW_ONCE = """import itertools, os, time
if not os.path.exists("slept"):
    max(itertools.takewhile((time.time() + 4.5).__gt__, iter(time.time, 0)))
    os.mkdir("slept")
"""


def roll(page):
    press(page, CAN_ROLL)


def swap(page):
    for f, c in a_legal_swap(page):
        press(page, f"#cell-{f}-{c}")


def from_the_starter_to_ten(page, module):
    assert not page.evaluate("isSecureContext")
    assert run_tests(page) == 0
    assert "Not written yet" in page.inner_text("#checklist")
    assert [run_tests(page, style[module]) for style in RIGHT.values()] == [10] * len(RIGHT)


def plays_to_the_end(page, module, move):
    open_file(page, SOLUTION[module])
    start_playing(page)
    assert not play_on(page, move)
    assert int(page.inner_text("#agreed output")) > 20


def test_match3_goes_from_the_starter_to_ten_and_plays_to_the_end(visit):
    page = visit("/workshop/match3", LAPTOP)
    from_the_starter_to_ten(page, "match3")
    plays_to_the_end(page, "match3", swap)


@pytest.mark.exhaustive
def test_the_course_s_others_go_to_ten_and_a_wrong_class_stops_its_game(visit, server):
    """One browser does it all, since Python's first start takes longer than most of these."""
    page = visit(None, LAPTOP)
    for module in "iserps", "partida":
        page.goto(f"{server.url}/workshop/{module}")
        from_the_starter_to_ten(page, module)
    plays_to_the_end(page, "partida", roll)
    page.goto(f"{server.url}/workshop/partida")
    a_token_runs_off_the_board_and_the_lines_repeat_it_at_the_prompt(page)
    page.goto(f"{server.url}/workshop/match3")
    a_swap_that_copies_stops_the_first_move_with_a_gem_twice(page)
    page.goto(f"{server.url}/workshop/taulers")  # last, since its 10 changes the others' board
    from_the_starter_to_ten(page, "taulers")


def a_token_runs_off_the_board_and_the_lines_repeat_it_at_the_prompt(page):
    open_file(page, sources("tokens pass the end")["partida"])
    start_playing(page)
    assert play_on(page, roll)
    assert (off := max(squares(page).values())) > 64
    assert page.locator("[data-action=roll]").count() == 0
    with page.expect_navigation():
        press(page, "[data-action=mend]")
    assert f"\n{off}\n" in at_the_prompt(page, page.input_value("#typed"))


def a_swap_that_copies_stops_the_first_move_with_a_gem_twice(page):
    open_file(page, sources("a swap copies")["match3"])
    start_playing(page)
    (f, c), (g, d) = a_legal_swap(page)
    assert play_on(page, swap)
    assert page.get_attribute("[data-differs]", "data-differs") == "1"
    assert gems(page)[f][c] == gems(page)[g][d]
    assert "m.intercanvia(" in page.inner_text("[data-differs] header")


@pytest.mark.exhaustive
def test_code_that_runs_away_is_stopped_and_loses_nothing(visit):
    page = visit("/workshop/match3", LAPTOP)
    right = "return self._joies"
    for wrong, words in [
        ("while True: pass", "never ends"),
        ("while True: print('again')", "never ends"),
        ("return int(input())", "nothing was left to type"),
        ("x = 'x'\n        while True: x += x", "out of memory"),
        ("return len(self)", "calls itself"),
        ("sum(range(2**62))", "never ends"),  # which no budget of lines can stop
    ]:
        source = SOLUTION["match3"].replace(right, wrong)
        assert 7 <= run_tests(page, source) < 10
        assert words in page.inner_text("[data-look-here]")
        assert code_in(page) == source
    # As on a busy machine: the first try is silent for too long, and the second is more patient.
    assert run_tests(page, SLOW_ONCE + SOLUTION["match3"]) == 10


@pytest.mark.exhaustive
def test_the_prompt_takes_a_loop_key_by_key_and_is_confined(visit, server):
    page = visit("/workshop/match3", LAPTOP, expect_errors=True)
    open_file(page, SOLUTION["match3"])
    page.type("#typed", "m = Match3(2, 3)\nfor f in range(2):\nprint(f, m[f, 0])\n\n")
    page.wait_for_selector("#session .printed:has-text('1 0')", timeout=90_000)
    assert "no key" in at_the_prompt(page, "{}[m.alçada]")
    assert "ImportError" in at_the_prompt(page, "from js import fetch")
    assert "EvalError" in at_the_prompt(page, "import pyodide_js as p; p.runPython.constructor('')")

    # Even code that got hold of the worker's own JavaScript would find no way out.
    reached = []
    page.context.on("response", lambda response: reached.append(response.url))
    worker = page.workers[0]
    ways_out = """async address => {
      const opens = (it) => new Promise((yes, no) => Object.assign(it, {onopen: yes, onerror: no}));
      const ways = {
        page: () => document.cookie, storage: () => localStorage, database: () => indexedDB,
        files: () => navigator.storage, channel: () => BroadcastChannel,
        fetch: () => fetch(address), script: () => import(`${address}/lab`),
        request() { const r = new XMLHttpRequest(); r.open("GET", address, false); r.send(); },
        stream: () => opens(new EventSource(address)),
        socket: () => opens(new WebSocket(address.replace("http", "ws"))),
        font: () => new FontFace("f", `url(${address})`).load(),
        worker: () => new Promise((onmessage, onerror) => Object.assign(
          new Worker(URL.createObjectURL(new Blob(["postMessage(1)"]))), {onmessage, onerror})),
      };
      const open = [];
      for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name); } catch {}
      return open;
    }"""
    assert worker.evaluate(ways_out, server.url) == []
    assert [url for url in reached if "/workshop/" not in url] == []
    assert {"page", "fetch", "request", "database"} <= set(page.evaluate(ways_out, server.url))
