"""Files in other formats are refused by name."""

import io
import zipfile

import pytest

from core.game import Refused
from tests.webapp.questions.formats.banks.drawn import png
from webapp.questions.formats.reading import read
from webapp.web.language import explain


def zipped(name, content=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


FILES = {
    "PDF": b"%PDF-1.7\nq,a",
    "RTF": b"{\\rtf1 q,a}",
    "PNG": png(),
    "QTI": b'<?xml version="1.0"?>\n<questestinterop><item>q,a</item></questestinterop>',
    "XML": b"<cards>\n<card>q,a</card>\n</cards>",
    "HTML": "<!DOCTYPE html>\n<p>q,a".encode("utf-16"),
    "JSON": b'{"questions": [{"q": "q", "a": "a"}]}',
    "Blackboard": b"MC\tq\ta\tincorrect\tb\tcorrect\n",
    "mbz": b"\x1f\x8b\x08",
    "Word": zipped("word/document.xml"),
    "PowerPoint": zipped("ppt/presentation.xml"),
    "Writer": zipped("mimetype", "application/vnd.oasis.opendocument.text"),
    "apkg": zipped("collection.anki21b"),
    "Numbers": zipped("Index/Document.iwa"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_in_another_format_is_named(name):
    with pytest.raises(Refused) as refusal:
        read(FILES[name], f"file.{name}")
    assert name in explain(refusal.value)
