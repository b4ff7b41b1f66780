"""The four exercises, and how a folder of a student's modules does in each."""

import doctest
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from webapp.web.folders import resource

RUNNER = Path(__file__).with_name("runner.py")


@dataclass(frozen=True)
class Exercise:
    name: str
    tests: str
    modules: tuple[str, ...]  # the tests import the last, and the first that exists is tested


EXERCISES = (
    Exercise("TaulerSE", "tests-taulerSE.txt", ("taulers",)),
    Exercise("iter_serps", "tests-iserps.txt", ("iserps",)),
    # With both, partida.py is the student's: the sheet hands out its solution as partides.py.
    Exercise("PartidaSE", "tests-partidaSE.txt", ("partida", "partides")),
    Exercise("Match3", "tests-match3.txt", ("match3",)),
)


@dataclass(frozen=True)
class Answer:
    """What an example printed, or the exception that it raised and where."""

    output: str = ""
    error: str = ""
    file: str = ""
    line: int = 0


@dataclass(frozen=True)
class Passed:
    pass


@dataclass(frozen=True)
class Missing:
    pass


@dataclass(frozen=True)
class Failed:
    example: doctest.Example
    answer: Answer | None  # None if the example never finished
    timed_out: bool


Verdict = Passed | Missing | Failed


def check(exercise: Exercise, folder: Path, seconds: float) -> Verdict:
    files = {path.stem + path.suffix.lower() for path in folder.iterdir() if path.is_file()}
    module = next((name for name in exercise.modules if f"{name}.py" in files), None)
    if module is None:
        return Missing()
    text = (resource("doctests") / exercise.tests).read_text(encoding="utf-8")
    text = text.replace(f"from {exercise.modules[-1]} import", f"from {module} import")
    examples = doctest.DocTestParser().get_examples(text)
    answers, timed_out = _run([example.source for example in examples], folder, seconds)
    for example, answer in zip(examples, answers, strict=False):
        if not _is_right(example, answer):
            return Failed(example, answer, timed_out=False)
    if len(answers) < len(examples):
        return Failed(examples[len(answers)], None, timed_out)
    return Passed()


def _is_right(example: doctest.Example, answer: Answer) -> bool:
    if answer.error:
        return False
    if example.source.startswith("from "):  # trials left at the end of a module may print
        return True
    return doctest.OutputChecker().check_output(example.want, answer.output, 0)


def _run(sources: list[str], folder: Path, seconds: float) -> tuple[list[Answer], bool]:
    """The answers that came in time, and whether the time ran out."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        answers = Path(scratch) / "answers.jsonl"
        answers.touch()
        job = {"folder": str(folder.resolve()), "sources": sources, "answers": str(answers)}
        timed_out = False
        try:
            subprocess.run(
                # -I ignores PYTHONPATH and the current folder, and -B leaves no __pycache__.
                [sys.executable, "-I", "-B", "-X", "utf8", RUNNER],
                input=json.dumps(job).encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=scratch,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            timed_out = True
        *lines, _unfinished = answers.read_text(encoding="ascii").split("\n")
    return [Answer(**json.loads(line)) for line in lines], timed_out
