import json
from contextlib import contextmanager

import pytest

from core.marking.marks import RunnerOutput
from core.marking.runner.jobs import Runner
from tests.solutions import replies_to
from webapp.course.untrusted import value_of


class InThisProcess:
    @contextmanager
    def python(self, seconds):
        yield self

    def ask(self, job):
        answer = {"replies": replies_to(Runner(), **job), "stopped": False}
        return value_of(json.dumps(answer), RunnerOutput)


@pytest.fixture
def without_deno(monkeypatch):
    """Python takes seconds to start under Deno, so `check` runs its jobs in this process."""
    monkeypatch.setattr("webapp.course.marking.command.Sandbox", InThisProcess)
    monkeypatch.setattr("webapp.course.marking.command.AT_ONCE", 1)
