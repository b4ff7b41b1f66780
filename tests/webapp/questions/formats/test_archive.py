"""A pack goes out with its pictures, and comes back with them."""

import io
import zipfile

import pytest

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import png
from webapp.questions import pictures
from webapp.questions.formats import archive, writing
from webapp.questions.formats.findings import Reading
from webapp.questions.formats.reading import read

RED = pictures.shrunk(png())


def pack_with(picture):
    return (Question("Red?", (picture.named("A flag"),), ("None",), explanation="It is"),)


def zipped(picture):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("Flags/questions.csv", writing.to_csv(pack_with(RED)))
        packed.writestr(f"Flags/pictures/{RED.digest}.webp", picture)
    return file.getvalue()


def test_a_zip_is_read_again_unchanged():
    content = archive.to_zip(pack_with(RED), {RED.digest: RED.content})
    assert read(content) == Reading(pack_with(RED), pictures=(RED,))


def test_a_picture_that_was_replaced_is_shrunk_and_renamed():
    blue = pictures.shrunk(png("blue"))
    assert read(zipped(png("blue"))) == Reading(pack_with(blue), pictures=(blue,))


@pytest.mark.parametrize(
    ("size", "why"), [(9, "can't be read"), (archive.MOST_UNPACKED, "too much")]
)
def test_refusals(size, why):
    with pytest.raises(Refused, match=why):
        read(zipped(bytes(size)))
