"""Says a formula's layout in words, for a screen reader. It says the symbols by itself."""

import re
from xml.etree.ElementTree import Element

from webapp.web.language import _

_LAYOUTS = ("mfrac", "mroot", "msqrt", "msub", "msubsup", "msup", "munderover")
_WITH_LIMITS = ("∫", "∬", "∮", "∑", "∏")


def spoken(node: Element) -> str:
    match node.tag, [_part(node, child) for child in node]:
        case "mfrac", [top, bottom] if node.get("linethickness") != "0":
            return _("%(top)s over %(bottom)s", top=top, bottom=bottom)
        case "msup", [base, power]:
            return _raised(base, power)
        case "msub", [base, index]:
            return _("%(base)s sub %(index)s", base=base, index=index)
        case (("msubsup" | "munderover"), [sign, start, end]) if sign in _WITH_LIMITS:
            return _("%(sign)s from %(start)s to %(end)s", sign=sign, start=start, end=end)
        case "msubsup", [base, index, power]:
            return _raised(_("%(base)s sub %(index)s", base=base, index=index), power)
        case "msqrt", parts:
            return _("square root of %(number)s", number=" ".join(parts))
        case "mroot", [number, index]:
            return _("root %(index)s of %(number)s", index=index, number=number)
        case "mtable", rows:
            return "; ".join(filter(None, rows))
        case "mtr", cells:
            return ", ".join(filter(None, cells))
        case "mphantom", _parts:
            return ""
        case _tag, parts:
            words = " ".join(filter(None, [node.text, *parts]))
            return re.sub(r"(?<=\d) , (?=\d)", ",", words)


def _raised(base: str, power: str) -> str:
    if power in ("∘", "°", "′", "″"):
        return base + power.replace("∘", "°")
    if power == "2":
        return _("%(base)s squared", base=base)
    return _("%(base)s to the power of %(power)s", base=base, power=power)


def _part(parent: Element, node: Element) -> str:
    """What the eye sees as one thing, the ear gets between brackets."""
    words = spoken(node)
    bracketed = node.tag == "mrow" and len(node) > 1 and node[0].get("fence")
    return f"({words})" if parent.tag in _LAYOUTS and " " in words and not bracketed else words
