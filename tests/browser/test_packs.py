"""A teacher brings and edits a pack in a real browser."""

import pytest

from tests.browser.playing import action
from tests.variants import variants
from webapp.questions.formats.findings import MOST_WITH_PICTURES

SHEET = 'Capital de França;París;Niça\nSense resposta\nDues línies;"a\nb";c\n'.encode("cp1252")


def choose(page, content):
    file = {"name": "Repàs.csv", "mimeType": "text/csv", "buffer": content}
    page.set_input_files("[name=file]", file)


def choose_too_much(page, folder):
    with (folder / "large.csv").open("wb") as file:
        file.truncate(MOST_WITH_PICTURES + 100_000)
    page.set_input_files("[name=file]", file.name)


def asked(page):
    return page.locator(".asked").all_inner_texts()


@pytest.mark.parametrize("scripts", variants([True, False], usual=[True]))
def test_a_pack_is_uploaded_previewed_saved_and_edited_on_a_phone(visit, scripts):
    page = visit("/packs", (360, 640), java_script_enabled=scripts)
    choose(page, SHEET)
    action(page, "upload").click()
    for card, right in zip(page.locator("[data-card]").all(), ["París", "a b"], strict=True):
        card.get_by_text(right).click()
    action(page, "confirm-taps").click()
    assert "Sense resposta" in page.inner_text(".row-problems")
    action(page, "save-pack").click()

    action(page, "open-add").click()
    assert page.inner_text("h1") == "Repàs"
    page.fill("[name=text]", "7 × 8")
    page.locator("[name=right]").first.fill("56")
    action(page, "add-question").dblclick()
    page.wait_for_selector("#q3")
    assert asked(page) == ["Capital de França", "Dues línies", "7 × 8"]

    action(page, "edit-question").nth(1).click()
    action(page, "save-question").click()
    assert page.text_content("#q2 .right") == "✓ a\nb"

    action(page, "edit-question").first.click()
    action(page, "delete-question").click()
    page.wait_for_url("**#deleted")
    assert asked(page) == ["Dues línies", "7 × 8"]
    action(page, "undo-delete").dblclick()
    page.wait_for_url("**#q1")
    action(page, "move-down").first.dblclick()
    page.wait_for_url("**#q2")
    assert asked(page) == ["Dues línies", "Capital de França", "7 × 8"]


def saved_pack(visit, content):
    page = visit("/packs", (360, 640))
    choose(page, content)
    action(page, "upload").click()
    action(page, "save-pack").click()
    page.wait_for_selector("#q1")
    return page


def follow(page, name):
    with page.expect_navigation():
        action(page, name).first.click()


def typed(page):
    return page.eval_on_selector_all(
        "[name=text], [name=right], [name=wrong]", "all => all.map(it => it.value).filter(Boolean)"
    )


@pytest.mark.exhaustive
def test_a_half_written_question_outlasts_a_new_name_and_another_question_s_edit(visit):
    page = saved_pack(visit, b"Question,Right answer\n2 + 2,4")
    action(page, "open-add").click()
    page.fill("[name=text]", "Half")
    page.locator("[name=right]").first.fill("done")
    action(page, "open-extras").click()
    page.check("[type=checkbox][name=code]")
    follow(page, "look")
    page.locator("[name=wrong]").first.fill("two\nlines")

    page.click(".pack-tools summary")
    page.fill("[name=name]", "Renamed")
    follow(page, "rename")
    follow(page, "edit-question")
    page.fill("[name=text]", "Never mind")
    follow(page, "cancel")
    follow(page, "edit-question")
    assert typed(page) == ["2 + 2", "4"]
    follow(page, "save-question")
    assert typed(page) == ["Half", "done", "two\nlines"]
    assert page.is_checked("[type=checkbox][name=code]")

    follow(page, "add-question")
    assert (asked(page), typed(page)) == (["2 + 2", "Half"], [])


CODE = """\
def mitjana(alumnes):
    for alumne in alumnes:
        if alumne.ha_lliurat_la_feina():
            notes_finals.append(arrodoneix(alumne.nota_del_trimestre))"""
# The words that take more than one line.
BROKEN = """code => {
  const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode())
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  return broken;
}"""


@pytest.mark.exhaustive
def test_code_on_a_phone_wraps_between_names(visit):
    page = saved_pack(visit, f'Question,Right answer\n"{CODE}",x'.encode())
    assert page.text_content(".snippet") == CODE
    assert page.eval_on_selector(".snippet", BROKEN) == []
    assert page.eval_on_selector(".snippet", "code => code.scrollWidth <= code.clientWidth")


@pytest.mark.exhaustive
def test_a_column_is_settled_and_a_row_is_mended_without_scripts(visit):
    page = visit("/packs", (360, 640), java_script_enabled=False)
    choose(page, b"Question,A,B,C,Correct\n1 + 1,2,3,1,2\n2 + 2,3,4,5,")
    action(page, "upload").click()
    page.click("[data-columns] summary")
    page.get_by_label("Correct", exact=True).select_option("key_text")
    action(page, "set-columns").click()
    action(page, "mend-row").click()
    page.locator("[name=right]").first.fill("4")
    action(page, "keep-row").click()
    action(page, "save-pack").click()
    page.wait_for_selector("#q2")
    assert [text[-1] for text in page.locator(".answers .right").all_inner_texts()] == ["2", "4"]


def test_a_file_over_the_limit_is_stopped_before_it_is_sent(visit, tmp_path):
    page = visit("/packs")
    choose_too_much(page, tmp_path)
    assert "50 MB" in page.eval_on_selector("[name=file]", "field => field.validationMessage")
    choose(page, SHEET)
    action(page, "upload").click()
    action(page, "confirm-taps").wait_for()


@pytest.mark.exhaustive
def test_without_scripts_the_server_names_the_limit(visit, tmp_path):
    page = visit("/packs", java_script_enabled=False, expect_errors=True)
    choose_too_much(page, tmp_path)
    action(page, "upload").click()
    assert "50 MB" in page.inner_text(".problem")
