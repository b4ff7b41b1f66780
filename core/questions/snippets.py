"""Tells code from prose, in a text that nobody has marked up.

A run of lines that could all be code is code if one of them plainly is. In doubt it is prose,
which keeps its spaces too.
"""

import keyword
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_COMMENT = re.compile(r"(^|\s)#.*")
_NOT_CODE = re.compile(
    r"""[?¿¡`]|\\\(|\]\(picture:   # a question, or markup
      | ^[-*•–—] | ^\(?\w+[.)]\s   # an item of a list
      | [^\d.]\.$                  # a sentence
      | ^(?!else|try|except|finally)\w+:(\s[^=]*)?$  # a label""",
    re.VERBOSE,
)
_SIGN_OF_CODE = re.compile(r"[-=()\[\]{}+*/%<>@]|^[a-z_][\w.]*$")
_PYTHON = re.compile(
    r"""^(def\s\w+\(|class\s[A-Z]\w*[(:]|for\s[\w, ()]+\sin\s.*[(\["].*:|from\s[\w.]+\simport\s)
      | ^import\s(\w+\.\w|\w+\sas\s|(math|random|os|sys|time|re|json|turtle|numpy)\b)
      | ^(if|elif|while)\s.*(==|!=|[<>%]|True).*:
      | \b(print|input|len|range|int|str|float|bool|list|dict|set|tuple|type|sorted|sum|round)\(
      | [\w)\]"]\.[a-z_]\w*\(
      | ^[a-z_]\w*\s?([-+*/]=|=\s?(f?"|\[|\{|True|False|None|lambda))
      | ^(?P<name>[a-z_]\w*)\s?=\s?(?P=name)\s?[-+*/]""",
    re.VERBOSE,
)
_BLOCK = re.compile(r"(if|elif|else|for|while|try|except|finally|with|def|class)\b")
_BRACES = re.compile(r"[\w)]\s?\{$|^\}|(\w\(.*\)|\+\+|--);$|^(int|let|var|const|double) \w+ ?=.*;$")
_TAG = re.compile(r"</?[a-z][^<>]*>(.*>)?$")


def find(lines: Sequence[str]) -> Iterator[range]:
    """Yield the range of lines that each snippet of code takes.

    >>> list(find(["What does it print?", "x = 2", "print(x)", "Think first."]))
    [range(1, 3)]
    >>> list(find(["Solve:", "x = 2", "y = x + 1"]))
    []
    """
    start = 0
    while start < len(lines):
        run = range(start, _end_of_run(lines, start))
        if language_of(lines[run.start : run.stop]):
            yield run
        start = max(run.stop, start + 1)


def language_of(lines: Sequence[str]) -> str:
    """Return the language that the lines are plainly written in, or "" if there is none."""
    bare = [_bare(line) for line in lines]
    if any(_BRACES.search(line) for line in bare) and any(line.endswith(";") for line in bare):
        return "java"  # whose colours suit C and JavaScript too
    if len(lines) > 1 and all(_TAG.match(line) for line in (bare[0], bare[-1])):
        return "html"
    plain = (
        line.startswith(">>>") or (_reads_as_code(line) and _PYTHON.search(line)) for line in bare
    )
    return "python" if any(plain) or any(_opens_a_block(*two) for two in pairwise(lines)) else ""


def _end_of_run(lines: Sequence[str], start: int) -> int:
    if not lines[start].strip() or not _could_be_code(lines[start]):
        return start
    end, margin = start + 1, _indent(lines[start])
    for at in range(start + 1, len(lines)):
        line = lines[at]
        if not line.strip():
            continue
        if _could_be_code(line) or _indent(line) > margin or _indent(line) == margin > 1:
            end = at + 1
        elif not lines[at - 1].lstrip().startswith((">>>", "...")):  # or it is what was printed
            break
    return end


def _could_be_code(line: str) -> bool:
    bare = _bare(line)
    if not bare or bare.startswith((">>>", "... ")) or _BRACES.search(bare) or _TAG.match(bare):
        return True
    has_a_sign = _SIGN_OF_CODE.search(bare) or keyword.iskeyword(re.split(r"\W", bare)[0])
    return bool(has_a_sign) and _reads_as_code(bare)


def _reads_as_code(bare: str) -> bool:
    """Say whether a line could be Python, where two names never stand side by side."""
    neighbours = re.findall(r"\b([^\W\d]\w*) +(?=(\w+))", bare)
    opening = re.match(r"([A-Z]\w*) +[\w\"]", bare)
    return not (
        _NOT_CODE.search(bare)
        or (opening and not keyword.iskeyword(opening[1]))
        or any(not any(map(keyword.iskeyword, pair)) for pair in neighbours)
    )


def _opens_a_block(line: str, following: str) -> bool:
    body = _bare(following)
    acts = re.search(r"=|\w\(|^(return|pass|break|continue)\b", body) and _reads_as_code(body)
    return bool(_BLOCK.match(line.lstrip()) and _indent(following) > _indent(line) and acts)


def _bare(line: str) -> str:
    """Empty a line's strings and drop its comment, since those may hold any words."""
    return _COMMENT.sub("", _STRING.sub('""', line)).strip()


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())
