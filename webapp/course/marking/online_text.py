"""Gets the code out of Moodle's online text, which is a page that one of its editors wrote."""

import keyword
import re
import textwrap
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from webapp.course.marking.syntax import error_in, mended

MOST_TAGS = 20_000
LONGEST = 100_000  # characters of text
BLOCKS = {"p", "div", "pre", "li", "tr", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
SILENT = {"script", "style", "button"}
STEP = 40  # pixels, by which an editor's button indents
MARGIN = re.compile(r"(?:margin-left|padding-left|text-indent): *(\d{1,4})(?:\.\d+)?p[xt]")
# Moodle draws these as pictures, even in `range(n)`.
EMOTICONS = {"no": "(n)", "yes": "(y)", "heart": "(h)", "egg": "( )"}
INVISIBLE = str.maketrans("\N{NO-BREAK SPACE}\N{EM SPACE}", " \t", "\u200b\ufeff\r")
STRAIGHT = str.maketrans("“”‘’", "\"\"''")
PROSE = re.compile(r"```\w*|[¡¿*\-\d.) ]*+([^\W\d]++)(?![(\[])[^=\"]*")
LONE_WORDS = re.compile(r"[^\W\d][\w.]*+(, *\w*+)*+ *")  # such as a name, which Python can parse


def is_a_page(text: str) -> bool:
    return re.match(r"(?i)\s*<(!doctype html|html|body|p|div|pre)\b", text) is not None


def code_in(page: str) -> str:
    """Return a page's code. Any greeting around it becomes a comment.

    Raise ValueError, or RecursionError, if it is too much to be homework.

    >>> print(code_in("<p>Hi, Ms Puig!</p><p>if 1 &lt; 2:<br>&nbsp; &nbsp; print(“a”)</p>"))
    # Hi, Ms Puig!
    if 1 < 2:
        print("a")
    """
    if page.count("<") > MOST_TAGS:
        raise ValueError("too many tags")
    writer = _Writer()
    if body := LexborHTMLParser(page).body:
        writer.write(body, margin=0)
    text = "\n".join(writer.lines).translate(INVISIBLE)
    if len(text) > LONGEST:
        raise ValueError("too much text")
    lines = mended(textwrap.dedent(text).strip("\n"), _as_python).rstrip().split("\n")
    for end in 0, -1:
        if LONE_WORDS.fullmatch(lines[end]):
            lines[end] = _as_python(lines[end])
    return "\n".join(lines)


def has_lost_its_indentation(code: str) -> bool:
    """Say whether Python misses an indented line, in code that has no depth to speak of.

    A browser shows any run of spaces as one, and some editors save it so.
    """
    return isinstance(error_in(code), IndentationError) and not re.search(r"(?m)^(  |\t) *\S", code)


@dataclass
class _Writer:
    lines: list[str] = field(default_factory=lambda: [""])
    after_a_tag: bool = True  # that ended a line, so that a line feed now would only be layout

    def write(self, node: LexborNode, margin: int) -> None:
        if node.tag == "-text":
            self._add(node.text_content or "", margin, _is_from_word(node))
        elif node.tag == "br":
            self.lines.append("")
            self.after_a_tag = True
        elif node.tag == "img":
            picture = re.search(r"\bs(?:/|%2F)(\w+)$", node.attributes.get("src") or "")
            self._add(EMOTICONS.get(picture[1], "") if picture else "", margin)
        elif node.tag in BLOCKS:
            self._end_line()
            self._write_inside(node, margin + _margin_of(node))
            self._end_line()
        elif node.tag not in SILENT:
            self._write_inside(node, margin)

    def _write_inside(self, node: LexborNode, margin: int) -> None:
        for child in node.iter(include_text=True):
            self.write(child, margin)

    def _add(self, text: str, margin: int, is_wrapped: bool = False) -> None:
        if self.after_a_tag:
            text = re.sub(r"\A[ \t]*\n", "", text)
        for number, piece in enumerate(
            (text.replace("\n", " ") if is_wrapped else text).split("\n")
        ):
            if number:
                self.lines.append("")
            if piece:
                self.lines[-1] = (self.lines[-1] or " " * (4 * margin // STEP)) + piece
                self.after_a_tag = False

    def _end_line(self) -> None:
        if self.lines[-1].strip(" \t"):
            self.lines.append("")
        self.lines[-1], self.after_a_tag = "", True


def _margin_of(node: LexborNode) -> int:
    pixels = sum(map(int, MARGIN.findall(node.attributes.get("style") or "")))
    return pixels or (STEP if node.tag == "blockquote" else 0)


def _is_from_word(node: LexborNode) -> bool:
    """Say whether a text is in one of Word's paragraphs, which it wraps at any space."""
    while node.parent and node.tag not in BLOCKS:
        node = node.parent
    return node.tag == "p" and (node.attributes.get("class") or "").startswith("Mso")


def _as_python(line: str) -> str:
    prose = PROSE.fullmatch(line)
    if prose and not line.startswith(" ") and not keyword.iskeyword(prose[1] or ""):
        return f"# {line}"
    return line.translate(STRAIGHT)
