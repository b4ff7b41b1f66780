"""Says whether a typed answer is the right one, forgiving what a keyboard or a habit changes."""

import re
import unicodedata
from decimal import Decimal

Gist = tuple[str, ...]

_LOOK_ALIKES = str.maketrans("‘’´ʼ“”«»–−—ºˆ", "''''" + '""""---°^')
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᵏᵐᵗ]+")
_NUMBER = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]+)?|[0-9]+(?:[.,][0-9]+)*"
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([., ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")


def matches(typed: str, right: str, code: bool = False) -> bool:
    """
    >>> matches(" 2,50 € ", "2.5€"), matches("(25,11)", "(25, 11)"), matches("1", "1.000")
    (True, True, False)
    >>> matches("“Hola”", "'Hola'", code=True), matches("2.0", "2", code=True)
    (True, False)
    """
    readings = _readings(typed, code)
    if not code:  # zeros in front are forgiven, unless it is the right answer that has them
        readings |= _readings(re.sub(r"^\s*0+(?=[0-9])", "", typed), code)
    as_shown = re.sub(r"```\w*\n|`|\\[()]", "", right)  # without the marks of code and formulas
    return not readings.isdisjoint((_readings(right, code) | _readings(as_shown, code)) - {()})


def is_near(typed: str, right: str, tolerance: float) -> bool:
    """
    >>> is_near("3,141", "3.14", 0.005), is_near("3.2", "3.14", 0.005)
    (True, False)
    """
    # The right answer 3.142 means thousands only if the tolerance is a whole number or more.
    target = value_of(right, thousands=tolerance >= 1)
    values = (value_of(typed, thousands) for thousands in (True, False))
    margin = Decimal(str(tolerance))
    return target is not None and any(v is not None and abs(v - target) <= margin for v in values)


def gist(typed: str, code: bool = False) -> Gist:
    """Reduce an answer to what it says, however it was typed.

    One ruling serves for all the answers that have the same gist.
    """
    text = _without_a_stop(typed, code)
    return _as_code(text) if code else _as_numbers(text)


def with_carets(text: str) -> str:
    """Write raised figures as LaTeX does.

    >>> with_carets("x²³ + 2ⁿ")
    'x^{23} + 2^{n}'
    """
    return _RAISED.sub(lambda run: "^{" + unicodedata.normalize("NFKC", run[0]) + "}", text)


def _readings(text: str, code: bool) -> set[Gist]:
    """Return every gist that a text could have.

    The comma in `25,11` may be a decimal mark, or stand between two numbers.
    """
    ways = [_as_code] if code else [_as_words, _as_numbers]
    return {way(each) for way in ways for each in (text, _without_a_stop(text, code))}


def _without_a_stop(text: str, code: bool) -> str:
    """Drop a final full stop, except after a digit in code, where `2.` is a float."""
    return re.sub(r"(?<![0-9])\.$" if code else r"\.$", "", text.strip())


def _as_code(text: str) -> Gist:
    text = unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES)
    pieces = re.findall(r"""'[^']*'|"[^"]*"|\w+|\S""", text)
    return tuple(re.sub(r'^"|"$', "'", piece) for piece in pieces)


def _as_words(text: str) -> Gist:
    return tuple(re.findall(r"[0-9]+|\w+|\S", _plain(text)))


def _as_numbers(text: str) -> Gist:
    text = re.sub(r"^\+ ?(?=[0-9.,]+$)", "", _plain(text))
    text = re.sub(r"^(-?)(?=[.,][0-9])", r"\g<1>0", text)
    if text.startswith(("(", "[", "{")) and ";" not in text:  # a pair, or a list
        text = text.replace(",", " , ")
    return tuple(map(_number, re.findall(rf"{_NUMBER}|\w+|\S", text)))


def _plain(text: str) -> str:
    text = with_carets(unicodedata.normalize("NFC", text))
    text = " ".join(text.casefold().split()).translate(_LOOK_ALIKES)
    # A simple power needs no brackets, and any other may have either kind.
    text = re.sub(r"\^\{([^{}]*)\}", r"^(\1)", text)
    text = re.sub(r"\^\((-?(?:[0-9]+|[a-z])|[0-9]*[-+])\)", r"^\1 ", text).rstrip()
    text = re.sub(r"l[.•]l|ŀl", "l·l", text)
    return re.sub(r"(?<=[a-z)])[₀-₉]+", lambda low: low[0].translate(_SUBSCRIPTS), text)


def _number(piece: str, thousands: bool = True) -> str:
    """Write a number in one standard form, and leave any other piece as it is.

    >>> [_number(piece) for piece in ("1.000", "1 234,50", "2,0", "0101", "1.2.3")]
    ['1000', '1234.5', '2', '0101', '1.2.3']
    """
    if thousands and (grouped := _GROUPED.fullmatch(piece)):
        whole, decimals = grouped[1].replace(grouped[2], ""), grouped[3] or ""
    elif plain := re.fullmatch(r"([0-9]+)[.,]([0-9]+)", piece):
        whole, decimals = plain[1], plain[2]
    else:
        return piece
    return f"{whole}.{decimals}".rstrip("0").rstrip(".")


def value_of(text: str, thousands: bool) -> Decimal | None:
    text = re.sub(r"^([-+]?) ?(?=[.,])", r"\g<1>0", _plain(text).removesuffix("."))
    if found := re.fullmatch(rf"([-+]?) ?({_NUMBER})(e[-+]?[0-9]{{1,3}})?", text):
        for digits in (_number(found[2], thousands), _number(found[2])):
            if re.fullmatch(r"[0-9]+(\.[0-9]+)?", digits):
                return Decimal(found[1] + digits + (found[3] or ""))
    return None
