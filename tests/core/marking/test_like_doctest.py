"""The mark is 10 exactly when doctest passes, on any module and any doctest."""

import doctest
import io
import sys
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.marking.reading import exercise_of
from tests.solutions import mark_of, run_of

SOLUTION = """
vistes = []
def f(n):
    vistes.append(n)
    if n < 0:
        raise ValueError("no pot ser")
    return [n, n * 2]
def mostra():
    print("a  b\\n\\nc")
def apunta():
    with open("notes.txt", "a") as file:
        file.write(input("? "))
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
    ">>> import io, sys\n>>> before = sys.stdout\n>>> sys.stdout = kept = io.StringIO()\n"
    ">>> mostra()\n>>> sys.stdout = before\n>>> kept.getvalue()[0]\n'a'\n",
    ">>> import io, sys\n>>> sys.stdin = io.StringIO('x')\n>>> apunta()\n? \n"
    ">>> with open('notes.txt') as file: file.read()\n'x'\n",
    ">>> import builtins\n>>> builtins.input = lambda prompt: 'y'\n",
    ">>> import inspect\n>>> 'print' in inspect.getsource(f)\nFalse\n",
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
    ("def mostra():\n    print(", "from sys import stdout\ndef mostra():\n    stdout.write("),
    (
        "def mostra():",
        "import sys\ndef mostra(print=lambda x, to=sys.stdout: print(x, file=to)):",
    ),
    ('"a") as', '"w") as'),
]


def passes_doctest(source, tests):
    with TemporaryDirectory() as folder, patch.dict(sys.modules):
        Path(folder, "meu.py").write_text(source, "utf-8")
        test = doctest.DocTestParser().get_doctest(tests, {}, "tests.txt", None, 0)
        with (
            chdir(folder),
            patch.multiple(sys, path=[folder, *sys.path], stdin=io.StringIO()),
            patch("builtins.input", input),
        ):
            found = [test] if tests else doctest.DocTestFinder().find(import_module("meu"))
            return not any(doctest.DocTestRunner(verbose=False).run(it, out=len)[0] for it in found)


@settings(max_examples=100, derandomize=True, deadline=None)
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


STACK = '''"""A stack.

import it and try it.
"""
class Pila:
    def __init__(self):
        self._items = []
    def posa(self, item):
        """
        >>> Pila().posa(1)
        """
        self._items.append(item)
    @property
    def mida(self):
        """
        >>> p = Pila(); p.posa(1); p.mida
        1
        """
        return len(self._items)
    @mida.setter
    def mida(self, n):
        """
        >>> "doctest never reads this"
        """
    def zero(self):
        """
        >>> Pila().mida
        0
        """
'''


@pytest.mark.parametrize(
    ("source", "is_right"),
    [(STACK, True), (STACK.replace("def __init__(self):\n        self.", ""), False)],
    ids=["right", "one list for every stack"],
)
def test_docstrings_share_one_import_of_the_module(source, is_right):
    exercise = exercise_of({"meu.py": STACK}, "meu-1")
    assert (mark_of(exercise, source) == 10) == passes_doctest(source, "") == is_right


@pytest.mark.parametrize(
    ("source", "tests"),
    [
        (
            "print(2 * int(input()))",
            ">>> import io, runpy, sys\n>>> sys.stdin = io.StringIO('1\\n2\\n3')\n"
            ">>> _ = runpy.run_path('meu.py')\n2\n>>> _ = runpy.run_module('meu')\n4\n"
            ">>> import meu\n6",
        ),
        ('"Mine."\n"Old code."', ">>> import meu\n>>> meu.__doc__\n'Mine.'"),
        ("def __baixa(n): return n and __baixa(n - 1)", ">>> import meu\n>>> meu.__baixa(300)\n0"),
    ],
    ids=["a program", "a text at the top level", "a private recursion"],
)
def test_a_solution_on_which_doctest_passes_gets_ten_and_no_complaint(source, tests):
    exercise = exercise_of({"meu.py": source, "tests.txt": tests}, "meu-1")
    assert passes_doctest(source, tests)
    assert (mark_of(exercise, source), run_of(exercise, source).fault) == (10, None)
