"""How long the reports of a whole term take: `python -m bench.reports [games] [pupils]`."""

import random
import sys
import tempfile
import time

from core.questions import Question
from core.questions.moves import Answer, GoOn, Release
from core.questions.revision import Revision
from webapp import create_app
from webapp.kind import Shelf
from webapp.model import TEACHER, Game, Room, Round
from webapp.questions.revision.style import OWN_PACE
from webapp.rooms import hosting, moves, rounds, seats
from webapp.rooms.rooms import Rooms
from webapp.store import packs
from webapp.views.teacher import path as teacher_path

ANSWERS = 45  # of each pupil, in ten minutes
PACK = tuple(
    Question(f"Which of these goes with number {n} of the lesson?", ("right",), ("a", "b", "c"))
    for n in range(30)
)


# The projector comes first, since its podium is read from the last report.
PAGES = "wall", "answers", "progress", "progress", "progress.csv", "results.csv"


def played(game: Game, dice: random.Random) -> Game:
    state = game.state
    assert isinstance(state, Revision)
    while state.asks.dealt <= ANSWERS:
        [posed] = state.asks.posed.values()
        if state.asks.open:
            choice = posed.choices.index("right" if dice.random() < 0.7 else "a")
            game = moves.advance(game, state.side, Answer(choice=choice))
        else:
            idle = Release() if state.hold else GoOn()
            game = moves.advance(game, state.side, state.legal_moves()[0] if state.earned else idle)
        state = game.state
        assert isinstance(state, Revision)
    return game


def lesson(room: Room, dice: random.Random) -> Room:
    for game in room.round.games:
        room = room.with_game(played(game, dice))
    return rounds.end(room)


def main(games: int = 40, pupils: int = 30) -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA": folder, "CLOCK": False})
        rooms: Rooms = app.extensions["rooms"]
        packs.save(rooms.db, TEACHER, packs.Pack("pack", "Lesson", PACK))
        entries = app.extensions["registry"].games.values()
        shelf = Shelf(rooms.db, TEACHER)
        plans = [game.read_plan({"pack": "pack"}, OWN_PACE, shelf) for game in entries]
        room = rooms.add(hosting.with_keys(Room("class", TEACHER, Round(plans[0])), rooms.db, "en"))
        for n in range(pupils):
            rooms.change(room.id, seats.join, f"person {n}", f"Pupil {n}")
        dice = random.Random(0)
        for n in range(games):
            rooms.change(room.id, rounds.start, plans[n % len(plans)])
            rooms.change(room.id, lesson, dice)
        print(rooms.db.value("SELECT count(*) FROM steps"), "steps")
        client = app.test_client()
        client.get(teacher_path(app))
        for page in PAGES:
            began = time.process_time()
            assert client.get(f"/t/{room.id}/{page}").status_code == 200
            print(f"{page:14}{time.process_time() - began:6.2f} s of CPU")
        rooms.db.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
