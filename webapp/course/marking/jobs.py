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
    key: str  # tells it from the pupil's other jobs
    for_the_runner: dict[str, object]


def next_job(pupil: MarkedPupil) -> MarkingJob | None:
    """Return what to run next for a pupil, or None if their marking is done.

    Hidden checks come after all the others, so that nothing which feedback shows can have come
    from them. After a check that hung, the job has all the others.
    """
    waiting = [
        (version.is_at_hidden, w, v)
        for w, work in enumerate(pupil.works)
        for v, version in enumerate(work.versions)
        if not version.done
    ]
    if not waiting:
        return None
    is_at_hidden, w, v = min(waiting)
    work, version = pupil.works[w], pupil.works[w].versions[v]
    exercise, kept_back = _next_of(work.exercise, version), work.exercise.secret
    job = exercise.job(without=version.run.stopped_at) | modules_of(work, version)
    if not is_at_hidden:
        job["sources"] = {name: it for name, it in version.sources.items() if name not in kept_back}
    return MarkingJob(w, v, f"{w} {v} {version.stops} {is_at_hidden}", job)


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


def _next_of(exercise: Exercise, version: WorkVersion) -> Exercise:
    return exercise.only_hidden if version.is_at_hidden else exercise.for_pupils


def _after(exercise: Exercise, version: WorkVersion, answer: RunnerOutput) -> WorkVersion:
    """Add a job's results to those that stand: of the checks that hung, or that it didn't have."""
    tried, before = _next_of(exercise, version), version.run
    run = marks.judge(tried, answer, without=before.stopped_at)
    again = {check.key for check in tried.checks} - {*before.stopped_at}
    passed = (*(key for key in before.passed if key not in again), *run.passed)
    failures = {key: it for key, it in before.failures.items() if key not in again}
    stops = version.stops + answer.stopped
    goes_on = stops < MOST_STOPS and bool(answer.replies)
    has_hidden_left = not version.is_at_hidden and bool(exercise.only_hidden.sessions)
    about = before if version.is_at_hidden else run  # what came of importing it
    return replace(
        version,
        run=replace(about, passed=passed, failures={**failures, **run.failures}),
        stops=stops,
        done=not (goes_on and (run.stopped_at or has_hidden_left)),
        is_at_hidden=version.is_at_hidden or (has_hidden_left and not run.stopped_at),
    )
