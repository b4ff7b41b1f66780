"""Where someone is on the path of exercises: what is done, what is begun, and what is next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from core.marking.exercise import Exercise
from webapp.model import Person
from webapp.store import workshop as store
from webapp.store.database import Database
from webapp.store.workshop import Progress


@dataclass(frozen=True)
class Journey:
    made: Mapping[str, Progress]  # by the exercise's key
    written: Collection[str]  # the keys of those with any code of the pupil's own

    def state_of(self, exercise: Exercise) -> Literal["done", "begun", "new"]:
        if exercise.key in self.made:
            return "done" if self.made[exercise.key].mark == 10 else "begun"
        return "begun" if exercise.key in self.written else "new"

    def count_done(self, exercises: Sequence[Exercise]) -> int:
        return sum(self.state_of(it) == "done" for it in exercises)

    def first_unfinished(self, exercises: Sequence[Exercise]) -> Exercise | None:
        return next((it for it in exercises if self.state_of(it) != "done"), None)

    def latest_of(self, exercises: Sequence[Exercise]) -> Exercise | None:
        """Return the exercise that was tested last or, failing that, the first that is begun."""
        begun = (it for it in exercises if self.state_of(it) != "new")
        return max(begun, key=lambda it: self.made.get(it.key, Progress()).at, default=None)

    def to_play_on(self, exercises: Sequence[Exercise]) -> Exercise | None:
        """Return the furthest exercise that has both a game and code of the pupil's own."""
        playable = (it for it in reversed(exercises) if it.has_a_game and it.key in self.written)
        return next(playable, None)

    def next_of(self, exercises: Sequence[Exercise]) -> Exercise | None:
        """Go on from where the pupil last was, and come back at the end for what they skipped."""
        latest = self.latest_of(exercises)
        place = exercises.index(latest) if latest else 0
        return self.first_unfinished([*exercises[place:], *exercises[:place]])


def journey_of(db: Database, person: Person) -> Journey:
    return Journey(store.progress(db, [person])[person], store.written(db, person))
