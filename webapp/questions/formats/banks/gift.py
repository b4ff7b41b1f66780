"""Reads Moodle's GIFT format: `Capital of Peru? {=Lima ~Quito}`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from core.questions.markup import as_typed
from core.questions.question import Question
from webapp.questions.formats import checking
from webapp.questions.formats.banks import answers
from webapp.questions.formats.banks.answers import FULL, GAP, WeightedAnswer
from webapp.questions.formats.banks.bank import Bank, numbered
from webapp.questions.formats.banks.markup import Markup, in_one_language
from webapp.questions.formats.findings import FileReading
from webapp.web.language import _

# Comments that say what GIFT can't. Moodle takes the first two as tags, and skips the third.
CODE, FIXED = "[tag:case-sensitive]", "[tag:do-not-shuffle]"
ALSO = "// also right: "

# An escaped character is hidden as one of Unicode's non-characters until the entry is split up.
_SIGNS, _HIDDEN = "\\~=#{}:\n", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6\ufdd7"
_HIDE = str.maketrans(_SIGNS.replace("\n", "n"), _HIDDEN)
_SHOW = str.maketrans(_HIDDEN, _SIGNS)

_TRUTH = r"(T|F|(?i:true|false))\s*(?=#|\}|$)"
_BRACES = re.compile(r"\{([^{}]*+)\}")
_KEY = re.compile(rf"\{{\s*+(?:[=~#]|{_TRUTH})[^{{}}]*+\}}")
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_FORM = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?[0-9]{1,3}(?:[.,][0-9]*)?)%")
_CLOZE = re.compile(r"\{[0-9]*:[A-Z_]+:")
_STRAY_EQUALS = re.compile(r"(?<=\S)=|(?<=\S )=(?=[\s=])")
_CELLS = re.compile(r"\S\t|[,;|][^\s\d]|\D[,;|]\d|^\s*\*?[a-eA-E][.)] ")


@dataclass(frozen=True)
class GiftEntry:
    row: int
    text: str  # with its escapes hidden
    comments: tuple[str, ...]

    def is_tagged(self, tag: str) -> bool:
        return any(tag in line for line in self.comments)


def is_export(text: str) -> bool:
    return bool(re.match(rf"(// \[tag:.*\n)*({ALSO}|::1\. [\w ]*::\[)", text))


def is_titled(text: str) -> bool:
    """Whether it opens as nothing but GIFT does."""
    return bool(re.match(r"\$CATEGORY:|::.{0,500}?(?<![,;\t|])::[^{]*\{", _opening(text)))


def fits(text: str) -> bool:
    """Whether the braces hold answers, rather than code in a table's cells or in Aiken."""
    keys = others = 0
    for line in _KEY.sub("\0", _opening(text)).split("\n"):
        ends_with_a_key = re.search(r'(?<![,;\t|"$])\0[ \t]*$', line)
        in_cells = _CELLS.search(line)
        if ends_with_a_key or (re.search(r"(^|[\s'’?])\0", line) and not in_cells):
            keys += 1
        elif in_cells:
            others += 1
    return 2 * keys > others or is_titled(text)


def read(text: str) -> FileReading:
    bank = Bank()
    for entry in _entries(text):
        titled = _TITLE.match(entry.text)
        body = entry.text[titled.end() if titled else 0 :].strip()
        bank.start(entry.row, body.translate(_SHOW))
        if re.search("[{}]", body):
            bank.add(replace(_question(bank, body, entry), code=entry.is_tagged(CODE)))
        elif body.endswith(("?", "?</p>")):
            bank.add(Question(_said(bank, body, body), ()))
        else:
            bank.note(_("Text with no answers was skipped."))
    return bank.reading()


