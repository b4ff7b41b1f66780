"""Hands out a heat's bots to the teacher's pages, and plays the moves that come back.

Only a finished run is stored. After a restart, the two or three that were under way begin again,
and end in the same way.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from core.bots.answers import Answer
from core.bots.house import HOUSE
from core.bots.runs import Run
from webapp.course.tournament import activity
from webapp.course.tournament.activity import Tournament
from webapp.rooms.rooms import Rooms
from webapp.server import slow
from webapp.store import entries as store

LEASE = 8  # seconds without an answer, after which a page is taken to have been closed
FORGOTTEN = 600  # seconds


class Lent(NamedTuple):
    run: Run[Any]
    at: float


class Referee:
    """Call its methods in a turn of `slow`, so that no two are at work on the same heat."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._lent: dict[tuple[str, int], Lent] = {}  # by heat and entrant

    def lend(self, tournament: Tournament) -> tuple[int, Run[Any]] | None:
        """Return an entrant that no page is working on, and its run so far."""
        now = time.monotonic()
        self._lent = {key: it for key, it in self._lent.items() if now - it.at < FORGOTTEN}
        for entrant in tournament.heat.waiting:
            lent = self._lent.get((tournament.id, entrant))
            if not lent or now - lent.at >= LEASE:
                run = lent.run if lent else slow.run_now(tournament.heat.begin)
                self._lent[tournament.id, entrant] = Lent(run, now)
                return entrant, run
        return None

    def play(
        self,
        room_id: str,
        tournament: Tournament,
        entrant: int,
        move: int,
        answers: Sequence[Answer],
    ) -> Run[Any] | None:
        """Play a move, unless it has been played already. Return the run, if it has more moves."""
        key = tournament.id, entrant
        if key not in self._lent:
            return None
        run = self._lent[key].run
        if move != run.move:
            return run
        if house_bot := tournament.house_bot(entrant):
            run = slow.run_now(run.chosen_by, house_bot.choose)
        elif len(answers) < len(run.questions):  # so the rest of its games are played now
            run = slow.run_now(run.answered, answers)
        else:
            # This takes about as long as a move. In a thread it would delay other rooms more,
            # since they would wait for it to get a core back from the teacher's browser.
            run = run.answered(answers)
        if not run.games.is_over:
            self._lent[key] = Lent(run, time.monotonic())
            return run
        self._finish(room_id, tournament, entrant, run)
        del self._lent[key]
        return None

    def _finish(self, room_id: str, tournament: Tournament, entrant: int, run: Run[Any]) -> None:
        db, place = self._rooms.db, (room_id, tournament.id, entrant)
        if trouble := run.trouble:
            lines = store.sources(db, *place).get(trouble.fault.module, "").split("\n")
            source = "".join(lines[trouble.fault.line - 1 : trouble.fault.line])
            run = replace(run, trouble=replace(trouble, source=source.strip()[:200]))
        record = slow.run_now(lambda: run.games.record)
        records = store.records(db, room_id, tournament.id) | {entrant: record}
        yardsticks = [bot.choose for bot in HOUSE[tournament.module]]
        heat = slow.run_now(tournament.heat.after, entrant, run, records, yardsticks)
        store.save_record(db, *place, record)
        self._rooms.change(room_id, activity.with_heat, tournament.id, heat)
