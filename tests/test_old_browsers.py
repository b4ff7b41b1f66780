"""Keeps out of the CSS, scripts and templates what iOS 15.4, Chrome 100 or Firefox 102 lacks.

These are the features that one would most likely reach for. For any other, see MDN's rooms.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

TOO_NEW = {
    "css": [
        r":has\(|:popover-open|:modal|:user-(in)?valid|:dir\(|:nth-[a-z-]+\([^)]* of ",
        r"@(container|property|scope|starting-style)|container(-type|-name)?:",
        r"\d(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)\b",
        r"\b(color-mix|light-dark|(ok)?l(ab|ch)|round|mod|sin|cos|pow|anchor)\(|\(from ",
        r"(?<![\w-])(translate|scale|rotate|text-wrap|content-visibility|scrollbar-gutter):",
        r"\bsubgrid\b|overflow(-[xy])?: clip|content: \".*\" / ",
        r"@media[^{]*[<>]",  # ranges
        r"&|(?m:^( *)[\w-]+: .*;\n\1\S.*\{$)",  # nesting
    ],
    "js": [
        r"\.(requestSubmit|checkVisibility|(show|hide|toggle)Popover|startViewTransition)\(",
        r"\.(toSorted|toReversed|toSpliced|findLast|findLastIndex|union|intersection)\(",
        r"\b(AbortSignal\.\w+|(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync)",
        r"\b(URL\.(canParse|parse)|requestIdleCallback|OffscreenCanvas)\b|\.inert\b",
        r"\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|forEach|toArray)\(",
        r"\(\?<[=!]|\bstatic \{|new FormData\(\w+, ",  # lookbehind, static blocks, a submitter
        r":has\(|style\.(translate|scale|rotate)\b|\b(translate|scale|rotate): [\[`\"]",
    ],
    "html": [r"<[^>]*\s(popover\w*|inert|commandfor|closedby)\b|<search\b|type=\"importmap\""],
}
FOLDERS = {"css": "static/css", "js": "static/js", "html": "templates"}

COMMENTS = r"(?s:/\*.*?\*/|\{#.*?#\})|(?m:(^|\s)// .*$)"
PROBES = r'await load\(".*"\)'  # code that the workshop tries, to find out if it is too new
FALLBACKS = [
    r"(?ms:^@supports .*?^\})",  # a block that an old browser skips
    r"(?m:^ *([\w-]+): .*;\n *\1: .*;$)",  # a property twice: an old browser keeps the first
    r":is\(\.[\w-]+, :has\(",  # a class that a script sets: an old browser ignores the rest
]


def too_new(source, kind):
    for harmless in [COMMENTS, *FALLBACKS] if kind == "css" else [COMMENTS, PROBES]:
        source = re.sub(harmless, "", source)
    return [found[0] for pattern in TOO_NEW[kind] for found in re.finditer(pattern, source)]


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_too_new_unless_it_has_a_fallback(kind):
    paths = sorted((ROOT / FOLDERS[kind]).rglob(f"*.{kind}"))
    assert paths
    found = [
        f"{path.relative_to(ROOT).as_posix()}: {feature}"
        for path in paths
        for feature in too_new(path.read_text(encoding="utf-8"), kind)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("css", "a:has(b) {\n  color: red;\n}"),
        ("css", "@supports (a: b) {\n}\na {\n  width: 100cqw;\n}"),
        ("css", "a {\n  width: 1px;\n  height: 100dvh;\n}"),
        ("css", "a {\n  scale: 2;\n}"),
        ("css", "a {\n  color: red;\n  b {\n  }\n}"),
        ("css", "@media (width < 40rem) {\n}"),
        ("js", "form.requestSubmit();"),
        ("js", "fetch(address, { signal: AbortSignal.timeout(500) });"),
        ("js", "die.animate({ scale: [0, 1] });"),
        ("html", '<section class="card" popover>'),
    ],
)
def test_the_check_notices(kind, source):
    assert too_new(source, kind)
