"""Moodle's GIFT, read and written."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import SIGNS, packs, png, saved
from webapp.questions import pictures
from webapp.questions.formats import banks, checking
from webapp.questions.formats.banks.gift_writing import to_gift
from webapp.questions.formats.findings import FileReading, Row
from webapp.questions.formats.reading import read, read_text
from webapp.web import language

GOOD = "Peru?{=Lima ~Quito}"
PERU = Question("Peru?", ("Lima",), ("Quito",))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("// a\n$CATEGORY: top/x\n\n// b\n::t::[html]<p>Peru?</p>{\n=Lima\n\n~Quito\n}", PERU),
        ("Bees {~swim =fly}, you know.", Question("Bees _____, you know.", ("fly",), ("swim",))),
        (
            "Ice, then?{F#No#Yes}",
            Question("Ice, then?", ("False",), ("True",), explanation="False: Yes\nTrue: No"),
        ),
        ("Tag?{=%100%<b># =\\\\*#####Bold}", Question("Tag?", ("<b>", "*"), explanation="Bold")),
        (f"{GOOD}\u200b", PERU),
        ("Pi?{#3.140:0.01}", Question("Pi?", ("3.14",), tolerance=0.01)),
        ("Near?{#1..2}", Question("Near?", ("1.5",), tolerance=0.5)),
        ("Near?{#2.125:1}", Question("Near?", ("2.1250",), tolerance=1)),
        (
            "N?{#\n=%100%1.000:0#\n~#Low\n}",
            Question("N?", ("1",), explanation="Any other answer: Low"),
        ),
        (
            "$$\\frac{1}{2}$$ in List<T>?{=a\\=b}",
            Question("\\(\\frac{1}{2}\\) in List<T>?", ("a=b",)),
        ),
        ("[markdown]Is **`2**3**1`** **odd**?{=no}", Question("Is **`2**3**1`** odd?", ("no",))),
        (
            "Q?{~x =Options 1 and 3 ~y}",
            Question("Q?", ("Options 1 and 3",), ("x", "y"), places=(1,)),
        ),
        (r"\{mlang ca\}Perú\{mlang\}{=Lima}", Question("Perú", ("Lima",))),
        ("Q?{~x ~y =A and B}", Question("Q?", ("A and B",), ("x", "y"), places=(2,))),
    ],
)
def test_each_kind_of_question(text, question):
    assert read_text(text) == FileReading((question,))


@pytest.mark.parametrize("start", [GOOD, "Q?\nA. x\nB. y\nANSWER: A"])
def test_endless_lines_are_refused(start):
    with pytest.raises(Refused, match="Split the file"):
        read_text(start + "\n" * 300_000 + "x")


def test_gift_that_was_pasted_into_a_spreadsheet():
    rows = [Row(1, ("Peru?{",)), Row(2, ("", "=Lima ~Quito}")), Row(4, (GOOD,))]
    assert banks.read_rows(rows) == FileReading((PERU, PERU))


def test_true_and_false_are_in_the_teachers_language():
    with language.speaking("ca"):
        assert read_text("Sí?{T}").questions == (Question("Sí?", ("Cert",), ("Fals",)),)


@pytest.mark.parametrize(
    ("key", "right", "note"),
    [
        ("=a ~%50%b ~c", ("a",), "part of the mark"),
        ("~%50%a ~%50%b ~%-100%c", ("a", "b"), "Several choices"),
        ("=a =a*", ("a",), "wildcard"),
        ("=do not=don't", ("do not", "don't"), "as in Moodle"),
        ("=bit=piece =slice", ("bit", "piece", "slice"), "as in Moodle"),
        ("=a=b~c", ("a", "b"), "as in Moodle"),
        ("#=1:1 =5:2", ("1", "5"), "smallest"),
        ("\n~x = 1\n=x = 2\n", ("x = 2",), "middle of a line"),
    ],
)
def test_a_key_that_had_to_be_bent_gets_a_note(key, right, note):
    reading = read_text(f"Q?{{{key}}}")
    assert reading.questions[0].right == right and note in reading.notes[0]


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("Q?{}", "essay"),
        ("Q?{=a -> 1 =b -> 2}", "matching"),
        ("Q?{=a} and {=b}", "cloze"),
        ("Q?{1:SHORTANSWER:=a}", "cloze"),
        ("Q?{~a ~b}", "right answer is missing"),
        ("Q?{=*a*}", "any text"),
        ("Q?{#3 m}", "isn't a number"),
        ("Q?{=x = 1 ~x = 2}", "An = may"),
        ("Q?{=E=mc2 ~F}", "An = may"),
        ("Q?{=x=1~x=2}", "both a right and a wrong"),
        ("Q?{=a ~b", "braces"),
        ("Q?{~%50%a ~%50%b}", "None of its choices"),
    ],
)
def test_an_entry_that_cannot_be_asked_is_named_and_the_rest_are_read(entry, why):
    reading = read_text(f"{GOOD}\n\n{entry}\n\n{GOOD}\n{GOOD}")
    [problem] = reading.problems
    assert reading.questions == (PERU,) * 3
    assert (problem.row, problem.after) == (3, 1) and why in problem.why
    assert problem.draft.text.startswith("Q?")


@pytest.mark.parametrize(
    "table",
    [
        'print(f"{T}"),1,2',
        "type({}),dict,set\n{1: 2}[1],2,1",
        "A set of T,{T}",
        "Length in bash;${#a}",
        "*args,a tuple\n**kwargs,a dict",
        "::before,::after\nA rule,a {}",
        '{"a": 1}["a"],1,a',
        "<html>,the root\n<p>,</p>",
        "<b>dog</b>\t<b>gos</b>",
        '"Q?{\n=a\n~b\n}",GIFT',
    ],
)
def test_a_table_about_code_is_still_a_table(table):
    assert read_text(table).table is not None


@given(packs, st.sampled_from([" ", "\n\t"]), st.sampled_from(["", "::t::"]), st.data())
def test_any_gift_however_it_is_saved(pack, between, title, data):
    def escaped(text):
        return re.sub(r"([\\{}=~#:])", r"\\\1", text)

    entries = [
        f"{title}[plain]{escaped(q.text)}{{{between}"
        + "".join(f"~{escaped(each)}{between}" for each in q.wrong)
        + f"={escaped(q.right[0])}{between}}}\n"
        for q in pack
    ]
    assert read(data.draw(saved("\n".join(entries)))) == FileReading(pack)


PIECES = [
    *SIGNS,
    *"\n\t *[\\`",
    "  ",
    "```py\n a\n\n\n b\n```",
    "$$x$$",
    "//",
    "%5%",
    "[html]",
    "&#35;",
]
texts = st.lists(
    st.sampled_from([*PIECES, "True", "False", "A and B"]), min_size=1, max_size=5
).map("".join)


@settings(max_examples=200)
@given(
    texts,
    st.lists(texts, min_size=1, max_size=2),
    st.lists(texts, max_size=2),
    texts | st.just(""),
    st.booleans(),
)
def test_an_export_is_read_again_unchanged(text, right, wrong, explanation, code):
    try:
        places = range(len(wrong), len(wrong) + len(right))
        question = checking.question(
            text, right, wrong, code=code, explanation=explanation, places=places
        )
    except Refused:
        assume(False)
    assert read(to_gift([question, PERU], {})).questions == (question, PERU)


def test_an_export_is_written_as_moodle_reads_it():
    pack = [
        Question("Pi?", ("3,14",), tolerance=0.01),
        Question("Hint `f`?", ("->", "*"), code=True),
        Question("Wet?", ("True",), ("False",)),
    ]
    assert to_gift(pack, {}).decode().split("\n\n") == [
        "::1. Pi::[html]Pi?{#\n\t=3.14:0.01\n}",
        "// [tag:case-sensitive]\n// also right: \\\\*\n"
        "::2. Hint f::[html]Hint <code>f</code>?{\n\t%100%->\n}",
        "::3. Wet::[html]Wet?{TRUE}\n",
    ]


def test_an_export_carries_its_pictures():
    picture = pictures.shrunk(png())
    pack = (Question(f"Colour?\n{picture.named('A <flag>')}", ("Red",)),)
    assert read(to_gift(pack, {picture.digest: picture.content})) == FileReading(
        pack, pictures=(picture,)
    )


@pytest.mark.parametrize("word", ["<u>ran</u>", '<b style="text-decoration: underline">ran</b>'])
def test_lost_underlining_gets_a_note(word):
    reading = read(f"::1::[html]What is underlined in “I {word}”? {{=A verb ~A noun}}".encode())
    assert reading.questions[0].text.endswith("“I ran”?") and "Underlining" in reading.notes[0]


@pytest.mark.parametrize("key", ["#3.142", "#3,142:0", "#=3.142 =7", "#3.142:0.0001", "#3.142:2"])
def test_a_point_in_a_number_never_means_thousands(key):
    [question] = read_text(f"Pi?{{{key}}}").questions
    assert question.accepts("3.142") and question.accepts("3,142")
    assert not question.accepts("3142")
    assert question.accepts("3.143") == key.endswith(":2")


def test_an_exported_short_answer_is_what_a_pupil_types_and_comes_back_with_its_markup():
    pack = (Question("Q?", ("`len(x)`", r"\(x^2\)", "```\n1\n2\n```", "y")),)
    exported = to_gift(pack, {})
    assert re.findall("=%100%(.*)", exported.decode()) == ["len(x)", "x^2", "1 2", "y"]
    assert read(exported).questions == pack


@pytest.mark.parametrize(
    ("question", "last"),
    [
        (Question("Q?", ("3",), ("1", "2"), places=(2,)), "=3"),
        (Question("Q?", ("All of the above",), ("1", "2")), "=All of the above"),
        (Question("Q?", ("A and B",), ("1", "2")), "=A and B"),
    ],
)
def test_an_export_tags_the_choices_that_must_keep_their_order(question, last):
    exported = to_gift([question], {})
    assert exported.startswith(b"// [tag:do-not-shuffle]\n")
    assert exported.decode().endswith(f"{last}\n}}\n")
    assert read(exported).questions[0].places == (2,)
