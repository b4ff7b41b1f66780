"""Keeps a round in step with who is in the room.

A late arrival is given a side. Someone who is away holds nobody up, but keeps their square and
their row. Someone who is put out of the room has no result.
"""

from dataclasses import replace
from itertools import chain, count

from core.game import Join, Leave, Refused, StepOut
from webapp.model import Game, Room, Round, Seat, Side
from webapp.rooms import pauses, rounds, teams, timers
from webapp.rooms.looks import nth_side
from webapp.rooms.moves import advance
from webapp.rooms.seats import admit_all


def follow(before: Room, room: Room) -> Room:
    """Bring a room's round up to date with a change that has just been made to the room."""
    room = _follow_the_round(before, room)
    if room.waiting and not (room.locked or room.activity.under_way):  # nothing is left to wait for
        room = _follow_the_round(room, admit_all(room))
    return teams.follow(room)


def change_team(room: Room, seat: int, team: int) -> Room:
    """Move someone to another team, in the lobby or in play."""
    played, now = room.round, teams.by_seat(room)
    if seat not in now or seat not in room.present or team >= played.plan.teams:
        raise Refused("That player isn't in the room.")
    if played.over:
        raise Refused("This game is over.")
    if now[seat] == team:
        return room  # a double click
    room, look = room.with_round(arranged=True), nth_side(team)
    if (standing := played.standing_of(seat)) is None:
        return room.with_round(teams=now | {seat: team})
    if played.plan.mode.game_each:
        side = replace(standing.side, colour=look.colour, shape=look.shape)
        return room.with_game(_with_side(standing.game, side))
    if room.present.keys() & standing.side.members == {seat}:
        raise Refused("That would leave a team with nobody.")
    game = _leave(room, seat).round.games[0]
    room = room.with_game(_with_member(game, game.sides[look.key], seat))
    return (
        room if played.clock.paused else room.with_game(_with_those_here(room, room.round.games[0]))
    )


def _follow_the_round(before: Room, room: Room) -> Room:
    was, played = before.activity, room.activity
    same_round = (
        isinstance(was, Round) and isinstance(played, Round) and was.number == played.number
    )
    if not (same_round and was.has_results):
        return room
    resumed = pauses.is_running(room) and not pauses.is_running(before)
    if resumed or room.seats is not before.seats:
        room = _follow_the_seats(before, room)
    if pauses.was_cut_short(room):
        return room  # the first to come back may be those who had finished
    return rounds.end_if_all_are_done(before, room)


def _follow_the_seats(before: Room, room: Room) -> Room:
    room = room.with_round(dropped=tuple(s.number for s in room.seats if s.status != "in"))
    for number in before.players.keys() - room.players.keys():
        room = _leave(_with_the_better_side(before, room, room.seats[number]), number)
    for number in sorted(room.present.keys() - before.present.keys()):
        room = _enter(room, room.seats[number])
    if not pauses.is_running(room):
        return room
    if timers.is_deserted(room):
        return pauses.pause_itself(room, "idle")
    if room.round.plan.mode.game_each:
        return room  # nobody waits for another's game
    return room.with_game(_with_those_here(room, room.round.games[0]))


def _enter(room: Room, seat: Seat) -> Room:
    """Give a newcomer a game of their own, or else a side, or else a place in the smallest team."""
    played, game = room.round, room.round.games[0]
    if played.over or played.standing_of(seat.number):
        return room
    used = {key for other in played.games for key in other.sides}
    wanted = chain([] if seat.token is None else [seat.token], count())
    side = next(side for n in wanted if (side := nth_side(n, (seat.number,))).key not in used)
    if played.plan.teams:
        smallest = teams.smallest(teams.by_seat(room), played.plan.teams, room.present)
        if not played.plan.mode.game_each:
            return room.with_game(_in_a_team(game, nth_side(smallest).key, seat.number))
        side = teams.own_side(seat.number, smallest, used)
    if played.plan.mode.game_each:
        return room.with_round(
            games=(*played.games, rounds.new_game(played.plan, [side], game.seed))
        )
    if len(game.turns.sides) < played.plan.most_sides:
        return room.with_game(advance(_with_side(game, side), side.key, Join()))
    # Where every side is the computer's, the newcomer takes one over.
    team = min((game.sides[key] for key in game.turns.sides), key=lambda s: len(s.members) or 1e9)
    return room.with_game(_with_member(game, team, seat.number))


