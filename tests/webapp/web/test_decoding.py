"""Bytes become the text that was saved, however short it is."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from webapp.web.decoding import text_of

WORDS = ["Lió", "col·legi", "¿Qué año?", "7 × 8", "3 €", "ÀLEX", "It’s", "2²", "{", "Anna", "ç = 1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@settings(derandomize=True)
@example([], ";")
@given(st.lists(st.sampled_from(WORDS), max_size=4), st.sampled_from(";\t\n"))
def test_text_comes_back(encoding, words, separator):
    text = separator.join(words)
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "content", [bytes(range(256)), b"%PDF-1.7\nq,a", "França".encode("mac_roman")]
)
def test_what_is_not_text_gives_none(content):
    assert text_of(content) is None
