"""The runner's way in and out. A job and its replies are JSON."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any

from .bots import Bot, Questions
from .guard import Guard, replaced
from .modules import Modules, Work
from .prompt import PupilPrompt, without_prompts
from .replay import Call, Replay
from .running import SoFar, run_on
from .tracing import Script, trace
from .trials import Checks, Trial, Trials


class Runner:
    """A job that brings `sources` starts afresh. One without goes on from the last of its kind.

    `beat` is called now and then while a job is at work, so that a slow one isn't taken for stuck.
    """

    _modules: Modules | None = None
    _bot: Bot | None = None
    _prompt: PupilPrompt
    _replay: Replay

    def __init__(self, beat: Callable[..., object] = lambda *place: None) -> None:
        self._beat = beat

    def do(self, job: str) -> Iterator[str]:
        """Run a job, and yield its replies one by one, so that those before a hang aren't lost."""
        with replaced(sys, "stdin", io.StringIO()):
            for reply in self._replies(json.loads(job)):
                yield json.dumps(reply, default=_filled_in)

    def _replies(self, job: dict[str, Any]) -> Iterator[object]:
        modules = None
        if "sources" in job:
            if self._modules:
                self._modules.uninstall()
            if "bot" in job:
                if not (self._bot and self._bot.sources == job["sources"]):
                    self._bot = Bot(job["sources"], self._beat)
                yield from self._bot.answers(Questions(**job["bot"]))
                return
            work = Work(**{it.name: job[it.name] for it in fields(Work) if it.name in job})
            if "trace" in job:
                yield trace(work, Script(**job["trace"]), self._beat)
                if self._modules:
                    self._modules.install()  # for a prompt that was open
                return
            modules = self._modules = Modules(work, self._beat)
            yield modules.report()
            modules.guard.breakpoints_met()  # which the job itself will meet again
            modules.install(job.get("seed", 0))
        if modules and "sessions" in job:
            yield from _tested(modules, job)
        elif modules and "answers" in job:
            stretch, names = run_on(modules, SoFar(job["seed"], job["answers"], job["clock"]))
            yield stretch._asdict() | _breakpoints(modules.guard)
            self._prompt = PupilPrompt(modules, names)
        elif "typed" in job:
            self._prompt = PupilPrompt(modules) if modules else self._prompt
            self._prompt.guard.breakpoints_met()
            done, source = self._prompt.run(job["typed"]), without_prompts(job["typed"])
            reply = {"printed": done.printed, "fault": done.fault, "source": source}
            yield reply | _breakpoints(self._prompt.guard)
        else:
            self._replay = Replay(modules) if modules else self._replay
            yield {"differs": self._replay.play([Call(*call) for call in job["calls"]])}


def _tested(modules: Modules, job: dict[str, Any]) -> Iterator[object]:
    trials = Trials(modules, job["ignores_prints"], job["looks"])
    docstrings = [_checks(it) for it in job["sessions"] if it["inside"]]
    others = [_checks(it) for it in job["sessions"] if not it["inside"]]
    for key, outcomes in trials.of(docstrings, others):
        yield {"check": key, "outcomes": outcomes} | _breakpoints(modules.guard)
    modules.install()  # for a prompt that was open


def _checks(session: dict[str, Any]) -> Checks:
    return [(key, [Trial(*it) for it in trials]) for key, trials in session["checks"]]


def _breakpoints(guard: Guard) -> dict[str, object]:
    return {"breakpoints": met} if (met := guard.breakpoints_met()) else {}


def _filled_in(value: Any) -> dict[str, object]:
    """Write a dataclass without its empty fields, which are most of them. An index of 0 stays."""
    return {name: it for name, it in vars(value).items() if it or name == "at"}
