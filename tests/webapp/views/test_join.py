import pytest

from tests.webapp.visitors import Visitor, text_of


def test_a_code_is_accepted_in_any_case_and_with_stray_spaces(open_room, outsider):
    room = open_room(start=False)
    typed = " ".join(room.now.code.lower())
    assert outsider.get("/j", query_string={"code": f" {typed} "}).location == room.link
    assert 'data-action="join"' in outsider.read(f"/j/{typed}")


def test_a_wrong_code_gets_a_friendly_page(outsider):
    response = outsider.get("/j/NOPE")
    assert response.status_code == 404
    assert "No room has that code" in response.text


@pytest.mark.parametrize("why", ["locked", "full"])
def test_a_closed_room_says_why(open_room, outsider, why):
    room = open_room(pupils=60 if why == "full" else 1)
    if why == "locked":
        room.command("settings", locked="on")
    before = room.names
    assert why in outsider.read(room.link)
    assert why in text_of(outsider.post(room.link, name="Ona"))
    assert room.names == before


def test_names_that_look_the_same_are_told_apart(open_room):
    room = open_room(pupils=0, start=False)
    for name in "Núria", "Nu\u0301ria", "NU\u200bRIA ":
        room.join(name)
    assert room.names == ["Núria", "Núria 2", "NURIA 3"]


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 25])
def test_an_empty_or_long_name_is_asked_for_again(open_room, outsider, name):
    room = open_room(pupils=0, start=False)
    assert outsider.post(room.link, name=name).status_code == 422
    assert room.names == []


def test_opening_the_link_again_leads_back_to_the_same_seat_even_when_locked(open_room):
    room = open_room()
    room.command("settings", locked="on")
    assert room.pupils[0].get(room.link).location == f"/t/{room.id}"
    room.pupils[0].post(room.link, name="Twice")
    assert room.names == ["Pupil 0", "Pupil 1"]


def test_typing_a_name_takes_no_seat_until_the_host_gives_it_back(open_room):
    room = open_room()
    old = room.pupils[0]
    old.move(room.id)
    square = room.game.state.p.posicio["blau"]
    new = room.join("pupil 0")
    assert 'data-side="blau"' in old.read(f"/t/{room.id}")
    assert 'data-side="blau"' not in new.read(f"/t/{room.id}")

    room.command("seats/2/give_back")
    assert 'data-side="blau"' in new.read(f"/t/{room.id}")
    assert room.game.state.p.posicio == {"blau": square, "vermell": 1}
    assert 'data-side="blau"' in old.read(f"/t/{room.id}")


def test_a_seat_can_be_asked_back(app, open_room):
    room = open_room("gems")
    room.pupils[1].move(room.id)
    honest, other = Visitor(app), Visitor(app)
    for visitor, seat in (honest, "1"), (other, "0"):
        visitor.post(room.link, name=f"Pupil {seat}", ask="")
        assert "data-gem" not in visitor.read(f"/t/{room.id}")
    room.command("seats/2/give_back")
    room.command("seats/3/decline")
    assert honest.game(room.id).last.number == 1
    assert "data-step" not in other.read(f"/t/{room.id}")


def test_a_lost_cookie_leads_to_the_join_form_which_shows_no_names(open_room, outsider):
    room = open_room()
    page = outsider.read(f"/t/{room.id}")
    assert 'data-action="join"' in page and "Pupil" not in page
    assert outsider.get(f"/t/{room.id}?stream").status_code == 404


def test_a_locked_room_takes_no_requests_for_a_seat(open_room, outsider):
    room = open_room()
    room.command("settings", locked="on")
    assert "ask-back" not in text_of(outsider.post(room.link, name="Pupil 0"))
    assert "locked" in text_of(outsider.post(room.link, name="Pupil 0", ask=""))
    assert len(room.now.seats) == 2


def test_requests_for_a_seat_never_fill_a_room(app, open_room):
    room = open_room()
    for n in range(12):
        Visitor(app).post(room.link, name=f"Pupil {n % 2}", ask="")
        if n % 3 == 0:
            asking = next(seat for seat in room.now.seats if seat.claims is not None)
            room.command(f"seats/{asking.number}/{'give_back' if n % 2 else 'decline'}")
    assert len(room.now.seats) == 4


def test_someone_removed_keeps_looking_until_they_are_let_back_in(open_room):
    room = open_room()
    room.command("seats/0/remove")
    assert "Refresh" in room.pupils[0].get(f"/t/{room.id}").headers


def test_a_late_arrival_gets_a_token_of_their_own(open_room):
    room = open_room()
    room.pupils[0].move(room.id)
    room.join("Late").move(room.id)
    assert room.game.state.p.posicio["verd"] > 1


def test_a_late_arrival_joins_a_team_when_there_are_eight_tokens(open_room):
    room = open_room(pupils=9, mode="turns")
    room.join("Late")
    assert [side.seats for side in room.game.sides.values()][:3] == [(0, 8), (1, 9), (2,)]


def test_a_late_arrival_to_a_race_gets_the_same_deal(open_room):
    room = open_room("gems", pupils=1)
    room.pupils[0].move(room.id)
    room.join("Late").move(room.id)
    first, late = room.now.round.games
    assert first.last.events == late.last.events


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_a_game_begun_alone_can_be_shared(owner, outsider, rooms, kind):
    room_id = owner.start(kind)
    owner.move(room_id)
    assert "data-join-url" in owner.read(owner.post(f"/t/{room_id}/share").location)
    outsider.post(f"/j/{rooms.get(room_id).code}", name="Ona")
    assert "Ona" in owner.read(f"/t/{room_id}")
    assert owner.game(room_id).steps[1].events
    assert "data-step" in outsider.read(f"/t/{room_id}")