def _opening(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*//.*|\0", "", _hidden(text[:200_000])).strip()


def _hidden(text: str) -> str:
    text = re.sub(r"\\([\\~=#{}:n])", lambda escape: escape[1].translate(_HIDE), text)
    return re.sub(r"&#(?=x?[0-9a-fA-F]+;)", "&#".translate(_HIDE), text)


def _entries(text: str) -> Iterator[GiftEntry]:
    """A blank line ends an entry. So does the start of another, since people forget the line."""
    lines: list[str] = []
    comments: list[str] = []
    row, opened, keyed = 0, False, False
    # The title's mark that is added closes the last entry.
    for number, line in numbered(_hidden(text) + "\n::"):
        bare = line.strip()
        comment = bare.startswith(("//", "$CATEGORY:"))
        another = bare.startswith("::") or (keyed and not opened and (comment or "{" in line))
        # Between the braces, a blank line is forgiven if more answers come after it.
        paused = lines and not lines[-1].strip() and bare and not comment
        if lines and (another or (paused and not (opened and bare[0] in "=~#}"))):
            yield GiftEntry(row, "\n".join(lines).strip(), tuple(comments))
            lines, comments, opened, keyed = [], [], False, False
        if comment:
            comments.append(bare)
        elif lines or bare:
            row = row if lines else number
            lines.append(line)
            if "{" in line or "}" in line:
                closed = opened and "}" in line and "{" not in line
                keyed = keyed or closed or bool(_KEY.search(line))
                opened = line.rfind("{") > line.rfind("}")


def _said(bank: Bank, question: str, source: str) -> str:
    """Read one of an entry's texts, in its question's form unless it names its own."""
    named = _FORM.match(source) or _FORM.match(question)
    text = in_one_language(bank, _literal(source))
    return Markup(bank).text(text, named[1] if named else "moodle")


def _literal(source: str) -> str:
    named = _FORM.match(source)
    return source[named.end() if named else 0 :].strip().translate(_SHOW)


def _question(bank: Bank, body: str, entry: GiftEntry) -> Question:
    said = partial(_said, bank, body)
    keys = list(_KEY.finditer(body)) or list(_BRACES.finditer(body))
    if _CLOZE.search(body) or len(_KEY.findall(body)) > 1:
        bank.unsupported(_("embedded answers (cloze)"))
        return Question(said(_BRACES.sub(GAP, body)), ())
    if len(keys) != 1 or body[: keys[0].start()].count("{") != body[: keys[0].start()].count("}"):
        bank.doubt(_("Its answers must go between one { and one }. Write other braces as \\{ \\}."))
        return Question(said(body.partition("{")[0]), ())
    before, after = body[: keys[0].start()], body[keys[0].end() :]
    gap = GAP if checking.clean(re.sub(r"</\w+>", "", after)).strip() else ""
    text = said(before + gap + after)
    key, _mark, general = keys[0][0][1:-1].strip().partition("####")
    # The # of an empty remark on the last answer may touch the mark.
    key, feedback = key.strip(), said(general.lstrip("#"))
    if not key:
        bank.unsupported(_("essay"))
        return Question(text, (), explanation=feedback)
    if re.match(_TRUTH, key):
        return answers.choice(bank, text, _truths(said, key), feedback)
    if key.startswith("#"):
        found = [_bounded(each) for each in _answers(bank, said, key[1:])]
        return answers.numerical(bank, text, found, feedback)
    found = _answers(bank, said, key)
    if "~" in key:
        choices = [replace(each, text=said(each.text)) for each in found]
        return answers.choice(bank, text, choices, feedback, entry.is_tagged(FIXED))
    if "->" in key and key.count("=") > 1:
        bank.unsupported(_("matching"))
        return Question(text, (), explanation=feedback)
    if not key.startswith(("=", "%")):
        bank.note(_("The braces hold no = or ~, so their text is the answer to type."))
    also = [_literal(line.removeprefix(ALSO)) for line in entry.comments if line.startswith(ALSO)]
    # One that only adds markup to an answer between the braces takes its place.
    marked = {as_typed(each, entry.is_tagged(CODE)): each for each in bank.first_of(also)}
    plain = [in_one_language(bank, _literal(each.text)) for each in found]
    found = [replace(a, text=marked.get(t, t)) for a, t in zip(found, plain, strict=True)]
    return answers.typed(bank, text, found + [WeightedAnswer(a, FULL) for a in also], feedback)


def _truths(said: Callable[[str], str], key: str) -> list[WeightedAnswer]:
    word, if_wrong, if_right, *_more = [*key.split("#", 2), "", ""]
    true = word[0] in "Tt"
    return [
        WeightedAnswer(answers.truth(true), FULL, said(if_right)),
        WeightedAnswer(answers.truth(not true), 0, said(if_wrong)),
    ]


def _answers(bank: Bank, said: Callable[[str], str], key: str) -> list[WeightedAnswer]:
    """Their texts are left as they are written, since only choices may hold markup."""
    parts = [part for part in re.split("(?=[=~])", _unstrayed(bank, key)) if part.strip()]
    found = []
    for part in bank.first_of(parts):
        percent = 0.0 if part.startswith("~") else FULL
        part = part[1:] if part[0] in "=~" else part
        if weight := _WEIGHT.match(part):
            percent, part = float(weight[1].replace(",", ".")), part[weight.end() :]
        text, _mark, remark = part.partition("#")
        found.append(WeightedAnswer(text.strip(), percent, said(remark)))
    return found


def _unstrayed(bank: Bank, key: str) -> str:
    """In `~x = 2` Moodle finds a wrong answer and a right one, which is seldom what was meant."""
    lines = [line.strip() for line in key.split("\n") if line.strip()]
    if key.count("=") < 2 or not any(map(_STRAY_EQUALS.search, lines)):
        return key
    if len(lines) > 1 and all(line[0] in "=~" and "~" not in line[1:] for line in lines):
        bank.note(_("An = in the middle of a line was read as part of the answer."))
        return "\n".join(line[0] + line[1:].replace("=", "=".translate(_HIDE)) for line in lines)
    if "~" in key and re.search(r"\s[~=]", key):  # other choices start after a space
        bank.doubt(_("An = may start a right answer, or be part of one. In an answer, write \\=."))
    else:
        bank.note(_("Each = starts a right answer, as in Moodle. Within an answer, write \\=."))
    return key


def _bounded(answer: WeightedAnswer) -> WeightedAnswer:
    """`5:1` and `4..6` are the same answer."""
    text = _literal(answer.text) or "*"
    start, _dots, end = text.partition("..")
    low, high = answers.number(start), answers.number(end)
    if low is not None and high is not None:
        return replace(answer, text=f"{(low + high) / 2:f}", tolerance=f"{(high - low) / 2:f}")
    value, _colon, tolerance = text.partition(":")
    return replace(answer, text=value.strip(), tolerance=tolerance)
