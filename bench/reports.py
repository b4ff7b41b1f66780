"""How long the reports of a whole term take: `python -m bench.reports [games] [pupils]`."""

import random
import sys
import tempfile
import time

from core.questions import Question
from core.questions.moves import Answer, GoOn, Release
from core.questions.revision import Revision
from webapp import create_app
from webapp.games.kind import Shelf
from webapp.model import TEACHER, Game, Table
from webapp.store import packs
from webapp.tables import moves, rooms, rounds, seats
from webapp.tables.tables import Tables
from webapp.views.teacher import path as teacher_path

ANSWERS = 45  # of each pupil, in ten minutes
PACK = tuple(
    Question(f"Which of these goes with number {n} of the lesson?", ("right",), ("a", "b", "c"))
    for n in range(30)
)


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


def lesson(table: Table, dice: random.Random) -> Table:
    for game in table.games:
        table = table.with_game(played(game, dice))
    return rounds.end(table)


def main(games: int = 40, pupils: int = 30) -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA": folder, "CLOCK": False})
        tables: Tables = app.extensions["tables"]
        packs.save(tables.db, TEACHER, packs.Pack("pack", "Lesson", PACK))
        kinds = app.extensions["games"].by_name.values()
        shelf = Shelf(tables.db, TEACHER)
        plans = [kind.read_plan({"pack": "pack"}, "own-pace", shelf) for kind in kinds]
        room = tables.add(rooms.lobby(TEACHER, plans[0], {}, rooms.new_room(tables.db, "en")))
        for n in range(pupils):
            tables.change(room.id, seats.join, f"person {n}", f"Pupil {n}")
        dice = random.Random(0)
        for n in range(games):
            tables.change(room.id, rounds.start, plans[n % len(plans)])
            tables.change(room.id, lesson, dice)
        print(tables.db.value("SELECT count(*) FROM steps"), "steps")
        client = app.test_client()
        client.get(teacher_path(app))
        for page in "answers", "answers", "progress", "progress", "progress.csv", "results.csv":
            began = time.process_time()
            assert client.get(f"/t/{room.id}/{page}").status_code == 200
            print(f"{page:14}{time.process_time() - began:6.2f} s of CPU")
        tables.db.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
