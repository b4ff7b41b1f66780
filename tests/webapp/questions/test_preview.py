"""Tapping answers, setting columns, mending a row and turning terms round, before saving."""

import io
import re
from html import unescape

import pytest
from PIL import Image

from core.questions import Question
from tests.webapp.questions.test_packs import fields, packs_of, upload
from tests.webapp.visitors import text_of
from webapp.questions.formats import reading
from webapp.questions.formats.findings import FileReading
from webapp.questions.pictures import shrunk

TORN = "Question,A,B,C,Correct\n1 + 1,2,3,1,2\n"
BARE = "Red?;blau;verd;roig\nBlue?;verd;roig;blau\nGreen?;roig;blau;verd\nSky?;roig;verd;blau"
GAP = "Question;Right;Wrong\nFirst?;a;b\nSecond?;;c;d\nThird?;e;f\n"


def press(visitor, page, path="/packs/preview/again", **changes):
    hidden = re.findall(r'name="(sealed|mending)" value="(.*?)"', text_of(page))
    return visitor.post(path, dict(hidden) | changes)


def saved(visitor, page):
    assert press(visitor, page, "/packs/confirm").location
    return packs_of(visitor)[0].questions


def taps(page, column):
    """Tap the same column on every card."""
    return dict.fromkeys(re.findall(rf'name="(right-\d+-{column})"', text_of(page)), "on")


def test_a_table_that_we_do_not_know_cannot_be_saved_before_its_answers_are_tapped(owner):
    assert "save-pack" in text_of(upload(owner, GAP))
    page = upload(owner, BARE)
    assert text_of(page).count("data-card") == 3 and "save-pack" not in text_of(page)
    assert "open data-columns" not in text_of(page)
    assert "data-card" in text_of(press(owner, page, "/packs/confirm"))
    owner.post("/packs/confirm", fields(page))
    assert packs_of(owner) == []


@pytest.mark.parametrize("pasted", [{}, {"pasted": BARE}], ids=["file", "paste"])
def test_the_taps_are_applied_to_the_whole_file(owner, pasted):
    page = owner.post("/packs/preview", pasted) if pasted else upload(owner, BARE)
    page = press(owner, page, tapped="", **taps(page, 3), **pasted)
    page = press(owner, page, **pasted)  # as when the language is changed
    assert [q.right for q in saved(owner, page)] == [("roig",), ("blau",), ("verd",), ("blau",)]


def test_the_cards_that_were_not_tapped_are_asked_again(owner):
    page = press(owner, upload(owner, BARE), tapped="")
    assert page.status_code == 422 and "first" in text_of(page)
    page = press(owner, page, tapped="", **{"right-1-3": "on"})
    assert text_of(page).count("data-card") == 2 and "right-1-3" not in text_of(page)


def test_taps_that_fit_no_reading_are_refused_and_can_be_made_again(owner):
    page = upload(owner, BARE)
    page = press(owner, page, tapped="", **{"right-1-1": "on", "right-3-2": "on"})
    assert page.status_code == 422 and text_of(page).count("data-card") == 3
    page = press(owner, page, tapped="", **taps(page, 1))
    page = press(owner, page, untapped="")
    page = press(owner, page, tapped="", **taps(page, 3))
    assert saved(owner, page)[0].right == ("roig",)


def test_a_row_that_is_no_question_and_a_cell_that_is_no_choice_are_left_out(owner):
    page = upload(owner, "Frage;Eins;Zwei;Drei\n" + BARE)
    struck = {name.replace("right", "struck"): "on" for name in taps(page, 2)}
    page = press(owner, page, tapped="", **taps(page, 3), **struck, **{"no-question-1": "on"})
    page = press(owner, page, tapped="", **taps(page, 3))
    assert "Row 1 was skipped" in text_of(page)
    assert saved(owner, page)[0] == Question("Red?", ("roig",), ("blau",))


def test_other_text_that_is_pasted_over_is_asked_about_again(owner):
    page = owner.post("/packs/preview", pasted=BARE)
    page = press(owner, page, tapped="", pasted=BARE, **taps(page, 3))
    assert "data-card" in text_of(press(owner, page, pasted="Hen?;gallina;vaca;porc"))


