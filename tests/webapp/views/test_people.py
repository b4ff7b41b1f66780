"""A pupil is a person, not a browser: PINs, shared computers, and two people who are one."""

import re

import pytest

from tests.webapp.classroom import Classroom
from tests.webapp.visitors import Visitor, text_of
from webapp import create_app
from webapp.model import TEACHER
from webapp.rooms import pins, seats
from webapp.store import records
from webapp.views.teacher import path as teacher_path

DAY = 24 * 3600


class Browser(Visitor):
    """It sends each form with the token that it has now, as a page that was just opened does."""

    def send(self, path, **fields):
        self.get(path)
        self.take_token()
        return self.post(path, fields)

    def press(self, path, **fields):
        self.take_token()
        return self.post(path, fields)

    def write(self, code):
        self.take_token()
        over = re.search(r'name="over" value="(.*?)"', self.read("/workshop/match3"))[1]
        assert self.post("/workshop/match3", source=code, over=over).status_code == 303

    @property
    def code(self):
        return self.read("/workshop/match3.py")

    @property
    def pin(self):
        found = re.search(r'data-pin="(\d{4})"', self.read("/"))
        return found and found[1]

    @property
    def person(self):
        with self.client.session_transaction() as session:
            return session["person"]


@pytest.fixture
def room(open_room, teacher):
    return open_room(host=teacher, pupils=0, start=False)


@pytest.fixture
def other_room(open_room, teacher):
    return open_room(host=teacher, pupils=0, start=False)


@pytest.fixture
def ona(app, room):
    """She has written some code at a shared computer."""
    browser = Browser(app)
    assert browser.send(room.link, name="Ona").status_code == 303
    browser.write("ona = 1")
    return browser


def another(pin):
    return "1111" if pin != "1111" else "2222"


def test_a_new_pupil_is_in_at_once_and_sees_their_pin_until_they_have_noted_it(ona, room):
    lobby = f"/t/{room.id}"
    assert ona.pin == room.now.seats[0].pin and f"Your PIN is {ona.pin}" in ona.read(lobby)
    assert ona.press("/me/noted", back=lobby).location == lobby
    assert not re.search(rf">[^<]*{ona.pin}", ona.read(lobby))
    assert f">{ona.pin}<" in ona.read("/me")
    for page in "/", lobby, "/workshop/match3", "/gems/levels":
        assert ">Ona<" in ona.read(page) and 'data-action="not-me"' in ona.read(page)


def test_name_and_pin_bring_everything_back_in_any_browser_even_to_a_locked_room(
    app, ona, room, rooms
):
    records.save(rooms.db, ona.person, "level 1", 2)
    ona.press(f"/t/{room.id}/token", token="star")
    room.command("settings", locked="on")
    phone = Browser(app)
    assert 'name="pin"' in phone.send(room.link, name=" ONA").text and phone.pin is None
    assert phone.send(room.link, name="ona", pin=ona.pin).location == f"/t/{room.id}"
    assert phone.code == "ona = 1" and 'data-stars="2"' in phone.read("/gems/levels")
    assert re.search(r'id="pick-star"[^>]*aria-pressed="true"', phone.read(f"/t/{room.id}"))
    assert room.names == ["Ona"]


def test_a_namesake_comes_back_by_the_same_name_and_their_own_pin(app, ona, room):
    second, phone = Browser(app), Browser(app)
    second.send(room.link, name="Ona", another="")
    second.write("second = 2")
    room.command("seats/1/pin", pin=another(ona.pin))
    phone.send(room.link, name="Ona", pin=another(ona.pin))
    assert room.names == ["Ona", "Ona 2"] and phone.code == "second = 2"


def test_a_pupil_of_the_list_types_their_first_name(app, room, rooms):
    rooms.change(room.id, seats.add_from_list, "Ona Puig", "Ona Puig Vila")
    phone = Browser(app)
    assert 'name="pin"' in phone.send(room.link, name="Ona").text
    phone.send(room.link, name="Ona", pin=room.now.seats[0].pin)
    assert "Ona Puig" in phone.read(f"/t/{room.id}")
    assert list(room.now.present) == [0]


