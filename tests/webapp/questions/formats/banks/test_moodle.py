"""Moodle's XML, and the HTML inside any bank."""

import base64
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.chance import Chance
from core.game import Refused
from core.questions.choices import arranged
from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import packs, png, saved
from webapp.questions import pictures
from webapp.questions.formats.banks.gift_writing import to_gift
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read, read_text
from webapp.questions.formats.writing import to_csv
from webapp.web.language import speaking


def said(tag, html, attributes="", more=""):
    return f'<{tag} format="html" {attributes}><text>{escape(html)}</text>{more}</{tag}>'


def answer(text, fraction=100, more=""):
    return said("answer", text, f'fraction="{fraction}"', more)


def entry(kind, html, *parts, files=""):
    text = said("questiontext", html, more=files)
    return f'<question type="{kind}">{text}{"".join(parts)}</question>'


def quiz(*entries):
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *entries, "</quiz>"])


def test_each_kind_of_question():
    options = [
        f"<selectoption><text>{w}</text><group>{g}</group></selectoption>"
        for w, g in ("a1", "b1", "c2")
    ]
    unit = "<units><unit><unit_name>m</unit_name></unit></units>"
    reading = read_text(
        quiz(
            '<question type="category"><category><text>top</text></category></question>',
            entry(
                "truefalse",
                "T?",
                answer("true", 0, said("feedback", "No")),
                answer("false"),
                said("generalfeedback", "So"),
            ),
            entry("essay", "Discuss."),
            entry("shortanswer", "S?", answer("<b>"), "<usecase>1</usecase>"),
            entry("numerical", "N?", answer("9.80", more="<tolerance>0.1</tolerance>"), unit),
            entry("gapselect", "Say [[2]].", *options),
        )
    )
    assert reading.questions == (
        Question("T?", ("False",), ("True",), explanation="So\nTrue: No"),
        Question("S?", ("<b>",), code=True),
        Question("N?", ("9.8",), tolerance=0.1),
        Question("Say _____.", ("b",), ("a",)),
    )
    assert [(p.row, "essay" in p.why, p.draft.text) for p in reading.problems] == [
        (5, True, "Discuss.")
    ]
    assert reading.notes == ("Row 7: Pupils type the number alone, without “m”.",)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>a\n <b>b</b>&nbsp;c</p>\n<p>d<br>e<br></p><p>f</p>", "a b c\nd\ne\nf"),
        (
            'Out?<pre class="language-python"><code>if a &lt; 1:<br>  <i>b</i>\n\n\nc</code></pre>',
            "Out?\n```python\nif a < 1:\n  b\n\n\nc\n```",
        ),
        ("<code>$$a$$</code> $$b$$ \\[c\\]", "`$$a$$` \\(b\\) \\(c\\)"),
        ("H<sub>2</sub>O x<sup>-1</sup> 2<sup>1/2</sup>", "H₂O x⁻¹ 2\\({}^{1/2}\\)"),
        ("<ol><li>a</li> <li>b</li></ol><table><tr><td>1<td>2</table>", "1. a\n2. b\n1 | 2"),
        ('<ol type="a"><li>x<li>y</ol><ol type="I" start="4"><li>z</ol>', "a. x\nb. y\nIV. z"),
        ('<ol style="list-style-type: upper-alpha"><li>x</ol><ul><li>y</ul>', "A. x\n• y"),
        ("[tex]a^2[/tex] [latex]b[/latex] <code>[tex]</code>", r"\(a^2\) \(b\) `[tex]`"),
        ("Is <code>f(</code><code>a, </code><code>b)</code> <tt>== 1</tt>?", "Is `f(a, b) == 1`?"),
        (
            "Out?<div><code>if</code> <code>a:</code></div><div>&nbsp;</div>"
            "<div><code>&nbsp; </code><code>b<br></code>&nbsp;&nbsp;<code>c</code></div>Say.",
            "Out?\n```\nif a:\n\n  b\n  c\n```\nSay.",
        ),
        ("a<script>alert(1)</script><style>p {}</style><!-- b --> < c", "a < c"),
    ],
)
def test_html_becomes_text(html, text):
    assert read_text(quiz(entry("shortanswer", html, answer("x")))) == FileReading(
        (Question(text, ("x",)),)
    )


def test_a_picture_in_the_file_is_kept_and_any_other_gets_a_note():
    file = (
        f'<file name="a b.png" path="/" encoding="base64">{base64.b64encode(png()).decode()}</file>'
    )
    html = (
        '<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="Red"><img src="elsewhere.png" alt="Far">'
    )
    reading = read_text(quiz(entry("shortanswer", html, answer("x"), files=file)))
    assert reading.pictures == (pictures.shrunk(png()),)
    assert reading.questions[0].text == reading.pictures[0].named("Red") + "Far"
    assert "isn't inside the file" in reading.notes[0]


@pytest.mark.parametrize("depth", [100, 5000])
def test_html_that_is_nested_too_deeply_costs_one_question(depth):
    reading = read_text(
        quiz(*(entry("shortanswer", "<div>" * n + "Q", answer("x")) for n in (depth, 1)))
    )
    assert len(reading.questions) == 1 and "too intricate" in reading.problems[0].why


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        (quiz("<a>" * 100), "too deeply"),
        (quiz("<question>"), "line 4"),
        (quiz("<item/>"), "no questions"),
    ],
)
def test_refusals(text, why):
    with pytest.raises(Refused, match=why):
        read_text(text)


@given(packs, st.data())
def test_any_xml_however_it_is_saved(pack, data):
    entries = [
        entry(
            "multichoice",
            f"<p>{escape(q.text)}</p>",
            *(answer(escape(w), 0) for w in q.wrong),
            answer(escape(q.right[0])),
        )
        for q in pack
    ]
    assert read(data.draw(saved(quiz(*entries)))) == FileReading(pack)


@pytest.mark.parametrize(("setting", "orders"), [("false", 1), ("0", 1), ("true", 6), ("1", 6)])
def test_choices_are_shuffled_only_if_moodle_shuffles_them(setting, orders):
    choices = answer("x", 0), answer("x", 0), answer("The one before"), answer("z", 0)
    shuffle = f"<shuffleanswers>{setting}</shuffleanswers>"
    [question] = pack = read_text(quiz(entry("multichoice", "Q?", shuffle, *choices))).questions
    seen = {arranged(question, Chance(str(seed))) for seed in range(60)}
    assert len(seen) == orders and ("x", "The one before", "z") in seen
    assert read(to_csv(pack)).questions == read(to_gift(pack, {})).questions == pack


@pytest.mark.parametrize(
    "form",
    [
        '<span lang="{}" class="multilang">{}</span>',
        '<span class="multilang" lang="{}">{}</span>\n',
        "{{mlang {}}}{}{{mlang}}",
        "{{mlang fr, {}}}{}{{mlang}}",
    ],
)
@pytest.mark.parametrize(("language", "word"), [("ca", "gos"), ("es", "perro"), ("en", "gos")])
def test_of_several_languages_the_teachers_is_kept_or_else_the_first(form, language, word):
    text = form.format("ca", "gos") + form.replace("fr", "it").format("es_mx", "perro")
    with speaking(language):
        reading = read_text(quiz(entry("shortanswer", text, answer(text))))
    assert reading.questions == (Question(word, (word,)),) and len(reading.notes) == 1
