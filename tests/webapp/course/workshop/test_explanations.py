"""Each mistake is really made, so the patterns meet Python's own words."""

import pytest

from core.marking.runner.guard import Crash, fault_of
from webapp.course.workshop.findings import Code

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

BEGINNERS = {
    'print("Tens " + 3)': "can't be added",
    'x = 1\nx += "3"': "can't be added",
    '"3" - 1': "always a text",
    '"3" > 1': "always a text",
    '"3" * "2"': "always a text",
    '"3" % 2': "always a text",
    'range("3")': "always a text",
    "range(6 / 2)": "// doesn't",
    'int("abc")': "it got 'abc'",
    'float("2,5")': "with a point",
    'Print("Hola")': "write print, not Print",
    "x = true": "write True, not true",
    "dau = 3\nprint(Dau)": "write dau, not Dau",
    "print(Hola)": "put it in quotes",
    "print(Hola món)": "needs quotes",
    "print(Hola, món!)": "needs quotes",
    "print(¡Hola)": "needs quotes",
    'print("Hola)': "none closes it",
    "print('Tira l'altre dau')": "double quotes",
    "print(“Hola”)": "straight quotes",
    'print "Hola"': "round brackets",
    '>>> print("Hola")': "Python's prompt",
    'print("a")\n  print("b")': "too many spaces",
    "if 1 > 2\n    pass": "colon",
    "if 1: pass\nelse if 2: pass": "write elif",
    "if 1:\n    pass\n    else:\n    pass": "line up with its if",
    "x = 2\nif x = 2: pass": "write ==",
    "x = 2\ny = 3x": "To multiply",
    "y = 3(1 + 2)": "operator missing",
    "for i in 5: pass": "range(n)",
    "print[1]": "not square ones",
    '"abc"[3]': "The text has no such place",
    '"abc"[0] = "x"': "can't be changed",
    "[].add(1)": "nothing called add",
    "def f(a): pass\nf()": "one for each parameter",
    "len(1, 2)": "one for each parameter",
    "def f(): f()\nf()": "needs a case",
    "random.randint(1, 6)": "Write import random",
    "import ramdom": "can't be imported",
    "x = (1,\ny = 2": "don't pair up",
    "x = 2 · 3 \N{EN DASH} 1": "Retype the line",
    "def f():\nreturn 1": "indented further",
    "if 1:\n    x = 1\n  y = 2": "line up",
    "[1].sort()[0]": "reaches no return",
    "x = [[0]]; x[0, 0]": "write [f][c]",
    "raise OSError('<b>')": "stopped with this error",
    "from math import arrel": "math has nothing called arrel",
    "1 + 2 = suma": "on the left of the =",
    "if 1 + 2 = 3: pass": "write ==",
    "el meu nom = 3": "one word",
    "If 1 > 2:\n    pass": "write if, not If",
    "if 1: pass\nElse: pass": "write else, not Else",
    "if 1: pass\nelif: pass": "needs a condition",
    "if 1 => 2: pass": "comes second",
    "x = 1 && 2": "the words and, or",
    'print(f "{1}")': "no space",
    "for n range(3): pass": "needs an in",
    "print(=)": "needs quotes",
    "int(input)": "not called",
    "def f(): pass\n3 - f": "not called",
    'int("Dau? ")': "int(input(...))",
    'int("12 5")': "one number",
    'int("12, 5")': "one number",
    "if 0:\n    sobren = 1\nprint(sobren)": "sobren has no value here yet",
    'serp = serp + "s"': "serp has no value here yet",
    "def f(): pass\ndef g():\n    f = f()\ng()": "the name of the function f",
    "randint(1, 6)": "from random import randint",
}
WITH_A_CLASS = {
    "Fitxa().casella": "__init__ creates it",
    "Fitxa().mou(3)": "first is self",
    "Fitxa(3)": "no __init__",
    "Fitxa()[3]": "__getitem__",
    "Fitxa()._Fitxa__casella": "only inside its own class",
    "casella": "write self.",
    "[].add(1)": "before the dot",
    "None[0]": "is None",
}


def explained(source):
    with pytest.raises(Exception) as raised:
        exec(compile(source, "hola.py", "exec"), {})
    return Code("hola", source).error(fault_of(raised.value)).meaning


@pytest.mark.parametrize(("source", "words"), BEGINNERS.items())
def test_a_beginner_s_mistake_is_explained_with_no_talk_of_classes(source, words):
    meaning = explained(source)
    assert words in meaning
    assert "self" not in meaning.replace("itself", "") and "__" not in meaning


@pytest.mark.parametrize(("line", "words"), WITH_A_CLASS.items())
def test_a_module_with_a_class_hears_of_it_where_that_helps(line, words):
    assert words in explained(f"class Fitxa:\n    def mou(passos): pass\n{line}")


def test_an_input_with_nothing_left_to_type_is_explained():
    assert "nothing was left to type" in Code("hola", "").error(Crash("EOFError", "")).meaning
