"""A teacher's own exercises, with real Python in the teacher's browser and in a pupil's."""

import pytest

from tests.browser.authoring import drop_files, earned, save, text_in, try_out, write_in
from tests.browser.playing import press, wait_for
from tests.browser.workshop import LAPTOP, marks_on_the_page, run_tests
from tests.webapp.course.authoring.authors import CLASS, FUNCTION, PROGRAM

pytestmark = pytest.mark.exhaustive

PUPILS = {
    "doble": "def doble(x):\n    return x * 2\n",
    "edat": 'qui = input("Com et dius? ")\nprint(f"{qui} en farà {int(input()) + 1}")\n',
    "pila": CLASS["pila.py"].replace("_dins", "coses"),
}


def test_a_function_a_class_and_a_program_go_from_files_to_a_room_a_10_and_a_mark(visit):
    teacher = visit("/workshop", LAPTOP)
    drop_files(teacher, FUNCTION | CLASS)
    assert earned(teacher, count=2) == [10, 10]
    teacher.goto(teacher.url.partition("/exercises")[0] + "/workshop")
    drop_files(teacher, PROGRAM)
    assert earned(teacher) == [10]
    assert try_out(teacher, "Pau\n9") == "Nom? Pau\nAnys? 9\nPau en farà 10\n"
    press(teacher, "[data-action=keep-hidden]")
    wait_for(teacher, "#added")
    assert save(teacher) == 10

    press(teacher, "#authoring header a")
    teacher.uncheck("[name=modules][value=taulers]")
    for module in PUPILS:
        teacher.check(f"[name=modules][value^={module}-]")
    press(teacher, "[data-action=host-workshop]")
    pupil = visit(teacher.get_attribute("[data-join-url]", "data-join-url"), LAPTOP)
    pupil.fill("[name=name]", "Núria")
    press(pupil, "[data-action=join]")
    for module, source in PUPILS.items():
        wait_for(pupil, f"#bench[action*={module}-] .CodeMirror")
        assert run_tests(pupil, source) == 10
        wait_for(teacher, f"[data-exercise^={module}-][data-finished='1']")
        if module != "pila":
            press(pupil, "[rel=next]")
    wait_for(pupil, "#saving[data-state=saved]")

    teacher.goto(teacher.url.replace("/wall", "/desk"))
    press(teacher, "[data-action=mark-room]")
    assert marks_on_the_page(teacher) == {"Núria": [10, 10, 10]}


def test_nothing_typed_is_lost_without_wifi_or_in_a_second_tab(visit):
    page = visit("/workshop", LAPTOP, expect_errors=True)
    page.set_input_files("#own [name=files]", {"name": "a.zip", "mimeType": "", "buffer": b"?"})
    wait_for(page, "#own .problem:has-text('a.zip')")
    page.context.route("**/*.wasm*", lambda it: it.abort())  # since nothing here is run
    press(page, "#own summary")
    page.fill("[name=solution]", FUNCTION["doble.py"])
    press(page, "[data-action=paste-exercise]")
    wait_for(page, "#authoring .CodeMirror")
    address, wrong = page.url, "def doble(n):\n    return 8  # Secret\n"
    write_in(page, "doble.py", wrong)

    page.route(address, lambda it: it.abort() if it.request.method == "POST" else it.continue_())
    write_in(page, "task.md", "# Sense xarxa")
    wait_for(page, "#standing[data-state=offline]")
    assert "Secret" not in page.evaluate("JSON.stringify(localStorage)")
    other = page.context.new_page()
    page.close()
    other.goto(address)
    wait_for(other, "h1:text-is('Sense xarxa')")
    assert (text_in(other, "doble.py"), text_in(other, "task.md")) == (wrong, "# Sense xarxa")

    second = other.context.new_page()
    second.goto(address)
    write_in(other, "task.md", "# Primera")
    wait_for(other, "h1:text-is('Primera')")
    write_in(second, "task.md", "# Segona")
    press(second, "[data-prefer=other]")
    wait_for(second, "h1:text-is('Primera')")
    press(second, "#authoring header a")
    wait_for(second, "#own a:text-is('Segona (from another tab)')")
