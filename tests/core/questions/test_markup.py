"""What in a teacher's text is code, a formula or a picture."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.questions import Question, markup
from core.questions.markup import Block, Code, Formula, Image, Words, parse, parse_answer

DIGEST = "0123456789abcdef" * 2
SNIPPETS = [
    "for i in range(3):\n    print(i)",
    "for i in range(3)\n    print(i)",  # "find the mistake"
    "x = 5\nif x > 3:\n    y = 'it is big?'\nelse:\n    y = 0",
    "def doble(n):\n\t# twice the number.\n\treturn n * 2\n\ndoble(4)",
    "while encara:\n    pas = pas + 1",
    "a = [1, 2]\nb = a\nb.append(3)\na",
    ">>> 7 // 2\n3\n>>> 'a' * 2",
    ">>> nom\nNameError: name 'nom' is not defined\n>>> 1",
    "print(2 ** 3)",
    "import math\nmath.pi",
    'edats = {\n    "Pol": 3,\n}',
    "try:\n    n = f(x)\nexcept ValueError:\n    pass",
    "int n = 0;\nwhile (n < 3) {\n    n++;\n}",
    "<ul>\n  <li>Un element</li>\n</ul>",
]
PROSE = [
    "Who wrote this?\n    The sea is calm tonight,\n    and so am I;\n        for now",
    "if only\n    the rain would stop\nwhile we wait:\n    silence",
    "Order them:\n  1. print(x)\n  2. input()",
    "Which is a mammal?\n  - whale (Balaena)\n  - shark",
    "Solve:\nx + y = 3\nx - y = 1",
    "If\na = 3\nb = 4\nwhat is c?",
    "Given\nf(x) = 2x + 1\nA = {1, 2}",
    "What is len(x)",
    "What does print(3) do?",
    "Calcula: round(2.5)",
    "Complete:\nfor example, in winter:\n    it snows",
    "import taxes",
    "Tria l'alumne(s) i l`aigua de l`estany",
    "Costs:\n    bread (2 kg);\n    milk (1 l);",
    "7 × 8",
    "An open ``` fence, and an open \\( formula",
    "![a cat](https://example.org/cat.png)",
]


@pytest.mark.parametrize("code", SNIPPETS)
def test_a_snippet_needs_no_markup_between_lines_of_prose(code):
    before, block, after = parse(f"Look at this:\n{code}\nWhat happens?")
    assert (before, block.text, after) == (Words("Look at this:"), code, Words("What happens?"))
    assert isinstance(block, Block) and parse(code) == (block,)


def test_a_snippet_that_is_indented_whole_keeps_its_shape():
    assert parse("Què fa?\n\n    if x == 1:\n        y = 2")[1].text == "if x == 1:\n    y = 2"


@pytest.mark.parametrize("text", PROSE)
def test_prose_poems_lists_and_algebra_are_left_as_they_are(text):
    assert parse(text) == (Words(text),)


def test_a_fence_holds_anything_as_it_was_typed():
    text = "Run:\n```SQL\n  a `b` \\(c\\)\n\nd\n```\nWell? ```x y```"
    assert parse(text) == (
        Words("Run:"),
        Block("  a `b` \\(c\\)\n\nd", "sql"),
        Words("Well? "),
        Block("x y"),
    )


def test_a_formula_may_take_several_lines():
    assert parse("\\(\nx = x + 1\n\\)") == (Formula("x = x + 1"),)


def test_a_picture_takes_a_line_to_itself():
    text = f"Which?\n![A map](picture:{DIGEST})\nSay `it`"
    assert parse(text) == (Words("Which?"), Image("A map", DIGEST), Words("Say "), Code("it"))
    assert markup.digests([Question("?", ("a",), explanation=text)] * 2) == [DIGEST]


def test_an_answer_that_is_code_is_taken_literally():
    assert parse_answer(r"'\(a\)'", code=True) == (Code(r"'\(a\)'"),)
    assert parse_answer("1\n 2", code=True) == (Block("1\n 2"),)
    assert parse_answer("`a`", code=True) == (Code("a"),)


BITS = ["```", "`", "\\(", "\\)", "\n", "    ", "if x:", "print(é)", "word", ">>> ", "{", ";", "#"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(BITS), max_size=14).map("".join))
def test_only_the_markup_is_ever_lost(text):
    assert markup.plain(text).count("é") == text.count("é")