def _in_a_team(game: Game, smallest: str, seat: int) -> Game:
    """Put a newcomer in the smallest team. If one browser plays both sides, they take over one."""
    first, *_, last = game.sides.values()
    if first.seats and first.seats == last.seats:
        return _with_side(game, replace(last, seats=(seat,)))
    return _with_member(game, game.sides[smallest], seat)


def _with_member(game: Game, team: Side, seat: int) -> Game:
    """Put someone at the end of a team's rotation, or in the computer's place."""
    game = _with_queue(game, team, (*_queue(game, team), seat), team.resting)
    back = team.key in game.turns.computers or team.key not in game.turns.sides
    return advance(game, team.key, Join()) if back else game


def _with_the_better_side(before: Room, room: Room, spare: Seat) -> Room:
    """If two seats have become one, let the one that stays have the side that is doing better."""
    if spare.moved_to is None or (theirs := before.round.standing_of(spare.number)) is None:
        return room
    kept = before.round.standing_of(spare.moved_to)
    if kept and kept.place <= theirs.place:
        return room
    swap = {spare.number: spare.moved_to, spare.moved_to: spare.number}

    def swapped(side: Side) -> Side:
        seats, resting = (tuple(swap.get(n, n) for n in it) for it in (side.seats, side.resting))
        return replace(side, seats=seats, resting=resting)

    for game in room.round.games:
        room = room.with_game(replace(game, sides={k: swapped(s) for k, s in game.sides.items()}))
    return room


def _leave(room: Room, number: int) -> Room:
    """Take someone off a shared board. A game of their own is kept, in case they are let back."""
    game = room.round.games[0]
    if room.round.plan.mode.game_each:
        return room
    for side in [game.sides[key] for key in game.turns.sides]:
        if number not in side.members or game.turns.over:
            continue
        queue = tuple(other for other in _queue(game, side) if other != number)
        resting = tuple(other for other in side.resting if other != number)
        if queue or resting:
            game = _with_queue(game, side, queue or resting, resting if queue else ())
        else:
            game = advance(game, side.key, Leave())
    return room.with_game(game)


def _with_those_here(room: Room, game: Game) -> Game:
    """Wait for those who are here, and for nobody else.

    Resume mustn't end a game that lacks only the last move of someone who is on their way. So
    that side is waited for, for a minute, unless the host has said that they have left.
    """
    for side in [game.sides[key] for key in game.turns.sides]:
        everyone = _queue(game, side) + side.resting
        if here := tuple(number for number in everyone if number in room.present):
            game = _with_queue(game, side, here, tuple(n for n in everyone if n not in here))
            game = advance(game, side.key, Join()) if side.key in game.turns.away else game
    gone = [key for key in game.turns.here if not timers.is_here(room, game.sides[key])]
    # The side whose turn it is goes last, so that the turn passes only once.
    for key in sorted(gone, key=game.turns.waiting.__contains__):
        if not game.turns.over:
            without = advance(game, key, StepOut())
            if not without.turns.over or timers.has_left(room, game.sides[key]):
                game = without
    return game


def _queue(game: Game, team: Side) -> tuple[int, ...]:
    """Return a team's seats, from the one that moves in this lap."""
    first = game.turns.lap % max(1, len(team.seats))
    return team.seats[first:] + team.seats[:first]


def _with_queue(game: Game, team: Side, queue: tuple[int, ...], resting: tuple[int, ...]) -> Game:
    """Set a team's rotation so that nobody loses a turn because somebody else came or went."""
    first = -game.turns.lap % len(queue)
    return _with_side(game, replace(team, seats=queue[first:] + queue[:first], resting=resting))


def _with_side(game: Game, side: Side) -> Game:
    return replace(game, sides=game.sides | {side.key: side})
