"""A pack goes out with its pictures, and comes back with them."""

import io
import zipfile
from random import Random

import pytest
from PIL import Image

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import png
from webapp.questions import pictures
from webapp.questions.formats import archive, reading, writing
from webapp.questions.formats.banks import bank
from webapp.questions.formats.banks.gift_writing import to_gift
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read
from webapp.questions.packs import exports

RED = pictures.shrunk(png())


def pack_with(picture):
    return (Question("Red?", (picture.named("A flag"),), ("None",), explanation="It is"),)


def as_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def zipped(picture):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("Flags/questions.csv", writing.to_csv(pack_with(RED)))
        packed.writestr(f"Flags/pictures/{RED.digest}.webp", picture)
    return file.getvalue()


def test_a_zip_is_read_again_unchanged():
    content = archive.to_zip(pack_with(RED), {RED.digest: RED.content})
    assert read(content) == FileReading(pack_with(RED), pictures=(RED,))


@pytest.mark.parametrize("export", [archive.to_zip, to_gift])
def test_an_exports_pictures_count_for_neither_size_nor_number(export, monkeypatch):
    noise = (Image.frombytes("L", (64, 64), Random(seed).randbytes(64 * 64)) for seed in (1, 2))
    drawn = tuple(pictures.shrunk(as_png(image)) for image in noise)
    pack = tuple(Question(picture.named("Noise"), ("Yes",)) for picture in drawn)
    content = export(pack, dict(drawn))
    monkeypatch.setattr(reading, "MOST_BYTES", len(content) // 4)
    monkeypatch.setattr(bank, "MOST_PICTURES", 1)
    assert read(content) == FileReading(pack, pictures=drawn)


@pytest.mark.parametrize("form", [exports.CSV, exports.GIFT, exports.ZIP])
@pytest.mark.parametrize("first", [Question("Q?", ("a",)), Question("Q?", ("`a`",), code=True)])
def test_an_export_may_be_larger_than_any_other_file(form, first, monkeypatch):
    monkeypatch.setattr(reading, "MOST_BYTES", 10)
    assert read(exports.exported([first, first], {}, form, "a").content).questions == (first, first)


@pytest.mark.parametrize("form", [exports.CSV, exports.GIFT, exports.ZIP])
def test_a_pack_that_is_too_large_for_one_file_comes_in_parts(form, monkeypatch):
    pack = [Question(Random(n).randbytes(400).hex(), ("a",)) for n in range(9)] + [*pack_with(RED)]
    monkeypatch.setattr(reading, "MOST_WITH_PICTURES", 3000)
    export = exports.exported(pack, {RED.digest: RED.content}, form, "Flags")
    folder = zipfile.ZipFile(io.BytesIO(export.content))
    parts = [read(folder.read(name)) for name in folder.namelist()]
    assert export.name == f"Flags_1-{len(parts)}.zip"
    assert [question for part in parts for question in part.questions] == pack
    assert parts[-1].pictures == (() if form is exports.CSV else (RED,))


@pytest.mark.parametrize("export", [archive.to_zip, to_gift])
def test_a_file_cannot_ask_for_one_vast_picture_after_another(export, monkeypatch):
    vast = {f"{n:032}": as_png(Image.new("1", (1000, 1000 + n))) for n in range(3)}
    pack = [Question(f"![a](picture:{digest})", ("b",)) for digest in vast]
    monkeypatch.setattr(pictures, "MOST_SURPLUS", 500_000)
    with pytest.raises(Refused, match="too many pictures"):
        read(export(pack, vast))


def test_a_picture_that_was_replaced_is_shrunk_and_renamed():
    blue = pictures.shrunk(png("blue"))
    assert read(zipped(png("blue"))) == FileReading(pack_with(blue), pictures=(blue,))


@pytest.mark.parametrize(
    ("size", "why"), [(9, "can't be read"), (archive.MOST_UNPACKED, "too much")]
)
def test_refusals(size, why):
    with pytest.raises(Refused, match=why):
        read(zipped(bytes(size)))
