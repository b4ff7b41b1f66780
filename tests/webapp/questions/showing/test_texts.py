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
    "latex",
    [
        *(r"\frac{1}", "x^", "{x", r"\nosuch", r"\def\a{xx}\a", "x" * 401, DEEP),
        *("a & b", "漢", r"\text{a \pi}", r"\text{a{b}c}", r"\utilde{a}", r"\left(a \\ b\right)"),
        *(r"\begin{tabular}{c}a\end{tabular}", r"\begin{array}{c@{}c}a&b\end{array}"),
        *(r"\left(\rule{1em}{9999em}\right)", r"\overrightarrow{\hspace{9999em}}"),
    ],
)
def test_a_bad_formula_shows_as_it_was_typed(rich, latex):
    assert words_of(rich(rf"\({latex}\)")) == latex
    assert texts.undrawn(Question(rf"\({latex}\) \(x\)", ("a",))) == [latex]


@pytest.mark.parametrize("command", ["phantom", "boxed", "vcenter"])
def test_nesting_of_any_kind_counts_as_work(command):
    assert formulas.work(rf"\{command}{{" * 14 + "x" + "}" * 14) > formulas.MOST_WORK


@pytest.mark.parametrize(
    ("latex", "same"),
    [
        (r"x \\ yy", r"\begin{array}{l}x \\ yy\end{array}"),
        (r"\begin{gathered}x \\[2pt] yy\end{gathered}", r"\begin{matrix}x \\ yy\end{matrix}"),
        (r"\begin{align}x&=1\end{align}", r"\begin{align*}x&=1\end{align*}"),
        (r"\begin{matrix}a&b\\c&\end{matrix}", r"\begin{matrix}a&b\\c\end{matrix}"),
        (r"a \not= b \not< c", r"a \neq b \nless c"),
        (r"a \not\propto b", r"a \cancel\propto b"),
        (r"7 \bmod 3", r"7\;\mathrm{mod}\;3"),
        (r"0,\wideparen{3}", r"0,\overparen{3}"),
        (r"\sen^2 30\degree", r"\operatorname{sen}^2 30°"),
        (r"\text{if $x$ is}", r"\text{if }x\text{ is}"),
        (r"\binom52", r"\binom{5}{2}"),
        (r"a\mathrel{R}b", "aRb"),
    ],
)
def test_two_ways_to_write_a_formula_are_drawn_alike(latex, same):
    assert formulas.drawn(latex) and formulas.drawn(latex) == formulas.drawn(same)


def lines_in(latex):
    """Return the width and height, in em, of each straight line of a formula."""
    found = re.findall(r"M[-\d ]+l(\d+) 0l0 (\d+)l-\d+ 0z", formulas.drawn(latex).filled)
    return [(int(width) / formulas.EM, int(height) / formulas.EM) for width, height in found]


@pytest.mark.parametrize("blank", [r"\underline{\hspace{1cm}}", r"\rule{10mm}{0.4pt}"])
def test_a_blank_is_a_line_of_its_length(blank):
    assert lines_in(blank) == [pytest.approx((2.85, 0.05), abs=0.03)]


def test_an_array_has_its_rules_and_a_binomial_has_none():
    table = r"\begin{array}{|c|cc}\hline a&b&c \\ d&e&f \\ \hline\end{array}"
    lines = lines_in(table)
    assert sum(width > 2 for width, _ in lines) == sum(height > 1.5 for _, height in lines) == 2
    assert speech.spoken(formulas.parsed(table).mathml) == "a, b, c; d, e, f"
    assert lines_in(r"\binom{n}{k}") == [] != lines_in(r"\frac{n}{k}")


def test_a_text_that_was_never_checked_draws_only_so_much(rich):
    markup = rich(rf"\({QUADRATIC}\)" * 25)
    assert markup.count("<svg") == formulas.MOST_WORK // formulas.work(QUADRATIC) < 25


def test_a_recurring_decimal_has_no_space_after_its_comma():
    assert formulas.drawn(r"0,\wideparen{36}") == formulas.drawn(r"0{,}\wideparen{36}")
    assert formulas.drawn(r"0,\wideparen{36}") != formulas.drawn(r"0, \wideparen{36}")
