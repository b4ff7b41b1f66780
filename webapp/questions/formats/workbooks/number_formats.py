"""Shows a number as Excel's format code says: `0.00 "€"`, `# ?/?`, `000`.

A file doesn't say which decimal mark its author saw, so it is that of the teacher's language.
"""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from webapp.questions.formats.workbooks import dates
from webapp.questions.formats.workbooks.cells import Cell
from webapp.web import language

LONGEST_CODE = 255  # as in Excel

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    **{"<": operator.lt, "<=": operator.le, "=": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "<>": operator.ne},
}
_DIGITS = ("0", "#", "?")


def built_in(key: int) -> str:
    """Return the code of a numbered format where the libraries' is American or mistaken."""
    # English is written with the day first and with the month first.
    day = "yyyy-mm-dd" if language.current.get() == "en" else "dd/mm/yyyy"
    amounts = {37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00"}
    return {14: day, 22: f"{day} h:mm", 47: "mm:ss.0", **amounts}.get(key, "")


def general(number: float) -> str:
    """
    >>> general(7.0), general(0.1 + 0.2), general(1e-7)
    ('7', '0.3', '0.0000001')
    """
    digits = f"{number + 0:.15g}"  # all that a spreadsheet keeps
    return f"{Decimal(digits):f}" if 1e-12 < abs(number) < 1e21 else digits


def shown(number: float, code: str, from_1904: bool = False) -> Cell:
    """
    >>> shown(1 / 3, "# ?/?").text, shown(2.5, '0.00 "€"').text, shown(7, "000").text
    ('1/3', '2.50 €', '007')
    """
    if not math.isfinite(number):
        return Cell("#NUM!", error=True)
    tokens, signed = _section(number, code[:LONGEST_CODE])
    if any(map(dates.is_part, tokens)):
        parts = [token if dates.is_part(token) else _literal(token) for token in tokens]
        text = dates.shown(number, tokens, parts, from_1904)
        return Cell(text or _marked(general(number)), dated=True)
    with localcontext(prec=1000, rounding=ROUND_HALF_UP):
        text = " ".join(_number(Decimal(f"{abs(number):.15g}"), tokens).split())
    if not text:
        return Cell(_marked(general(number)))
    return Cell(f"-{text}" if signed and re.search("[1-9]", text) else text)


def _section(number: float, code: str) -> tuple[list[str], bool]:
    """The part of `positive;negative;zero` that applies, and whether it needs a minus sign."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sections = [each for each in sections[:3] if "@" not in each] or [[]]
    if _CONDITION.search(code):
        tokens = next((each for each in sections if _applies(number, each)), [])
        return tokens, number < 0 and "-" not in map(_literal, tokens)
    if number < 0 and len(sections) > 1:
        # Where only its colour tells a negative number, the sign has to.
        return sections[1], not {"-", "("} & set("".join(map(_literal, sections[1])))
    return sections[2 if number == 0 and len(sections) > 2 else 0], number < 0


def _applies(number: float, tokens: list[str]) -> bool:
    conditions = filter(None, map(_CONDITION.fullmatch, tokens))
    return all(_COMPARISONS[each[1]](number, float(each[2])) for each in conditions)


def _literal(token: str) -> str:
    if currency := re.match(r"\[\$([^-\]]*)", token):
        return currency[1]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1], "_": "", "*": "", "[": ""}.get(token[0], token)


def _number(value: Decimal, tokens: list[str]) -> str:
    value *= 100 ** tokens.count("%")
    places = [n for n, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        plain = _marked(general(float(value)))
        return "".join(plain if t.lower() == "general" else _literal(t) for t in tokens)
    start, end = places[0], places[-1] + 1
    if tokens[start - 1 : start] == ["."]:
        start -= 1
    while end < len(tokens) and re.fullmatch(r"[\d/,]", tokens[end]):
        end += 1
    before, pattern, after = (
        "".join(map(_literal, part)) for part in (tokens[:start], tokens[start:end], tokens[end:])
    )
    if fraction := re.fullmatch(r"([0#?,]+ +)?[0#?]+ */ *([1-9]\d*|[0#?]+)", pattern):
        return before + _fraction(Fraction(value), bool(fraction[1]), fraction[2]) + after
    if power := re.fullmatch(r"(.*)E([+-])([0#?]+)", pattern, re.IGNORECASE):
        return before + _scientific(value, *power.groups()) + after
    thousands = len(pattern) - len(pattern.rstrip(","))
    return before + _fixed(value / 1000**thousands, pattern.rstrip(",")) + after


def _fraction(value: Fraction, mixed: bool, below: str) -> str:
    if below[0] in _DIGITS:
        above, denominator = value.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        above, denominator = math.floor(value * int(below) + Fraction(1, 2)), int(below)
    whole, above = divmod(above, denominator) if mixed else (0, above)
    return f"{whole or ''} {above}/{denominator}".strip() if above else str(whole)


def _scientific(value: Decimal, pattern: str, sign: str, digits: str) -> str:
    whole, _point, decimals = pattern.partition(".")
    step = max(len(whole), 1)
    power = value.adjusted() // step * step if value else 0
    if round(value.scaleb(-power), len(decimals)) >= 10**step:
        power += step
    mark = "-" if power < 0 else sign.strip("-")
    return f"{_fixed(value.scaleb(-power), pattern)}E{mark}{abs(power):0{len(digits)}}"


def _fixed(value: Decimal, pattern: str) -> str:
    left, _point, right = pattern.partition(".")
    whole, _point, decimals = f"{value:.{sum(map(right.count, _DIGITS))}f}".partition(".")
    whole = whole.lstrip("0").zfill(left.count("0"))
    decimals = decimals.rstrip("0").ljust(right.count("0"), "0")
    whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole) if "," in left else _spread(whole, left)
    return _marked(f"{whole}.{decimals}" if decimals else whole or "0")


def _spread(digits: str, pattern: str) -> str:
    """
    >>> _spread("931234567", "00 00-00")
    '93123 45-67'
    """
    text = ""
    for mark in reversed(pattern):
        if mark in _DIGITS:
            digits, mark = digits[:-1], digits[-1:]
        text = mark + text
    return digits + text


def _marked(text: str) -> str:
    return text if language.current.get() == "en" else text.translate(str.maketrans(",.", ".,"))
