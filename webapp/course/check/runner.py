"""Runs examples on a student's modules. It is a script, started in a process of its own.

It reads its job from standard input, and writes a line of JSON to a file after each example,
so whoever started it can tell how far it got even if it never ends.
"""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout, suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_loader
from pathlib import Path

OURS = {"taulers", "iserps", "partida", "partides", "match3", "core", "webapp", "aliases"}
MOST_OUTPUT = 2000
MOST_MEMORY = 2 * 1024**3


class OnlyTheirs:
    """An import hook. Our own solutions are installed too, and must never stand in."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in OURS:
            return None
        spec = PathFinder.find_spec(name, [str(self.folder)])
        if spec is None and (file := next(self.folder.glob(f"{name}.[pP][yY]"), None)):
            # On Windows, the student's own Python imports match3.PY.
            spec = spec_from_loader(name, SourceFileLoader(name, str(file)))
        if spec is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return spec


class Clipped(io.StringIO):
    """Keeps only the beginning of what is printed, which may never end."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_OUTPUT - self.tell()])
        return len(text)


def describe(error: BaseException, folder: Path) -> dict[str, object]:
    """The exception, and the last line of the student's own that led to it."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    theirs = [(Path(file).name, line) for file, line in places if Path(file).parent == folder]
    file, line = theirs[-1] if theirs else ("", 0)
    text = f"{type(error).__name__}: {message}".removesuffix(": ")
    return {"error": text[:MOST_OUTPUT], "file": file, "line": line or 0}


def limit_memory() -> None:
    """An endless loop that fills a list would freeze the computer before its time was up."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # not every system allows it
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    job = json.load(sys.stdin)
    folder = Path(job["folder"])
    limit_memory()
    sys.meta_path.insert(0, OnlyTheirs(folder))
    sys.path.append(str(folder))  # last, so that a stray random.py hides nothing
    names: dict[str, object] = {}
    with Path(job["answers"]).open("w", encoding="ascii") as answers:
        for source in job["sources"]:
            answer: dict[str, object]
            try:
                with redirect_stdout(Clipped()) as printed:
                    exec(compile(source, "<example>", "single"), names)
                answer = {"output": printed.getvalue()}
            except BaseException as error:  # sys.exit() is a mistake like any other
                answer = describe(error, folder)
            print(json.dumps(answer), file=answers, flush=True)
            if "error" in answer:
                break


if __name__ == "__main__":
    main()
