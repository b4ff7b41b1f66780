"""Files in other formats are refused, some with advice of their own."""

import io
import zipfile

import pytest

from core.game import Refused
from tests.webapp.questions.formats.banks.drawn import png
from webapp.questions.formats.findings import MOST_BYTES
from webapp.questions.formats.reading import read
from webapp.web.language import explain


def zipped(name, content=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


FILES = {
    "a.PDF": (b"%PDF-1.7\nq,a", "paste them"),
    "large.pdf": (b"%PDF-1.7\n" + bytes(2 * MOST_BYTES), "paste them"),
    "a.rtf": (b"{\\rtf1 q,a}", "paste them"),
    "a.html": ("<!DOCTYPE html>\n<p>q,a".encode("utf-16"), "paste them"),
    "a.docx": (zipped("word/document.xml"), "paste them"),
    "a.odt": (zipped("mimetype", "application/vnd.oasis.opendocument.text"), "paste them"),
    "a.mbz": (b"\x1f\x8b\x08", "Moodle's question bank"),
    "a.apkg": (zipped("collection.anki21b"), "Notes in Plain Text"),
    "a.numbers": (zipped("Index/Document.iwa"), "Numbers"),
    "a.png": (png(), "kind of file"),
    "pdf.csv": (b"%PDF-1.7\nq,a", "kind of file"),
    "qti.xml": (b'<?xml version="1.0"?>\n<questestinterop>q,a</questestinterop>', "kind of file"),
    "a.xml": (b"<cards>\n<card>q,a</card>\n</cards>", "kind of file"),
    "a.json": (b'{"questions": [{"q": "q", "a": "a"}]}', "kind of file"),
    "list.json": (b'[\n  ["q", "a"],\n  ["r", "b"]\n]\n', "kind of file"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_in_another_format_is_refused_with_what_to_do(name):
    content, advice = FILES[name]
    with pytest.raises(Refused) as refusal:
        read(content, name)
    assert advice in explain(refusal.value)


@pytest.mark.parametrize(
    "rows",
    [
        [("<b>", "bold"), ("It ends italics", "</i>")],
        [("<p><b>x</b></p>", "bold"), ("It ends italics", "</i>")],
        [('{"a": 1}', "dict"), ("An empty list", "[]")],
        [('["a", "b"]', "list"), ("An empty dict", "{}")],
    ],
)
@pytest.mark.parametrize("separator", "\t;")
def test_a_table_about_html_or_json_is_read_whatever_its_name(rows, separator):
    text = "\n".join(map(separator.join, rows))
    questions = read(text.encode(), "tags.html").questions
    assert [(each.text, *each.right) for each in questions] == rows
