"""A class goes through the path's chapters."""

import pytest

from tests.browser.playing import press
from tests.browser.workshop import code_in

FITS = """() => {
  const words = [...document.querySelectorAll("#progress :is(h2, h3, p, bdi, b, code)")];
  const shown = words.filter((it) => it.offsetParent);
  const least = 0.025 * innerHeight - 0.01;
  return shown.every((it) => parseFloat(getComputedStyle(it).fontSize) >= least)
    && shown.every((it) => it.getBoundingClientRect().bottom <= innerHeight);
}"""


@pytest.mark.exhaustive
def test_a_chapter_is_set_with_one_press_and_the_class_follows_without_losing_work(visit):
    wall = visit("/workshop", locale="ca")
    press(wall, "[data-action=set-chapter][value=dictionaries]")
    pupil = visit(wall.get_attribute("[data-join-url]", "data-join-url"), (360, 640))
    pupil.fill("[name=name]", "Ona")
    press(pupil, "[data-action=join]")
    pupil.wait_for_url("**/workshop/salta")
    pupil.click(".CodeMirror")
    pupil.keyboard.insert_text("# not lost")

    controls = wall.context.new_page()
    controls.goto(wall.url.replace("/wall", "/desk"))
    controls.dblclick("[data-action=next-chapter]")
    wall.wait_for_selector("[data-exercise=jugades]")
    assert wall.inner_text("#progress h2") == "8. Llistes de llistes"
    assert wall.evaluate(FITS)

    press(pupil, "[data-action=follow]")
    pupil.wait_for_url("**/workshop/llegeix_columna")
    pupil.wait_for_selector("#news .card", state="detached")
    pupil.goto(pupil.url.rpartition("/")[0])
    assert pupil.evaluate("document.documentElement.scrollWidth") == 360
    press(pupil, ".begun[data-exercise=salta]")
    pupil.wait_for_selector(".CodeMirror")
    assert "# not lost" in code_in(pupil)