def test_with_generated_names_the_animal_and_the_pin_serve(app, room):
    room.command("settings", generated_names="on")
    first, second = Browser(app), Browser(app)
    first.send(room.link)
    second.send(room.link, name=room.names[0], pin=first.pin)
    assert second.person == first.person


def test_a_second_pupil_in_another_room_gets_nothing_and_takes_nothing(ona, room, other_room):
    pin = ona.pin
    assert "Are you Ona?" in ona.read(other_room.link) and "ona = 1" not in ona.code
    ona.send(other_room.link, name="Pol")
    assert "ona = 1" not in ona.code
    ona.write("pol = 2")
    assert "Are you Pol?" in ona.read(room.link)
    ona.send(room.link, name="Ona", pin=pin)
    assert (ona.code, room.names, other_room.names) == ("ona = 1", ["Ona"], ["Pol"])


@pytest.mark.parametrize("how", ["an hour", "dismissed", "not me"])
def test_the_next_person_at_a_shared_browser_gets_nothing(ona, room, later, how):
    pin, token = ona.pin, ona.token
    if how == "an hour":
        later(3601)
    elif how == "dismissed":
        room.command("dismiss")
    else:
        assert ona.press("/me/leave").location == room.link
        assert not room.now.present
    assert "ona = 1" not in ona.code and ona.pin is None
    assert ona.get(f"/t/{room.id}").location == room.link
    assert ("Are you Ona?" in ona.read(room.link)) == (how != "not me")
    ona.token = token  # a tab that she left open
    assert ona.post("/workshop/match3", source="ona = 2", over="").status_code == 400
    assert 'name="pin"' in ona.send(room.link, who="me", name="Ona").text and ona.pin is None
    ona.send(room.link, who="me", name="Ona", pin=pin)
    assert ona.code == "ona = 1"


def test_a_save_that_comes_after_the_lesson_is_not_given_to_the_next_person(ona, later):
    later(3601)
    assert ona.post("/workshop/match3", source="ona = 2", over="").status_code == 400
    assert "ona" not in ona.code


def test_a_page_that_asks_by_itself_keeps_nobody_signed_in(ona, room, later):
    still = re.search(r'data-still="(.*?)"', ona.read("/"))[1]
    answers = []
    for _ in range(4):
        later(1000)
        answers.append(ona.client.head(still).status_code)
    assert answers == [204, 204, 204, 205]


def test_a_page_that_was_left_open_can_t_overwrite_the_next_pupil_s_cookie(ona, room, later):
    later(DAY)
    for reply in ona.client.head(f"/t/{room.id}"), ona.get(f"/t/{room.id}?stream"):
        assert "Set-Cookie" not in reply.headers
    assert ona.pin is None


def test_someone_who_keeps_working_stays_signed_in(ona, later):
    for _ in range(6):
        later(1800)
        assert ona.code == "ona = 1"


def test_on_their_own_device_they_type_nothing(ona, room, other_room, later):
    pin = ona.pin
    ona.press("/me/device", own="on")
    room.command("dismiss")
    later(7 * DAY)
    assert ona.get(room.link).location == f"/t/{room.id}"
    assert 'data-action="thats-me"' in ona.read(other_room.link)
    assert ona.send(other_room.link, who="me").location == f"/t/{other_room.id}"
    assert (ona.code, other_room.names, other_room.now.seats[0].pin) == ("ona = 1", ["Ona"], pin)


def test_a_pin_from_one_of_the_teacher_s_rooms_serves_in_another(app, ona, other_room):
    phone = Browser(app)
    phone.send(other_room.link, name="Ona", pin=ona.pin)
    assert phone.code == "ona = 1" and other_room.now.seats[0].person == ona.person


def test_what_was_done_alone_comes_along(app, ona, room, rooms):
    for fields in {"name": "Pol"}, {"name": "Ona", "pin": ona.pin}:
        browser = Browser(app)
        records.save(rooms.db, browser.person, "level 2", 3)
        game = browser.start("gems")
        browser.send(room.link, **fields)
        assert 'data-stars="3"' in browser.read("/gems/levels") and game in browser.read("/")


