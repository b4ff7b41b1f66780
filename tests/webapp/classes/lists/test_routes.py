"""Making a class, adding its list and printing its cards, as the host, a pupil and an outsider."""

import io
import re
from dataclasses import replace

import pytest

from tests.webapp.visitors import notice_in, text_of
from webapp.server import network


@pytest.fixture
def room(open_room):
    return open_room(pupils=0, start=False)


def add(room, *names, **more):
    reply = room.host.post(f"/t/{room.id}/list", names="\r\n".join(names), **more)
    assert reply.location == f"/t/{room.id}/progress", text_of(reply)


def preview(room, pasted):
    return text_of(room.host.post(f"/t/{room.id}/list", pasted=pasted))


def box(name, page):
    return re.search(rf'<textarea name="{name}".*?>(.*?)</textarea>', page, re.S)[1]


def seated(room):
    return [(seat.name, seat.listed_as) for seat in room.now.players.values()]


def test_the_names_are_shown_before_anyone_is_added(room):
    file = io.BytesIO(b"Nom;Cognoms;Correu\nAnna;Puig;anna@example.org"), "2n B.csv"
    page = text_of(room.host.post(f"/t/{room.id}/list", file=file))
    assert box("names", page) == "Anna Puig"
    assert "example.org" not in page
    assert seated(room) == []


def test_a_list_can_be_read_the_other_way_and_back_with_its_corrections(room):
    page = preview(room, "PUIG SERRA ANNA")
    assert "two ways" in page
    assert 'name="otherwise" value="Anna Puig Serra"' in page
    form = {"names": "Puig Serrà Anna", "otherwise": "Anna Puig Serra", "turn": "on"}
    page = text_of(room.host.post(f"/t/{room.id}/list", form))
    assert box("names", page) == "Anna Puig Serra"
    assert 'name="otherwise" value="Puig Serrà Anna"' in page
    assert seated(room) == []


def test_a_list_is_added_in_one_change_and_only_once(room):
    long = "Maria del Mar Fernández"
    names, version = ["Pau Roca", "Pau Roca", f"{long} Puig", f"{long} Sol"], room.now.version
    add(room, *names)
    assert room.now.version == version + 1
    assert room.names == ["Pau Roca", "Pau Roca 2", long, "Maria del Mar"]
    assert [seat.listed_as for seat in room.now.seats] == names
    assert all(seat.pin and seat.away for seat in room.now.seats)
    before = room.now.seats
    add(room, *reversed(names))
    assert room.now.seats == before
    assert "Already in the class" in preview(room, "Pau Roca")


def test_a_pupil_who_has_joined_keeps_their_seat(room):
    room.join("nuria sol")
    add(room, "Núria Sol")
    assert seated(room) == [("nuria sol", "Núria Sol")]


def test_a_first_name_that_fits_one_pupil_is_theirs_and_the_teacher_is_told(room):
    room.join("Anna")
    assert "These are the same pupils" in preview(room, "Anna Puig\nAnnabel Sol")
    add(room, "Anna Puig", "Annabel Sol")
    assert seated(room) == [("Anna", "Anna Puig"), ("Annabel Sol", "Annabel Sol")]
    assert "Anna = Anna Puig" in notice_in(room.host.read(f"/t/{room.id}/progress"))


def test_the_teacher_can_say_that_a_first_name_is_someone_else_s(room):
    room.join("Anna")
    add(room, "Anna Puig", by_first_name="off")
    assert seated(room) == [("Anna", ""), ("Anna Puig", "Anna Puig")]


@pytest.mark.parametrize(
    ("joined", "listed"), [(["Anna"], ["Anna Puig", "Anna Sol"]), (["Anna", "Anna"], ["Anna Puig"])]
)
def test_a_first_name_that_fits_two_is_nobody_s(room, joined, listed):
    for name in joined:
        room.join(name)
    assert "it isn't clear who they are" in preview(room, "\n".join(listed))
    add(room, *listed)
    assert [seat.listed_as for seat in room.now.seats] == [""] * len(joined) + listed


def test_a_list_does_not_bring_back_a_removed_pupil(room, rooms):
    add(room, "Pau Roca")
    rooms.change(room.id, lambda now: now.with_seat(replace(now.seats[0], status="removed")))
    assert "Removed earlier" in preview(room, "Pau Roca")
    add(room, "Pau Roca")
    assert seated(room) == []


