"""A Deno process that runs `sandbox.js`, with no way to reach the computer that it runs on."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer
from typing import IO, cast

from core.game import Refused

REQUIREMENT = "deno>=2.9,<2.10"  # the `check` extra
SCRIPT = Path(__file__).with_name("sandbox.js")
PERMISSIONS = ("read", "write", "net", "env", "sys", "run", "ffi", "import")
OPTIONS = (
    *(f"--deny-{name}" for name in PERMISSIONS),
    *("--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-code-cache"),
)
V8_FLAGS = (
    "--disallow-code-generation-from-strings",  # no eval, as under the page's policy
    "--no-wasm-tier-up",  # Optimising a Python that lives for a second doubles what it costs.
    "--no-wasm-dynamic-tiering",
)
# Deno's own storage needs no permission. No folder can be made inside a file, so it gets none.
ENVIRONMENT = {
    **dict.fromkeys(("DENO_DIR", "TMPDIR", "TMP", "TEMP"), str(SCRIPT / "nowhere")),
    **dict.fromkeys(("DENO_NO_UPDATE_CHECK", "DENO_NO_PACKAGE_JSON", "NO_COLOR"), "1"),
    "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),  # Windows' programs need it
}
LONGEST_START = 300  # seconds


class Deno:
    """Sends and receives frames. The process is ended if it outlasts our `patience`, in seconds."""

    def __init__(self) -> None:
        command = [_program(), "run", *OPTIONS, f"--v8-flags={','.join(V8_FLAGS)}", str(SCRIPT)]
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, env=ENVIRONMENT
            )
        except OSError as error:  # a school's computer may forbid it
            raise _cannot_start(error.strerror) from None
        self._process = process
        self._input = cast(IO[bytes], process.stdin)
        self._output = cast(IO[bytes], process.stdout)
        self._errors = cast(IO[bytes], process.stderr)

    def start(self, kit: list[bytes]) -> bytes:
        """Start Python, and return a copy of its memory if the kit had none."""
        try:
            self.send(kit, LONGEST_START)
            return self.receive(LONGEST_START, most=2**30)
        except (OSError, EOFError):
            said = self._errors.read().decode(errors="replace").strip().partition("\n")[0]
            raise _cannot_start(said or self._process.wait()) from None

    def send(self, frames: list[bytes], patience: float) -> None:
        with self._within(patience):
            for frame in frames:
                self._input.writelines([len(frame).to_bytes(4), frame])
            self._input.flush()

    def receive(self, patience: float, most: int) -> bytes:
        with self._within(patience):
            length = int.from_bytes(self._read(4))
            if length > most:
                raise ValueError("too long a frame")
            return self._read(length)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in self._input, self._output, self._errors:
            with suppress(OSError):  # from input that it never read
                pipe.close()

    def _read(self, length: int) -> bytes:
        content = self._output.read(length)
        if len(content) < length:
            raise EOFError
        return content

    @contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        timer = Timer(seconds, self._process.kill)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _program() -> str:
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        command = f'"{sys.executable}" -m pip install "{REQUIREMENT}"'
        raise Refused(
            "Nothing was marked: check needs Deno, which keeps the pupils' code away from your "
            "files. Install it with: %(command)s",
            command=command,
        ) from None


def _cannot_start(why: object) -> Refused:
    return Refused(
        "Nothing was marked: Deno couldn't start Python (%(why)s). Try again, or mark the work "
        "in your browser, from the Python page.",
        why=why,
    )
