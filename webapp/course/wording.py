"""Puts an exercise's own words in the language of whoever is being answered."""

from textwrap import shorten

from core.marking.exercise import Check, Text
from webapp.web import language
from webapp.web.language import _


def said(text: Text) -> str:
    return text.get(language.current.get()) or text.get("") or next(iter(text.values()), "")


def title_of(check: Check) -> str:
    """Return a check's title. One that has none goes by what it tries."""
    if check.title:
        return said(check.title)
    trial = next((it for it in check.examples if it.want), check.examples[-1]).trial
    if trial.source:
        return trial.source.partition("\n")[0][:80]
    if typed := trial.typed.splitlines():
        return _("When you type %(lines)s", lines=", ".join(typed)[:80])
    return _("What the program prints")


def mistake_in(check: Check) -> str:
    """Describe a failed check to a class. A program's run goes by what it should have printed."""
    trial, want = check.examples[-1].trial, check.examples[-1].want
    if check.title or trial.source or not want.strip():
        return title_of(check)
    typed, lines = (
        shorten(", ".join(it.splitlines()), 80, placeholder="…") for it in (trial.typed, want)
    )
    if typed:
        return _("When you type %(typed)s, it should print “%(lines)s”", typed=typed, lines=lines)
    return _("It should print exactly “%(lines)s”", lines=lines)