def test_nothing_comes_along_from_a_browser_that_is_a_host_s(app, room):
    browser = Browser(app)
    own = Classroom(app, host=browser, start=False)
    browser.write("host = 1")
    browser.send(room.link, name="Pol")
    assert "host" not in browser.code and browser.get(f"/t/{own.id}/desk").status_code == 404
    browser.press("/me/leave")
    assert browser.code == "host = 1" and browser.get(f"/t/{own.id}/desk").status_code == 200


def test_no_pin_leads_to_the_teacher(app, ona, room, teacher):
    teacher.post(room.link, name="Mestra")
    assert room.now.seats[1].pin == "" and teacher.get(f"/t/{room.id}/desk").status_code == 200
    asker = Browser(app)
    asker.send(room.link, name="Mestra", ask="")
    room.command("seats/2/give_back")
    assert "Mestra" in asker.read(f"/t/{room.id}") and asker.person != TEACHER


def test_the_teacher_s_browser_is_not_given_to_a_pupil(ona, room, teacher):
    assert "teacher's" in text_of(teacher.post(room.link, name="Ona", pin=ona.pin))
    assert teacher.get(f"/t/{room.id}/desk").status_code == 200


def test_the_teacher_s_link_takes_nothing_of_a_pupil_s(app, ona, room):
    pin, phone = ona.pin, Browser(app)
    ona.get(teacher_path(app))
    phone.send(room.link, name="Ona", pin=pin)
    assert "ona = 1" not in ona.code and phone.code == "ona = 1"


def test_a_classmate_who_hosts_a_room_cannot_become_whoever_joins_it(app, ona, room):
    ona.press("/me/device", own="on")
    theirs, thief = Classroom(app, pupils=0, start=False), Browser(app)
    ona.send(theirs.link, who="me")
    assert theirs.names == ["Ona"] and theirs.now.seats[0].pin == ""
    thief.send(theirs.link, name="Ona", ask="")
    theirs.command("seats/1/give_back")
    assert "ona = 1" not in thief.code and ona.code == "ona = 1"


def test_joining_the_teacher_s_room_ends_a_classmate_s_pin(app, room, monkeypatch):
    theirs, pol, thief = Classroom(app, pupils=0, start=False), Browser(app), Browser(app)
    pol.send(theirs.link, name="Pol", own="on")
    thief.send(theirs.link, name="Pol", pin=pol.pin, own="on")
    monkeypatch.setattr(pins, "new", lambda: "0000")  # so that it can't be the same by chance
    pol.send(room.link, who="me")
    assert theirs.now.seats[0].pin == "" and thief.pin is None


def test_wrong_tries_run_out_for_whoever_makes_them_and_show_in_controls(app, ona, room, later):
    guesser = Browser(app)
    for _ in range(5):
        assert "isn't the PIN" in text_of(guesser.send(room.link, name="Ona", pin=another(ona.pin)))
    assert "Too many" in text_of(guesser.send(room.link, name="Ona", pin=ona.pin))
    assert 'data-wrong-pins="5"' in room.host.read(f"/t/{room.id}/desk")
    assert Browser(app).send(room.link, name="Ona", pin=ona.pin).status_code == 303
    assert "data-wrong-pins" not in room.command("seats/0/forget_tries")
    later(601)
    assert guesser.send(room.link, name="Ona", pin=ona.pin).status_code == 303


def test_new_cookies_get_no_more_tries_and_lock_nobody_else_out(app, ona, room):
    pin = ona.pin
    for _ in range(20):
        Browser(app).send(room.link, name="Ona", pin=another(pin))
    assert Browser(app).send(room.link, name="Ona", pin=pin).status_code == 422
    elsewhere = Browser(app)
    elsewhere.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert elsewhere.send(room.link, name="Ona", pin=pin).status_code == 303
    room.command("dismiss")
    assert ona.send(room.link, name="Ona", pin=pin).status_code == 303  # where she was last


@pytest.mark.parametrize("pin", ["", "123", "12345", "abcd"])
def test_what_is_no_pin_costs_no_try(app, ona, room, pin):
    assert "four digits" in text_of(Browser(app).send(room.link, name="Ona", pin=pin))
    assert room.now.seats[0].wrong_pins == 0


