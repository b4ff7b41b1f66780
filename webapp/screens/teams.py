"""Shows who is in each team, with the host's buttons that move them."""

from typing import NamedTuple

from webapp.kind import About
from webapp.model import Room
from webapp.rooms import teams
from webapp.rooms.looks import COLOURS, TEAM, Look, nth_side, seat_name
from webapp.web.language import _
from webapp.web.painter import Part


class Team(NamedTuple):
    look: Look
    members: tuple[tuple[int, str], ...]  # who are here: each seat, and its name


class Roster(NamedTuple):
    room_id: str
    teams: tuple[Team, ...]
    may_move: bool
    may_shuffle: bool
    counts: tuple[int, ...]  # of teams, to choose between


def look(team: int) -> Look:
    side = nth_side(team)
    return Look(side.key, side.colour, side.shape, _(TEAM.label, colour=_(COLOURS[side.colour])))


def roster(room: Room, about: About, host: bool) -> Part | None:
    played = room.round
    if not played.plan.teams:
        return None
    team_of = teams.by_seat(room)
    here = [(number, seat_name(room, seat)) for number, seat in room.present.items()]
    listed = tuple(
        Team(look(team), tuple(each for each in here if team_of.get(each[0]) == team))
        for team in range(played.plan.teams)
    )
    shown = Roster(
        room.id, listed, host and not played.over, host and not played.games, about.team_counts
    )
    return Part("screens/teams.html", shown)
