"""Renames a module, a class or a function in all of an exercise's files, as for a new exam."""

import keyword
import re

from core.game import Refused
from core.marking.exercise import Files
from core.marking.reading import SETTINGS, named
from webapp.course.authoring.edits import module_of, new_module, with_settings

# The parts of a doctest or a task that are code: examples, blocks, `spans`, headings and calls.
CODE = re.compile(r"^[ \t]*>>>.*(?:\n.+)*|```(?s:.*?)```|`.*?`|^(?:## |    ).*|\b\w+\(", re.M)
VALUES = re.compile("=.*")  # of the settings
WHOLE = re.compile("(?s).+")


def module_renamed(files: Files, old: str, name: str) -> dict[str, str]:
    """Rename a module, and have whatever imports it find it."""
    if name.strip().removesuffix(".py") == old:
        return dict(files)
    new, changed = new_module(files, name), dict(files)
    start, word = r"(?m)^([ \t>.]*)", re.escape(old)
    for file in named(files, "*.py", "*.txt"):
        text = re.sub(rf"{start}from +{word} +import\b", rf"\1from {new} import", files[file])
        text = re.sub(rf"{start}import +{word} +as\b", rf"\1import {new} as", text)
        changed[file] = re.sub(rf"{start}import +({word})\b", rf"\1import {new} as \2", text)
    changed[f"{new}.py"] = changed.pop(f"{old}.py")
    return with_settings(changed, module=new) if module_of(files) == old else changed


def name_renamed(files: Files, old: str, new: str) -> dict[str, str]:
    r"""Rename something of the solution's. A plain word is left alone where it is only prose.

    >>> files = {"pila.py": "def treu(): ...", "task.md": "`treu` treu el darrer."}
    >>> name_renamed(files, "treu", "pren")
    {'pila.py': 'def pren(): ...', 'task.md': '`pren` treu el darrer.'}
    """
    _check(files, old, new)
    word, is_plain = re.compile(rf"\b{old}\b"), old.isalpha() and old.islower()
    where = dict.fromkeys(named(files, "*.txt", "*.md") if is_plain else (), CODE)
    where[SETTINGS] = VALUES
    changed = {
        file: where.get(file, WHOLE).sub(lambda part: word.sub(new, part[0]), text)
        for file, text in files.items()
    }
    if f"{old}.py" in files:  # as its imports have just changed too
        changed[f"{new_module(files, new)}.py"] = changed.pop(f"{old}.py")
    # A board's tokens are read from that attribute.
    return with_settings(changed, board="") if old == "posicio" else changed


def left_in(files: Files, old: str) -> list[str]:
    """List the files whose prose still has a name that has been changed. It may be just a word."""
    return [it for it in named(files, "*.md", "*.txt") if old in re.findall(r"\w+", files[it])]


def _check(files: Files, old: str, new: str) -> None:
    solution = files.get(f"{module_of(files)}.py", "")
    if not (old.isidentifier() and old in re.findall(r"\w+", solution)):
        raise Refused("The solution has nothing called “%(name)s”.", name=old[:60])
    if not new.isidentifier() or keyword.iskeyword(new) or len(new) > 60:
        raise Refused("“%(name)s” can't be a name in Python.", name=new[:60])
    if new in names_in(solution):
        raise Refused("The solution already has something called “%(name)s”.", name=new)


def names_in(solution: str) -> list[str]:
    """List a solution's classes, functions and methods, apart from the special ones."""
    return list(dict.fromkeys(re.findall(r"(?m)^[ \t]*(?:def|class) +(?!__)(\w+)", solution)))
