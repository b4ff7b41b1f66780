"""Reads Moodle's XML format."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats.banks import answers
from webapp.questions.formats.banks.answers import FULL, GAP, WeightedAnswer
from webapp.questions.formats.banks.bank import MOST_TAGS, Bank, too_intricate
from webapp.questions.formats.banks.markup import Markup, in_one_language
from webapp.questions.formats.findings import FileReading, excerpt
from webapp.web.language import _

MOST_DEPTH = 30

_START = re.compile(
    r"\s*(?:(?><\?.*?\?>|<!--.*?-->)\s*)*+(?:<!DOCTYPE\s+quiz\b|<quiz\b[^<>]*>\s*(?:<|$))",
    re.DOTALL,
)
_PLACE = re.compile(r"\[\[([0-9]{1,3})\]\]")
_TRUTHS = {"true": True, "false": False}


def fits(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> FileReading:
    bank = Bank()
    for row, entry in _entries(text):
        kind = entry.get("type", "")
        if kind == "category":
            continue
        bank.start(row, "")
        if kind == "description":
            bank.note(_("Text with no answers was skipped."))
        else:
            bank.add(_question(bank, entry, kind))
    if not (reading := bank.reading()).questions and not reading.problems:
        raise Refused("This XML file holds no questions in Moodle's format.")
    return reading


def _entries(text: str) -> list[tuple[int, Element]]:
    """Each <question>, with its line. Expat is called directly, as ElementTree tells no lines."""
    if text.count("<") > 2 * MOST_TAGS:
        raise too_intricate()
    parser, builder = expat.ParserCreate(), TreeBuilder()
    skipped = text[: text.index("<")].count("\n")
    found: list[tuple[int, Element]] = []
    opened: list[Element] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        opened.append(builder.start(tag, attributes))
        if len(opened) > MOST_DEPTH:
            raise too_intricate()
        if tag == "question" and len(opened) == 2:
            found.append((parser.CurrentLineNumber + skipped, opened[-1]))

    def declare(*_declaration: object) -> None:
        raise Refused("This XML file declares entities, which Moodle never does. Export it again.")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: builder.end(opened.pop().tag)
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = parser.SkippedEntityHandler = declare
    try:
        # Moodle exports the control characters that were pasted into it, which XML forbids.
        parser.Parse(re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]", "", text.lstrip()), True)
    except expat.ExpatError as error:
        raise Refused(
            "This XML file is damaged at line %(line)s. Export it again from Moodle.",
            line=error.lineno + skipped,
        ) from None
    return found


def _question(bank: Bank, entry: Element, kind: str) -> Question:
    text = _said(bank, entry.find("questiontext"))
    if old := entry.findtext("image_base64", "").strip():  # as Moodle 1.9 wrote it
        text += "\n" + Markup(bank).picture(f"data:,{old}", "")
    feedback = _said(bank, entry.find("generalfeedback"))
    match kind:
        case "multichoice" | "truefalse":
            fixed = entry.findtext("shuffleanswers", "").strip().lower() in ("0", "false")
            return answers.choice(bank, text, _answers(bank, entry, kind), feedback, fixed)
        case "shortanswer":
            cased = entry.findtext("usecase", "").strip() in ("1", "true")
            typed = answers.typed(bank, text, _answers(bank, entry, kind), feedback)
            return replace(typed, code=cased)
        case "numerical":
            if unit := excerpt(entry.findtext("units/unit/unit_name", "")):
                bank.note(_("Pupils type the number alone, without “%(unit)s”.", unit=unit))
            return answers.numerical(bank, text, _answers(bank, entry, kind), feedback)
        case "gapselect" | "ddwtos" if len(places := _PLACE.findall(text)) == 1:
            words = _words(bank, entry, int(places[0]))
            return answers.choice(bank, _PLACE.sub(GAP, text), words, feedback)
    names = {
        "essay": _("essay"),
        "matching": _("matching"),
        "cloze": _("embedded answers (cloze)"),
        "calculated": _("calculated"),
        "gapselect": _("several missing words"),
        "ddwtos": _("several missing words"),
    }
    bank.unsupported(names.get(kind, kind))
    return Question(text, (), explanation=feedback)


def _answers(bank: Bank, entry: Element, kind: str) -> list[WeightedAnswer]:
    found = []
    for element in bank.first_of(entry.findall("answer")):
        text = _said(bank, element) if kind == "multichoice" else _source(bank, element)
        if kind == "truefalse" and text.lower() in _TRUTHS:
            text = answers.truth(_TRUTHS[text.lower()])
        percent = answers.number(element.get("fraction", "0"))
        if percent is None:
            bank.doubt(_("What an answer is worth isn't a number."))
        remark = _said(bank, element.find("feedback"))
        tolerance = element.findtext("tolerance", "").strip()
        found.append(WeightedAnswer(text, float(percent or 0), remark, tolerance))
    return found


def _words(bank: Bank, entry: Element, place: int) -> list[WeightedAnswer]:
    """The choices of a gap are those in the same group as its right word."""
    options = entry.findall("selectoption") or entry.findall("dragbox")
    if not 0 < place <= len(options):
        return []
    right = options[place - 1]
    group = [each for each in options if each.findtext("group") == right.findtext("group")]
    return [WeightedAnswer(_source(bank, each), FULL if each is right else 0) for each in group]


def _source(bank: Bank, element: Element) -> str:
    text = element.find("text")
    if text is None:
        return (element.text or "").strip()
    # A file that was written by hand may have its HTML as elements, rather than as CDATA.
    tags = "".join(tostring(child, "unicode", method="html") for child in text)
    return in_one_language(bank, (text.text or "") + tags).strip()


def _said(bank: Bank, element: Element | None) -> str:
    if element is None:
        return ""
    files = {
        file.get("path", "/") + file.get("name", ""): file.text or ""
        for file in element.findall("file")
    }
    return Markup(bank, files).text(_source(bank, element), element.get("format", "moodle"))