def test_the_teacher_reads_a_pin_and_a_new_one_signs_out_whoever_knew_the_old(app, ona, room):
    old, phone = ona.pin, Browser(app)
    assert f'value="{old}"' in room.host.read(f"/t/{room.id}/seats/0")
    phone.send(room.link, name="Ona", pin=old, own="on")
    room.command("seats/0/pin", pin=another(old))
    assert phone.pin is None and "ona = 1" not in phone.code
    assert phone.send(room.link, who="me", pin=old).status_code == 422
    ona.send(room.link, who="me", pin=another(old))
    assert ona.code == "ona = 1"


def test_the_teacher_lets_someone_in_with_one_click(app, ona, room):
    phone = Browser(app)
    phone.send(room.link, name="Ona", ask="")
    assert "Waiting for the teacher" in phone.read(f"/t/{room.id}") and "ona" not in phone.code
    room.command("seats/1/give_back")
    assert (phone.code, phone.pin, room.names) == ("ona = 1", ona.pin, ["Ona"])


def test_a_request_that_was_walked_away_from_lets_the_next_person_into_nothing(
    app, ona, room, later
):
    computer = Browser(app)
    computer.send(room.link, name="Ona", ask="")
    later(DAY)
    room.command("seats/1/give_back")
    assert "ona = 1" not in computer.code and computer.pin is None


def test_the_teacher_puts_together_two_who_are_one_in_two_classes(app, ona, room, other_room):
    room.command("name", name="2n B")
    phone = Browser(app)
    phone.send(other_room.link, name="Ona P", own="on")
    assert "2n B" in room.host.read(f"/t/{other_room.id}/seats/0")
    other_room.command("seats/0/same", same=f"{room.id} 0")
    assert (phone.code, phone.pin) == ("ona = 1", ona.pin)
    assert other_room.now.seats[0].person == ona.person


def test_removing_a_pupil_frees_their_name_their_place_and_their_computer(
    app, ona, room, monkeypatch
):
    monkeypatch.setattr(seats, "MOST_SEATS", 1)
    pin = ona.pin
    room.command("seats/0/remove")
    assert Browser(app).send(room.link, name="Ona", pin=pin).status_code == 422
    assert 'data-action="not-me"' in ona.read(room.link)
    ona.press("/me/leave")
    assert ona.send(room.link, name="Ona").status_code == 303
    assert room.names == ["Ona"] and "ona = 1" not in ona.code


def test_once_the_room_is_deleted_her_browser_still_gives_her_code_to_her_pin(ona, room, later):
    pin = ona.pin
    room.host.post(f"/t/{room.id}/delete")
    later(DAY)
    assert "Are you Ona?" in ona.read("/workshop") and "ona = 1" not in ona.code
    assert ona.send("/me", who="me", pin=another(pin)).status_code == 422
    assert ona.send("/me", who="me", pin=pin, back="/workshop").location == "/workshop"
    assert ona.code == "ona = 1"


def test_a_practice_link_asks_for_the_pin_too_and_brings_nobody_to_the_lesson(
    app, ona, room, later
):
    page = room.host.read(room.host.post(f"/t/{room.id}/practice", pack="sums-1").location)
    link, pin, home = re.search(r"/p/\w+", page)[0], ona.pin, Browser(app)
    later(DAY)
    room.host.read(f"/t/{room.id}/wall")
    assert 'name="pin"' in home.send(link, name="Ona", kind="gems").text
    practice = home.send(link, name="Ona", kind="gems", pin=pin).location
    assert "data-gem" in home.read(practice) and room.names == ["Ona"] and not room.now.present


def lose_the_reply(browser, link, **fields):
    browser.get(link)
    browser.take_token()
    name = browser.app.config["SESSION_COOKIE_NAME"]
    cookie = browser.client.get_cookie(name).value
    browser.post(link, fields)
    browser.client.set_cookie(name, cookie)


