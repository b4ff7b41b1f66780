"""Marks a pupil a job at a time. The page and the command differ only in who runs the jobs."""

from dataclasses import replace
from typing import NamedTuple

from core.marking import marks
from core.marking.exercise import Exercise
from core.marking.marks import RunnerOutput
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion

MOST_STOPS = 5  # for one file; each takes seconds


class MarkingJob(NamedTuple):
    work: int
    version: int
    stops: int
    for_the_runner: dict[str, object]

    @property
    def key(self) -> str:
        return f"{self.work} {self.version} {self.stops}"


def next_job(pupil: MarkedPupil) -> MarkingJob | None:
    """Return what to run next for a pupil, or None if their marking is done.

    After a check that hung, the job has all the others.
    """
    for w, work in enumerate(pupil.works):
        for v, version in enumerate(work.versions):
            if not version.done:
                job = work.exercise.job(without=version.run.stopped_at)
                return MarkingJob(w, v, version.stops, job | modules_of(work, version))
    return None


def modules_of(work: Homework, version: WorkVersion) -> dict[str, object]:
    homes = {"TaulerSE": "taulers"} if work.exercise.needs_taulers else {}
    return {"sources": version.sources, "homes": homes}


def record(pupil: MarkedPupil, job: MarkingJob, answer: RunnerOutput) -> MarkedPupil:
    work = pupil.works[job.work]
    versions = list(work.versions)
    latest = versions[job.version] = _after(work.exercise, versions[job.version], answer)
    if work.earned_by(latest) == 10:  # so that file needs no second try
        versions = [it for it in versions if it.done or it.file != latest.file]
    works = list(pupil.works)
    works[job.work] = replace(work, versions=tuple(versions))
    return replace(pupil, works=tuple(works))


def afresh(pupil: MarkedPupil) -> MarkedPupil:
    """Forget what a pupil's code did, so that it is run again. What the teacher did stays."""

    def unmarked(work: Homework) -> Homework:
        versions = (WorkVersion(it.file, it.sources, it.notes) for it in work.versions)
        return replace(work, versions=tuple(versions))

    return replace(pupil, works=tuple(map(unmarked, pupil.works)))


def _after(exercise: Exercise, version: WorkVersion, answer: RunnerOutput) -> WorkVersion:
    hung = {key: version.run.failures[key] for key in version.run.stopped_at}
    run = marks.judge(exercise, answer, without=hung)
    stops = version.stops + answer.stopped
    more = bool(run.stopped_at) and stops < MOST_STOPS
    run = replace(run, failures={**hung, **run.failures})
    return replace(version, run=run, stops=stops, done=not more)
