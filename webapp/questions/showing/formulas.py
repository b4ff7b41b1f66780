"""Draws a formula as SVG paths, since old phones can't draw MathML."""

import re
from _thread import RLock
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

LONGEST = 400  # characters
MOST_WORK = 2000  # for a question: half a second at worst, in which every screen waits
EM = 100  # units of a drawing, which is then exact enough in whole numbers
AXIS = 24  # how far above the baseline the middle of a line is, as CSS reckons it

_MACRO = re.compile(r"\\(def|(re)?new|Declare)")
# All others are dropped. A length could ask for a bracket a mile high, made piece by piece.
_ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "mathvariant"),
    *("movablelimits", "notation", "stretchy"),
}
# Any other element lays out all that is in it twice: to measure it, and then to place it.
_NO_ROW = {
    *("mfrac", "mover", "mroot", "msub", "msubsup", "msup"),
    *("mtable", "mtr", "munder", "munderover"),
}
_SMALL_LENGTH = re.compile(r"-?[0-2](\.\d+)?(em)?|negativethinmathspace")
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


@lru_cache(2000)
def parsed(latex: str) -> Parsed | None:
    """None if it can't be understood."""
    from latex2mathml.converter import convert_to_element  # slow to import, and seldom needed

    if len(latex) > LONGEST or _MACRO.search(latex) or not _balanced(latex):
        return None
    try:
        # As on a line of its own: the fractions of running text are too small for a classroom.
        mathml = convert_to_element(_as_meant(latex), display="block")
        return Parsed(mathml, _tidy(mathml))
    except Exception:  # the library raises all sorts, with no common base
        return None


def work(latex: str) -> int:
    return formula.work if (formula := parsed(latex)) else 0


@lru_cache(500)
def drawn(latex: str) -> DrawnFormula | None:
    """Look at its `work` first: that doubles with each level of nesting."""
    from ziamath.config import config
    from ziamath.zmath import Math

    if (formula := parsed(latex)) is None:
        return None
    with _font:
        config.svg2 = False  # plain paths, with no ids to clash in a page
        try:
            mathml = ElementTree.fromstring(ElementTree.tostring(formula.mathml))
            return _drawing(Math(mathml, size=EM, margin=4).svgxml())
        except Exception:  # as above
            return None


def _balanced(latex: str) -> bool:
    bare = re.sub(r"\\.", "", latex)
    return bare.count("{") == bare.count("}")


def _as_meant(latex: str) -> str:
    """3,5 is one number, and 50% is no comment."""
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", latex).replace("{aligned}", "{align*}")
    return re.sub(r"(?<!\\)%", r"\\%", latex)


def _tidy(node: Element, depth: int = 0) -> int:
    """Leave only what is safe to draw, and say how much work that will be."""
    if node.text:
        node.text = re.sub(r"&#x(\w+);", lambda code: chr(int(code[1], 16)), node.text)
        node.text = node.text.replace("\\%", "%")
        if re.match(r"\\[a-zA-Z]", node.text):
            raise ValueError(f"unknown command: {node.text}")
    node.attrib = {
        name: value
        for name, value in node.attrib.items()
        if name in _ATTRIBUTES
        or (name in ("width", "linethickness", "minsize") and _SMALL_LENGTH.fullmatch(value))
    }
    if node.tag == "mstyle" and not node.attrib:  # which ziamath can't read
        node.tag = "mrow"
    node[:] = map(_unwrapped, node)
    depth += len(node) > (1 if node.tag == "msqrt" else 0) and node.tag not in _NO_ROW
    own: int = max(len(node.text or ""), 1) * 2**depth
    return own + sum(_tidy(child, depth) for child in node)


def _unwrapped(node: Element) -> Element:
    """A row of one symbol is twice the work for nothing."""
    while node.tag == "mrow" and len(node) == 1 and node[0].tag not in ("mo", "mstyle"):
        node = node[0]
    return node


def _drawing(svg: Element) -> DrawnFormula:
    left, top, width, height = (round(float(n)) for n in svg.attrib["viewBox"].split())
    half = max(-AXIS - top, top + height + AXIS)
    filled: list[str] = []
    stroked: list[str] = []
    for shape in svg.iter():
        if data := _outline(shape):
            (stroked if shape.get("stroke", "none") != "none" else filled).append(_compact(data))
    box = f"{left} {-AXIS - half} {width} {2 * half}"
    return DrawnFormula(width / EM, 2 * half / EM, box, "".join(filled), "".join(stroked))


def _outline(shape: Element) -> str:
    if shape.tag != "rect":
        return shape.get("d", "")
    x, y, width, height = (float(shape.attrib[name]) for name in ("x", "y", "width", "height"))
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
