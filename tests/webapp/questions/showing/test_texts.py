"""A teacher's text as HTML."""

import html
import re

import pytest

from core.questions import Question
from webapp.questions.showing import formulas, speech, texts
from webapp.web.language import speaking

QUADRATIC = r"\frac{-b\pm\sqrt{b^2-4ac}}{2a}"
DEEP = r"\left(" * 20 + "x" + r"\right)" * 20


@pytest.fixture
def rich(app):
    return app.jinja_env.get_template("questions/text.html").module.rich


def words_of(markup):
    return html.unescape(re.sub("<.*?>", "", str(markup), flags=re.S))


def test_code_is_coloured_and_keeps_every_space(rich):
    code = "if a  < 1:\n\n    s = '''x\n  y'''"
    assert words_of(rich(f"```python\n{code}\n```")) == code
    assert '<span class="is-keyword">if</span>' in rich(f"```python\n{code}\n```")
    assert "is-keyword" not in rich(f"```unheard-of\n{code}\n```")


@pytest.mark.parametrize(
    "text", ["%s", "`%s`", "```html\n%s\n```", r"\(\text{%s}\)", r"\(\bad %s\)", "![%s](picture:0)"]
)
def test_html_stays_text(rich, text):
    markup = rich(text.replace(":0", ":" + "0" * 32) % '"><u onclick="x">')
    assert "<u" not in markup and 'onclick="' not in markup


def test_a_formula_is_only_paths_in_the_colour_of_its_text(rich):
    markup = rich(r"\(\color{red}\href{//example.org}{\boxed{x}}\), so")
    assert set(re.findall(r"<(\w+)", markup)) == {"span", "svg", "path"}
    assert not re.search("style|href|red|fill|black", markup)
    assert "</svg>,</span> so" in markup


@pytest.mark.parametrize(
    ("latex", "language", "words"),
    [
        (QUADRATIC, "en", "(− b ± square root of (b squared − 4 a c)) over (2 a)"),
        (r"3,5 \cdot 10^{n}", "ca", "3,5 · 10 elevat a n"),
        (r"\sum_{i=1}^n x_i", "es", "∑ de (i = 1) a n x sub i"),
        (r"50% < 30^\circ", "en", "50 % < 30°"),
    ],
)
def test_a_screen_reader_is_told_the_layout(latex, language, words):
    with speaking(language):
        assert speech.spoken(formulas.parsed(latex).mathml) == words


@pytest.mark.parametrize(
    "latex", [r"\frac{1}", "x^", "{x", r"\nosuch", r"\def\a{xx}\a", "x" * 401, DEEP]
)
def test_a_bad_formula_shows_as_it_was_typed(rich, latex):
    assert words_of(rich(rf"\({latex}\)")) == latex
    assert texts.undrawn(Question(rf"\({latex}\) \(x\)", ("a",))) == [latex]


@pytest.mark.parametrize("command", ["phantom", "mathclap", "boxed", "vcenter"])
def test_nesting_of_any_kind_counts_as_work(command):
    assert formulas.work(rf"\{command}{{" * 14 + "x" + "}" * 14) > formulas.MOST_WORK


def test_a_length_cannot_ask_for_a_huge_drawing():
    drawing = formulas.drawn(r"\left(\rule{1em}{9999em}\overrightarrow{\hspace{9999em}}\right)")
    assert max(drawing.width, drawing.height) < 5


def test_a_text_that_was_never_checked_draws_only_so_much(rich):
    markup = rich(rf"\({QUADRATIC}\)" * 25)
    assert markup.count("<svg") == formulas.MOST_WORK // formulas.work(QUADRATIC) < 25
