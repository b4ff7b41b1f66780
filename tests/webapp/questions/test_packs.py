"""Bringing, previewing and editing packs, as their owner and as an outsider."""

import io
import re
from base64 import b85encode
from random import Random

import pytest

from core.questions import Question
from tests.webapp.visitors import text_of
from webapp.questions.formats import findings, reading, writing
from webapp.questions.packs import editing, saving
from webapp.questions.packs.routes import editor, uploads
from webapp.store import packs as store
from webapp.views.teacher import path as teacher_path

HEADER = "Question;Right;Wrong\n"
SHEET = HEADER + "Capital of Peru?;Lima;Quito;Cusco\nA question with no answer\n7 × 8;56\n"
PERU, TIMES = (
    Question("Capital of Peru?", ("Lima",), ("Quito", "Cusco")),
    Question("7 × 8", ("56",)),
)


def upload(visitor, content=SHEET, filename="Tema_3.csv"):
    content = content.encode() if isinstance(content, str) else content
    return visitor.post("/packs/preview", file=(io.BytesIO(content), filename))


def fields(response):
    """What the preview's Save button would send."""
    return dict(re.findall(r'name="(sealed|name)" value="(.*?)"', text_of(response)))


def bring(visitor, *args):
    """Uploads and saves a pack, and gives its address."""
    return visitor.post("/packs/confirm", fields(upload(visitor, *args))).location


def packs_of(visitor):
    with visitor.client.session_transaction() as session:
        db, person = visitor.rooms.db, session["person"]
    return [store.get(db, person, label.id) for label in store.owned(db, person)]


def links(visitor, path):
    return re.findall(r'href="(/packs/\w+/questions/\w+)"', visitor.read(path))


def sums(count):
    rows = (f"What is {n} plus one, in figures?;{n + 1};{n};{n + 2}\n" for n in range(count))
    return HEADER + "".join(rows)


def test_a_preview_marks_right_answers_and_names_bad_rows_and_saves_nothing(owner):
    page = text_of(upload(owner))
    assert re.findall(r"✓</span> <[^>]*>(\w+)", page) == ["Lima", "56"]
    assert "Row 3" in page and "A question with no answer" in page
    assert reading.read(SHEET.encode()).problems[0].why in page
    assert packs_of(owner) == []


def test_confirming_twice_saves_one_pack_named_after_its_file(owner):
    form = fields(upload(owner))
    path = owner.post("/packs/confirm", form).location
    owner.post(f"{path}/name", name="Renamed")
    assert owner.post("/packs/confirm", form).location == path
    assert form["name"] == "Tema 3"
    assert [(pack.name, pack.questions) for pack in packs_of(owner)] == [("Renamed", (PERU, TIMES))]


def test_the_same_file_again_is_another_pack(owner):
    bring(owner), bring(owner)
    assert {pack.name for pack in packs_of(owner)} == {"Tema 3", "Tema 3 2"}


def test_a_paste_is_previewed_and_stays_there_to_correct(owner):
    pasted = SHEET.replace(";", "\t")
    response = owner.post("/packs/preview", pasted=pasted)
    assert pasted in text_of(response)
    owner.post("/packs/confirm", fields(response))
    assert packs_of(owner)[0].questions == (PERU, TIMES)


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04broken", "one cell alone\n"])
def test_a_file_without_questions_offers_nothing_to_save(owner, content):
    response = upload(owner, content)
    assert response.status_code in (200, 422)
    assert "save-pack" not in text_of(response)


def test_the_largest_pack_is_previewed_in_part_saved_whole_and_paged(owner):
    response = upload(owner, sums(findings.MOST_QUESTIONS))
    assert text_of(response).count('class="asked"') == uploads.PREVIEWED_QUESTIONS
    path = owner.post("/packs/confirm", fields(response)).location
    assert len(packs_of(owner)[0].questions) == findings.MOST_QUESTIONS
    assert len(links(owner, f"{path}?page=nonsense")) == editor.PER_PAGE
    assert "What is 4999 plus" in owner.read(f"{path}?page=999")
    refused = owner.post(path, text="One too many", right="yes")
    assert "This pack is full" in text_of(refused) and "One too many" in text_of(refused)


