"""Names in Arabic script are fenced off on pages, and left as they are in files."""

import re

import pytest

from tests.webapp.visitors import Visitor
from webapp.cli import main
from webapp.web.direction import CLOSE, OPEN

NAMES = "يوسف", "فاطمة", "علي", "مريم", "عمر", "ليلى", "حسن", "نور", "سارة"
ARABIC = "[\u0600-\u06ff]+"


def unfenced(page):
    """The Arabic words of a page that are neither between the marks nor in a `dir` element."""
    page = re.sub(
        f'{OPEN}[^{CLOSE}]*{CLOSE}|dir="auto">[^<]*|(data-player|value)="[^"]*"', "", page
    )
    return re.findall(ARABIC, page)


def room_of(open_room, count, kind="snakes", **options):
    room = open_room(kind, pupils=0, start=False, **options)
    for name in NAMES[:count]:
        room.join(name)
    return room


def send(pupil, room, **move):
    page = pupil.read(f"/t/{room.id}")
    turn = dict(re.findall(r'name="(game|turn)" value="(.*?)"', page))
    pupil.post(f"/t/{room.id}/moves", turn | move)


@pytest.mark.parametrize(
    ("count", "options"),
    [
        (2, {"mode": "turns"}),
        (9, {"mode": "turns"}),  # in teams
        (2, {"pack": "sums-2", "typed": "on"}),
        (2, {"kind": "gems"}),
    ],
)
def test_no_page_of_a_lesson_has_a_name_that_could_disturb_its_line(open_room, count, options):
    room = room_of(open_room, count, **options)
    table, first = f"/t/{room.id}", room.pupils[0]

    def look():
        pages = [first.read(path) for path in (table, "/", f"{table}/games")]
        pages += [room.host.read(table + path) for path in ("/wall", "/desk", "/answers")]
        pages.append(Visitor(first.app).post(room.link, name=NAMES[0]).text)  # asks for the PIN
        pages += [room.host.read(table + path) for path in ("/progress", "/progress/0", "/cards")]
        pages += [room.host.read(table + "/seats/0"), first.read("/me")]
        assert all(NAMES[0] in page for page in (pages[0], pages[4], *pages[6:]))
        assert [unfenced(page) for page in pages] == [[]] * len(pages)

    look()
    room.command("start")
    for pupil in room.pupils[:2]:
        send(pupil, room, move="answer" if "pack" in options else "roll", answer="سبعة")
    look()
    room.command("end")
    look()


def test_a_title_and_a_template_s_message_fence_a_name_off_and_still_escape_it(owner):
    owner.post("/packs", name="<b>درس", id="0123456789ab")
    pack = re.search(r'href="(/packs/\w+)">.&lt;b&gt;درس', owner.get("/packs").text)[1]
    page = owner.get(f"{pack}/delete").text
    assert f"<title>{OPEN}&lt;b&gt;درس{CLOSE} · Serps i Joies</title>" in page
    assert f"Delete the pack “{OPEN}&lt;b&gt;درس{CLOSE}”?" in page


def test_files_have_no_marks(open_room):
    room = room_of(open_room, 2, pack="sums-2", typed="on")
    room.command("start")
    for pupil in room.pupils:
        send(pupil, room, move="answer", answer="سبعة")
    room.command("end")
    for name in "results.csv", "answers-by-pupil.csv", "answers-by-question.csv", "doctest":
        file = room.host.get(f"/t/{room.id}/{name}")
        assert file.status_code == 200
        assert name == "doctest" or re.search(ARABIC, file.text)
        assert OPEN not in file.text and CLOSE not in file.text


def test_the_terminal_has_no_marks(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "pack.csv").write_text("درس\nFrança?,París,Niça,Lió", encoding="utf-8")
    main(["questions", str(tmp_path / "pack.csv")])
    assert "Row 1 was skipped as a title: درس\n" in "".join(capsys.readouterr())
