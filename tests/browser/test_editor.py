import re

import pytest

from tests.browser.playing import action, is_over, roll, squares


def new_board(page, size=20):
    page.fill("[name=squares]", str(size))
    action(page, "new-board").click()
    page.wait_for_selector("#editor")
    page.wait_for_load_state()
    return page


def middle(page, square):
    box = page.locator(f"#editor-board [data-number='{square}']").bounding_box()
    return box["x"] + box["width"] * 0.54, box["y"] + box["height"] * 0.58


def click(page, *numbers):
    for square in numbers:
        page.mouse.click(*middle(page, square))


def drag(page, start, end):
    page.mouse.move(*middle(page, start))
    page.mouse.down()
    page.mouse.move(*middle(page, end), steps=3)
    page.mouse.up()


def jumps(page):
    """As the list shows them, once everything is saved."""
    page.wait_for_selector("#editor:not([data-saving])")
    rows = "rows => rows.map(row => [+row.elements.from.value, +row.elements.to.value])"
    return dict(page.eval_on_selector_all("#editor-jumps form", rows))


def test_a_board_is_drawn_saved_and_played(visit):
    page = new_board(visit("/boards"))
    click(page, 3, 12, 17, 6)
    assert jumps(page) == {3: 12, 17: 6}
    drag(page, 12, 14)
    assert jumps(page) == {3: 14, 17: 6}
    drag(page, 17, 18)
    assert jumps(page) == {3: 14, 18: 6}
    page.fill("[name=name]", "Comptem")
    page.keyboard.press("Enter")
    jumps(page)
    page.reload()
    assert (jumps(page), page.input_value("[name=name]")) == ({3: 14, 18: 6}, "Comptem")

    page.click("#fold-rules summary")
    page.fill("[name=die]:visible", "9")
    action(page, "play-board").click()  # while that last change is still being saved
    page.wait_for_selector("[data-step]")
    page.wait_for_load_state()
    assert page.locator("#game [data-jump='3'], #game [data-jump='18']").count() == 2
    assert "9 faces" in page.text_content("body")
    while not is_over(page):
        roll(page)
    assert max(squares(page).values()) == 20


def test_the_keyboard_alone_draws_removes_and_undoes(visit):
    page = new_board(visit("/boards"))
    page.focus("#editor-board")
    for key in "Home", "ArrowRight", "Enter", "ArrowUp", "Enter":
        page.keyboard.press(key)
    assert jumps(page) == {2: 9}
    for key, left in ("Delete", {}), ("Control+z", {2: 9}), ("Control+y", {}):
        page.keyboard.press(key)
        assert jumps(page) == left


@pytest.mark.exhaustive
def test_typing_marks_a_fault_and_loses_nothing(visit):
    page = new_board(visit("/boards"))
    page.click("#fold-paste summary")
    page.fill("#editor-text", "3;12\n17;6;1")
    action(page, "paste").click()
    page.wait_for_selector("#edit-paste .problem")
    page.reload()
    page.wait_for_selector("#fold-paste[open]")
    page.fill("#editor-text", page.input_value("#editor-text").removesuffix(";1"))
    action(page, "paste").click()
    assert (jumps(page), page.input_value("#editor-text")) == ({3: 12, 17: 6}, "")
    page.check("#show-heat")

    for field, number in ("from", "4"), ("to", "8"):
        page.fill(f"#edit-add [name={field}]", number)
    page.keyboard.press("Enter")
    assert (jumps(page)[4], page.input_value("#edit-add [name=to]")) == (8, "")
    assert page.is_checked("#show-heat")
    page.fill("#jump-1 [name=to]", "99")
    page.focus("#editor-board")
    assert jumps(page) == {3: 99, 17: 6, 4: 8}
    assert page.is_visible("[data-fault='3']") and action(page, "play-board").is_disabled()
    action(page, "undo").click()
    assert jumps(page) == {3: 12, 17: 6, 4: 8}
    page.fill("#jump-2 [name=to]", "5")
    page.keyboard.press("Enter")
    page.click("#jump-1 .remove")
    assert jumps(page) == {17: 5, 4: 8}


@pytest.mark.exhaustive
def test_a_finger_draws_and_removes(visit):
    page = new_board(visit("/boards", size=(360, 640), has_touch=True))
    for square in 3, 12:
        page.touchscreen.tap(*middle(page, square))
    assert jumps(page) == {3: 12}
    page.touchscreen.tap(*middle(page, 3))
    page.tap("#editor-remove")
    assert jumps(page) == {}
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.exhaustive
def test_without_javascript_the_numbers_are_typed(visit):
    page = new_board(visit("/boards", java_script_enabled=False))
    page.fill("#edit-add [name=from]", "4")
    page.fill("#edit-add [name=to]", "15")
    action(page, "add").click()
    page.wait_for_selector(".ladder[data-jump='4']")


@pytest.mark.parametrize("size", [20, 400])
@pytest.mark.exhaustive
def test_a_board_is_simulated_and_prints_on_one_page(visit, size):
    page = new_board(visit("/boards"), size)
    if size == 20:
        action(page, "simulate").click()
        page.wait_for_selector(".chart .simulated")
    page.goto(page.url.split("?")[0] + "/print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1


@pytest.mark.exhaustive
def test_enter_in_the_generator_s_length_generates(visit):
    page = visit("/boards")
    page.press("[name=rolls]", "Enter")
    assert jumps(page)


@pytest.mark.exhaustive
def test_changes_made_offline_are_owned_up_to_and_then_sent_in_order(visit):
    page = new_board(visit("/boards", expect_errors=True))
    page.context.set_offline(True)
    click(page, 3, 12, 17, 6)
    action(page, "undo").click(force=True)
    click(page, 4, 9)
    page.wait_for_selector("text=Not saved yet")
    assert "is saved" not in page.inner_text("#editor-saved")
    page.context.set_offline(False)
    assert jumps(page) == {3: 12, 4: 9}
    assert page.inner_text("#editor-saved").strip() == "✓ Every change is saved"
    page.reload()
    assert jumps(page) == {3: 12, 4: 9}


@pytest.mark.exhaustive
def test_an_undo_whose_reply_is_lost_undoes_once(visit):
    page = new_board(visit("/boards", expect_errors=True))
    click(page, 3, 12, 17, 6)
    jumps(page)
    page.evaluate(
        """() => { const real = window.fetch;
                   window.fetch = async (...request) => {
                     window.fetch = real;
                     await real(...request);
                     throw new TypeError("The reply was lost");
                   }; }"""
    )
    action(page, "undo").click()
    assert jumps(page) == {3: 12}


@pytest.mark.exhaustive
def test_a_change_that_the_server_turns_down_is_not_called_saved(visit):
    page = new_board(visit("/boards", expect_errors=True))
    page.context.clear_cookies()
    click(page, 3, 12)
    assert jumps(page) == {}
    assert page.inner_text("#editor-saved").strip() == "The last change wasn't saved"
