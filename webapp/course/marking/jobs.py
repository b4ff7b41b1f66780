"""Marks a pupil a job at a time. The page and the command differ only in who runs the jobs."""

from dataclasses import replace
from typing import NamedTuple

from core.marking import marks
from core.marking.marks import RunnerOutput
from core.marking.runner.trials import Case
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion

MOST_STOPS = 5  # for one file; each takes seconds


class MarkingJob(NamedTuple):
    work: int
    version: int
    stops: int
    sources: dict[str, str]
    checks: dict[str, list[Case]]

    @property
    def key(self) -> str:
        return f"{self.work} {self.version} {self.stops}"

    def for_the_runner(self) -> dict[str, object]:
        return {"sources": self.sources, "checks": list(self.checks.items()), "homework": True}


def next_job(pupil: MarkedPupil) -> MarkingJob | None:
    """Return what to run next for a pupil, or None if their marking is done.

    After a check that hung, the job has the checks that were never reached.
    """
    for w, work in enumerate(pupil.works):
        for v, version in enumerate(work.versions):
            if not version.done:
                tried = {*version.passed, *version.run.outcomes}
                checks = {key: it for key, it in work.exercise.cases.items() if key not in tried}
                return MarkingJob(w, v, version.stops, version.sources, checks)
    return None


def record(pupil: MarkedPupil, job: MarkingJob, answer: RunnerOutput) -> MarkedPupil:
    work = pupil.works[job.work]
    versions = list(work.versions)
    latest = versions[job.version] = _after(work, versions[job.version], job, answer)
    if work.earned_by(latest) == 10:  # so that file needs no second try
        versions = [it for it in versions if it.done or it.file != latest.file]
    works = list(pupil.works)
    works[job.work] = replace(work, versions=tuple(versions))
    return replace(pupil, works=tuple(works))


def _after(
    work: Homework, version: WorkVersion, job: MarkingJob, answer: RunnerOutput
) -> WorkVersion:
    run = marks.run_of(answer, job.checks)
    passed = [it.check.key for it in marks.judge(work.exercise, run) if it.passed]
    failed = {key: outcomes for key, outcomes in run.outcomes.items() if key not in passed}
    stops = version.stops + answer.stopped
    more = answer.stopped and 0 < len(run.outcomes) < len(job.checks) and stops < MOST_STOPS
    return replace(
        version,
        run=replace(run, outcomes={**version.run.outcomes, **failed}),
        passed=(*version.passed, *passed),
        stops=stops,
        done=not more,
    )
