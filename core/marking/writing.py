"""Writes the text of a doctest, which `doctests.py` and `python -m doctest` both read back."""

import doctest
import re
import textwrap

ADDRESS = r"(?<= at 0x)[0-9a-fA-F]+"  # as in <Pila object at 0x7f3a>, which differs each time
TRACEBACK = "Traceback (most recent call last):\n    ...\n"


def example(source: str, want: str = "") -> str:
    r"""
    >>> example("for n in 1, 2:\n    print(n)", "1\n2\n")
    '>>> for n in 1, 2:\n...     print(n)\n1\n2\n'
    """
    return ">>> " + source.replace("\n", "\n... ") + "\n" + want


def showing(source: str, shown: str) -> str:
    r"""Write an example that expects what a statement has shown.

    Doctest has no way to expect a tab, or a line that looks like a prompt. Such an output is
    caught, and expected as a string.

    >>> showing("f()", "a\n\n<Dau object at 0x7f3a>\n")
    '>>> f()  # doctest: +ELLIPSIS\na\n<BLANKLINE>\n<Dau object at 0x...>\n'
    """
    want, addresses = re.subn(ADDRESS, "...", shown)
    option = "  # doctest: +ELLIPSIS" if addresses else ""
    plain = re.sub(r"(?m)^ *\n", "<BLANKLINE>\n", want)
    if _reads_back(source, plain) and not (plain != want and "<BLANKLINE>" in shown):
        return example(source + option, plain)
    caught = "with contextlib.redirect_stdout(io.StringIO()) as printed:\n"
    return (
        example("import contextlib, io")
        + example(caught + textwrap.indent(source, "    "))
        + example("printed.getvalue().splitlines()" + option, f"{want.splitlines()!r}\n")
    )


def raising(source: str, kind: str, last_line: str, with_its_message: bool) -> str:
    """Write an example that expects an exception."""
    is_exact = with_its_message and not re.search(ADDRESS, last_line)
    if is_exact and _reads_back(source, TRACEBACK + last_line):
        return example(source, TRACEBACK + last_line)
    return example(f"{source}  # doctest: +IGNORE_EXCEPTION_DETAIL", f"{TRACEBACK}{kind}\n")


def prose(text: str) -> str:
    r"""Put some words on one line that can't be taken for an example.

    >>> prose(">>> It\ndoubles")
    'It doubles\n'
    """
    return " ".join(text.split()).lstrip(">. ") + "\n"


def _reads_back(source: str, want: str) -> bool:
    if not want.replace("\n", "").isprintable():
        return False
    try:
        read = doctest.DocTestParser().get_examples(example(source, want))
    except ValueError:
        return False
    return [(it.source, it.want) for it in read] == [(f"{source}\n", want)]
