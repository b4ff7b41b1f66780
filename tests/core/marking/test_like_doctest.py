"""The mark is 10 exactly when doctest passes, on any module and any doctest."""

import doctest
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from core.marking.reading import exercise_of
from tests.solutions import mark_of

SOLUTION = """
vistes = []
def f(n):
    vistes.append(n)
    if n < 0:
        raise ValueError("no pot ser")
    return [n, n * 2]
def mostra():
    print("a  b\\n\\nc")
"""
EXAMPLES = [
    ">>> f(2)\n[2, 4]\n",
    ">>> x = f(3)\n",
    ">>> f(1) == [1, 2]\n1\n",
    ">>> f(5)  # doctest: +ELLIPSIS\n[5, ...]\n",
    ">>> f(4)  # doctest: +NORMALIZE_WHITESPACE\n[4,\n   8]\n",
    ">>> f(4)  # doctest: +SKIP\nanything\n",
    ">>> f(-1)\nTraceback (most recent call last):\n  ...\nValueError: no pot ser\n",
    ">>> f(-2)  # doctest: +IGNORE_EXCEPTION_DETAIL\nTraceback (most recent call last):\n"
    "a.ValueError: other\n",
    ">>> mostra()\na  b\n<BLANKLINE>\nc\n",
    ">>> assert f(0) == [0, 0]\n",
    ">>> for n in range(2):\n...     f(n)\n[0, 0]\n[1, 2]\n",
    ">>> f(6)\n[6, 12]\n>>> _[0]\n6\n",
    ">>> print(f(7)[1], end='')\n14\n",
    ">>> len(vistes)\n1\n",
    ">>> # only a comment\n",
]
SLIPS = [
    ("n * 2", "n + 2"),
    ("n * 2", "n * 2.0"),
    ("no pot ser", "no"),
    ("ValueError", "KeyError"),
    ("n < 0", "n <= 0"),
    ("    return [", "    print(n)\n    return ["),
    ("return [n, n * 2]", "print([n, n * 2])"),
    ("a  b", "a b"),
    ('c")', 'c", end="")'),
    ('c")', 'c"); return 0'),
    ("vistes = []", "vistes = []\nprint('hola')"),
    ("vistes = []", "vistes = []\n1 / 0"),
    ("vistes = []", "import sys\nvistes = []\nprint('hola', file=sys.stderr)"),
    ("def mostra", "def altra"),
]


def passes_doctest(source, tests):
    with TemporaryDirectory() as folder, patch.dict(sys.modules):
        Path(folder, "meu.py").write_text(source, "utf-8")
        test = doctest.DocTestParser().get_doctest(tests, {}, "tests.txt", None, 0)
        with patch.object(sys, "path", [folder, *sys.path]):
            return not doctest.DocTestRunner(verbose=False).run(test, out=len).failed


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["", "\n", "\nWords.\n"]), st.sampled_from(EXAMPLES))),
    st.lists(st.sampled_from(SLIPS), max_size=2),
)
def test_ten_means_that_doctest_passes(examples, slips):
    tests = ">>> from meu import *\n" + "".join(gap + example for gap, example in examples)
    source = SOLUTION
    for right, wrong in slips:
        source = source.replace(right, wrong)
    exercise = exercise_of({"meu.py": SOLUTION, "tests.txt": tests}, "meu-1")
    assert (mark_of(exercise, source) == 10) == passes_doctest(source, tests)
