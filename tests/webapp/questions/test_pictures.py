"""Shrinking a picture, who may see it, and how long it is kept."""

import io
import random
import re
import struct

import pytest
from PIL import Image

from core.game import Refused
from core.questions import Question
from tests.webapp.questions.test_packs import bring, links, packs_of, undo_in
from tests.webapp.visitors import Visitor, text_of
from webapp.questions import pictures
from webapp.store import pictures as store


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def noise(side, seed=0):
    return Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side))


def opened(picture):
    return Image.open(io.BytesIO(picture.content))


def vast_jpeg(progressive=False, scan=None):
    """Return a small JPEG that declares 13,000 pixels a side. `scan` replaces its first heading."""
    content = saved(Image.new("RGB", (16, 16)), "JPEG", progressive=progressive)
    true, declared = (b"\0\x11\x08" + struct.pack(">HH", side, side) for side in (16, 13_000))
    at = content.index(b"\xff\xda") + 2
    return (content[:at] + scan + content[at + 12 :] if scan else content).replace(true, declared)


RED = saved(Image.new("RGB", (40, 20), "red"))
ADDRESS = f"/pictures/{pictures.shrunk(RED).digest}.webp"


def send(visitor, pack, content=RED, **fields):
    form = {"text": "Colour?", "right": "red", "description": "A [flag]"} | fields
    return visitor.post(pack, form, picture=(io.BytesIO(content), "flag.png"))


def stored(rooms):
    return rooms.db.value("SELECT count(*) FROM pictures")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright_and_says_nothing_more(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    picture = pictures.shrunk(saved(Image.new("RGB", (1600, 800)), kind, exif=exif))
    assert opened(picture).size == (400, 800) and b"Secret" not in picture.content


def test_any_picture_ends_light_and_shrinking_it_again_changes_nothing():
    picture = pictures.shrunk(saved(noise(700)))
    assert len(picture.content) <= pictures.HEAVIEST
    assert pictures.shrunk(picture.content) == picture
    assert b"Secret" not in pictures.shrunk(picture.content + b"Secret").content


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 2**15, 128), ("1", 0, 0)]
)
def test_it_looks_as_it_would_on_paper(mode, colour, grey):
    picture = pictures.shrunk(saved(Image.new(mode, (8, 8), colour)))
    assert opened(picture).convert("L").getpixel((4, 4)) == pytest.approx(grey, abs=3)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "can't be read"),
        (RED[:60], "can't be read"),
        (saved(Image.new("1", (6000, 6000))), "megapixels"),
        (saved(Image.new("1", (1, 300_000))), "megapixels"),
        (vast_jpeg(progressive=True), "megapixels"),
        (vast_jpeg(scan=b"\0\x08\x01\x01\0\0\x3f\0"), "megapixels"),
        (saved(noise(64), "AVIF")[:-900], "can't be read"),
        (RED + bytes(pictures.MOST_BYTES), "10 MB"),
    ],
    ids=[
        "svg",
        "cut short",
        "vast",
        "thin",
        "progressive",
        "a scan for each colour",
        "AVIF",
        "heavy",
    ],
)
def test_a_bad_file_is_refused_and_the_rest_of_the_form_is_kept(owner, content, why):
    reply = send(owner, bring(owner), content)
    assert reply.status_code == 422 and why in text_of(reply)
    assert "Colour?" in reply.text and "A [flag]" in reply.text


def test_a_camera_s_jpeg_may_have_any_size():
    assert opened(pictures.shrunk(vast_jpeg())).size == (800, 800)


def test_damaged_files_are_read_or_refused():
    chance = random.Random(1)
    for kind in ["PNG", "JPEG", "GIF", "WEBP", "BMP"] * 20:
        content = bytearray(saved(noise(8), kind))
        content[chance.randrange(60)] = chance.randrange(256)
        try:
            assert opened(pictures.shrunk(bytes(content))).format == "WEBP"
        except Refused:
            continue


