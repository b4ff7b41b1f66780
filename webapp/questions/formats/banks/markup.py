"""Turns a bank's HTML or Markdown into a question's text. Nothing in it is run or fetched."""

import base64
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from webapp.questions.formats.banks.bank import Bank
from webapp.web import language
from webapp.web.language import _

MOST_TAGS = 2000  # in one text
MOST_DEPTH = 60

_SILENT = {"script", "style", "template", "head", "title", "noscript", "rp"}
_MEDIA = {"audio", "video", "iframe", "object", "embed", "svg", "canvas", "math"}
_BLOCKS = {"p", "div", "blockquote", "table", "ul", "ol", "dl", "dt", "dd", "hr", "figure"}
_BLOCKS |= {"figcaption", "caption", "section", "center", "h1", "h2", "h3", "h4", "h5", "h6"}
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_RAISED = str.maketrans(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyzºª", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻºª"
)
_LOWERED = str.maketrans("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
# Stand-ins until the text is whole: a block's end, a space that may collapse, and code's ends.
_EDGE, _GAP, _OPEN, _CLOSE = "\x01", "\x02", "\x03", "\x04"
_STAND_INS = re.compile("[\x01-\x04]")
_CODE_LINE = rf" *+{_OPEN}[^{_OPEN}{_CLOSE}]*+{_CLOSE} *+"
_PROGRAM = re.compile(rf"^{_CODE_LINE}(?:(?: *+\n)++{_CODE_LINE}$)+", re.MULTILINE)
_CODE = r"(?P<code>```.*?```|`[^`\n]+`)"
_FORMULA = re.compile(
    rf"{_CODE}|\$\$(.{{1,1000}}?)\$\$|(?<!\\)\\\[((?:(?!\\\[).){{1,1000}}?)\\\]"
    r"|\[(?P<tag>tex|latex|\$\$?)\]((?:(?!\[(?P=tag)\]).){1,1000}?)\[/(?P=tag)\]",
    re.DOTALL,
)
_TRANSLATION = re.compile(
    r"(?:\{\s*+mlang\s++(?P<names>[\w, -]++)\}"
    r"|<(?:span(?=[^<>]*multilang)|lang)(?>[^<>]*?\slang=[\"']?)(?P<name>[\w-]++)[^<>]*+>)"
    r"(?P<text>(?:(?!mlang|multilang|<lang).)*?)(?(names)\{\s*mlang\s*\}|</(?:span|lang)>)",
    re.DOTALL | re.IGNORECASE,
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
        source = _STAND_INS.sub("", source)
        if form in ("plain", "plain_text"):
            return _trimmed(source)
        if form == "formulas":  # plain but for those, as Anki's fields are without HTML
            text = source
        elif form == "markdown":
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
        return _with_code(text.replace("\xa0", " "))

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
                listed = enumerate(filter(None, items))
                return _EDGE + "".join(f"{_label(node, n)} {item}{_EDGE}" for n, item in listed)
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


def in_one_language(bank: Bank, source: str) -> str:
    """Of a text that Moodle shows in several languages, keep the teacher's, or else the default."""

    def names(found: re.Match[str]) -> list[str]:
        return re.findall(r"(?<![\w-])[a-z]+", (found["names"] or found["name"]).lower())

    offered = [name for found in _TRANSLATION.finditer(source) for name in names(found)]
    if len(set(offered)) > 1:
        bank.note(_("It is written in several languages, and only one was kept."))
    kept = next((n for n in (language.current.get(), "other", *offered) if n in offered), "")
    return _TRANSLATION.sub(lambda found: found["text"] * (kept in names(found)), source)


def media_note() -> str:
    return _("A sound, a video or another embedded object was left out.")


def _trimmed(text: str) -> str:
    """Indentation stays, since it may be all that tells two choices of code apart."""
    return text.rstrip().lstrip("\n")


def _collapsible(text: str) -> str:
    return re.sub(r"[ \t\r\n\f]+", _GAP, _STAND_INS.sub("", text))


def _white_space(run: re.Match[str]) -> str:
    """As a browser lays it out: blocks that meet make one break, and each <br> makes its own."""
    breaks = run[0].replace(_GAP, "")
    if not breaks:
        return " "
    return "\n" * (breaks.count("\n") + (breaks[0] == _EDGE))


def _inline_formula(found: re.Match[str]) -> str:
    latex = " ".join((found[2] or found[3] or found[5] or "").split())
    if found["tag"] == "latex" and re.search(r"(?<!\\)\$", latex):  # Anki's is prose around $x$
        return re.sub(r"\$\$?([^$]+)\$\$?", r"\\(\1\\)", latex)
    return found["code"] or rf"\({latex}\)"


def _label(items: LexborNode, place: int) -> str:
    """Return what a browser shows before an item of a list, since the choices may name it."""
    start, style = (items.attributes.get(name) or "" for name in ("start", "style"))
    number = place + (int(start) if re.fullmatch("[0-9]{1,4}", start) else 1)
    kind = items.attributes.get("type") or ("1" if items.tag == "ol" else "•")
    if named := re.search(r"(lower|upper)-(alpha|latin|roman)", style):
        kind = "i" if named[2] == "roman" else "a"
        kind = kind.upper() if named[1] == "upper" else kind
    roman = "x" * (number // 10 % 4) + _ROMAN[number % 10]
    letter = chr(ord("a") + (number - 1) % 26)
    labels = {"1": number, "a": letter, "A": letter.upper(), "i": roman, "I": roman.upper()}
    return f"{labels[kind]}." if kind in labels else "•"


def _code(node: LexborNode) -> str:
    pieces = [
        "\n" if each.tag in ("br", "div", "p") else each.text_content or ""
        for each in node.traverse(include_text=True)
    ]
    code = _STAND_INS.sub("", "".join(pieces)).replace("\xa0", " ")
    if node.tag != "pre" and "\n" not in code.strip():
        return re.sub(".+", rf"{_OPEN}\g<0>{_CLOSE}", code)
    code = code.strip("\n").rstrip()
    classes = " ".join(each.attributes.get("class") or "" for each in node.css("pre, code"))
    named = re.search(r"\blang(?:uage)?-([\w+#]+)", classes)
    return f"{_EDGE}```{named[1] if named else ''}\n{code}\n```{_EDGE}" if code else ""


def _with_code(text: str) -> str:
    """Join the bits of code that touch, and make a block of lines that hold nothing else.

    Code that was copied from a web page comes with a tag around each word.
    """

    def inline(found: re.Match[str]) -> str:
        code = found[1].strip()
        return found[1] if "`" in code or not code else found[1].replace(code, f"`{code}`", 1)

    text = re.sub(f"{_CLOSE}( *){_OPEN}", r"\1", text)
    text = _PROGRAM.sub(lambda lines: f"```\n{_STAND_INS.sub('', lines[0])}\n```", text)
    return re.sub(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}", inline, text)


def _script(text: str, letters: dict[int, int], sign: str) -> str:
    r"""
    >>> _script("2+", _RAISED, "^"), _script("1/2", _RAISED, "^")
    ('²⁺', '\\({}^{1/2}\\)')
    """
    words = text.replace(_GAP, " ").replace(_EDGE, " ").split()
    after = _GAP if text.endswith((_GAP, "\xa0")) else ""
    if all(ord(letter) in letters for letter in "".join(words)):
        return "".join(words).translate(letters) + after
    inner = " ".join(words)
    # A formula in a script, such as another script, is in TeX already.
    inner = (
        re.sub(r"\\[()]", "", inner) if r"\(" in inner else re.sub(r"[{}%#&_$]", r"\\\g<0>", inner)
    )
    return rf"\({{}}{sign}{{{inner}}}\){after}"
