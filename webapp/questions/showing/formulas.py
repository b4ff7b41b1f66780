"""Draws a formula as SVG paths, since old phones can't draw MathML."""

import re
from _thread import RLock
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from webapp.questions.showing.latex import ACROSS, DOWN, TABLE, to_mathml

LONGEST = 400  # characters
MOST_WORK = 2000  # for a question: half a second at worst
MOST_KEPT = 500  # drawings
EM = 100  # units of a drawing, which is then exact enough in whole numbers
AXIS = 24  # how far above the baseline the middle of a line is, as CSS reckons it

# Any other element lays out all that is in it twice: to measure it, and then to place it.
_NO_ROW = {
    *("mfrac", "mover", "mroot", "msub", "msubsup", "msup"),
    *("mtable", "mtr", "munder", "munderover"),
}
# The font is read through one file position. gevent leaves this lock a real one, which never
# yields to another request.
_font = RLock()


class DrawnFormula(NamedTuple):
    """Its middle is on the line's middle, so `vertical-align: middle` sets it on the baseline."""

    width: float  # in em
    height: float
    box: str
    filled: str  # a path's data
    stroked: str


class Parsed(NamedTuple):
    mathml: Element
    work: int  # that drawing it takes: about four for each symbol


_drawings: dict[str, DrawnFormula | None] = {}  # the oldest first


@lru_cache(2000)
def parsed(latex: str) -> Parsed | None:
    """Return a formula's MathML, or None if it can't be understood."""
    if len(latex) > LONGEST:
        return None
    try:
        mathml = to_mathml(latex)
        return Parsed(mathml, _work(mathml))
    except Exception:  # the library raises all sorts, with no common base
        return None


def work(latex: str) -> int:
    return formula.work if (formula := parsed(latex)) else 0


def is_ready(latex: str) -> bool:
    """Say whether `drawn` would return at once."""
    return latex in _drawings


def drawn(latex: str) -> DrawnFormula | None:
    """Return a formula's drawing, or None if it can't be drawn right, or is too much work."""
    with suppress(KeyError):
        return _drawings[latex]
    with _font:
        drawing = _drawings[latex] = _typeset(latex)
        if len(_drawings) > MOST_KEPT:
            del _drawings[next(iter(_drawings))]
    return drawing


def _typeset(latex: str) -> DrawnFormula | None:
    from ziamath.config import config
    from ziamath.zmath import Math

    formula = parsed(latex)
    if formula is None or formula.work > MOST_WORK:
        return None
    config.svg2 = False  # plain paths, with no ids to clash in a page
    try:
        mathml = ElementTree.fromstring(ElementTree.tostring(formula.mathml))
        math = Math(mathml, size=EM, margin=4)
        in_the_font = all(map(math.font.glyphindex, "".join(formula.mathml.itertext())))
        return _drawing(math.svgxml()) if in_the_font else None
    except Exception:  # as above
        return None


def _work(node: Element, depth: int = 0) -> int:
    """Count the symbols, each twice for every row that it is in. A space counts as its width."""
    depth += len(node) > (1 if node.tag == "msqrt" else 0) and node.tag not in _NO_ROW
    width = re.match("[0-9]*", node.get("width", ""))
    own: int = max(len(node.text or ""), int((width and width[0]) or 1)) * 2**depth
    return own + sum(_work(child, depth) for child in node)


def _drawing(svg: Element) -> DrawnFormula:
    left, top, width, height = (round(float(n)) for n in svg.attrib["viewBox"].split())
    half = max(-AXIS - top, top + height + AXIS)
    filled: list[str] = []
    stroked: list[str] = []
    for shape in _with_rules(svg):
        if data := _outline(shape):
            (stroked if shape.get("stroke", "none") != "none" else filled).append(_compact(data))
    box = f"{left} {-AXIS - half} {width} {2 * half}"
    once = dict.fromkeys(filled)  # a column's rule is marked in every row
    return DrawnFormula(width / EM, 2 * half / EM, box, "".join(once), "".join(stroked))


def _with_rules(svg: Element) -> Iterator[Element]:
    """Yield a drawing's shapes, with a line across its table in place of each rule's mark."""
    tables: dict[str, Element] = {}
    for shape in svg.iter():
        kind, _space, table = shape.get("fill", "").partition(" ")
        if kind == TABLE:
            tables[table] = shape
        elif kind in (DOWN, ACROSS):
            at, thin = ("x", "width") if kind == DOWN else ("y", "height")
            yield Element("rect", tables[table].attrib | {at: shape.attrib[at], thin: "4"})
        else:
            yield shape


def _outline(shape: Element) -> str:
    if shape.tag != "rect":
        return shape.get("d", "")
    x, y, width, height = (float(shape.attrib[name]) for name in ("x", "y", "width", "height"))
    if not height:  # the bar that a binomial hasn't, whose outline would show
        return ""
    return f"M {x} {y} L {x + width} {y} L {x + width} {y + height} L {x} {y + height} Z"


def _compact(data: str) -> str:
    """In whole steps from its first point, so that a symbol's second use compresses to nothing.

    >>> _compact("M 10.2 5 L 20.4 5 Q 20.4 1 10.2 1 Z")
    'M10 5l10 0q0-4-10-4z'
    """
    steps: list[str] = []
    origin = here = start = 0j
    for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", data):
        values = [float(number) for number in numbers.replace(",", " ").split()]
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if not steps:
            origin = points[0]
            steps.append(f"M{round(origin.real)} {round(origin.imag)}")
            continue
        points = [complex(round((p - origin).real), round((p - origin).imag)) for p in points]
        moves = (f"{int((p - here).real)} {int((p - here).imag)}" for p in points)
        steps.append(command.lower() + " ".join(moves))
        here = points[-1] if points else start
        start = here if command == "M" else start
    return "".join(steps).replace(" -", "-")