def test_a_list_added_during_a_game_holds_nobody_up(open_room):
    room = open_room()
    add(room, "Anna Puig")
    assert len(room.game.sides) == 2


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("pasted", "1\n2", "No names were found"),
        ("pasted", "Anna\n" * 121, "up to 120 names"),
        ("names", "Anna\n" * 121, "up to 120 names"),
        ("names", "Pau\n" + "Anna " * 20, "too long for a name"),
    ],
    ids=["none", "many pasted", "many checked", "long"],
)
def test_a_refusal_keeps_what_was_typed(room, field, typed, reason):
    reply = room.host.post(f"/t/{room.id}/list", {field: typed})
    assert reply.status_code == 422
    assert reason in text_of(reply)
    assert box(field, text_of(reply)) == typed
    assert seated(room) == []


@pytest.mark.parametrize(("megabytes", "status"), [(6, 422), (21, 413)])
def test_a_large_file_is_refused(owner, megabytes, status):
    body = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n'
    reply = owner.client.post(
        "/classes/new",
        data=body + b"Anna Po\n" * (megabytes * 2**17) + b"\r\n--b--\r\n",
        content_type="multipart/form-data; boundary=b",
        headers={"X-CSRFToken": owner.token},
    )
    assert reply.status_code == status
    assert "at most 5 MB" in text_of(reply)


def test_a_class_is_made_once_its_names_are_checked_and_only_once(owner, rooms):
    page = text_of(owner.post("/classes/new", name="2n B", pasted="Puig, Anna\nRoca, Pau"))
    assert "2n B" not in owner.read("/")
    form = {"name": "2n B", "names": box("names", page)}
    address = owner.post("/classes/new", form).location
    assert owner.post("/classes/new", form).location == address
    assert owner.get(address).status_code == 200
    made = rooms.get(address.split("/")[2])
    assert (made.name, [seat.name for seat in made.seats]) == ("2n B", ["Anna Puig", "Pau Roca"])


def test_a_class_needs_no_list(owner, rooms):
    address = owner.post("/classes/new", name="2n B", pasted=" ").location
    assert rooms.get(address.split("/")[2]).is_shared


@pytest.mark.parametrize("name", ["", "2N b", "x" * 25])
def test_a_class_that_can_t_have_its_name_leaves_no_room(owner, rooms, name):
    owner.post("/classes/new", name="2n B")
    reply = owner.post("/classes/new", name=name, names="Anna Puig")
    assert reply.status_code == 422
    assert box("names", text_of(reply)) == "Anna Puig"
    assert len(rooms.db.rows("SELECT id FROM rooms")) == 1


def test_a_card_has_the_pin_and_a_code_without_it(room, rooms):
    add(room, "Núria & Co", "Pau Roca")
    rooms.change(room.id, lambda now: now.with_seat(replace(now.seats[1], pin="")))
    page = room.host.read(f"/t/{room.id}/cards")
    link = re.search(r'data-join-url="(.*?)"', room.host.read(f"/t/{room.id}/wall"))[1]
    assert f">{room.now.seats[0].pin}<" in page
    assert network.qr(f"{link}?name=N%C3%BAria+%26+Co")[1] in page
    assert "Pau Roca" not in page


def test_names_stay_text(room):
    room.join("<i>Ona")
    names = "<i>Ona Sol\n</textarea><i>\n</textarea><i>"
    assert "<i>" not in room.host.post(f"/t/{room.id}/list", names=names, redraw="on").text
    add(room, names)
    assert "<i>" not in room.host.post(f"/t/{room.id}/list", names=names, redraw="on").text
    assert "<i>" not in room.host.get(f"/t/{room.id}/cards").text


def test_only_the_host_sees_or_changes_the_list(room, outsider):
    pupil = room.join("Ona")
    for visitor, status in (pupil, 403), (outsider, 404):
        assert visitor.get(f"/t/{room.id}/cards").status_code == status
        assert visitor.get(f"/t/{room.id}/list").status_code == status
        assert visitor.post(f"/t/{room.id}/list", names="Pau").status_code == status
    assert room.names == ["Ona"]


@pytest.mark.parametrize(("place", "link"), [("class page", "/cards"), ("home classes", "/new")])
def test_other_pages_are_given_their_links(app, room, place, link):
    templates = map(app.jinja_env.get_template, app.extensions["registry"].inserts(place))
    assert f'{link}"' in "".join(template.render(room=room.now) for template in templates)
