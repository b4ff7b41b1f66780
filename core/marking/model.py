"""What the course's own objects do with the same lines. The lines are ours, never a user's."""

from collections.abc import Sequence

from core.iserps import iter_serps
from core.marking.runner import observing
from core.marking.runner.modules import Names
from core.marking.runner.replay import run
from core.marking.runner.trials import Outcome
from core.match3 import Match3
from core.partides import PartidaSE
from core.taulers import TaulerSE


class Model:
    def __init__(self, lines: Sequence[str] = ()) -> None:
        solutions = TaulerSE, iter_serps, PartidaSE, Match3
        self.names: Names = {it.__name__: it for it in solutions}
        self._lines: list[str] = []
        self._value = ""
        for line in lines:
            self.run(line)

    def run(self, line: str) -> None:
        self._value = observing.show(run(line, self.names))
        self._lines.append(line)

    def outcome(self) -> Outcome:
        """Return the outcome of the latest line."""
        subject = observing.subject_in(self._lines)
        picture = observing.picture(subject, self.names[subject.name]) if subject else {}
        return Outcome(len(self._lines) - 1, self._value, picture=picture)
