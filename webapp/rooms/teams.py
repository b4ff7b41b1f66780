"""Deals a room into teams, in a round whose plan has some, and lets the host move people.

A team is a number, and looks like that number's token. A lobby keeps each seat's team. Once the
round has begun, a seat is in the team whose colour its side has.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from core.chance import Chance
from core.game import Refused
from webapp.model import Room, Round, Side
from webapp.rooms.looks import COLOURS, nth_side


def by_seat(room: Room) -> dict[int, int]:
    """Return the team of everyone who has one, whether they are here or away."""
    played = room.round
    if not (played.plan.teams and played.games):
        return played.teams
    sides = (side for game in played.games for side in game.sides.values())
    return {seat: team_of(side) for side in sides for seat in played.members_of(side)}


def team_of(side: Side) -> int:
    return list(COLOURS).index(side.colour)


def dealt(room: Room) -> dict[int, int]:
    """Give everyone who is here a team. They are kept even, unless the host has arranged them."""
    count, teams = room.round.plan.teams, dict(by_seat(room))
    for seat in room.present:
        if seat not in teams:
            teams[seat] = smallest(teams, count, room.present)
    while not room.round.arranged:
        sizes = _sizes(teams, room.present)
        fewest, most = (
            smallest(teams, count, room.present),
            max(range(count), key=sizes.__getitem__),
        )
        if sizes[most] - sizes[fewest] <= 1:
            break
        latest = next(s for s in reversed(teams) if teams[s] == most and s in room.present)
        teams[latest] = fewest
    return teams


def smallest(teams: Mapping[int, int], count: int, here: Collection[int]) -> int:
    """Return the team that most needs a newcomer. Those who are away only break a tie.

    >>> smallest({0: 0, 1: 0, 2: 1}, count=2, here=[2])
    0
    """
    sizes, with_the_absent = _sizes(teams, here), Counter(teams.values())
    return min(range(count), key=lambda team: (sizes[team], with_the_absent[team]))


def follow(room: Room) -> Room:
    """Keep a lobby's teams in step with who is in the room."""
    played = room.activity
    if isinstance(played, Round) and played.plan.teams and not played.games:
        return room.with_round(teams=dealt(room))
    return room


def carried_to(lobby: Round, room: Room) -> Round:
    """Give the room's next lobby the teams that it has now, if there are to be as many."""
    if lobby.plan.teams != room.round.plan.teams:
        return lobby
    return replace(lobby, teams=by_seat(room), arranged=room.round.arranged)


def shuffle(room: Room, seed: str) -> Room:
    count = room.round.plan.teams
    if room.round.games or not count:
        raise Refused("Teams are shuffled in the lobby, before the game starts.")
    seats = Chance(seed).shuffled(room.present)
    return room.with_round(teams={seat: n % count for n, seat in enumerate(seats)}, arranged=False)


def own_side(seat: int, team: int, used: Collection[str]) -> Side:
    """Return a side for one member, which looks like their team and has a key of its own.

    >>> own_side(seat=5, team=1, used=["blau", "vermell"])
    Side(key='vermell2', colour='vermell', shape='square', seats=(5,), name='', resting=())
    """
    number = team
    while nth_side(number).key in used:
        number += len(COLOURS)
    return replace(nth_side(team, (seat,)), key=nth_side(number).key)


def sides(room: Room) -> list[Side]:
    """Return the sides to begin with: one for each member, or else one for each team."""
    plan, teams = room.round.plan, dealt(room)
    if not plan.mode.game_each:  # the computer plays for a team that has nobody
        members = ([s for s in room.present if teams[s] == team] for team in range(plan.teams))
        return [nth_side(team, tuple(seats)) for team, seats in enumerate(members)]
    own: list[Side] = []
    for seat in room.present:
        own.append(own_side(seat, teams[seat], [side.key for side in own]))
    return own


def _sizes(teams: Mapping[int, int], here: Collection[int]) -> Counter[int]:
    return Counter(team for seat, team in teams.items() if seat in here)
