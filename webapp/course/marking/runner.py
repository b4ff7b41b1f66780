"""Does one job on a pupil's modules. It is a script, started in a process of its own.

It reads the job from standard input, and writes each reply as a line of a file, so whoever started
it can tell how far it got even if it never ends.
"""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

MOST_MEMORY = 2**30


def limit_memory() -> None:
    """Limit the memory that this process may take.

    An endless loop that fills a list would freeze the computer before its time was up.
    """
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # not every system allows it
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main(marking_folder: str, replies: str) -> None:
    # Only the runner is imported, as in a browser. Our solutions must never stand in.
    sys.path.append(marking_folder)
    runner = import_module("runner.jobs").Runner()
    sys.path.pop()
    limit_memory()
    with Path(replies).open("w", encoding="ascii") as file:
        for reply in runner.do(sys.stdin.read()):
            print(reply, file=file, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
