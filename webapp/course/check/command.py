"""Checks folders and tells the terminal how each one did."""

import re
from collections.abc import Sequence
from pathlib import Path

from webapp.course.check.exercises import (
    EXERCISES,
    Answer,
    Exercise,
    Failed,
    Missing,
    Passed,
    Verdict,
    check,
)
from webapp.web.language import _

MOST_LINES = 12
UNREADABLE = ("SyntaxError", "ValueError: source code", "UnicodeDecodeError")
INVISIBLE = "\0\x1b\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\ufeff"


def report(folders: Sequence[Path], seconds: float) -> bool:
    """Print each folder's results, then a table if there are several. True if all passed."""
    rows = [[_("Folder"), *(exercise.name for exercise in EXERCISES)]]
    all_passed = True
    for folder in folders:
        name = _printable(str(folder))
        print(name)
        verdicts = _check_folder(folder, seconds)
        print()
        all_passed &= verdicts == [Passed()] * len(EXERCISES)
        rows.append([name, *([_word(v) for v in verdicts] or ["-"] * len(EXERCISES))])
    if len(folders) > 1:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            print("  ".join(map(str.ljust, row, widths)).rstrip())
    return all_passed


def _check_folder(folder: Path, seconds: float) -> list[Verdict]:
    """A folder that can't be read has no verdicts, and doesn't stop the rest of the class."""
    try:
        verdicts = [check(exercise, folder, seconds) for exercise in EXERCISES]
    except FileNotFoundError:
        print(" ", _("This folder doesn't exist."))
    except NotADirectoryError:
        print(" ", _("This is a file. Give the folder that holds the modules."))
    except OSError as error:
        print(" ", _("This folder can't be checked: %(why)s", why=error.strerror))
    else:
        for exercise, verdict in zip(EXERCISES, verdicts, strict=True):
            print(f"  {exercise.name}: {_word(verdict)}")
            for line in _details(exercise, verdict, folder, seconds):
                print(f"    {_printable(line)}")
        return verdicts
    return []


def _word(verdict: Verdict) -> str:
    if isinstance(verdict, Failed):
        return _("failed")
    return _("missing") if isinstance(verdict, Missing) else _("passed")


def _details(exercise: Exercise, verdict: Verdict, folder: Path, seconds: float) -> list[str]:
    if isinstance(verdict, Passed):
        return []
    if isinstance(verdict, Missing):
        files = " / ".join(f"{module}.py" for module in exercise.modules)
        return [_("There is no %(file)s in this folder.", file=files)] + [
            _("If %(found)s is the one, save it here as %(file)s.", found=found, file=file)
            for found, file in _near_misses(exercise, folder)[:MOST_LINES]
        ]
    example, answer = verdict.example, verdict.answer
    first, *rest = example.source.splitlines()
    lines = [_place(exercise.tests, example.lineno + 1), f">>> {first}"]
    lines += [f"... {line}" for line in rest]
    lines += [_("Expected:"), *_quoted(example.want), _("Got:")]
    if answer is not None:
        return lines + _quoted(answer.error or answer.output) + _cause(answer, folder)
    if verdict.timed_out:
        return lines + _quoted(_("No answer in %(n)g s. Is there an endless loop?", n=seconds))
    return lines + _quoted(_("Python stopped before it answered."))


def _cause(answer: Answer, folder: Path) -> list[str]:
    lines = [_place(answer.file, answer.line)] if answer.file else []
    if answer.error.startswith("EOFError"):
        lines.append(_("The tests type nothing, so a module can't call input()."))
    elif answer.error.startswith(UNREADABLE):
        suspects = [folder / answer.file] if answer.file else sorted(folder.glob("*.py"))
        lines += filter(None, (_flaw(path, answer.line) for path in suspects))
    return lines


def _flaw(path: Path, failing_line: int) -> str | None:
    """What is wrong with a file, but doesn't show in an editor."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = None
    except OSError:
        return None
    if text is None or text.count("\0") > len(text) / 3:  # UTF-16 is full of zeros
        return _("Save %(file)s with the UTF-8 encoding.", file=path.name)
    for number, line in enumerate(text.split("\n"), 1):
        # Only a zero is wrong everywhere: the others are harmless in a comment or a string.
        harmful = INVISIBLE if number == failing_line else "\0"
        if odd := next((c for c in line if c in harmful), None):
            code = f"U+{ord(odd):04X}"
            return _(
                "%(file)s has an invisible character (%(code)s) on line %(line)s. Retype the line.",
                file=path.name,
                code=code,
                line=number,
            )
    return None


def _near_misses(exercise: Exercise, folder: Path) -> list[tuple[str, str]]:
    """Such as Match3.py, match3.py.txt, "match3 (1).py", or the right name in a subfolder."""
    return [
        (str(path.relative_to(folder)), f"{module}.py")
        for path in sorted([*folder.glob("*"), *folder.glob("*/*")])
        for module in exercise.modules
        if re.fullmatch(rf"{module}.*\.py(\.txt)?", path.name, re.IGNORECASE)
    ]


def _place(file: str, line: int) -> str:
    return _("%(file)s, line %(line)s", file=file, line=line)


def _quoted(text: str) -> list[str]:
    lines = text.splitlines() or [_("(nothing)")]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = ["…"]
    return [f"    {line}" for line in lines]


def _printable(text: str) -> str:
    r"""Spells out what a terminal would obey instead of showing.

    >>> print(_printable("alçada\x1b[2J"))
    alçada\x1b[2J
    """
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
