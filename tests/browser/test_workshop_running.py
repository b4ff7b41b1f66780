"""Run, and going from one exercise to another with Python already started."""

import pytest

from tests.browser.playing import press
from tests.browser.workshop import (
    LAPTOP,
    at_the_prompt,
    code_in,
    output,
    run,
    run_tests,
    type_in,
    wait_for_python,
)
from tests.students import SOLUTION

pytestmark = pytest.mark.exhaustive

GUESSING = """import random
secret = random.random()
nom = input("Nom? ")
print(secret, "<b>", nom)
dau = int(input("Dau? "))
print(secret, 6 // dau)
"""
# Notes whether each worker was handed a snapshot.
NOTING_STARTS = """
window.starts = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.task === "start") starts.push(Boolean(message.warm));
  postMessage.call(this, message);
};
"""
DAMAGE = """async () => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("python"));
  const shelf = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  const kept = await done(shelf().get("latest"));
  kept.memory[9_000_000] ^= 1;
  await done(shelf().put(kept, "latest"));
  await done(shelf().count());
}"""


def write(page, source):
    page.evaluate("text => document.querySelector('.CodeMirror').CodeMirror.setValue(text)", source)


def arrive(page, key):
    page.wait_for_selector(f"#bench[data-shelf$=' {key}']")
    assert page.url.endswith(f"/workshop/{key}")


def test_a_program_asks_fails_and_is_stopped_with_or_without_wi_fi(visit):
    page = visit("/workshop/playground", LAPTOP, expect_errors=True)
    assert run(page, GUESSING) == "Nom? "
    assert page.evaluate("document.activeElement.name") == "typed"
    secret = type_in(page, "Àngels").split()[2]
    page.keyboard.type("2\n")
    assert output(page) == f"Nom? Àngels\n{secret} <b> Àngels\nDau? 2\n{secret} 3\n"
    assert "'Àngels'" in at_the_prompt(page, "nom")

    run(page)
    assert secret not in type_in(page, "Pau")
    type_in(page, "sis")
    assert "it got" in page.inner_text("[data-output] .error")
    assert page.get_attribute("[data-output] [data-own-line]", "data-own-line") == "5"

    page.context.set_offline(True)
    run(page)
    type_in(page, "Pau")
    assert "playground.py, line 6\nZeroDivisionError" in type_in(page, "0")
    write(page, "while True: print('x' * 999)")
    assert "never ends" in run(page)
    write(page, "sum(range(2**62))")
    press(page, "[data-action=run]")
    page.click("[data-action=stop]")
    assert "You stopped it" in page.inner_text("#session")
    write(page, "import time\nprint(1)\ntime.sleep(0.1)\nprint(2)")
    assert run(page) == "1\n2\n"


def test_moving_on_keeps_the_page_and_later_visits_start_from_a_sound_snapshot(visit, server):
    page = visit(None, LAPTOP)
    page.add_init_script(NOTING_STARTS)
    page.goto(f"{server.url}/workshop/taulers")
    assert run_tests(page, SOLUTION["taulers"]) == 10
    chance = "import random; print(list({'a', 'b', 'c', 'd', 'e'}), random.random())"
    first = at_the_prompt(page, chance).splitlines()
    at_the_prompt(page, "import math; math.pi = 3")
    press(page, "[data-action=onward]")
    arrive(page, "iserps")
    assert (
        page.title().startswith("iter_serps")
        and page.evaluate("document.activeElement.id") == "aim"
    )
    assert "3.14" in at_the_prompt(page, "import math; math.pi")
    assert page.evaluate("starts.slice(0, 2)") == [False, True]  # on the same page

    for is_sound in True, False:
        page.reload()
        wait_for_python(page)
        assert page.evaluate("starts") == [is_sound]
        later = at_the_prompt(page, chance).splitlines()
        [(order, number)], [(same, other)] = (
            [line.split("] ") for line in lines if line.startswith("[")] for lines in (first, later)
        )
        assert order == same and number != other
        if is_sound:
            page.evaluate(DAMAGE)


def test_slow_tests_say_so_and_can_be_stopped(visit):
    page = visit("/workshop/hola", LAPTOP)
    wait_for_python(page)
    write(page, "sum(range(10**12))")
    press(page, "[data-action=run-tests]")
    press(page, "[data-action=stop-tests]")
    page.wait_for_selector("#testing", state="hidden")
    assert "You stopped the tests." in page.inner_text("#log")
    assert not page.locator("#verdict, [aria-busy]").count()
    assert run_tests(page, 'print("Hola")') == 10


def test_no_work_is_lost_or_misplaced_on_the_way_between_exercises(visit, server):
    page = visit("/workshop", LAPTOP, expect_errors=True)
    page.context.route("**/python.worker.js", lambda route: route.abort())
    page.goto(f"{server.url}/workshop/taulers")
    page.evaluate("window.isTheSamePage = true")
    write(page, "# one")
    page.dblclick("[rel=next]")
    arrive(page, "iserps")
    write(page, "# two")
    page.go_back()
    arrive(page, "taulers")
    assert code_in(page) == "# one"
    page.go_forward()
    arrive(page, "iserps")
    assert code_in(page) == "# two"

    page.context.set_offline(True)
    write(page, "# three")
    press(page, "[rel=next]")
    page.wait_for_selector("#notice :text('could not be reached')")
    assert code_in(page) == "# three"
    page.context.set_offline(False)
    page.wait_for_selector("#saving[data-state=saved]")
    assert page.evaluate("window.isTheSamePage")

    tab = page.context.new_page()
    tab.goto(page.url)
    write(tab, "# theirs")
    tab.wait_for_selector("#saving[data-state=saved]")
    write(page, "# mine")
    with page.expect_response("**/workshop/copies"):
        press(page, "[rel=next]")
    arrive(page, "partida")
    press(page, "[rel=prev]")
    arrive(page, "iserps")
    assert code_in(page) == "# theirs" and page.is_visible("#arrived")
