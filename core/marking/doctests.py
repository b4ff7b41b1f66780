"""Turns a doctest into checks: each run of examples, with the prose above it, is one."""

import doctest
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from core.game import Refused
from core.marking.exercise import Check, Example, Session
from core.marking.runner.trials import Trial

HINT = r"(?:Hint|Pista) ?: *"
NO_WORDS = r"\W*|\.\. .*|`{3}\w+"  # a blank line, a rule, a directive of reST's, or a fence
LONGEST_TITLE = 200  # characters


@dataclass
class Passage:
    """A run of examples, and what the prose above it says."""

    examples: list[Example] = field(default_factory=list)
    title: dict[str, str] = field(default_factory=dict)
    hints: list[dict[str, str]] = field(default_factory=list)
    key: str = ""
    part: str = ""

    @property
    def is_set_up(self) -> bool:
        return not any(it.want or it.trial.source.startswith("assert") for it in self.examples)


def sessions_in(
    file: str, text: str, functions: Collection[str], part: str, fresh: bool = False
) -> list[Session]:
    r"""Read a doctest. Its checks are under `part`, until a heading names one of `functions`.

    With `fresh`, each check has a session of its own, which begins as the file does.

    >>> text = "Set-up.\n>>> x = 2\n\nIt doubles. Always.\nHint: Use *.\n>>> 2 * x\n4\n"
    >>> [[check]] = [it.checks for it in sessions_in("tests.txt", text, [], "doble")]
    >>> check.title, check.hints, [it.trial.source for it in check.examples]
    ({'': 'It doubles'}, ({'': 'Use *.'},), ['x = 2', '2 * x'])
    """
    passages = list(_passages(file, text, functions, part))
    opening = passages.pop(0).examples if fresh and passages[1:] and passages[0].is_set_up else []
    checks = tuple(
        Check(it.key or f"{file} {n}", it.part, (*opening, *it.examples), it.title, tuple(it.hints))
        for n, it in enumerate(_with_their_set_up(passages), 1)
    )
    if fresh:
        return [Session((check,)) for check in checks]
    return [Session(checks)] if checks else []


def _with_their_set_up(passages: list[Passage]) -> list[Passage]:
    """Join each set-up to the check after it. At the end of a file, it joins the one before."""
    checks: list[Passage] = []
    waiting = Passage()
    for passage in passages:
        waiting = replace(
            passage,
            examples=waiting.examples + passage.examples,
            title=passage.title or waiting.title,
            hints=waiting.hints + passage.hints,
        )
        if not passage.is_set_up:
            checks.append(waiting)
            waiting = Passage()
    if checks:
        checks[-1].examples += waiting.examples
    return checks or ([waiting] if waiting.examples else [])


def _passages(file: str, text: str, functions: Collection[str], part: str) -> Iterator[Passage]:
    passage = Passage(part=part)
    for piece in _pieces(file, text):
        if isinstance(piece, doctest.Example):
            flags = sum(flag for flag, is_on in piece.options.items() if is_on)
            if not flags & doctest.SKIP and not _is_only_comments(piece.source):
                trial = Trial(piece.source.removesuffix("\n"))
                passage.examples.append(Example(trial, piece.want, piece.exc_msg, flags))
        elif piece:
            if passage.examples:
                yield passage
                passage = Passage(part=passage.part)
            _read_prose(piece, passage, functions)
    if passage.examples:
        yield passage


def _pieces(file: str, text: str) -> list[str | doctest.Example]:
    try:
        return doctest.DocTestParser().parse(text, file)
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        raise Refused(
            "%(file)s can't be read as a doctest, at line %(line)s. Each example starts with >>> "
            "and a space, its output lines up with it, and its options are doctest's.",
            file=file,
            line=line[1] if line else 1,
        ) from error


def _is_only_comments(source: str) -> bool:
    return all(line.strip()[:1] in ("", "#") for line in source.split("\n"))


def _read_prose(prose: str, passage: Passage, functions: Collection[str]) -> None:
    """Note a passage's heading, key, title and hints, with their translations."""
    if key := re.search(r"\{#([\w-]+)\}", prose):
        passage.key, prose = key[1], prose.replace(key[0], "")
    title: dict[str, str] = {}
    words, language = title, ""  # what a plain line continues
    for line in (line.strip().lstrip("#").strip() for line in prose.split("\n")):
        if (name := line.strip("`()")) in functions:
            passage.part = name
        elif re.fullmatch(NO_WORDS, line):
            words, language = ({}, "") if words else (words, language)
        elif hint := re.match(HINT, line):
            words, language = {"": line[hint.end() :]}, ""
            passage.hints.append(words)
        elif translation := re.match(rf"(ca|es|en): *(?:{HINT})?", line):
            language = translation[1]
            words[language] = line[translation.end() :]
        else:
            words[language] = f"{words.get(language, '')} {line}".strip()
    passage.title = {language: _first_sentence(it) for language, it in title.items()}


def _first_sentence(text: str) -> str:
    """Return a text's first sentence, without its markup.

    >>> _first_sentence("1. The ``doble`` of 2, e.g. this one, is 4. So is its square.")
    '1. The doble of 2, e.g. this one, is 4'
    """
    plain = text.replace("`", "").removeprefix("* ").removeprefix("- ")
    first = re.split(r"(?<=[.!?])(?<!^\d\.)(?<!^\d\d\.)(?<![ .][a-z]\.)(?<!\bex\.) ", plain)[0]
    return first.removesuffix(".").rstrip(": ")[:LONGEST_TITLE]
