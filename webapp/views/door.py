"""Finds out who is at a room's link: someone new, or a pupil with their PIN."""

from flask import request

from core.game import Refused
from webapp.model import Person, Room, Round, Seat
from webapp.rooms import names, pauses, pins, seats
from webapp.rooms.people import is_staff
from webapp.store import people as store
from webapp.store.people import Seated
from webapp.views import badges
from webapp.views.badges import Badge
from webapp.views.context import kind_at, limits, people, rooms
from webapp.web.language import explain
from webapp.web.visitor import current_person


class NeedsPin(Exception):
    """Someone says that they are a pupil who is known. One handler asks for the PIN."""

    def __init__(self, name: str, problem: str = "", room: Room | None = None) -> None:
        super().__init__(name)
        self.name, self.problem = name, problem
        self.room = room  # if they can join it as someone new instead
        self.is_seated = bool(room and _answering(room, name))  # so they can ask its host


def knock(room: Room) -> Seat | None:
    """Return the browser's seat. A shared one that comes from another room has to say who it is."""
    badge = badges.signed_in()
    if badge and _is_another_s_card(room, badge):
        badges.lock()
    elif badge and badge.room_id != room.id and not room.is_host(badge.person):
        if not (badge.own or badge.unasked):
            badges.lock()
        elif room.seat_of(badge.person):
            badges.sign_in(badge.person, room.id, badge.own)
    seat = room.seat_of(current_person())
    if seat and seat.status != "asking":
        return seat
    badges.note_knock()
    return None


def likely() -> Badge | None:
    """Return the pupil whom a link should ask about: "Are you …?"."""
    return badges.signed_in() or badges.last()


def enter(room: Room, away: bool = False) -> None:
    """Carry out the form of a room's link. `away` is for someone who isn't at its lesson."""
    form, known = request.form, likely()
    typed, own = names.clean(form.get("name", "")), "own" in form
    is_theirs = badges.signed_in() and known and names.same(typed, known.name)
    if "ask" in form:
        _ask_the_host(room, typed, own)
    elif known and "another" not in form and (form.get("who") == "me" or is_theirs):
        own = own or (known.own and badges.signed_in() is not None)
        _seat(room, confirm(known, room), known.name, away, own)
    elif "pin" in form and "another" not in form:
        seat = _by_pin(room, typed)
        _seat(room, seat.person, seat.name, away, own)
    elif _may_have_a_pin(room, typed) and "another" not in form:
        raise NeedsPin(typed, room=room)
    elif typed or (room.generated_names and not away):
        _check_open(room)
        _seat(
            room,
            badges.newcomer(room),
            "" if room.generated_names and not away else typed,
            away,
            own,
        )
    else:
        raise Refused("Type your name.")


def confirm(known: Badge, room: Room | None = None) -> Person:
    """Return a browser's pupil: at their word while they are signed in, and otherwise by PIN."""
    if badges.signed_in():
        return known.person
    person = store.merged_into(rooms().db, known.person)
    here = room if room and (seat := room.seat_of(person)) and seat.status == "in" else None
    if "pin" not in request.form:
        raise NeedsPin(known.name, room=here)
    # Their room may have been deleted, and then only the browser can tell their PIN.
    own = people().with_pins(person)[:1]
    proof = badges.proof_of(own[0].seat.pin) if own else known.proof
    try:
        _try_pin({person: proof}, own, by_address=False)
    except Refused as refusal:
        raise NeedsPin(known.name, explain(refusal), here) from refusal
    return person


def become(person: Person, room: Room | None = None) -> None:
    """Give a pupil whatever was done in this browser since it was last somebody's."""
    if current_person() == person:
        return
    if room:
        _check_not_staff(room)
    people().merge(badges.newcomer(room), person)
    people().adjust(person, knows_pin=True)


def _seat(room: Room, person: Person, name: str, away: bool, own: bool) -> None:
    seat = room.seat_of(person)
    is_new = seat is None or seat.status == "asking"
    if is_new:
        _check_open(room)
    become(person, room)
    if is_new:
        people().join(room, person, name, away, waits=not away and _has_to_wait(room, person))
    if people().with_pins(person) and not is_staff(room, person):
        badges.sign_in(person, room.id, own)


