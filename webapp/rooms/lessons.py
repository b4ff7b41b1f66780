"""Keeps a room's attendance, lesson after lesson, without anyone calling a register.

Nobody says when a lesson begins. It is the first thing that happens after a long quiet: then
everyone is away until their browser shows up. A locked phone misses nothing within a lesson.
"""

import time
from dataclasses import replace

from webapp.model import Room, Round
from webapp.rooms import pauses, seats

BREAK = 3600  # seconds of quiet between two lessons
NOTED_EVERY = 300  # seconds; noting every move would write the seats again each time


def has_been_quiet(room: Room, seconds: float = BREAK) -> bool:
    return room.is_shared and time.time() - room.used_at > seconds


def note_use(room: Room) -> Room:
    """Note that the room is in use. After a break, that begins a lesson."""
    if has_been_quiet(room):
        room = _emptied(room)
    return replace(room, used_at=time.time())


def dismiss(room: Room) -> Room:
    """End the lesson now, so that the next group finds nobody signed in at a shared computer."""
    return replace(_emptied(room), dismissed_at=time.time())


def arrive(room: Room, number: int) -> Room:
    return seats.turn_up(note_use(room), number)


def shows_an_old_podium(room: Room) -> bool:
    played = room.activity
    return isinstance(played, Round) and played.over and time.time() - played.last_move > BREAK


def _emptied(room: Room) -> Room:
    everyone = tuple(replace(seat, away=True, excused=False) for seat in room.seats)
    return pauses.pause_itself(replace(room, seats=everyone), "bell")
