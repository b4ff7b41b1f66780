"""Turns LaTeX into MathML that ziamath draws as it was meant, or else raises an error.

latex2mathml passes over much that it doesn't know, and ziamath over much of what that writes. So
what teachers use is rewritten for both, and whatever would be lost on the way is an error.
"""

import re
import unicodedata
from itertools import groupby, pairwise
from string import ascii_lowercase
from xml.etree.ElementTree import Element

# ziamath draws no rules in a table, but does draw backgrounds. So the table and each of its rules
# get one of these for a colour, and the drawing puts lines where those turn up.
TABLE, DOWN, ACROSS = "table", "down", "across"

_TEXT = r"\\(?:text[a-z]{0,2}|textnormal|[fhm]box)\s*\{"
_DECIMAL_COMMA = r"(?<=\d),(?=(?:\\(?:overparen|overline|widehat)\{)?\d)"  # also of a recurring one
_REWRITTEN = {
    r"\s": " ",
    r"(?<!\\)%": r"\\%",  # 50% is no comment
    r"\\\\\s*\[[-\d. ]+[a-z]{2}\]|\\newline\b": r"\\\\",
    r"\\(begin|end)\{(aligned|align|split)\}": r"\\\1{align*}",  # which numbers no lines
    r"\\(begin|end)\{gather(ed|\*)?\}": r"\\\1{matrix}",
    r"\\(begin|end)\{dcases\}": r"\\\1{cases}",
    r"\\(begin|end)\{(equation\*?|displaymath|math)\}": "",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{array}",
    r"\\hline(?![a-zA-Z])": rf"\\text{{:{ACROSS}}}\\\\",
    r"&\s*(?=\\end)": "&{}",  # or the last row would be dropped
    r"\\hspace\*": r"\\hspace",
    r"\\bmod(?![a-zA-Z])": r"\\;\\mathrm{mod}\\;",
    r"\\euro(?![a-zA-Z])": "€",
    r"\\left\s*<": r"\\left\\langle ",
    r"\\right\s*>": r"\\right\\rangle ",
    r"(\\[dt]?binom)\s*(\d)(\d)": r"\1{\2}{\3}",
    r"\\wideparen(?![a-zA-Z])": r"\\overparen",
    r"\\operatorname(?=\{[a-zA-Z]*[^a-zA-Z}])": r"\\mathrm",
    r"\\(senh?|arcsen|tgh|mc[dm])(?![a-zA-Z])": r"\\operatorname{\1}",
}
_ARRAY = re.compile(r"\\begin\{array\}\s*\{([lcr| ]+)\}")
_UNDRAWABLE = re.compile(
    r"\\(def|(re)?new(command|environment)|Declare[a-zA-Z]+|hdashline|sideset|raise|lower"
    r"|move(left|right)|(math)?[lcr]lap)(?![a-zA-Z])"
    r"|\\begin(?!\{(([pbBvV]|small)?matrix|cases|align\*|array\}\{[lcr]+)\})"
    rf"|{_TEXT}[^{{}}]*\{{"
)
_KEPT = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "mathvariant"),
    *("movablelimits", "notation", "stretchy", "columnspacing", "linebreak"),
}
# The most of each, in em. A length could ask for a bracket a mile high, made piece by piece.
_LENGTHS = {"width": 30, "height": 3, "depth": 3, "minsize": 3, "linethickness": 1}
_EMS = {"em": 1, "ex": 0.43, "mu": 0.06, "pt": 0.1, "": 0.1, "mm": 0.285, "cm": 2.85, "in": 7.2}
_NOT = "⧸"
_ACCENT = re.compile("[\u0300-\u036f\u20d0-\u20ff⏜-⏡⎴⎵]")
# The font's accents that stretch, in place of the signs of a keyboard.
_WIDE = {"^": "\u0302", "~": "\u0303", "ˇ": "\u030c"}
_OF_ONE_SIZE = {*"↑↓↕⇑⇓⟨⟩⌊⌋⌈⌉"}  # unless they follow \left or \right
_BEFORE_A_SIGN = {*"([{=<>≤≥≠≈,;"}  # after which a minus subtracts nothing


def to_mathml(latex: str) -> Element:
    r"""Return a formula's MathML.

    >>> "".join(to_mathml(r"\sen x \not= 0,5").itertext())
    'senx≠0,5'
    """
    from latex2mathml.converter import convert_to_element  # slow to import, and seldom needed

    bare = re.sub(r"\\.", "", latex)
    latex = _rewritten(latex)
    if bare.count("{") != bare.count("}") or _UNDRAWABLE.search(latex):
        raise ValueError(latex)
    # As on a line of its own: the fractions of running text are too small for a classroom.
    mathml: Element = convert_to_element(latex, display="block")
    _mend(mathml)
    return mathml


def _rewritten(latex: str) -> str:
    """Return the same formula, in the LaTeX that latex2mathml understands."""

    def array(found: re.Match[str]) -> str:
        """Name its columns again in a first row, since the library loses the outer rules."""
        columns = found[1].replace(" ", "")
        return rf"\begin{{array}}{{{columns.replace('|', '')}}}\text{{:{columns}}}\\"

    def text(found: re.Match[str]) -> str:
        return re.sub(r"(?<!\\)\$([^$]+)\$", r"}\1\\text{", found[0]).replace(r"\text{}", "")

    for pattern, instead in _REWRITTEN.items():
        latex = re.sub(pattern, instead, latex)
    latex = re.sub(r"\\text\{[^{}]*\}", text, latex)
    latex = re.sub(rf"({_TEXT}[^{{}}]*)|{_DECIMAL_COMMA}", lambda found: found[1] or "{,}", latex)
    return _ARRAY.sub(array, latex)


