"""Turns a bank's HTML or Markdown into a question's text. Nothing in it is run or fetched."""

import base64
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from webapp.questions.formats.banks.bank import Bank
from webapp.web.language import _

MOST_TAGS = 2000  # in one text
MOST_DEPTH = 60

_SILENT = {"script", "style", "template", "head", "title", "noscript", "rp"}
_MEDIA = {"audio", "video", "iframe", "object", "embed", "svg", "canvas", "math"}
_BLOCKS = {"p", "div", "blockquote", "table", "ul", "ol", "dl", "dt", "dd", "hr", "figure"}
_BLOCKS |= {"figcaption", "caption", "section", "center", "h1", "h2", "h3", "h4", "h5", "h6"}
_RAISED = dict(
    zip(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzºª",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻºª",
        strict=True,
    )
)
_LOWERED = dict(
    zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
# Stand-ins until the whole text is there: where a block ends, and a space that may collapse.
_EDGE, _GAP = "\x01", "\x02"
_CODE = r"(?P<code>```.*?```|`[^`\n]+`)"
_FORMULA = re.compile(
    rf"{_CODE}|\$\$(.{{1,1000}}?)\$\$|(?<!\\)\\\[((?:(?!\\\[).){{1,1000}}?)\\\]", re.DOTALL
)
_MARKDOWN = re.compile(
    rf"{_CODE}|!\[(?P<alt>[^\[\]]*)\]\((?P<src>[^()\s]+)[^()]*+\)"
    r"|(?<![\w)])\*\*(?P<bold>\w[^*\n]*)\*\*(?!\w)",
    re.DOTALL,
)
_SURELY_HTML = re.compile(r"</[a-z]\w*>|<br\s*/?>|<img\s", re.IGNORECASE)


@dataclass(frozen=True)
class Markup:
    """Reads the texts of one entry."""

    bank: Bank
    files: Mapping[str, str] = field(default_factory=dict)  # in base64, by their paths

    def text(self, source: str, form: str) -> str:
        """`form` is Moodle's name for it. Its own form is text in which HTML may be used."""
        source = source.replace(_EDGE, "").replace(_GAP, "")
        if form in ("plain", "plain_text"):
            return _trimmed(source)
        if form == "markdown":
            text = _MARKDOWN.sub(self._markdown, source)
        elif form == "html":
            text = self._html(source, keep_lines=False)
        elif _SURELY_HTML.search(source):
            text = self._html(source, keep_lines=True)
        else:
            text = re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), source)
        return _trimmed(_FORMULA.sub(_inline_formula, text))

    def _markdown(self, found: re.Match[str]) -> str:
        if found["src"]:
            return self.picture(found["src"], found["alt"])
        return found["code"] or found["bold"]

    def _html(self, source: str, keep_lines: bool) -> str:
        if (tags := source.count("<")) > MOST_TAGS:
            return self._too_intricate()
        if keep_lines:
            source = re.sub(r"(?<!>)\n", "<br>", source)
        if "<" in source:
            self.bank.count_tags(tags + 5)  # starting the parser costs about as much as five
            body = LexborHTMLParser(f"<body>{source}").body
            text = self._inside(body, 0) if body else ""
        else:
            text = _collapsible(html.unescape(source))
        text = re.sub(f"[{_GAP}{_EDGE}\n]+", _white_space, text.strip(_GAP))
        return text.replace("\xa0", " ")

    def _inside(self, node: LexborNode, depth: int) -> str:
        return "".join(self._node(child, depth + 1) for child in node.iter(include_text=True))

    def _node(self, node: LexborNode, depth: int) -> str:
        tag = node.tag or ""
        if tag == "-text":
            return _collapsible(node.text_content or "")
        if tag.startswith("-") or tag in _SILENT or "hidden" in node.attributes:
            return ""
        if depth > MOST_DEPTH:
            return self._too_intricate()
        if tag == "math" and (tex := node.css_first('annotation[encoding="application/x-tex"]')):
            return rf"\({tex.text().strip()}\)"
        if tag in _MEDIA:
            self.bank.note(media_note())
            return ""
        if tag == "u" or "underline" in (node.attributes.get("style") or ""):
            self.bank.note(_("Underlining is lost. Check that the question is clear without it."))
        match tag:
            case "br":
                return "\n"
            case "img":
                about = node.attributes
                return self.picture(about.get("src") or "", about.get("alt") or "")
            case "pre" | "code" | "tt" | "kbd" | "samp":
                return _code(node)
            case "sup":
                return _script(self._inside(node, depth), _RAISED, "^")
            case "sub":
                return _script(self._inside(node, depth), _LOWERED, "_")
            case "anki-mathjax":
                return rf"\({node.text().strip()}\)"
            case "ul" | "ol":
                items = [self._node(item, depth + 1).strip(_EDGE + _GAP) for item in node.iter()]
                return _EDGE + "".join(
                    f"{f'{number}.' if tag == 'ol' else '•'} {item}{_EDGE}"
                    for number, item in enumerate(filter(None, items), 1)
                )
            case "tr":
                cells = (self._node(cell, depth + 1).strip(_EDGE + _GAP) for cell in node.iter())
                return _EDGE + " | ".join(cells) + _EDGE
        inside = self._inside(node, depth)
        return _EDGE + inside + _EDGE if tag in _BLOCKS else inside

    def picture(self, address: str, description: str) -> str:
        if address.startswith("data:"):
            encoded = unquote(address.partition(",")[2])
        else:
            path = unquote(address.partition("?")[0]).removeprefix("@@PLUGINFILE@@")
            encoded = self.files.get(path, "")
        try:
            content = base64.b64decode(encoded)
        except ValueError:
            content = b""
        if content:
            self.bank.count_tags(len(content) // 10_000)  # one file may be shown many times
            return self.bank.picture(content, description)
        self.bank.note(
            _("A picture isn't inside the file, and was left out. Add it in the editor.")
        )
        return description

    def _too_intricate(self) -> str:
        self.bank.doubt(_("Its formatting is too intricate to be read."))
        return ""


def media_note() -> str:
    return _("A sound, a video or another embedded object was left out.")


def _trimmed(text: str) -> str:
    """Indentation stays, since it may be all that tells two choices of code apart."""
    return text.rstrip().lstrip("\n")


def _collapsible(text: str) -> str:
    return re.sub(r"[ \t\r\n\f]+", _GAP, text.replace(_EDGE, "").replace(_GAP, ""))


def _white_space(run: re.Match[str]) -> str:
    """As a browser lays it out: blocks that meet make one break, and each <br> makes its own."""
    breaks = run[0].replace(_GAP, "")
    if not breaks:
        return " "
    return "\n" * (breaks.count("\n") + (breaks[0] == _EDGE))


def _inline_formula(found: re.Match[str]) -> str:
    return found["code"] or rf"\({' '.join((found[2] or found[3]).split())}\)"


def _code(node: LexborNode) -> str:
    pieces = [
        "\n" if each.tag in ("br", "div", "p") else each.text_content or ""
        for each in node.traverse(include_text=True)
    ]
    code = "".join(pieces).replace("\xa0", " ").strip("\n").rstrip()
    if node.tag != "pre" and "\n" not in code:
        return code if "`" in code or not code else f"`{code}`"
    classes = " ".join(each.attributes.get("class") or "" for each in node.css("pre, code"))
    language = re.search(r"\blang(?:uage)?-([\w+#]+)", classes)
    return f"{_EDGE}```{language[1] if language else ''}\n{code}\n```{_EDGE}" if code else ""


def _script(text: str, letters: dict[str, str], sign: str) -> str:
    r"""
    >>> _script("2+", _RAISED, "^"), _script("1/2", _RAISED, "^")
    ('²⁺', '\\({}^{1/2}\\)')
    """
    words = text.replace(_GAP, " ").replace(_EDGE, " ").split()
    after = _GAP if text.endswith((_GAP, "\xa0")) else ""
    if all(letter in letters for letter in "".join(words)):
        return "".join(letters[letter] for letter in "".join(words)) + after
    inner = " ".join(words)
    # A formula in a script, such as another script, is in TeX already.
    inner = (
        re.sub(r"\\[()]", "", inner) if r"\(" in inner else re.sub(r"[{}%#&_$]", r"\\\g<0>", inner)
    )
    return rf"\({{}}{sign}{{{inner}}}\){after}"
