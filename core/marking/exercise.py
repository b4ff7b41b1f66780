"""An exercise, as the checks that it is marked by. `reading.py` makes one from a folder's files."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from core.marking.runner.trials import Trial
from core.marking.tables import BoardTable, GameTable

Files = Mapping[str, str]
"""The text of each file in an exercise's folder, by its name."""

Text = Mapping[str, str]
"""Some words, by their language. Those under "" are for any other language."""

LINES = 5_000_000  # that one example may run, unless the exercise says otherwise


class Example(NamedTuple):
    """An example of a doctest, or one run of a program."""

    trial: Trial  # what to run
    want: str = ""  # what it should show
    raises: str | None = None  # the last line of the traceback that it should end with
    flags: int = 0  # doctest's


@dataclass(frozen=True, eq=False)
class Check:
    key: str  # stored with a pupil's progress
    part: str  # the function or method that it is listed under, or else the exercise's name
    examples: tuple[Example, ...]  # with any set-up first
    title: Text = field(default_factory=dict)
    hints: tuple[Text, ...] = ()
    is_hidden: bool = False


class Session(NamedTuple):
    """Checks that run one after another, in one namespace and on one import of the modules."""

    checks: tuple[Check, ...]
    inside: bool = False  # the namespace starts as a copy of the module's, as for a docstring


@dataclass(frozen=True)
class Settings:
    """What `exercise.toml` may say. docs/exercises.md explains each."""

    module: str = ""
    name: str = ""
    builds_on: tuple[str, ...] = ()
    lines: int = LINES
    docstrings: bool = False
    fresh: bool = False
    lenient: bool = False
    board: str | BoardTable = ""
    game: str | GameTable = ""


@dataclass(frozen=True, eq=False)
class Exercise:
    key: str  # in addresses, and stored with a pupil's code
    module: str
    files: Files
    settings: Settings
    sessions: tuple[Session, ...]  # the hidden ones last
    defines: tuple[str, ...]  # the solution's classes and functions that the checks use
    imports: tuple[str, ...]  # the modules that the checks use, with the exercise's last
    given: Files  # the source of each module that pupils are handed, by the module's name
    secret: tuple[str, ...] = ()  # those of `given` that only hidden checks import
    is_built_in: bool = False

    @property
    def name(self) -> str:
        return self.settings.name or self.module

    @property
    def solution(self) -> str:
        return self.files[f"{self.module}.py"]

    @property
    def needs_taulers(self) -> bool:
        return "taulers" in self.settings.builds_on

    @property
    def has_a_game(self) -> bool:
        """Only a built-in exercise is sure to agree with the rules that the server plays by."""
        return self.is_built_in and bool(self.settings.game)

    @property
    def is_a_bot(self) -> bool:
        return self.has_a_game and self.settings.game == "bot"

    @property
    def ignores_prints(self) -> bool:
        return self.settings.lenient and "print(" not in self.solution

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        return tuple(check for session in self.sessions for check in session.checks)

    @cached_property
    def parts(self) -> dict[str, list[Check]]:
        names = dict.fromkeys(check.part for check in self.checks)
        return {name: [check for check in self.checks if check.part == name] for name in names}

    @cached_property
    def for_pupils(self) -> "Exercise":
        """Return the exercise without its hidden checks."""
        shown = tuple(session for session in self.sessions if not session.checks[0].is_hidden)
        given = {name: source for name, source in self.given.items() if name not in self.secret}
        return replace(self, sessions=shown, given=given)

    @cached_property
    def only_hidden(self) -> "Exercise":
        return replace(self, sessions=self.sessions[len(self.for_pupils.sessions) :])

    def where(self, part: str) -> str:
        return self.name if part == self.name else f"{self.name}.{part}"

    def lead_up(self, check: Check) -> list[Trial]:
        """Return what runs before a check, in its namespace."""
        checks = next(session.checks for session in self.sessions if check in session.checks)
        return [it.trial for earlier in checks[: checks.index(check)] for it in earlier.examples]

    def loading(self) -> dict[str, object]:
        """Return what every job tells the runner about the modules, besides their sources."""
        return {
            "module": self.module,
            "imports": self.imports,
            "lines": self.settings.lines,
            "lenient": self.settings.lenient,
        }

    def job(self, without: Collection[str] = ()) -> dict[str, object]:
        """Return the runner's job, but for its sources. It has none of the right answers.

        The checks in `without` have hung, so they keep only the definitions that others may need.
        """

        def trials(check: Check) -> list[Trial]:
            found = [example.trial for example in check.examples]
            if check.key in without:
                return [it for it in found if it.source.startswith(("from ", "import ", "def "))]
            return found

        sessions = [
            {"inside": session.inside, "checks": [[it.key, trials(it)] for it in session.checks]}
            for session in self.sessions
        ]
        return self.loading() | {
            "sessions": sessions,
            "ignores_prints": self.ignores_prints,
            "looks": self.settings.board == "object",
        }