@pytest.mark.parametrize("pasted", [{}, {"pasted": TORN}], ids=["file", "paste"])
def test_the_teacher_settles_what_a_column_means(owner, pasted):
    page = owner.post("/packs/preview", pasted) if pasted else upload(owner, TORN)
    page = press(owner, page, columns="", **{"column-5": "key_text"}, **pasted)
    page = press(owner, page, **pasted)  # as when the language is changed
    assert "data-card" not in text_of(page)
    assert saved(owner, page) == (Question("1 + 1", ("2",), ("3", "1")),)


def test_the_first_row_can_be_made_a_header(owner):
    page = press(owner, upload(owner, "Animal;Nom\nhen;gallina"), headed="on")
    assert saved(owner, page) == (Question("hen", ("gallina",)),)


def test_a_change_is_shown_before_it_is_saved(owner):
    page = press(owner, upload(owner, TORN), **{"column-5": "key_place"})
    page = press(owner, page, "/packs/confirm", **{"column-5": "key_text"})
    assert packs_of(owner) == [] and "Check them, then save" in text_of(page)
    assert saved(owner, page)[0].right == ("2",)


def test_a_meaning_that_does_not_exist_is_refused_and_nothing_is_lost(owner):
    page = press(owner, upload(owner, GAP), **{"column-1": "nonsense"})
    assert page.status_code == 422 and len(saved(owner, page)) == 2


def test_a_row_is_mended_in_its_place(owner):
    page = press(owner, upload(owner, GAP), mend="0")
    assert 'value="d"' in text_of(page)
    page = press(owner, page, mended="", text="Second, then?", wrong=["c", "d"])
    assert page.status_code == 422 and "Second, then?" in text_of(page)
    page = press(
        owner, page, mended="", text="Second?", right="d", wrong=["c", "d"], explanation="So."
    )
    page = press(owner, page, columns="")
    assert "left out" not in text_of(page)
    assert saved(owner, page)[1] == Question("Second?", ("d",), ("c",), explanation="So.")


def test_saving_takes_a_row_that_was_typed_and_leaves_one_that_was_only_opened(owner):
    page, row = press(owner, upload(owner, GAP), mend="0"), {"text": "Second?", "wrong": ["c", "d"]}
    typed = press(owner, page, "/packs/confirm", **row, right="z")
    assert "3 questions are ready" in text_of(typed)
    press(owner, page, "/packs/confirm", **row)
    assert len(packs_of(owner)[0].questions) == 2


def test_a_question_of_a_bank_is_mended_too(owner):
    bank = "Red?\nA. blau\nB. roig\nANSWER: B\n\nBlue?\nA. blau\nB. roig\nANSWER: F\n"
    page = press(owner, upload(owner, bank), mend="0")
    assert re.search(r'name="text".*?>\s*Blue\?', unescape(text_of(page)), re.DOTALL)
    page = press(owner, page, mended="", text="Blue?", right="blau")
    assert saved(owner, page)[1] == Question("Blue?", ("blau",))


def test_a_files_pictures_are_kept_and_not_sealed_into_the_page(owner, monkeypatch):
    Image.new("RGB", (4, 4), "red").save(file := io.BytesIO(), "PNG")
    picture = shrunk(file.getvalue())
    found = FileReading((Question(picture.named("A square"), ("red",)),), pictures=(picture,))
    monkeypatch.setattr(reading, "read", lambda content, filename: found)
    page = upload(owner)
    address = re.search(rf'src="([^"]*{picture.digest}[^"]*)"', text_of(page))[1]
    assert owner.get(address).data == picture.content
    assert saved(owner, page) == found.questions


def test_terms_are_swapped_and_given_wrong_answers(owner):
    page = press(owner, upload(owner, "hen\tgallina\ncow\tvaca"), swapped="on", borrowed="on")
    assert saved(owner, page) == (
        Question("gallina", ("hen",), ("cow",)),
        Question("vaca", ("cow",), ("hen",)),
    )


def test_a_table_that_came_without_its_pictures_says_so(owner):
    page = upload(owner, f"![A flag](picture:{'0' * 32});Peru")
    assert "The pack's zip" in unescape(text_of(press(owner, page, columns="")))
