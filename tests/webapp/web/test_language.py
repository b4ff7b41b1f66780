import re

import pytest
from jinja2 import Environment

from tests.messages import ROOT, in_source
from webapp.web.language import messages

TRANSLATED = pytest.mark.parametrize("language", ["ca", "es"])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@TRANSLATED
def test_every_message_is_translated_once_and_none_is_left_over(language):
    translated = [message.id for message in messages(language) if all(forms(message.string))]
    assert set(translated) == set(in_source())
    assert len(translated) == len(set(translated))


@TRANSLATED
def test_a_translation_has_the_same_placeholders(language):
    for message in messages(language):
        for english, other in zip(forms(message.id), forms(message.string), strict=True):
            assert sorted(re.findall(r"%\(\w+\).|%.?", other)) == sorted(
                re.findall(r"%\(\w+\).|%.?", english)
            ), other


def test_no_template_has_words_of_its_own():
    """Text between tags, or in an attribute that is read out, that skips the translations."""
    the_same_everywhere = {"Serps", "Joies", "Python", "min", "gt", "__salts", "__joies"}
    the_same_everywhere |= {
        "TaulerSE",
        "afegir_escala",
        "ncaselles",
        "posicio",
        "alçada",
        "amplada",
    }
    found = set()
    for path in (ROOT / "templates").rglob("*.html"):
        source = re.sub(r"{% block body_class %}.*?%}", "", path.read_text(encoding="utf-8"))
        tokens = Environment().lex(source)
        html = "".join(text if kind == "data" else "" for _, kind, text in tokens)
        spoken = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', html)
        text = re.sub(r"<[^>]*>", " ", html) + " ".join(spoken)
        found |= {(path.name, word) for word in re.findall(r"[^\W\d]{2,}", text)}
    assert ", ".join(f"{n}: {word}" for n, word in found if word not in the_same_everywhere) == ""
