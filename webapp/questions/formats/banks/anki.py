"""Reads Anki's notes or cards in plain text: lines such as `#html:true`, then a row for each."""

import re

from core.questions.question import Question
from webapp.questions.formats import delimited
from webapp.questions.formats.banks.answers import GAP
from webapp.questions.formats.banks.bank import Bank
from webapp.questions.formats.banks.markup import Markup, media_note
from webapp.questions.formats.findings import FileReading
from webapp.web.language import _

MOST_GAPS = 20  # in one note

_SETTING = re.compile(
    r'\s*+"?#(separator|html|tags|columns|deck|notetype|if matches'
    r"|(?:tags|guid|deck|notetype) column) ?:(.*)\n?",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c([0-9]{1,3})::((?:(?!\{\{c[0-9]).)*?)\}\}", re.DOTALL)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_FRONT_AGAIN = re.compile(r"""\A.*<hr id=["']*answer\b[^<>]*>|\[\[type:[^\[\]]*\]\]""", re.DOTALL)


def fits(text: str) -> bool:
    """Older versions write no settings, but their cards have a line above the answer."""
    return bool(_SETTING.match(text) or re.match(r"[^\t]*\t[^\t]*<hr id=answer>", text[:5000]))


def read(text: str) -> FileReading:
    settings, at = {}, 0
    while setting := _SETTING.match(text, at):
        name, value, at = setting[1].lower(), setting[2].lower(), setting.end()
        settings[name] = value.strip('\t,;" ') or value[:1]  # a spreadsheet pads the line
    body = "\n" * text.count("\n", 0, at) + text[at:]
    rows = delimited.rows(f"sep={_separator(settings.get('separator', ''), body)}\n{body}")
    skipped = {value for name, value in settings.items() if name.endswith(" column")}
    form = {"true": "html", "false": "formulas"}.get(settings.get("html", ""), "moodle")
    bank, terms = Bank(), True
    for row in rows:
        fields = [cell for n, cell in enumerate(row.cells, 1) if str(n) not in skipped]
        bank.start(row.number, " | ".join(filter(None, fields)))
        if row.fault:
            bank.doubt(row.fault)
        front, back = (_said(bank, each, form) for each in [*fields, "", ""][:2])
        if any(each.strip() for each in fields[2:]):
            bank.note(_("Only the first two fields of a note are read."))
        front, back = _as_a_note(front, back)
        if _CLOZE.search(front):
            terms = False
            _add_gaps(bank, front, back)
        else:
            bank.add(Question(front, (back,)))
    return bank.reading(terms)


def _separator(named: str, body: str) -> str:
    """The one that is named, unless a spreadsheet has saved the file again with another."""
    separator = _SEPARATORS.get(named, named)
    if separator in _SEPARATORS.values() and (separator in body or "{{c" in body):
        return separator
    lines = re.sub(r"&#?\w+;", "", body[:50_000]).split("\n")
    return "\t" if "\t" in body else max(";,|", key=lambda s: sum(s in line for line in lines))


def _said(bank: Bank, field: str, form: str) -> str:
    field, sounds = _SOUND.subn("", field)
    if sounds:
        bank.note(media_note())
    return Markup(bank).text(_FRONT_AGAIN.sub("", field), form)


def _as_a_note(front: str, back: str) -> tuple[str, str]:
    """Undo the way in which a card's back repeats its front.

    >>> _as_a_note("[...] is in Peru", "Lima is in Peru")
    ('{{c1::Lima::}} is in Peru', '')
    """
    filled, _break, extra = back.partition("\n") if "\n" not in front else (back, "", "")
    for gap in list(re.finditer(r"\[([^\[\]]+)\]", front))[:MOST_GAPS]:
        before, after = front[: gap.start()], front[gap.end() :]
        word = filled.removeprefix(before).removesuffix(after)
        if filled == before + word + after and word not in ("", filled, gap[0]):
            return f"{before}{{{{c1::{word}::{gap[1].strip('.')}}}}}{after}", extra
    return front, back.removeprefix(f"{front}\n")


def _add_gaps(bank: Bank, text: str, extra: str) -> None:
    """A question for each gap, as Anki makes a card for each."""
    gaps = list(_CLOZE.finditer(text))
    nested = "{{c" in _CLOZE.sub("", text)
    if "::image-occlusion:" in text:
        bank.unsupported(_("image occlusion"))
    elif nested or len(gaps) > MOST_GAPS or len({gap[1] for gap in gaps}) < len(gaps):
        bank.unsupported(_("several missing words"))
    else:
        for gap in gaps:
            word, _colons, hint = gap[2].partition("::")
            before, after = _filled(text[: gap.start()]), _filled(text[gap.end() :])
            blank = f"{GAP} ({hint})" if hint else GAP
            bank.add(Question(before + blank + after, (word,), explanation=extra))
        return
    bank.add(Question(_CLOZE.sub(GAP, text), (), explanation=extra))


def _filled(text: str) -> str:
    return _CLOZE.sub(lambda gap: gap[2].partition("::")[0], text)
