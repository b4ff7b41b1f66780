"""Checks folders and tells the terminal how each one did."""

from collections.abc import Sequence
from pathlib import Path

from webapp.check.exercises import (
    EXERCISES,
    Answer,
    Exercise,
    Failed,
    Missing,
    Passed,
    Verdict,
    check,
)
from webapp.language import _

MOST_LINES = 12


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
        return [_("There is no %(file)s in this folder.", file=files)]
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
    elif answer.error.startswith(("SyntaxError", "ValueError: source code", "UnicodeDecodeError")):
        suspects = [answer.file] if answer.file else [p.name for p in sorted(folder.glob("*.py"))]
        lines += [
            _("Save %(file)s with the UTF-8 encoding.", file=name)
            for name in suspects
            if not _is_utf8(folder / name)
        ]
    return lines


def _is_utf8(path: Path) -> bool:
    try:
        return "\0" not in path.read_text(encoding="utf-8")  # UTF-16 is full of zeros
    except (UnicodeDecodeError, OSError):
        return False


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
