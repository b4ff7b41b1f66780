"""A pupil's work as it is being marked: the files that may count, and what each has earned."""

from dataclasses import dataclass, field, replace

from core.marking import marks
from core.marking.exercise import Exercise
from core.marking.marks import Run, Verdict
from webapp.course.marking.notes import Note


@dataclass(frozen=True)
class WorkVersion:
    """One way to mark an exercise: a file of the pupil's, and the modules that it stands on."""

    file: str
    sources: dict[str, str]  # its own is the last
    notes: tuple[Note, ...] = ()
    run: Run = field(default_factory=Run)
    stops: int = 0  # the times that its runner had to be ended
    done: bool = False
    is_at_hidden: bool = False  # whether it has been through the checks that pupils see

    @property
    def source(self) -> str:
        return [*self.sources.values()][-1]


@dataclass(frozen=True)
class Homework:
    exercise: Exercise
    versions: tuple[WorkVersion, ...]  # the likeliest first; none if the exercise is missing
    chosen_file: str = ""  # by the teacher, as is the next
    given_mark: float | None = None

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(version.file for version in self.versions))

    @property
    def done(self) -> bool:
        return all(version.done for version in self.versions)

    @property
    def is_missing(self) -> bool:
        return not self.versions and self.given_mark is None

    @property
    def is_open_choice(self) -> bool:
        return len(self.files) > 1 and not self.chosen_file

    def best_of(self, file: str = "") -> WorkVersion | None:
        """Return the version that passes the most checks, among one file's or among all."""
        own = (version for version in self.versions if file in ("", version.file))
        return max(own, key=lambda version: len(version.run.passed), default=None)

    @property
    def version(self) -> WorkVersion | None:
        """Return the version that counts for the mark."""
        return self.best_of(self.chosen_file)

    def earned_by(self, version: WorkVersion | None) -> float:
        return marks.mark(self.exercise.checks, version.run.passed if version else ())

    @property
    def mark(self) -> float:
        return self.earned_by(self.version) if self.given_mark is None else self.given_mark

    @property
    def verdicts(self) -> list[Verdict]:
        return marks.verdicts(self.exercise, self.version.run) if self.version else []

    def by_part(self) -> dict[str, float]:
        passed = self.version.run.passed if self.version else ()
        return {part: marks.mark(checks, passed) for part, checks in self.exercise.parts.items()}

    def is_in_doubt(self, part: str) -> bool:
        """Say whether a part has passed its own checks, but took part in one that failed."""
        works = marks.working(self.exercise, self.version.run) if self.version else []
        return self.by_part()[part] == 10 and part not in works


@dataclass(frozen=True)
class RoomSeat:
    room_id: str
    number: int


@dataclass(frozen=True)
class MarkedPupil:
    name: str
    prefix: str  # of their feedback's file
    works: tuple[Homework, ...]
    notes: tuple[Note, ...] = ()  # about files that couldn't be read
    comment: str = ""  # the teacher's
    seat: RoomSeat | None = None  # if the work was collected from a room

    @property
    def done(self) -> bool:
        return all(work.done for work in self.works)

    def with_the_teacher_s_part_of(self, other: "MarkedPupil") -> "MarkedPupil":
        """Take the comment, the marks and the choices that the teacher has made meanwhile."""
        works = (
            replace(work, chosen_file=theirs.chosen_file, given_mark=theirs.given_mark)
            for work, theirs in zip(self.works, other.works, strict=True)
        )
        return replace(self, works=tuple(works), comment=other.comment)
