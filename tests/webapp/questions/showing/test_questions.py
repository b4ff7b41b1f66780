"""A question's further fields: in the editor, and on the screens."""

import re

import pytest

from core.questions import Question
from tests.webapp.questions.showing.test_texts import DEEP, words_of
from tests.webapp.questions.test_packs import bring, links, packs_of
from tests.webapp.questions.test_play import everything, say
from tests.webapp.visitors import Visitor, text_of
from webapp.questions.showing import formulas
from webapp.server import slow

CODE = "for i in range(2):\n    if i == 1:\n        print( i )"


def field(page, name):
    return re.search(f'name="{name}"[^>]*value="(.*?)"', page)[1]


def test_every_field_is_saved_and_comes_back_to_be_edited(app):
    owner = Visitor(app, "ca")
    pack = bring(owner)
    owner.post(pack, text="π?", right="3,14", tolerance="±0,00005", explanation=" Circles ")
    choices = {"right": "  b", "wrong": ["b", "A i B"], "code": "on", "places": "b"}
    owner.post(pack, choices, text="  a\r\nb")
    assert packs_of(owner)[0].questions[2:] == (
        Question("π?", ("3,14",), tolerance=0.00005, explanation="Circles"),
        Question("  a\nb", ("  b",), ("b", "A i B"), code=True, places=(1,)),
    )
    number, choice = map(owner.read, links(owner, pack)[2:])
    assert field(number, "tolerance") == "0,00005" and ">Circles</textarea>" in number
    assert field(choice, "places") == "B" and 'value="on" checked' in choice


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"tolerance": "a bit"}, "has to be a number"),
        ({"tolerance": "-1"}, "has to be a number"),
        ({"tolerance": "inf"}, "has to be a number"),
        ({"tolerance": "1", "right": "Lima"}, "just a number"),
        ({"explanation": "x" * 1001}, "at most 1000"),
        ({"explanation": rf"\({DEEP}\)"}, "nested too deeply"),
        ({"explanation": r"\(\nosuch\)"}, "can't be drawn"),
        ({"wrong": ["2", "A and B"], "places": "D"}, "the letter of one"),
        ({"wrong": [f"![x](picture:{n:032})" for n in range(9)]}, "at most 8 pictures"),
    ],
)
def test_a_bad_field_is_refused_in_words(owner, fields, why):
    reply = owner.post(bring(owner), {"text": "How many?", "right": "1"} | fields)
    assert reply.status_code == 422 and why in text_of(reply) and "How many?" in reply.text


def test_a_preview_says_what_will_not_work_and_saves_nothing(owner):
    text = f"![](picture:{'0' * 32})"
    page = text_of(owner.post(bring(owner), text=text, right=r"\(x\)", look=""))
    for doubt in "has no description", "can't type a formula":
        assert doubt in page
    assert len(packs_of(owner)[0].questions) == 2


def test_the_explanation_reaches_no_screen_until_everyone_has_answered(app, quiz):
    room = quiz((Question("Why?", ("So",), explanation="Because of Zanzibar"),))
    say(room, 0, "So")
    assert "Zanzibar" not in "".join(everything(app, room.pupils[0], room))
    assert "Zanzibar" not in room.host.read(f"/t/{room.id}/wall")
    assert "Because of Zanzibar" in say(room, 1, "No")
    assert "Because of Zanzibar" in room.host.read(f"/t/{room.id}/wall")


def test_code_keeps_its_spaces_in_the_stream_and_at_the_controls(quiz):
    room = quiz((Question(f"And this?\n{CODE}", ("a  b",), code=True),), pupils=1)
    say(room, 0, "no")
    with room.pupils[0].get(f"/t/{room.id}?stream") as stream:
        event = next(stream.iter_encoded()).decode()
    data = "\n".join(line.removeprefix("data: ") for line in event.split("\n"))
    assert CODE in words_of(data) and '<code dir="ltr">a  b</code>' in data
    assert CODE in words_of(room.host.get(f"/t/{room.id}/desk").text)


def test_a_formula_that_came_in_a_file_is_kept_though_it_cannot_be_drawn(owner):
    page = owner.post("/packs/preview", pasted=r"What is \(\unknown\)?{=a ~b}")
    assert page.status_code == 200 and "shows as it was typed" in text_of(page)


def test_choices_with_a_letter_reach_the_pupils_in_their_order(owner, quiz):
    order = ["First", "Second", "Third", "Fourth"]
    choices = {"right": "Third", "wrong": ["First", "Second", "Fourth"], "places": "C"}
    owner.post(pack := bring(owner), choices, text="Which?")
    assert "do-not-shuffle" in owner.read(pack)
    for _game in range(3):
        room = quiz(packs_of(owner)[0].questions[-1:], pupils=1)
        page = room.pupils[0].read(f"/t/{room.id}")
        assert re.findall(">(First|Second|Third|Fourth)<", page) == order


def test_a_screen_s_formulas_are_drawn_as_slow_work(quiz, monkeypatch):
    drawn_slowly = set()

    def run_now(work, *args, **kwargs):
        before = set(formulas._drawings)
        result = work(*args, **kwargs)
        drawn_slowly.update(formulas._drawings.keys() - before)
        return result

    monkeypatch.setattr(formulas, "_drawings", {})
    monkeypatch.setattr(slow, "run_now", run_now)
    room = quiz((Question(r"\(a\)?", (r"\(b\)",), (r"\(c\)",), explanation=r"\(d\)"),), pupils=1)
    assert room.pupils[0].read(f"/t/{room.id}").count('class="formula"') == 3
    assert drawn_slowly == set("abcd")
