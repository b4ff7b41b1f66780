"""The runner's way in and out. A job and its replies are JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from .modules import Modules
from .prompt import PupilPrompt
from .replay import Call, Replay
from .trials import try_cases

LOADED = ("fault", "printed", "unwritten", "left_out")


class Runner:
    """A job that brings `sources` starts afresh. One without goes on from the last of its kind."""

    _modules = Modules({})
    _prompt: PupilPrompt
    _replay: Replay

    def do(self, job: str) -> Iterator[str]:
        """Run a job, and yield its replies one by one, so that those before a hang aren't lost."""
        return (json.dumps(reply, default=asdict) for reply in self._replies(json.loads(job)))

    def _replies(self, job: dict[str, Any]) -> Iterator[object]:
        modules = None
        if "sources" in job:
            self._modules.uninstall()
            modules = self._modules = Modules(job["sources"], job.get("homework", False))
            yield {name: getattr(modules, name) for name in LOADED}
        if modules and "checks" in job:
            for key, cases in job["checks"]:
                yield {"check": key, "outcomes": list(try_cases(modules, cases))}
        elif "typed" in job:
            self._prompt = PupilPrompt(modules) if modules else self._prompt
            _, printed, fault, _ = self._prompt.run(job["typed"])
            yield {"printed": printed, "fault": fault}
        else:
            self._replay = Replay(modules) if modules else self._replay
            yield {"differs": self._replay.play([Call(*call) for call in job["calls"]])}
