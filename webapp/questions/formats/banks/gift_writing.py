"""Writes packs as GIFT that Moodle imports, and that is read here again."""

import base64
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from html import escape
from xml.etree.ElementTree import Element, SubElement, tostring

from core.chance import Chance
from core.questions import choices, markup, typed
from core.questions.question import Question
from webapp.questions.formats.banks import answers, gift
from webapp.questions.formats.banks.bank import Bank
from webapp.questions.formats.banks.markup import Markup

Contents = Mapping[str, bytes]  # of pictures, by their digests

_PIECE = re.compile(
    r"\n?```(?P<language>[\w+#]*)\n(?P<block>.+?)\n```\n?|`(?P<code>[^`\n]+)`|(?P<line>\n)"
    r"|!\[(?P<description>[^\[\]\n]*)\]\(picture:(?P<digest>[0-9a-f]{32})\)",
    re.DOTALL,
)


def to_gift(questions: Iterable[Question], contents: Contents) -> bytes:
    r"""
    >>> print(to_gift([Question("1 = 1?", ("Yes",), ("No",))], {}).decode(), end="")
    ... # doctest: +NORMALIZE_WHITESPACE
    ::1. 1 1::[html]1 \= 1?{
        =Yes
        ~No
    }
    """
    return "\n".join(_entry(n, each, contents) for n, each in enumerate(questions, 1)).encode()


def _entry(number: int, question: Question, contents: Contents) -> str:
    comments = [f"// {gift.CODE}"] if question.is_code else []
    form, text = _written(question.text, contents)

    def field(source: str) -> str:
        own, written = _written(source, contents)
        return written if own == form and written[0] not in "[%" else f"[{own}]{written}"

    true, false = (answers.truth(True),), (answers.truth(False),)
    opening, lines = "", []
    if (question.right, question.wrong) in ((true, false), (false, true)) and not question.places:
        opening = "TRUE" if question.right == true else "FALSE"
    elif question.wrong:
        order = choices.as_written(question)
        if choices.order_matters(question):
            order = choices.arranged(question, Chance(question.text))
            comments.append(f"// {gift.FIXED}")
        lines = [("=" if each in question.right else "~") + field(each) for each in order]
    elif numbers := _numbers(question):
        margin = answers.figures(Decimal(str(question.tolerance)))
        opening, lines = "#", [f"={each}:{margin}" for each in numbers]
    else:
        # Moodle compares letter for letter, and takes an = beside an arrow for a matching question.
        plain = [markup.as_typed(each, question.is_code) for each in question.right]
        arrow = any("->" in each for each in plain)
        lines = [f"%100%{_short(plain[0])}"] if arrow else [f"=%100%{_short(p)}" for p in plain]
        written = plain[: len(lines)]
        comments += [gift.ALSO + _short(each) for each in question.right if each not in written]
    if question.explanation:
        lines.append(f"####{field(question.explanation)}")
    title = " ".join(re.findall(r"\w+", markup.plain(question.text)))[:50]
    key = "".join(f"\n\t{line}" for line in lines) + ("\n" if lines else "")
    return "\n".join([*comments, f"::{number}. {title}::[{form}]{text}{{{opening}{key}}}\n"])


def _numbers(question: Question) -> list[str]:
    """Its answers, if they are better marked as numbers than as text."""
    if not question.tolerance:
        same = all(re.fullmatch("0|[1-9][0-9]{0,11}", each) for each in question.right)
        return list(question.right) if same and not question.is_code else []
    values = [typed.value_of(each, thousands=question.tolerance >= 1) for each in question.right]
    return [answers.figures(value) for value in values if value is not None]


def _short(answer: str) -> str:
    return ("[plain]" if answer[0] == "[" else "") + _escaped(answer.replace("*", r"\*"))


def _written(text: str, contents: Contents) -> tuple[str, str]:
    """As HTML, which Moodle shows best, unless that would change it and it has no picture."""
    html = _html(text, contents)
    if markup.has_a_picture(text) or Markup(Bank()).text(html, "html") == text:
        return "html", _escaped(html or " ")
    return "plain", _escaped(text)


def _html(text: str, contents: Contents) -> str:
    pieces: list[str] = []
    at = 0
    for found in _PIECE.finditer(text):
        pieces += _words(text[at : found.start()]), _tag(found, contents)
        at = found.end()
    return "".join([*pieces, _words(text[at:])])


def _words(text: str) -> str:
    return escape(re.sub("(?<= ) | (?= )", "\xa0", text), quote=False)


def _tag(found: re.Match[str], contents: Contents) -> str:
    if found["block"]:
        element = Element(
            "pre", {"class": f"language-{found['language']}"} if found["language"] else {}
        )
        SubElement(element, "code").text = found["block"]
    elif found["code"]:
        (element := Element("code")).text = found["code"]
    elif found["line"]:
        element = Element("br")
    elif content := contents.get(found["digest"]):
        address = "data:image/webp;base64," + base64.b64encode(content).decode()
        element = Element("img", src=address, alt=found["description"])
    else:
        return _words(found["description"])
    return tostring(element, "unicode", method="html")


def _escaped(text: str) -> str:
    """After a line break, which is dropped when it is read, indentation isn't trimmed."""
    text = f"\n{text}" if text[0].isspace() else text
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\n", r"\n")
