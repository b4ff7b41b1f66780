"""Compares a bot with the same pupil's in their last heat, which had other deals and rivals."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from typing import Literal, NamedTuple

from webapp.course.tournament.activity import Earlier, Tournament
from webapp.model import Room

Verdict = Literal["better", "worse", "too close", "unchanged"]


class Gain(NamedTuple):
    before: int
    now: int
    luck: int  # the difference that the deals alone may make
    verdict: Verdict


def with_earlier(room: Room, new: Tournament, heats: Sequence[Tournament]) -> Tournament:
    """Note each pupil's latest result at the same game in a new heat."""
    latest: dict[int | None, Earlier] = {}
    for held in (it for it in heats if it.module == new.module):
        for seat in room.players.values():
            entrant = held.entrant_at(room, seat)
            if entrant is not None and (result := held.heat.result_of(entrant)):
                code = held.entrants[entrant].code
                latest[seat.number] = Earlier(result.strength, result.margin, code)
    entrants = (replace(it, earlier=latest.get(it.seat)) for it in new.entrants)
    return replace(new, entrants=tuple(entrants))


def gain_of(held: Tournament, entrant: int) -> Gain | None:
    entered, result = held.entrants[entrant], held.heat.result_of(entrant)
    if not (entered.earlier and result):
        return None
    before, luck = entered.earlier.strength, hypot(entered.earlier.margin, result.margin)
    said: Verdict = "better" if result.strength > before else "worse"
    if entered.code == entered.earlier.code:
        said = "unchanged"
    elif abs(result.strength - before) <= luck:
        said = "too close"
    return Gain(round(before), round(result.strength), round(luck), said)


def verdict(held: Tournament, entrant: int) -> Verdict | None:
    gain = gain_of(held, entrant)
    return gain.verdict if gain else None