def test_an_export_as_large_as_an_upload_may_be_can_be_saved_again(owner, monkeypatch):
    noise = (b85encode(Random(n).randbytes(200)).decode() for n in range(2000))
    pack = tuple(Question(f"Q{text}", ("a",)) for text in noise)
    export = writing.to_csv(pack)
    scale = (len(export) + 2000) / uploads.LARGEST_UPLOAD
    for endpoint, limit in uploads.LARGE_REQUESTS.items():
        monkeypatch.setitem(uploads.LARGE_REQUESTS, endpoint, int(limit * scale))
    bring(owner, export)
    assert [each.questions for each in packs_of(owner)] == [pack]


def test_problems_beyond_those_shown_are_counted(owner):
    page = text_of(upload(owner, sums(400) + "".join(f"Alone {n}\n" for n in range(300))))
    assert "300 rows will be left out" in page and "first 200 of 300" in page


def test_only_uploads_may_be_large(owner):
    assert "save-pack" in text_of(upload(owner, SHEET + (" " * 1000 + "\n") * 600))
    assert owner.post(bring(owner), text="x" * 300_000, right="y").status_code == 413


@pytest.mark.parametrize("excess", [1, 1_000_000])
def test_a_file_over_the_limit_is_told_the_limit(owner, excess):
    response = upload(owner, b"x" * (findings.MOST_BYTES + excess))
    assert response.status_code in (413, 422)
    assert re.search(r'class="problem".*5 MB', text_of(response))


def test_a_full_shelf_refuses_and_keeps_what_was_brought(owner, monkeypatch):
    monkeypatch.setattr(saving, "MOST_PACKS", 1)
    waiting = fields(upload(owner)) | {"name": "Mine"}
    path = bring(owner)
    assert owner.post("/packs", id="0" * 12).status_code == 422
    assert SHEET in text_of(owner.post("/packs/preview", pasted=SHEET))
    refused = owner.post("/packs/confirm", waiting)
    assert "Delete one" in text_of(refused)
    owner.post(f"{path}/delete")
    owner.post("/packs/confirm", fields(refused))
    assert [(pack.name, pack.questions) for pack in packs_of(owner)] == [("Mine", (PERU, TIMES))]


def test_a_double_click_makes_one_pack_and_adds_one_question(owner):
    new_id = re.search(r'name="id" value="(\w+)"', owner.read("/packs"))[1]
    for _ in range(2):
        path = owner.post("/packs", id=new_id, name="Primes").location
        owner.post(path, text="A prime?", right=["2", "", "3"], wrong=["4", " "])
    [pack] = packs_of(owner)
    assert pack.questions == (Question("A prime?", ("2", "3"), ("4",)),)


def test_a_question_is_changed_in_place_once(owner):
    first = links(owner, bring(owner))[0]
    assert 'value="Cusco"' in owner.read(first)
    for _ in range(2):
        owner.post(first, text="Capital of Chile?", right="Santiago", wrong="")
    assert packs_of(owner)[0].questions == (Question("Capital of Chile?", ("Santiago",)), TIMES)


def test_a_double_click_deletes_one_question(owner):
    first = links(owner, bring(owner))[0]
    for _ in range(2):
        owner.post(f"{first}/delete")
    assert packs_of(owner)[0].questions == (TIMES,)
    assert "deleted already" in owner.read(first)


def undo_in(page):
    found = re.search(r'action="(/packs/[^"]*/undo)"', page)
    return found and found[1]


def numbers_in(owner):
    return [int(question.text.split()[2]) for question in packs_of(owner)[0].questions]


def test_deletions_are_undone_in_turn_and_once_each_even_after_a_restart(owner, restart):
    path = bring(owner, sums(4))
    for at in 1, 2:
        address = links(owner, path)[at]
        assert {owner.post(f"{address}/delete").location for _ in range(2)} == {
            f"{path}?page=1#deleted"
        }
    owner.post(f"{path}/name", name="Renamed")
    restart(owner)
    for expected in [0, 2, 3], [0, 1, 2, 3]:
        undo = undo_in(owner.read(path))
        owner.post(undo), owner.post(undo)
        assert numbers_in(owner) == expected
    assert not undo_in(owner.read(path))


@pytest.mark.parametrize("count", [1, editor.PER_PAGE + 1])
def test_the_only_question_of_a_page_can_be_brought_back(owner, count):
    path = bring(owner, sums(count))
    landed = owner.post(links(owner, f"{path}?page=2")[-1] + "/delete").location
    owner.post(undo_in(owner.read(landed)))
    assert numbers_in(owner) == list(range(count))


