import re
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from jinja2 import Environment

from webapp.web.language import _, catalogue_path, ngettext, speaking

ROOT = Path(__file__).resolve().parents[3]
TRANSLATED = pytest.mark.parametrize("language", ["ca", "es"])


def messages(path):
    with path.open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def in_source(tmp_path_factory):
    """The messages that `pybabel extract` finds."""
    template = tmp_path_factory.mktemp("messages") / "messages.pot"
    pybabel = [sys.executable, "-m", "babel.messages.frontend", "--quiet"]
    subprocess.run([*pybabel, "extract", "--output-file", template], cwd=ROOT, check=True)
    return {message.id for message in messages(template)}


@TRANSLATED
def test_a_catalogue_has_every_message_once_and_none_is_left_over(language, in_source):
    path = catalogue_path(language)
    assert {message.id for message in messages(path)} == in_source
    # Babel would hide both a repeated entry and an obsolete one. The header is an entry too.
    entries = re.findall(r"^(?:#~ )?msgid ", path.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(entries) == len(in_source) + 1


@TRANSLATED
def test_no_translation_is_empty_or_fuzzy(language):
    found = messages(catalogue_path(language))
    assert [it.id for it in found if it.fuzzy or not all(forms(it.string))] == []


@TRANSLATED
def test_a_translation_has_the_same_placeholders(language):
    for message in messages(catalogue_path(language)):
        for english, other in zip(forms(message.id), forms(message.string), strict=True):
            assert sorted(re.findall(r"%\(\w+\).|%.?", other)) == sorted(
                re.findall(r"%\(\w+\).|%.?", english)
            ), other


@TRANSLATED
def test_only_one_takes_the_singular(language):
    message = next(
        it for it in messages(catalogue_path(language)) if len(set(forms(it.string))) > 1
    )
    one, many = message.string
    with speaking(language):
        assert [ngettext(*message.id, count) for count in (0, 1, 2)] == [many, one, many]


@TRANSLATED
def test_an_empty_or_unknown_message_is_shown_as_it_is(language):
    with speaking(language):
        assert (_(""), _("Build high")) == ("", "Build high")


def test_no_template_has_words_of_its_own():
    """Text between tags, or in an attribute that is read out, that skips the translations."""
    the_same_everywhere = {"Serps", "Joies", "Python", "PIN", "min", "gt", "__salts", "__joies"}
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
