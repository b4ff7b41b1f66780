"""An exercise's task as HTML, and the code that a pupil starts from."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from core.marking.doctests import HINT
from core.marking.exercise import Exercise
from core.marking.starters import starter_of
from webapp.course.workshop.markdown import MARKDOWN
from webapp.server import slow
from webapp.store.workshop import Draft
from webapp.web import language

TITLE = re.compile(r"\s*+(?:# +(.+)|(.+)\n=+ *(?=\n|$))")  # a heading that comes first
KEPT = 200  # tasks, ready to show


class Section(NamedTuple):
    """What the task says of one function or method."""

    heading: str
    words: Markup


class Task(NamedTuple):
    story: Markup
    sections: dict[str, Section]
    hints: list[Markup]


def text_of(exercise: Exercise) -> str:
    """Return the task's Markdown, in the visitor's language if it has been translated."""
    names = f"task.{language.current.get()}.md", "task.md", *exercise.files
    file = next((it for it in names if it in exercise.files and re.match(r"task.*md$", it)), "")
    return exercise.files.get(file, "")


def title_in(text: str) -> str:
    r"""
    >>> title_in("# The `Pila`\nIt holds."), title_in("Pila\n===="), title_in("```\n# Not this")
    ('The Pila', 'Pila', '')
    """
    found = TITLE.match(text)
    return (found[1] or found[2]).replace("`", "").strip()[:100] if found else ""


def task_title(exercise: Exercise) -> str:
    return title_in(text_of(exercise)) or exercise.name


def task_of(exercise: Exercise) -> Task:
    """Return what a task says under its title."""
    return _kept(text_of(exercise), tuple(exercise.parts), exercise.is_built_in)


def starter(exercise: Exercise) -> str:
    return starter_of(exercise, language.current.get())


def draft(exercise: Exercise, source: str, stamp: str = "") -> Draft:
    """Make the draft of a text, which notes whether it is still the starter."""
    return Draft(source, stamp, source == starter(exercise))


@lru_cache(KEPT)
def _kept(text: str, parts: Collection[str], is_built_in: bool) -> Task:
    """Read a task once. A user's can take seconds, so it waits its turn."""
    return _read(text, parts) if is_built_in or not text else slow.run(_read, text, parts)


def _read(text: str, parts: Collection[str]) -> Task:
    r"""
    >>> task = _read("# Doble\nIt is <b>.\n\nHint: Use `*`.\n## doble(n)\nTwice.", ("doble",))
    >>> str(task.story), str(task.hints[0]), task.sections["doble"].heading
    ('<p>It is &lt;b&gt;.</p>\n', 'Use <code>*</code>.', 'doble(n)')
    """
    title, hints, headings = TITLE.match(text), [], {}
    words: dict[str, list[Token]] = {"": []}
    part = ""
    for block in _blocks(MARKDOWN.parse(text[title.end() :] if title else text)):
        tag, content = block[0].tag, block[1].content if block[1:] else ""
        name = content.strip("`").partition("(")[0]
        if tag == "p" and (hint := re.match(HINT, content)):
            hints.append(Markup(MARKDOWN.renderInline(content[hint.end() :])))
        elif tag == "h2" and name in parts:
            part, headings[name] = name, content.strip("`")
        else:
            part = "" if tag in ("h1", "h2") else part
            words.setdefault(part, []).extend(block)
    sections = {name: Section(it, _html(words.get(name, []))) for name, it in headings.items()}
    return Task(_html(words[""]), sections, hints)


def _blocks(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Group the tokens of each paragraph, heading, list or piece of code."""
    block = []
    for token in tokens:
        block.append(token)
        if token.level == 0 and token.nesting <= 0:
            yield block
            block = []


def _html(tokens: Sequence[Token]) -> Markup:
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
