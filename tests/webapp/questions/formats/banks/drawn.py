"""Questions and pictures for the banks' tests."""

import io

from hypothesis import strategies as st
from PIL import Image

from core.questions.question import Question

SIGNS = [*"àçñxyz19<>&;,\"'{}=~#:%|/", "\\n", "->", "<b>", "&amp;", "::", "x y"]
words = st.lists(st.sampled_from(SIGNS), max_size=5).map(lambda signs: f"w{''.join(signs)}w")


@st.composite
def choice_questions(draw):
    right, *wrong = draw(st.lists(words, min_size=2, max_size=4, unique=True))
    return Question(draw(words) + "?", (right,), tuple(wrong))


packs = st.lists(choice_questions(), min_size=1, max_size=3).map(tuple)


@st.composite
def saved(draw, text):
    """As one of Windows' editors might."""
    ending = draw(st.sampled_from(["\n", "\r\n", " \r\n"]))
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    return text.replace("\n", ending).encode(encoding)


def png(colour="red"):
    Image.new("RGB", (20, 10), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
