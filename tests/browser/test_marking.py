"""A class's zip, marked by real Python in the teacher's browser."""

import csv

import pytest

from tests.browser.playing import action, press, wait_for
from tests.browser.workshop import LAPTOP, drop, marks_on_the_page
from tests.homework import CLASS, as_csv, from_moodle, marks_of, worksheet_of, zipped
from tests.students import SOLUTION


def test_the_page_gives_the_marks_that_the_command_gives(visit):
    names = ["Abril Roca", "Sara Mir", "Biel Muñoz"]  # `test_command.py` has the rest of the class
    page = visit("/marking", LAPTOP)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    drop(page, zipped(from_moodle(names)))
    assert marks_on_the_page(page) == {name: [*it.values()] for name, it in marks_of(names).items()}
    assert len(workers) >= sum(any(CLASS[name][1]) for name in names)  # a Python each


@pytest.mark.exhaustive
def test_a_room_goes_from_one_click_to_moodle_and_nothing_typed_is_lost(visit):
    host = visit("/workshop", LAPTOP)
    tick = "boxes => boxes.forEach(box => box.checked = box.value === 'match3')"
    host.eval_on_selector_all("[name=modules]", tick)
    press(host, "[data-action=host-workshop]")
    link = host.get_attribute("[data-join-url]", "data-join-url")
    for name, source in ("Ona", SOLUTION["match3"]), ("Pau", "class Match3: pass"):
        pupil = visit(link, java_script_enabled=False)  # so no Python starts for them
        pupil.fill("[name=name]", name)
        action(pupil, "join").click()
        pupil.fill("#source", source)
        with pupil.expect_navigation():
            pupil.click("noscript button")
    host.goto(host.url.replace("/wall", "/desk"))
    action(host, "mark-room").dblclick()
    assert marks_on_the_page(host) == {"Ona": [10], "Pau": [0]}
    marks = host.url

    host.goto(f"{marks}/0")
    host.type("[name=mark-match3]", "9,5")
    action(host, "next-pupil").click()
    host.wait_for_url(f"{marks}/1")
    host.type("[name=mark-match3]", "4")
    host.keyboard.press("Tab")
    host.fill("[name=mark-match3]", "")
    host.type("[name=mark-match3]", "11")
    wait_for(host, "#saved.problem")
    host.on("dialog", lambda dialog: dialog.accept())
    host.go_back()
    assert host.input_value("[name=mark-match3]") == "9.5"

    other = host.context.new_page()
    other.goto(f"{marks}/1")
    other.type("[name=comment]", "Comença per __init__")
    other.close(run_before_unload=True)
    host.goto(f"{marks}/worksheet")
    sheet = as_csv(worksheet_of(["Pau Vila", "Ona Pla"]))
    host.set_input_files("[name=worksheet]", {"name": "a.csv", "mimeType": "", "buffer": sheet})
    action(host, "fill").click()
    with host.expect_download() as download:
        press(host, "[data-action=worksheet]")
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[4] for row in rows[1:]] == ["40.00", "95.00"]
    assert rows[1][-1].startswith("<p>Comença per __init__</p>")
    host.goto(marks.rpartition("/")[0])
    assert host.locator("a[href^='/marking/']").count() == 1
