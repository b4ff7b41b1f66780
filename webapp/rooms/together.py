"""Keeps a round's shared state in step with its games, so that they are saved together."""

import time
from collections.abc import Iterator
from dataclasses import replace

from core.chance import Chance
from core.game import Sent
from core.together import Deed, Moment
from webapp.model import Activity, Game, Room, Round, Step
from webapp.rooms import rounds, timers


def follow(was: Activity | None, room: Room) -> Room:
    """Tell the shared state of a change to its room, and do what it answers."""
    played = room.activity
    if not isinstance(played, Round) or played.shared is None:
        return room
    if not (isinstance(was, Round) and was.number == played.number):
        was = Round(played.plan)
    if was.over:
        return room
    shared, sent = played.shared.follow(_moment(was, room))
    room = room.with_round(shared=shared)
    for side, move in sent:
        game = room.round.game_with(side)
        room = room if game.turns.over else room.with_game(_receive(game, move))
    room = rounds.end(room) if shared.ends_the_round else room
    return replace(room, feats=shared.feats(room.feats)) if room.round.over else room


def _moment(was: Round, room: Room) -> Moment:
    played = room.round
    sides = [(side, game) for game in played.games for side in game.sides.values()]
    playing = [(side, game) for side, game in sides if played.members_of(side)]
    return Moment(
        played.seconds_played(time.time()),
        played.plan.seconds or 0,
        {side.key: game.state for side, game in playing},
        tuple(side.key for side, _ in playing if timers.is_here(room, side)),
        Chance(played.games[0].seed, f"shared {room.version}"),
        tuple(_deeds(was, played)),
        {side.key: side.colour for side, _ in playing if played.plan.teams},
    )


def _deeds(was: Round, played: Round) -> Iterator[Deed]:
    known = {game.id: game.last.number for game in was.games}
    for game in played.games:
        new = game.last.number - known.get(game.id, 0)
        for step in game.steps[len(game.steps) - new :]:
            if step.side:
                yield Deed(step.side, step.move, step.events)


def _receive(game: Game, move: Sent) -> Game:
    """Add a step that nobody at this game made. It restarts no timer, and is no sign of life."""
    last, number = game.last, game.last.number + 1
    state, events, calls = game.state.play("", move, Chance(game.seed, number))
    step = Step(number, "", move, events, calls, state, last.turn_began, last.at)
    return replace(game, steps=(*game.steps, replace(step, unattended=last.unattended)))
