"""A round's shared state, tried with a pot that every move pays into."""

from dataclasses import dataclass, replace

import pytest

from core.game import Move, Played, Refused, Sent, Setup, State, Wait, turns_after
from core.together import Followed, Shared, Sharing
from webapp.model import RACE, Plan
from webapp.rooms import pauses, rounds
from webapp.rooms.moves import play
from webapp.store import rooms as store
from webapp.store.codec import Stored, codec

FULL, EVERY = 3, 20


@dataclass(frozen=True)
class Paid(Sent):
    pass


@dataclass(frozen=True)
class Pay(Move):
    pass


@dataclass(frozen=True)
class Pot(Shared):
    """It pays everyone who is here every 20 seconds, and ends the round when it is full."""

    payers: tuple[str, ...] = ()
    next_at: float = EVERY

    def follow(self, moment):
        pot = replace(self, payers=self.payers + tuple(deed.side for deed in moment.deeds))
        if moment.seconds < self.next_at:
            return Followed(pot)
        paid = tuple((side, Paid()) for side in moment.here)
        return Followed(replace(pot, next_at=self.next_at + EVERY), paid)

    def prepared(self, side, move):
        if self.payers[-1:] == (side,):
            raise Refused("It isn't your turn.")
        return move

    @property
    def due(self):
        return self.next_at

    @property
    def ends_the_round(self):
        return len(self.payers) >= FULL


@dataclass(frozen=True)
class Purse(State):
    coins: int = 0

    def legal_moves(self):
        return [Pay()]

    def scores(self):
        return dict.fromkeys(self.turns.sides, self.coins)

    def wait(self, side):
        return Wait(500)

    def play(self, side, move, chance):
        turns = turns_after(self.turns, side, move)
        return Played(Purse(turns, self.coins + isinstance(move, Paid)), (), ((),))


@dataclass(frozen=True)
class PurseSetup(Setup, Sharing):
    def start(self, turns, chance):
        return Played(Purse(turns), (), ((),))

    def shared(self):
        return Pot()


codec.register(Stored({cls.__name__: cls for cls in (Paid, Pay, Pot, Purse, PurseSetup)}))


@pytest.fixture
def room(open_room, rooms):
    room = open_room(start=False)
    rooms.change(room.id, rounds.start, Plan(PurseSetup(), RACE, seconds=600))
    return room


def pay(rooms, room, seat):
    game = room.now.round.games[seat]
    rooms.change(room.id, play, room.now.seats[seat].person, game.id, game.turns.number, Pay())


def coins(room):
    return [game.state.coins for game in room.now.round.games]


def test_it_is_told_of_each_move_once_and_is_saved_with_it(room, rooms):
    pay(rooms, room, 1)
    rooms.redraw(room.id)
    pay(rooms, room, 0)
    assert room.now.round.shared.payers == ("vermell", "blau")
    assert store.load(rooms.db, room.id).round == room.now.round


def test_it_can_refuse_a_move_and_end_the_round(room, rooms):
    pay(rooms, room, 0)
    with pytest.raises(Refused):
        pay(rooms, room, 0)
    pay(rooms, room, 1)
    assert not room.now.round.over
    pay(rooms, room, 0)
    assert room.now.round.over


def test_it_acts_by_itself_on_the_seconds_of_play(room, rooms, later):
    later(EVERY - 5)
    rooms.change(room.id, pauses.pause)
    later(60)
    rooms.change(room.id, pauses.resume)
    assert coins(room) == [0, 0]
    later(6)
    assert coins(room) == [1, 1]


def test_what_it_sends_takes_no_turn_and_does_not_keep_an_idle_room_going(room, later):
    for _ in range(5):
        later(EVERY)
    assert coins(room) == [4, 4]
    assert room.now.round.clock.paused == "idle"
    assert [game.turns.number for game in room.now.round.games] == [0, 0]