@pytest.mark.parametrize("again", ["get", "post"])
def test_a_join_whose_reply_is_lost_still_signs_in(app, room, other_room, again):
    browser = Browser(app)
    lose_the_reply(browser, room.link, name="Ada")
    assert getattr(browser, again)(room.link).location == f"/t/{room.id}"
    assert browser.pin == room.now.seats[0].pin
    browser.write("ada = 1")
    browser.send(other_room.link, name="Berta")
    assert "ada = 1" not in browser.code and room.names == ["Ada"]


def test_a_lost_reply_signs_nobody_in_the_next_day(app, room, later):
    browser = Browser(app)
    lose_the_reply(browser, room.link, name="Ada")
    later(DAY)
    assert "Are you Ada?" in browser.read(room.link) and browser.pin is None


def test_an_old_request_does_not_give_a_seat_to_the_next_person(app, ona, room, other_room):
    pin, computer, phone = ona.pin, Browser(app), Browser(app)
    computer.send(room.link, name="Ona", ask="")
    computer.send(other_room.link, name="Pol")
    room.command("seats/1/give_back")
    phone.send(room.link, name="Ona", pin=pin)
    assert phone.code == "ona = 1" and "ona" not in computer.code


def test_the_teacher_s_browser_cannot_ask_for_a_pupil_s_seat(ona, room, teacher):
    assert "teacher's" in text_of(teacher.post(room.link, name="Ona", ask=""))
    assert len(room.now.seats) == 1


def test_the_teacher_chooses_between_two_who_answer_to_a_name(app, room, rooms):
    for name in "Anna Puig", "Anna Roca":
        rooms.change(room.id, seats.add_from_list, name, name)
    phone = Browser(app)
    phone.send(room.link, name="Anna", ask="")
    desk = room.host.read(f"/t/{room.id}/desk")
    assert re.findall(r'name="to" value="(\d)"', desk) == ["0", "1"] and "name Anna." in desk
    room.command("seats/2/give_back", to="1")
    assert phone.pin == room.now.seats[1].pin and phone.person == room.now.seats[1].person


def test_the_teacher_is_told_of_a_newcomer_who_is_like_a_pupil_of_the_list(app, room, rooms):
    rooms.change(room.id, seats.add_from_list, "Nil Vidal", "Nil Vidal")
    Browser(app).send(room.link, name="Nil V")
    assert "Is Nil V the same person as Nil Vidal?" in room.host.read(f"/t/{room.id}/desk")


def test_nobody_writes_code_in_a_browser_that_may_still_be_somebody_else_s(ona, room):
    room.command("dismiss")
    asked = ona.get("/workshop/match3").location
    assert "Are you Ona?" in ona.read(asked)
    assert ona.press("/me/leave", stay="", back="/workshop/match3").location == "/workshop/match3"
    assert ona.get("/workshop/match3").status_code == 200


def test_a_card_lets_nobody_in_as_the_browser_s_last_pupil(ona, room):
    room.join("Pau")
    assert ona.get(f"{room.link}?name=Ona").location == f"/t/{room.id}"
    assert 'value="Pau"' in ona.read(f"{room.link}?name=Pau") and ona.pin is None


def test_typing_their_own_name_in_a_second_room_asks_for_their_pin(ona, other_room):
    pin = ona.pin
    page = ona.send(other_room.link, name="Ona").text
    assert 'data-action="another"' in page and 'data-action="ask-back"' not in page
    ona.send(other_room.link, name="Ona", pin=pin)
    assert ona.code == "ona = 1" and other_room.names == ["Ona"]


@pytest.mark.parametrize("moves", [0, 1])
def test_two_seats_put_together_in_a_game_keep_the_better_square(room, moves):
    pupils = room.join("Carme"), room.join("Carme P")
    room.command("start")
    pupils[moves].move(room.id)
    best = room.now.round.standing_of(moves).score
    room.command("seats/1/same", same=f"{room.id} 0")
    assert room.now.round.standing_of(0).score == best > 1
    assert room.now.round.standing_of(1) is None


def test_two_servers_at_one_address_keep_a_cookie_each(app, tmp_path):
    second = create_app({"DATA": tmp_path / "second", "CLOCK": False})
    names = {
        each.test_client().get("/").headers["Set-Cookie"].split("=")[0] for each in (app, second)
    }
    second.extensions["rooms"].db.close()
    assert len(names) == 2
