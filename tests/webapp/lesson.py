"""A quiz lesson for 35: snakes all at once, with a question before each roll."""

import random

from core.questions import Question
from core.questions.moves import Answer
from tests.webapp.classroom import Classroom
from webapp.rooms import moves, rounds
from webapp.store import packs


def pack_of(size):
    """Its words are made up, so that they compress no better than a teacher's."""
    chance = random.Random(0)

    def words(count):
        return " ".join("".join(chance.choices("aeioulmnrstcpd", k=6)) for _ in range(count))

    return tuple(
        Question(words(12), (words(2),), (words(2), words(2), words(2))) for _ in range(size)
    )


def give_pack(visitor, questions, pack_id="pack"):
    with visitor.client.session_transaction() as session, visitor.rooms.db.transaction():
        packs.save(visitor.rooms.db, session["person"], packs.Pack(pack_id, "Pack", questions))


def teach(host, games, laps=1000):
    """Three answers in four are right. A game that lasts longer than `laps` is stopped."""
    give_pack(host, pack_of(40))
    room = Classroom(host.app, pupils=35, start=False, host=host, mode="at-once", pack="pack")
    chance = random.Random(0)
    for _ in range(games):
        host.rooms.change(room.id, rounds.start, room.now.round.plan)
        while not room.now.round.over and room.game.turns.lap < laps:
            host.rooms.change(room.id, _one_move, chance)
        host.rooms.change(room.id, rounds.end)
    return room


def repeat(room, times):
    """Copy a room's only round until it has so many, which is far quicker than playing them."""
    db, game_id = room.host.rooms.db, room.game.id
    with db.transaction():
        for number in range(1, times):
            copy = f"{game_id}-{number}"
            db.run(
                """INSERT INTO activities
                   SELECT room_id, ?1, json_set(activity, '$.number', ?1), pack_version
                   FROM activities WHERE room_id = ?2 AND number = 0""",
                *(number, room.id),
            )
            db.run(
                """INSERT INTO games SELECT ?, room_id, ?, seed, setup, sides, pack_version
                   FROM games WHERE id = ?""",
                *(copy, number, game_id),
            )
            sql = "INSERT INTO steps SELECT ?, number, step FROM steps WHERE game_id = ?"
            db.run(sql, copy, game_id)
    room.host.rooms._forget(room.id)


def _one_move(room, chance):
    game = room.round.games[0]
    side, asks = chance.choice(game.turns.waiting), game.state.asks
    if not asks.awaits(side):
        return moves.play_for(room, game.id, game.turns.number, side, skip=False)
    posed = asks.posed[asks.by_side[side].number]
    answer = chance.choice(posed.question.right if chance.random() < 0.75 else posed.question.wrong)
    return room.with_game(moves.advance(game, side, Answer(choice=posed.choices.index(answer))))