def _has_to_wait(room: Room, person: Person) -> bool:
    """Whether a newcomer comes in the middle of a game that only the host can let them into."""
    if not (isinstance(room.activity, Round) and room.activity.under_way) or is_staff(room, person):
        return False
    is_a_new_lesson = pauses.was_cut_short(room) and pauses.was_left(room)
    return kind_at(room).about.newcomers_wait and not is_a_new_lesson


def _by_pin(room: Room, typed: str) -> Seat:
    """Find the pupil with this name and PIN: in this room, or else in another of its host's."""
    named = [
        each
        for each in store.with_a_pin(rooms().db, room.host)
        if seats.answers_to(each.seat, typed)
        or (each.room_id == room.id and _is_alias(room, each.seat, typed))
    ]
    named.sort(key=lambda each: each.room_id != room.id)
    known = likely()
    try:
        proofs = {each.seat.person: badges.proof_of(each.seat.pin) for each in named}
        was_theirs = known is not None and proofs.keys() == {known.person}
        person = _try_pin(proofs, named, by_address=not was_theirs)
    except Refused as refusal:
        here = room if _may_have_a_pin(room, typed) else None
        raise NeedsPin(typed, explain(refusal), here) from refusal
    return next(each.seat for each in named if each.seat.person == person)


def _try_pin(proofs: dict[Person, str], at: list[Seated], by_address: bool) -> Person:
    """Return whose PIN the form has, among some people, or refuse and count a wrong try.

    A browser that was a pupil's own last time isn't counted with its address, so a classmate at
    the same one can't lock it out.
    """
    proof = badges.proof_of(pins.read(request.form.get("pin", "")))
    asker = (current_person(), str(request.remote_addr)) if by_address else ("their own", "")
    open_to = [person for person in proofs if not limits().pins.spent(person, *asker)]
    for person in open_to:
        if proofs[person] == proof:
            return person
    if proofs and not open_to:
        raise Refused("Too many wrong PINs. Ask the teacher, or wait ten minutes.")
    for person in open_to:
        limits().pins.count(person, *asker)
        for each in [each for each in at if each.seat.person == person][:1]:
            rooms().change(each.room_id, seats.note_wrong_pin, each.seat.number)
    raise Refused("That isn't the PIN for this name. Try again.")


def _ask_the_host(room: Room, typed: str, own: bool) -> None:
    if not (answering := _answering(room, typed)):
        raise Refused("That player isn't in the room.")
    if any(seat.pin for seat in answering):
        _check_not_staff(room)
    exact = [seat for seat in answering if names.same(seat.name or seat.alias, typed)]
    person = badges.newcomer(room)
    rooms().change(room.id, seats.ask_back, person, (exact or answering)[0].number, typed)
    if not is_staff(room, person):
        badges.sign_in(person, room.id, own)


def _check_not_staff(room: Room) -> None:
    if is_staff(room, current_person()):
        raise Refused("This browser is the teacher's. Use another, or a private window.")


def _is_another_s_card(room: Room, badge: Badge) -> bool:
    """Whether the link is from a pupil's card, and not from that of the browser's own pupil."""
    name = request.args.get("name", "")[:100] if request.method == "GET" else ""
    return bool(name) and badge.person not in (seat.person for seat in _answering(room, name))


def _may_have_a_pin(room: Room, typed: str) -> bool:
    """Whether a name is taken here, or is that of the browser's last pupil of this host's."""
    last = badges.last()
    theirs = people().with_pins(last.person) if last else []
    was_here = any(it.host == room.host and seats.answers_to(it.seat, typed) for it in theirs)
    return was_here or bool(_answering(room, typed))


def _answering(room: Room, typed: str) -> list[Seat]:
    everyone = room.players.values()
    return [s for s in everyone if seats.answers_to(s, typed) or _is_alias(room, s, typed)]


def _is_alias(room: Room, seat: Seat, typed: str) -> bool:
    return room.generated_names and names.same(seat.alias, typed)


def _check_open(room: Room) -> None:
    seats.check_open(room)
    limits().check_seats(room)
