"""The lab's prompt: what it carries out, what it refuses, and that a refusal changes nothing."""

import doctest
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from core.game import Refused
from core.lab import Lab, Result, limits
from core.lab.pasting import statements
from core.lab.values import Cursor, show

DOCTESTS = Path(__file__).parents[2] / "doctests"
SETUP = [
    "t = TaulerSE(64)",
    "t.afegir_escala(3, 17)",
    "t.afegir_serp(16, 32)",
    "t.afegir_serp(11, 25)",
    "it = iter_serps(t)",
    "p = PartidaSE(20, ['vermell', 'blau'])",
    "p.mou_fitxa(color='blau', num_dau=4)",
    "m = Match3(alçada=4, amplada=5)",
    "m[0,0] = 5",
    "m.intercanvia((0,0), (1,4))",
    "v = [1, (2, 'a'), p.posicio]",
]
ANSWERS = {
    "t[3]": "17",
    "t.nombre_se()  # all of them": "3",
    "list(iter_serps(t))": "[(25, 11), (32, 16)]",
    "next(it)": "(25, 11)",
    "next(it), next(it), next(it, 0)": "((25, 11), (32, 16), 0)",
    "p.posicio": "{'vermell': 1, 'blau': 5}",
    "p.qui_guanya()": "['blau']",
    "isinstance(p, TaulerSE), isinstance(t, PartidaSE)": "(True, False)",
    "m[0, 0], m[1, 4], m[-1, 0], len(m)": "(0, 5, -1, 1)",
    "1 < t[3] - 1 <= 15": "False",
    "'blau' in p.posicio and not m[0, 0]": "True",
    "1 or undefined": "1",
    "match3.Match3(1, 1)": "<match3.Match3 object>",
    "from partida import PartidaSE": "",
    "import taulers, iserps": "",
    "p.posicio['blau'] = 7": "",
    "del p.posicio['blau']": "",
    "# a comment": "",
}
REFUSALS = {
    "for s in it: pass": "For loops",
    "while True:": "For loops",
    "[s for s in it]": "For loops",
    "print(t)": "For loops",
    "eval('1')": "For loops",
    "9 ** 9": "For loops",
    "f'{t}'": "For loops",
    "Match3(**v)": "For loops",
    "t.ncaselles = 3": "For loops",
    "import math": "only the course's modules",
    "from taulers import TaulerSE as T": "only the course's modules",
    "t.__class__": "After a dot",
    "t._TaulerSE__salts": "After a dot",
    "p.posicio.clear()": "After a dot",
    "sorted(v, key=len)": "keeps the name len",
    "TaulerSE = 1": "keeps the name",
    "x = p.mou_fitxa('blau', 1)": "line of its own",
    "v[0] = v": "only gems and positions",
    "p.posicio['blau'] = v": "only gems and positions",
    "t = TaulerSE(401)": "400 squares",
    "m = Match3(2, amplada=21)": "20 rows",
    "m[0, 0] = 1000000000": "numbers go up to",
    "next(it), Match3(99, 99)": "20 rows",
    "list(it), TaulerSE(999)": "400 squares",
    "t[3": "brackets",
    "t[3]; t[4]": "one whole",
    "t\0": "one whole",
    "1" * 5000: "too long",
    "[" * 20 + "]" * 20: "too deeply",
    "-" * 3000 + "1": "too deeply",
    "1" + "+1" * 1900: "too deeply",
}


def prepared():
    lab = Lab()
    assert [lab.run(line) for line in SETUP] == [Result("")] * len(SETUP)
    return lab


