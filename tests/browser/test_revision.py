"""A class revises at its own pace, on each game, and the server is killed halfway."""

import pytest

from tests.browser.playing import (
    CAN_ROLL,
    a_legal_swap,
    action,
    each,
    press,
    scrolls,
    step,
    wait_for,
    wait_past,
)
from tests.browser.rooms import begin, controls_of, join
from tests.variants import variants

OPEN = "[data-action=answer]:not([aria-disabled])"


def answer(page, right=True):
    wait_for(page, OPEN)
    a, b = page.inner_text("#asked h2").split("×")
    choices = each(page, OPEN, "Number(e.lastElementChild.textContent)")
    place = [(choice == int(a) * int(b)) == right for choice in choices].index(True)
    press(page, f"{OPEN}[value='{place}']")
    wait_for(page, f"[data-right={str(right).lower()}]")


def move(page):
    """Until the next question comes."""
    while page.locator("#earned").count():
        before = step(page)
        if page.locator(CAN_ROLL).count():
            press(page, CAN_ROLL)
        else:
            for f, c in a_legal_swap(page):
                press(page, f"[data-row='{f}'][data-col='{c}']")
        wait_past(page, before)


@pytest.mark.parametrize("kind", variants(["snakes", "gems"], usual=["snakes"]))
def test_a_class_revises_across_a_restart(server, visit, kind):
    host = visit("/packs", expect_errors=True)
    host.click("[data-action=host-revision][value=tables-2]")
    if kind == "gems":
        host.click("[data-game-choice=gems]")
        wait_for(host, "#gathering h2:text('Gems')")
    link = host.get_attribute("[data-join-url]", "data-join-url")
    strong, weak = pupils = [
        join(visit, link, name, expect_errors=True) for name in ("Núria", "Pol")
    ]
    begin(host, pupils)

    for _ in range(2):
        answer(strong)
        move(strong)
    missed = weak.inner_text("#asked h2")
    answer(weak, right=False)
    assert action(weak, "continue").get_attribute("aria-disabled")
    answer(strong)

    server.kill()
    wait_for(strong, "#offline")
    server.start()
    for page in host, *pupils:
        wait_for(page, "#offline", state="hidden")

    assert "bonus" in strong.inner_text("#earned")
    move(strong)
    press(weak, "[data-action=continue]:not([aria-disabled])")
    for _ in range(3):
        answer(weak)
        move(weak)
    assert weak.inner_text("#asked h2") == missed
    answer(weak)
    assert weak.inner_text("#earned") == "Put right!"
    late = join(visit, link, "Ona")
    wait_for(late, "[data-waiting]")
    wait_for(host, "[data-knocking]")
    desk = controls_of(host)
    action(desk, "admit").click()
    wait_for(late, OPEN)
    wait_for(host, "[data-rights='7']")
    assert not any(map(scrolls, (host, strong, weak, late)))

    desk.click("#ending-it summary")
    action(desk, "end").click()
    wait_for(host, ".awards")
    assert each(host, ".awards dd", "e.textContent.replace(/[^\\p{L}]/gu, '')")[-1] == "Pol"
    assert "Ona" not in host.inner_text("#game") and not scrolls(host)


@pytest.mark.exhaustive
def test_enter_sends_a_typed_answer_and_not_the_first_gem(visit):
    page = visit("/new/gems?pack=tables-2&typed=on")
    page.click("form.page .primary")
    a, b = page.inner_text("#asked h2").split("×")
    page.locator("[name=answer]").press_sequentially(f"{int(a) * int(b)}\n")
    wait_for(page, "#earned")


@pytest.mark.exhaustive
def test_a_question_about_python_can_be_answered_with_the_python_view_on(visit):
    host = visit("/packs")
    host.click("[data-action=host-revision][value=python]")
    pupil = join(visit, host.get_attribute("[data-join-url]", "data-join-url"), "Pol")
    begin(host, [pupil])
    pupil.wait_for_function("!document.querySelector('#aside').getAnimations().length")
    assert not scrolls(pupil)
    pupil.keyboard.press("p")
    wait_for(pupil, ".with-python")
    for width, height in (1024, 768), (360, 640):
        pupil.set_viewport_size({"width": width, "height": height})
        assert pupil.locator("#aside").bounding_box()["height"] > 250
    press(pupil, f"{OPEN}[value='0']")
    wait_for(pupil, "[data-right]")
