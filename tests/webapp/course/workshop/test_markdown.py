"""A task's Python stays as it was typed, and nothing in a task can run."""

import pytest

from webapp.course.workshop.markdown import MARKDOWN


@pytest.mark.parametrize(
    "text",
    [
        "Write __init__, __len__(self) and self.__joies or self.__files.",
        "2*3*4, x**2 + y**2, (a + b)*c*(d) and f(*args, **kwargs)",
        "[x](javascript:alert(1)) [y](JaVaScRiPt:alert(1)) [z](data:text/html,a)",
    ],
)
def test_what_only_looks_like_markup_stays_text(text):
    assert MARKDOWN.render(text) == f"<p>{text}</p>\n"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Bold**, *this* and _that_", "<strong>Bold</strong>, <em>this</em> and <em>that</em>"),
        ("<script>f()</script>", "&lt;script&gt;f()&lt;/script&gt;"),
        ("**Write __len__**", "<strong>Write __len__</strong>"),
        ("[a__b](/workshop)", '<a href="/workshop">a__b</a>'),
        ("> Said", "<blockquote>\n<p>Said</p>"),
        (
            "So:\n>>> f(1)\n  *2*\n\nNext",
            "<pre><code>&gt;&gt;&gt; f(1)\n  *2*\n</code></pre>\n<p>N",
        ),
        ("- So:\n\n  >>> 1\n  1", "<pre><code>&gt;&gt;&gt; 1\n1\n</code></pre>"),
    ],
)
def test_markdown_is_drawn_and_a_session_is_code(text, html):
    assert html in MARKDOWN.render(text)