def test_a_refused_question_keeps_its_picture_which_is_then_saved(owner, outsider):
    pack = bring(owner)
    page = text_of(send(owner, pack, right=""))
    text = re.search(r'name="text".*?>(.*?)</textarea>', page, re.S)[1]
    assert owner.post(pack, text=text, right="red").status_code == 303
    assert re.search(f'src="{ADDRESS}"\\s+alt="A \\(flag\\)"', owner.read(pack))
    reply = owner.get(ADDRESS)
    assert reply.mimetype == "image/webp" and reply.cache_control.private
    assert reply.cache_control.max_age > 10**6
    outsider.post(bring(outsider), text=text, right="mine too")
    assert outsider.get(ADDRESS).status_code == 404


def test_an_answer_can_be_a_picture_only_among_choices(owner):
    pack = bring(owner)
    assert "can't type a picture" in text_of(send(owner, pack, right="", where="right"))
    assert send(owner, pack, right="", where="right", wrong="None").status_code == 303
    named = pictures.shrunk(RED).named("A (flag)")
    assert packs_of(owner)[0].questions[-1] == Question("Colour?", (named,), ("None",))


def test_a_table_sees_it_for_as_long_as_it_has_a_game_that_asked_it(app, owner, open_room, rooms):
    owner.post("/packs", id="0" * 12)
    send(owner, pack := "/packs/" + "0" * 12)
    room, other = open_room(host=owner, pack="0" * 12), open_room(host=owner)
    owner.post(f"{pack}/delete")
    assert packs_of(owner) == []
    pupil, watcher, key = room.pupils[0], Visitor(app), room.now.watch_key
    assert f'"{ADDRESS}"' in pupil.read(f"/t/{room.id}")
    assert f'"{ADDRESS}?watch={key}"' in owner.read(f"/t/{room.id}/wall")
    for allowed in owner.get(ADDRESS), pupil.get(ADDRESS), watcher.get(f"{ADDRESS}?watch={key}"):
        assert allowed.status_code == 200
    assert other.pupils[0].get(ADDRESS).status_code == 404
    for wrong_key in "", other.now.watch_key:
        assert watcher.get(f"{ADDRESS}?watch={wrong_key}").status_code == 404
    rooms.delete(room.id)
    assert pupil.get(ADDRESS).status_code == 404 and stored(rooms) == 0


def test_it_comes_back_with_its_deleted_question_and_otherwise_expires(owner, rooms, later):
    send(owner, pack := bring(owner))
    owner.post(links(owner, pack)[-1] + "/delete")
    owner.post(undo_in(owner.read(pack)))
    later(store.LOOSE_FOR)
    assert owner.get(ADDRESS).status_code == 200
    owner.post(links(owner, pack)[-1] + "/delete")
    later(2 * store.LOOSE_FOR)
    assert not undo_in(owner.read(pack))
    owner.post(f"{pack}/name", name="Any change")
    assert stored(rooms) == 0


def test_one_that_is_never_saved_expires(owner, rooms, later):
    pack = bring(owner)
    assert send(owner, pack, look="").status_code == owner.get(ADDRESS).status_code == 200
    assert len(packs_of(owner)[0].questions) == 2
    later(store.LOOSE_FOR)
    assert owner.get(ADDRESS).status_code == 404
    owner.post(f"{pack}/name", name="Any change")
    assert stored(rooms) == 0


def test_a_guest_s_pictures_count_whether_they_are_saved_or_not(start_app):
    guest = Visitor(start_app(GUEST_MB_EACH=1))
    pack = bring(guest)
    with guest.client.session_transaction() as session:
        db, person = guest.rooms.db, session["person"]
    store.keep(db, person, [("a" * 32, bytes(600_000))])
    guest.post(pack, text=f"![](picture:{'a' * 32})", right="x")
    store.keep(db, person, [("b" * 32, bytes(440_000))])
    assert "filled the 1 MB" in text_of(send(guest, pack, saved(noise(300))))
    assert list(store.fetch(db, person, ["a" * 32, "c" * 32])) == ["a" * 32]
