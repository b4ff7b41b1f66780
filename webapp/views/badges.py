"""Knows which pupil a browser is signed in as, and signs a shared one out when the lesson is over.

A browser is taken to be shared unless its pupil says that it is their own. Signed out, it is
somebody new, and only remembers whom to ask about.
"""

import time
from dataclasses import asdict, dataclass, replace

from flask import current_app, g, request, session
from flask.typing import ResponseReturnValue

from webapp.model import Person, Room, Seat
from webapp.rooms import lessons
from webapp.rooms.people import is_staff
from webapp.store import people as store
from webapp.store.people import Seated
from webapp.views import errors
from webapp.views.context import people, rooms
from webapp.web.language import _
from webapp.web.visitor import current_person, keyed_digest, new_person


@dataclass(frozen=True)
class Badge:
    """What a browser's cookie says of a pupil."""

    person: Person
    room_id: str  # that it came in by
    name: str = ""
    proof: str = ""  # a digest of their PIN; none while they wait to be let in
    own: bool = False
    unasked: bool = False  # from a cookie older than PINs, so they can't know theirs yet
    since: float = 0
    seen: float = 0


def check() -> ResponseReturnValue | None:
    """Before any view, see whether the browser is still its pupil's."""
    if request.path.startswith("/static/"):
        return None
    if "pupil" not in session and ("knocked" in session or "from_an_older_format" in session):
        _adopt()
    if (badge := _stored("pupil")) is None:
        return None
    badge, seated = _up_to_date(badge)
    if _has_lapsed(badge, seated):
        lock()
        if request.method == "POST":  # which mustn't be carried out for somebody new
            return errors.say(_("The lesson is over. Reload the page, and say who you are."), 400)
        return None
    g.seated = seated
    if time.time() - badge.seen > lessons.NOTED_EVERY:
        _store(replace(badge, seen=time.time()))
    return None


def signed_in() -> Badge | None:
    badge = _stored("pupil")
    return badge if badge and badge.proof else None


def last() -> Badge | None:
    """Return the pupil who was signed in here until their lesson ended."""
    return _stored("last")


def own_seat() -> Seat | None:
    """Return the signed-in pupil's seat that has their PIN, unless its room has been deleted."""
    seated: Seated | None = g.get("seated")
    return seated.seat if seated and signed_in() else None


def sign_in(person: Person, room_id: str, own: bool) -> None:
    """Make the browser a pupil's. Without a PIN, they are someone who waits to be let in."""
    session.pop("last", None)
    session["person"] = person
    badge = Badge(person, room_id, own=own, since=time.time(), seen=time.time())
    _store(_at(badge, _seated(badge)))


def sign_in_again(badge: Badge, person: Person, own: bool) -> None:
    """Sign in someone who may have no seat left, as their room has been deleted."""
    sign_in(person, badge.room_id, own)
    if not signed_in():
        _store(replace(badge, person=person, own=own, since=time.time(), seen=time.time()))


def set_own(own: bool) -> None:
    if badge := signed_in():
        _store(replace(badge, own=own, since=time.time()))


def lock() -> None:
    """Sign out, but remember whom to ask about."""
    badge = signed_in()
    sign_out()
    if badge:
        session["last"] = asdict(badge)


def sign_out() -> None:
    was_somebody = signed_in() or _pupil_s_seat()
    session.pop("last", None)
    session.pop("pupil", None)
    if was_somebody:
        _become(session.pop("aside", None) or new_person())


def newcomer(room: Room | None) -> Person:
    """Return the browser's person, with what was done alone in it if it was nobody else's."""
    if signed_in():
        sign_out()
    person, db = current_person(), rooms().db
    if room and is_staff(room, person):
        return person
    if store.hosts_anyone(db, person):
        session["aside"] = person  # until the pupil signs out
        _become(new_person())
    elif store.merged_into(db, person) != person or _waits_elsewhere(person, room):
        _become(new_person())
    return current_person()


def note_knock() -> None:
    """Note when the browser was asked for a name, in case the reply that signs it in is lost."""
    session["knocked"] = time.time()


def proof_of(pin: str) -> str:
    return keyed_digest(current_app, f"PIN {pin}")


def _up_to_date(badge: Badge) -> tuple[Badge, Seated | None]:
    """Follow the host's word: that this person is let in, or is one with another."""
    seated = _seated(badge)
    if seated is None and (person := store.merged_into(rooms().db, badge.person)) != badge.person:
        badge = replace(badge, person=person, proof="")
        seated = _seated(badge)
    if seated and not badge.proof and not _is_stale(badge):
        session["person"] = badge.person
        _store(badge := _at(badge, seated))
    return badge, seated


def _has_lapsed(badge: Badge, seated: Seated | None) -> bool:
    if seated and proof_of(seated.seat.pin) != badge.proof:
        return True  # the host has changed it
    dismissed = seated is not None and seated.dismissed_at > badge.since
    return _is_stale(badge) or (dismissed and not badge.own)


def _is_stale(badge: Badge) -> bool:
    return not badge.own and time.time() - badge.seen > lessons.BREAK


def _adopt() -> None:
    """Sign in a pupil who has no badge: their cookie is older than PINs, or a reply was lost."""
    if seated := _pupil_s_seat():
        is_old = "from_an_older_format" in session
        since = time.time() if is_old else session["knocked"]
        own = "own" in request.form  # if this is the join form, sent again
        badge = Badge(current_person(), seated.room_id, own=own, since=since, seen=since)
        _store(_at(replace(badge, unasked=is_old), seated))


def _pupil_s_seat() -> Seated | None:
    """Return a seat with the PIN of the cookie's person, unless they are a host as well."""
    seats = people().with_pins(current_person())
    return seats[0] if seats and not store.hosts_anyone(rooms().db, current_person()) else None


def _waits_elsewhere(person: Person, room: Room | None) -> bool:
    """Whether another room's host may yet say that this person is one of their pupils."""
    asked = (each for each in store.seats_of(rooms().db, person) if each.seat.status == "asking")
    return any(room is None or each.room_id != room.id for each in asked)


def _seated(badge: Badge) -> Seated | None:
    seats = people().with_pins(badge.person)
    return next((each for each in seats if each.room_id == badge.room_id), next(iter(seats), None))


def _at(badge: Badge, seated: Seated | None) -> Badge:
    if seated is None:
        return badge
    seat = seated.seat
    return replace(badge, name=seat.name or seat.alias, proof=proof_of(seat.pin))


def _become(person: Person) -> None:
    session["person"] = person
    session.pop("csrf_token", None)  # so that a tab of the last person's can send nothing


def _stored(key: str) -> Badge | None:
    return Badge(**session[key]) if key in session else None


def _store(badge: Badge) -> None:
    session["pupil"] = asdict(badge)