def insides(value):
    if isinstance(value, Cursor):
        return value.position, value.finished
    if isinstance(value, dict):
        return [(insides(key), insides(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [insides(item) for item in value]
    return insides(vars(value)) if hasattr(value, "__dict__") else show(value)


@pytest.mark.parametrize(("line", "output"), ANSWERS.items())
def test_a_line_prints_what_python_would(line, output):
    assert prepared().run(line) == Result(output)


@pytest.mark.parametrize("line", REFUSALS, ids=lambda line: ascii(line[:30]))
def test_a_refusal_says_why_and_changes_nothing(line):
    lab = prepared()
    with pytest.raises(Refused, match=REFUSALS[line]):
        lab.run(line)
    assert insides(lab.names) == insides(prepared().names)
    assert lab.run("next(it)") == Result("(25, 11)")


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("t[65]", "IndexError: square 65 is not between 1 and 64"),
        ("t.afegir_escala(20, 5)", "ValueError: 1 <= ci < cf <= 64 fails for ci=20, cf=5"),
        ("p.mou_fitxa('verd', 1)", "KeyError: 'verd'"),
        ("m[0, 0] = 'a'", "TypeError: a gem is a whole number, not 'a'"),
        ("len(it)", "TypeError: object of type 'generator' has no len()"),
        ("t.posicio", "AttributeError: 'TaulerSE' object has no attribute 'posicio'"),
        ("t[m]", "TypeError: a square is a whole number, not <match3.Match3 object>"),
        ("x", "NameError: name 'x' is not defined"),
        ("list(it), next(it)", "StopIteration"),
    ],
)
def test_a_broken_precondition_shows_the_real_exception(line, output):
    assert prepared().run(line) == Result(output, error=True)


@pytest.mark.parametrize("line", ["v = v + v", "v = [v, v]", "v = [v]"])
def test_a_value_cannot_grow_without_end(line):
    lab = prepared()
    with pytest.raises(Refused, match="too large"):
        for _ in range(14):
            lab.run(line)


def test_a_lab_full_of_names_can_reuse_or_free_one():
    lab = Lab()
    for number in range(limits.NAMES):
        lab.run(f"x{number} = 0")
    with pytest.raises(Refused, match="names"):
        lab.run("y = 0")
    assert [lab.run(line).output for line in ("x0 = 1", "del x1", "y = x0", "y")][-1] == "1"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("  t[3]\r\n\r\n# nota\r\n", ["t[3]", "# nota"]),
        ("Prose.\n  >>> t[3]\n  17\n  >>>\n  >>> t[4]", ["t[3]", "t[4]"]),
        (">>> len([1,\n...   2])", ["len([1, 2])"]),
        (">>> len([1,  # one\n...   '#'])", ["len([1, '#'])"]),
        (">>> t.x()\nMatch-3\ndict_items([])\n(-1, 2)\nblau\nt[3]", ["t.x()", "t[3]"]),
        (">>> t[3]\n17\n3 in [3]", ["t[3]", "3 in [3]"]),
        (">>> t[0]\nTraceback (most recent call last):\n...\nIndexError", ["t[0]"]),
        ("\ufeff>>>\xa0t\xa0=\u200b 1", ["t = 1"]),
        ("p.posicio[‘blau’], “a”, −1", ["p.posicio['blau'], \"a\", -1"]),
        (">>> p.posicio[’blau’]", ["p.posicio['blau']"]),
        ("x = 'l’Anna'", ["x = 'l’Anna'"]),
    ],
)
def test_pasted_text_gives_its_statements(text, lines):
    assert [statement.line for statement in statements(text)] == lines


@pytest.mark.parametrize("name", ["taulerSE", "iserps", "partidaSE", "match3"])
def test_a_pasted_doctest_file_gives_its_own_answers(name):
    text = (DOCTESTS / f"tests-{name}.txt").read_text(encoding="utf-8")
    lab, refused = Lab(), []
    examples = doctest.DocTestParser().get_examples(text)
    for statement, example in zip(statements(text), examples, strict=True):
        try:
            assert lab.run(statement.line).output == example.want.strip()
        except Refused:
            refused.append(statement.line)
    assert all(re.search(r"try:|for |show\(|\.items\(", line) for line in refused)


ATOMS = "t p m it v x 0 1 3 -1 25 999 1e999 True None 'blau' '' () (0,1) p.posicio".split()  # noqa: SIM905
FORMS = [
    *("[?, ?]", "(?, ?)", "{?: ?}", "(?)[?]", "(? + ?)", "-?", "(? in ?)", "(? < ?)", "(? or ?)"),
    *("len(?)", "list(?)", "sorted(?)", "iter(?)", "next(?)", "next(it)", "iter_serps(?)"),
    *("TaulerSE(?)", "PartidaSE(?, ?)", "Match3(?, ?)", "m.es_interior(?)", "(?).qui_guanya()"),
]
STATEMENTS = [
    *("?", "?, ?", "x = ?", "v = ?", "m[?] = ?", "(?)[?] = ?", "del (?)[?]"),
    *("t.afegir_serp(?, ?)", "p.mou_fitxa(?, ?)", "m.intercanvia(?, ?)"),
]
SEEDS = [*SETUP, *ANSWERS, *(line for line in REFUSALS if len(line) < 100)]
PIECES = [*re.findall(r"\w+|.", " ".join(SEEDS)), *"\\\n\t\r\ud800💎ç@:", "lambda ", "await "]


def invented(rng, forms=STATEMENTS, depth=3):
    def part(_):
        return invented(rng, FORMS, depth - 1) if rng.randrange(depth + 1) else rng.choice(ATOMS)

    return re.sub(r"\?", part, rng.choice(forms))


def mutated(rng):
    pieces = re.findall(r"\w+|.", rng.choice(SEEDS))
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.randint(0, 1)] = rng.choices(PIECES, k=rng.randint(0, 2))
    return "".join(pieces)


def noise(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(0, 12)))


@pytest.mark.parametrize("seed", range(8))
def test_any_line_gives_a_result_or_is_refused_without_a_trace(seed):
    rng, seen = random.Random(seed), Counter()
    for _ in range(20):
        # The server saves only accepted lines, so a lab that never saw the others must agree.
        lab, replayed = prepared(), prepared()
        for _ in range(40):
            line = rng.choice([invented, invented, mutated, noise])(rng)
            try:
                result = lab.run(line)
            except Refused:
                seen["refused"] += 1
            else:
                seen["raised" if result.error else "answered"] += 1
                assert result == replayed.run(line), line
            assert insides(lab.names) == insides(replayed.names), line
    assert min(seen["refused"], seen["raised"], seen["answered"]) > 30