def _mend(node: Element) -> None:
    """Mend an element, after all that is in it."""
    for child in node:
        _mend(child)
    node.text, node.attrib = _symbols(node.text or ""), _attributes(node)
    node[:] = map(_unwrapped, node)
    if node.tag in ("mrow", "mstyle", "mtd"):
        _join_signs(node)
        _break_lines(node)
    match node.tag:
        case "mstyle" if not node.attrib:  # which ziamath can't read
            node.tag = "mrow"
        case "mo" | "mi" if len(node):  # as \mathrel{R} gives, and only its text would be drawn
            node.tag = "mrow"
        case "mo" if len(node.text) > 1 and node.text.isalpha():  # it would touch its neighbours
            node.tag = "mi"
        case "mo" | "mi" if node.text in _OF_ONE_SIZE and not node.attrib:
            node.set("stretchy", "false")
        case "mover" if node[1].text in _WIDE and node[1].get("stretchy") != "false":
            node[1].text = _WIDE[node[1].text]
        case "mtable":
            _rule(node)


def _symbols(text: str) -> str:
    """Return an element's text as it is drawn. What latex2mathml didn't understand is in there."""
    if text in ("&", "$", "#") or re.search(r"\\(?![%$&#_,;\s])", text):
        raise ValueError(text)
    text = re.sub(r"&#x(\w+);", lambda code: chr(int(code[1], 16)), text)
    return re.sub(r"\\(?=[%$&#_\s])", "", re.sub(r"\\[,;]", " ", text))


def _attributes(node: Element) -> dict[str, str]:
    """Colours and sizes of letters are dropped, since the page sets those."""
    if node.tag == "mpadded":
        return {name: value for name, value in node.items() if value == "0"}
    if node.tag == "mtable":  # whose columns come in pairs that touch, if it aligns equations
        node.set("columnspacing", "0 1em" if "0em" in node.get("columnspacing", "") else "0.6em")
    kept = {name: value for name, value in node.items() if name in _KEPT}
    if node.tag == "mspace" and node.get("mathbackground"):  # a \rule
        kept["mathbackground"] = "black"
    return kept | {name: _length(v, _LENGTHS[name]) for name, v in node.items() if name in _LENGTHS}


def _length(value: str, most: float) -> str:
    """Return a length in ziamath's em, which is a third larger than its letters."""
    if value.endswith("mathspace"):  # a small one, by its name
        return value
    number = value.rstrip(ascii_lowercase)
    ems = float(number) * _EMS[value.removeprefix(number).replace("px", "pt")]
    if abs(ems) > most:
        raise ValueError(value)
    return f"{0.75 * ems:.3f}em" if ems else "0"


def _break_lines(row: Element) -> None:
    r"""Make a table of a row that has `\\` in it."""
    if not any(child.get("linebreak") for child in row):
        return
    if any(child.get("fence") for child in row):  # whose brackets would be left on one line
        raise ValueError("a line break between brackets")
    parts = groupby(row, key=lambda child: child.get("linebreak"))
    lines = [_holding("mtr", _holding("mtd", *line)) for broken, line in parts if not broken]
    row[:] = [_holding("mtable", *lines, columnalign="left")]


def _join_signs(row: Element) -> None:
    r"""Join each `\not`, and each minus of a negative number, to what follows it."""
    for before, sign in list(pairwise(row)):
        if before.text in _BEFORE_A_SIGN and sign.text in ("−", "+", "±"):
            sign.set("form", "prefix")
        elif before.tag == "mi" and _ACCENT.fullmatch(before.text or ""):
            raise ValueError("an accent that latex2mathml put beside its letter")
        elif before.tag == "mpadded" and "".join(before.itertext()) == _NOT:
            if len(joined := unicodedata.normalize("NFC", f"{sign.text}\u0338")) == 1:
                sign.tag, sign.text = "mo", joined
            else:
                row[list(row).index(sign)] = _holding("menclose", sign, notation="updiagonalstrike")
            row.remove(before)


def _rule(table: Element) -> None:
    """Give each of a table's rules a row or a column of its own, with a mark in it."""

    def mark(kind: str) -> Element:
        return _holding("mtd", _holding("mspace", mathbackground=f"{kind} {id(table)}"))

    columns = ""
    if named := re.fullmatch(":([lcr|]+)", "".join(table[0].itertext())):
        columns = named[1]
        del table[0]
    for row in table:
        if "".join(row.itertext()) == f":{ACROSS}":
            row[:] = [mark(ACROSS)]
        elif "|" in columns:
            cells = iter(list(row))
            row[:] = [
                mark(DOWN) if c == "|" else next(cells, _holding("mtd")) for c in columns
            ] + list(cells)
        for cell in row:
            cell.set("mathbackground", "none")
            cell.extend([] if len(cell) else [_holding("mspace")])
    table.set("mathbackground", f"{TABLE} {id(table)}")
    if "|" in columns:
        gaps = ("0.3em" if "|" in pair else "0.6em" for pair in pairwise(columns))
        table.set("columnspacing", " ".join(gaps))


def _unwrapped(node: Element) -> Element:
    """A row of one symbol is twice the work for nothing."""
    while node.tag == "mrow" and len(node) == 1 and node[0].tag not in ("mo", "mstyle"):
        node = node[0]
    return node


def _holding(tag: str, *children: Element, **attributes: str) -> Element:
    (element := Element(tag, attributes)).extend(children)
    return element