@pytest.mark.parametrize(
    ("at", "to", "expected"), [(0, 2, [1, 0, 2]), (2, 1, [2, 0, 1]), (0, 99, [1, 2, 0])]
)
@pytest.mark.parametrize("how", ["/move", ""])
def test_a_question_is_moved_once_by_its_arrow_or_its_form(owner, how, at, to, expected):
    address = links(owner, bring(owner, sums(3)))[at]
    question = packs_of(owner)[0].questions[at]
    for _ in range(2):
        owner.post(address + how, to=to, text=question.text, right="changed")
    assert numbers_in(owner) == expected


def test_a_number_that_is_no_position_is_refused_with_the_form_kept(owner):
    reply = owner.post(links(owner, bring(owner))[0], to="0", text="Kept?", right="yes")
    assert reply.status_code == 422 and "Kept?</textarea>" in reply.text
    assert packs_of(owner)[0].questions == (PERU, TIMES)


def test_deleting_one_of_two_equal_questions_leaves_no_name_to_delete_the_other_by():
    pack = store.Pack("id", "Twins", (TIMES, TIMES))
    assert not set(editing.keys(pack)) & set(editing.keys(editing.remove(pack, 0, "key")))


def test_changing_a_question_that_another_tab_deleted_keeps_what_was_typed(owner):
    first = links(owner, bring(owner))[0]
    owner.post(f"{first}/delete")
    owner.post(first, text="Late", right="yes")
    assert packs_of(owner)[0].questions == (TIMES, Question("Late", ("yes",)))


def test_a_refused_form_comes_back_as_it_was_typed(owner):
    path = bring(owner)
    before = packs_of(owner)
    for address in path, links(owner, path)[0]:
        response = owner.post(address, text="<b>Half done", right="", wrong=["one", "two\nlines"])
        assert response.status_code == 422
        for typed in "&lt;b&gt;Half done</textarea>", 'value="one"', "two\nlines</textarea>":
            assert typed in response.text
    assert f'value="{"n" * 61}"' in owner.post(f"{path}/name", name="n" * 61).text
    assert packs_of(owner) == before


def test_an_export_and_the_template_can_be_uploaded(owner):
    bring(owner, owner.get(f"{bring(owner)}/file").data)
    assert [pack.questions for pack in packs_of(owner)] == [(PERU, TIMES)] * 2
    page = text_of(upload(owner, owner.get("/packs/template").data))
    assert "save-pack" in page and "left out" not in page


def test_another_browser_gets_404_on_every_route_of_a_pack(app, owner, outsider):
    waiting = fields(upload(owner))
    _, _, pack_id, _, key = links(owner, bring(owner))[0].split("/")
    before = packs_of(owner)
    rules = [r for r in app.url_map.iter_rules() if r.rule.startswith("/packs/<pack_id>")]
    assert rules
    for rule in rules:
        path = rule.rule.replace("<pack_id>", pack_id).replace("<key>", key)
        if "GET" in rule.methods:
            assert outsider.get(path).status_code == 404, path
        for form in ({"text": "?", "right": "!", "name": "Mine"}, {}) * ("POST" in rule.methods):
            assert outsider.post(path, form).status_code == 404, path
    assert outsider.post("/packs/confirm", waiting).status_code == 404
    assert "Tema 3" not in outsider.read("/packs")
    assert packs_of(owner) == before


def test_packs_follow_their_owner_through_the_teachers_link_and_a_restart(app, owner, restart):
    path = bring(owner)
    owner.get(teacher_path(app))
    restart(owner)
    assert "Capital of Peru?" in owner.read(path)


def test_the_longest_name_is_cut_only_to_be_numbered(owner):
    name = "x" * saving.LONGEST_NAME
    for _ in range(2):
        bring(owner, SHEET, f"{name}.csv")
    assert {pack.name for pack in packs_of(owner)} == {name, name[:-2] + " 2"}


def test_reading_it_again_keeps_the_name_even_past_a_text_with_no_questions(owner):
    reply = owner.post("/packs/preview", pasted=SHEET)
    form = fields(reply) | {"name": "Repàs"}
    for pasted in "No answer here", "2 + 2;4":
        form = fields(owner.post("/packs/preview/again", form, pasted=pasted))
    owner.post("/packs/confirm", form)
    [pack] = packs_of(owner)
    assert (pack.name, pack.questions) == ("Repàs", (Question("2 + 2", ("4",)),))
