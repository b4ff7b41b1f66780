"""Stepping: a trace shows what a run did, and looking at it changes nothing."""

import json
from itertools import chain

import pytest

from core.marking import marks
from core.marking.runner import memory, recording, tracing
from core.marking.runner.jobs import Runner
from core.marking.runner.trials import Outcome
from tests.solutions import RIGHT, exercise_of, mark_of, modules_for, replies_to, run_of
from tests.students import sources
from webapp.course import catalogue
from webapp.course.workshop import scripts

LOADING = {"module": "prova", "imports": ["prova"], "lines": 20_000}


@pytest.fixture(autouse=True)
def short(monkeypatch):
    monkeypatch.setattr(tracing, "BEFORE", 50)
    monkeypatch.setattr(tracing, "AFTER", 200)
    monkeypatch.setattr(tracing, "FURTHEST", 2000)


class Trace(dict):
    def at(self, index):
        return self["moments"][self["opening"] if index is None else index]

    def names(self, index=None):
        """The variables of the latest call."""
        return dict(self["parts"][self.at(index)["calls"][-1]]["slots"])

    def thing(self, number, index=None):
        things = (self["parts"][it] for it in self.at(index)["things"])
        return next(it for it in things if it["number"] == number)

    def board(self, index=None):
        return self["boards"][self.at(index)["board"]]

    def steps(self):
        return [(it["event"], it["line"], it["value"]) for it in self["moments"]]

    def printed(self, index=-1):
        return "".join(line for _, line, _ in self["printed"])[: self.at(index)["printed"]]


def traced(source, beside=None, **script):
    script = script if "lines" in script else {"answers": []} | script
    job = LOADING | {"sources": {"prova": source, **(beside or {})}, "trace": script}
    return Trace(*replies_to(Runner(), **job))


def of_a_check(exercise, source, check, failure):
    script = scripts.of_a_failure(exercise, check, failure)
    del script["loading"], script["expected"]
    return Trace(*replies_to(Runner(), **modules_for(exercise, source), trace=script))


def of_the_first_failure(key, source):
    exercise = exercise_of(key)
    verdict = next(it for it in marks.verdicts(exercise, run_of(key, source)) if it.is_a_mistake)
    return of_a_check(exercise, source, verdict.check, verdict.failure)


def test_a_run_is_its_lines_with_their_calls_values_and_output():
    source = "def doble(n):\n    return 2 * n\nx = doble(int(input('Dau? ')))\nprint(x)"
    trace = traced(source, answers=["4"])
    lines = [("line", 1, ""), ("line", 3, ""), ("line", 2, ""), ("return", 2, "8"), ("line", 4, "")]
    assert trace.steps() == [*lines, ("end", 4, "")]
    assert (trace.names(2), trace.names(4)) == ({"n": "4"}, {"x": "8"})
    assert trace.at(2)["callers"] == [["prova", 3]]
    assert (trace.printed(1), trace.printed(4), trace.printed()) == ("", "Dau? 4\n", "Dau? 4\n8\n")


@pytest.mark.parametrize("catch", ["ValueError", ""])
def test_a_run_without_its_next_answer_ends_at_the_question(catch):
    trace = traced(f"try:\n    x = input('Nom? ')\nexcept {catch}:\n    x = 1")
    assert (trace["end"], trace.at(-1)["line"], trace.printed()) == ("waiting", 2, "Nom? ")


def test_a_run_meets_the_same_chance_as_when_it_was_run():
    source = "import random\nprint(random.random())"
    job = LOADING | {"imports": [], "sources": {"prova": source}}
    shown = replies_to(Runner(), **job, answers=[], seed=7, clock=[])[-1]["shown"]
    assert shown == [traced(source, seed=7).printed()] != [traced(source, seed=8).printed()]


def test_an_exception_is_followed_out_of_each_call_and_returns_nothing():
    trace = traced("def f():\n    return {}['blau']\nf()")
    words = "KeyError: 'blau'"
    assert trace.steps()[-2:] == [("exception", 2, words), ("passing", 3, words)]


def test_an_error_in_the_library_is_raised_by_the_line_that_called_it():
    assert traced("import random\nrandom.choice([])").steps()[-1][:2] == ("exception", 2)


def test_a_run_that_fails_late_opens_at_its_error():
    trace = traced("for n in range(500):\n    x = 1 / (400 - n)", error="ZeroDivisionError")
    assert (trace.at(None)["event"], trace.names()["n"]) == ("exception", "400")
    assert (trace["opening"], trace["end"]) == (50, "ended")


def test_a_check_that_fails_late_opens_at_its_error():
    source = "def avanca(c, d, u):\n    for n in range(500):\n        c = 1 / (400 - n)"
    assert of_the_first_failure("avanca", source).at(None)["event"] == "exception"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("def f(n):\n    return f(n + 1)\nf(0)", "RecursionError"),
        ("for n in range(5000):\n    x = 1 / (4000 - n)", "ZeroDivisionError"),
    ],
)
def test_an_endless_recursion_or_an_error_too_far_off_opens_at_the_start(source, error):
    trace = traced(source, error=error)
    assert (trace["first"], trace["opening"], trace["end"]) == (0, 0, "cut")


def test_a_generator_yields_and_is_not_consumed():
    trace = traced("def g():\n    yield 1\n    yield 2\nit = g()\nprint(next(it), next(it))")
    assert [value for event, _, value in trace.steps() if event == "yield"] == ["1", "2"]
    assert (trace.names(-1), trace.printed()) == ({"it": "<generator g>"}, "1 2\n")


def test_rows_that_are_one_list_are_one_object():
    trace = traced("una = [[0] * 2] * 3\ntres = [[0] * 2 for _ in range(3)]")
    rows = {name: trace.thing(it, -1)["slots"] for name, it in trace.names(-1).items()}
    assert [len({row for _, row in rows[name]}) for name in ("una", "tres")] == [1, 3]


NOSY = """
import random
from collections import defaultdict
looks = []
class Llista(list):
    def __iter__(self): looks.append("iter")
    def __len__(self): looks.append("len")
class Fallada(Exception):
    def __str__(self): looks.append("str")
class TaulerSE:
    vistes = []
    def __init__(self):
        self._salts, self.altres = defaultdict(int), Llista([1])
    @property
    def ncaselles(self):
        looks.append("property")
        return 9
    def __getattr__(self, name):
        looks.append(name)
        raise AttributeError
    def __getitem__(self, i):
        self.vistes.append(print(random.random()))
        return self._salts[i]
    def __repr__(self): looks.append("repr")
    def __eq__(self, other): looks.append("eq")
    def __bool__(self): looks.append("bool")
    def __deepcopy__(self, memo): looks.append("copy")
t = TaulerSE()
t._salts[3] = 7
try:
    raise Fallada(t)
except Fallada as error:
    pass
print(looks, dict(t._salts), t.vistes, random.random())
"""


def test_looking_runs_none_of_the_pupils_code_until_the_run_is_over():
    trace = traced(NOSY)
    assert trace.printed() == "[] {3: 7} [] 0.8444218515250481\n"
    assert trace.board(-1)["jumps"] == [[3, "7"]]


@pytest.mark.parametrize(
    "source",
    [
        "x = []\nx.append(x)\nx.append({1: x})",
        "x = list(range(10**6))\ny = [x] * 10**6",
        "x = 'a' * 10**6, 9**9**5, range(9**9**5), b'a' * 10**6",
        "x = [[[[n] for n in range(9)]] * 200] * 200",
        "x = []\nfor n in range(60): x = [x] * 200",
        "def f(n):\n    return f(n + 1)\nf(0)",
        "globals().update({f'x{n}': n for n in range(40)} | {1: 2})",
    ],
)
def test_a_moment_is_bounded(source):
    trace = traced(source)
    parts = [trace["parts"][it] for it in trace.at(-1)["calls"] + trace.at(-1)["things"]]
    assert len(trace.at(-1)["calls"]) <= recording.MOST_CALLS + 2
    assert sum(len(it["slots"]) for it in parts) <= memory.MOST_VALUES + recording.MOST_NAMES
    assert len(json.dumps(parts)) < 50_000 and not trace["fault"]


@pytest.mark.parametrize(
    "source",
    ["while True:\n    pass", "while True:\n    try:\n        x = 1\n    except:\n        pass"],
)
def test_an_endless_run_is_cut(source):
    trace = traced(source)
    assert (trace["end"], len(trace["moments"]), trace["fault"]) == ("cut", 200, None)


def test_a_module_that_python_cannot_read_has_only_its_fault():
    trace = traced("x = 1\nif x")
    assert (trace["moments"], trace["fault"]["kind"], trace["fault"]["line"]) == (
        [],
        "SyntaxError",
        2,
    )


def test_a_breakpoint_opens_the_trace_however_late_it_comes():
    source = "for n in range(3000):\n    if n % 1000 == 999:\n        breakpoint()"
    trace = traced(source, breakpoint=2)
    assert (trace.at(None)["line"], trace.names()["n"], trace["opening"]) == (3, "1999", 50)
    job = LOADING | {"imports": [], "sources": {"prova": source}}
    assert replies_to(Runner(), **job, answers=[], seed=0, clock=[])[-1]["breakpoints"] == 3


def test_a_breakpoint_does_not_move_where_a_failed_check_opens():
    trace = traced("def f(n):\n    breakpoint()", inside=True, lines=["f(1)", "f(2)"])
    assert trace.names() == {"n": "2"}


def test_a_breakpoint_changes_no_mark():
    source = exercise_of("avanca").solution.replace("    return", "    breakpoint()\n    return")
    assert mark_of("avanca", source) == 10


COUNTER = (
    "total = [0]\ndef suma(n):\n    for _ in range(n):\n        total[0] += 1\n    return total[0]"
)


def test_the_lead_up_runs_unseen_and_the_trace_opens_at_the_last_call():
    lines = ["suma(300)", "x = suma(1)", "x"]
    trace = traced(
        COUNTER, inside=True, lead_up=["suma(5000)", "while True: print('abans')"], lines=lines
    )
    assert (trace.at(None)["example"], trace.names()) == (1, {"n": "1"})
    assert (trace["opening"], trace.at(0)["example"]) == (50, 0)
    assert (trace.steps()[-1], trace["printed"]) == (("shown", 0, "5301"), [])


def test_an_import_is_stepped_into_only_if_it_is_what_fails():
    source = "x = 1\ny = x / 0"
    assert traced(source, lines=["import prova", "1"]).steps() == [
        ("shown", 0, ""),
        ("shown", 0, "1"),
    ]
    steps = [step[:2] for step in traced(source, lines=["import prova"]).steps()]
    assert steps == [("line", 1), ("line", 2), ("exception", 2), ("shown", 0)]


def test_modules_that_are_not_the_pupils_are_not_stepped_into():
    beside = {
        "meu": "def f(): return 1",
        "donat": "def g(): return 2",
        "taulers": catalogue.lent_source(),
    }
    source = "import meu, donat, taulers\nmeu.f(), donat.g(), taulers.TaulerSE(9)"
    lent = scripts.of_the_exercise(exercise_of("partida"))["lent"]
    trace = traced(source, beside, given=["donat"], lent=lent)
    assert {it["module"] for it in trace["moments"]} == {"prova", "meu"}


def test_a_trace_leaves_the_prompt_as_it_was():
    runner, job = Runner(), LOADING | {"sources": {"prova": COUNTER}}
    replies_to(runner, **job, typed="suma(2)")
    replies_to(runner, **job, trace={"inside": True, "lines": ["suma(50)"]})
    assert replies_to(runner, typed="suma(1)")[-1]["printed"] == "3\n"


def test_a_board_is_as_the_object_has_it_at_each_step():
    trace = of_the_first_failure("match3", sources("rows are one list")["match3"])
    assert trace.board(0) is None  # before it has a size
    assert len({tuple(row) for row in trace.board()["rows"]}) == 1
    assert set(trace.board()["rows"][0]) != {"0"}


@pytest.mark.parametrize("style", RIGHT)
def test_a_game_is_drawn_however_the_class_keeps_it(style):
    lines = ["p = PartidaSE(20, ['blau'])", "p.afegir_serp(2, 5)", "p.mou_fitxa('blau', 4)"]
    job = modules_for("partida", "") | {"sources": RIGHT[style]}
    trace = Trace(*replies_to(Runner(), **job, trace={"inside": True, "lines": lines}))
    assert [trace.board(at)["tokens"] for at in (None, -1)] == [[["blau", "1"]], [["blau", "2"]]]
    assert (trace.board()["squares"], trace.board()["jumps"]) == (20, [[5, "2"]])


@pytest.mark.parametrize(("board", "drawn"), [("object", True), ("", False)])
def test_a_renamed_class_is_drawn_if_its_exercise_says_so(board, drawn):
    source = exercise_of("match3").solution.replace("Match3", "Graella")
    trace = traced(source, inside=True, lines=["g = Graella(2, 2)", "g[1, 0] = 5"], board=board)
    assert any(it and it["rows"] == [["0", "0"], ["5", "0"]] for it in trace["boards"]) == drawn


def test_a_function_moves_the_token_to_what_it_returns():
    trace = of_the_first_failure("avanca", "def avanca(c, d, n):\n    return 77")
    assert trace.board()["tokens"] == [["blau", trace.names()["c"]]]
    assert trace.board(-1)["tokens"] == [["blau", "77"]]
    assert trace.board()["squares"] == int(trace.names()["n"])


@pytest.mark.parametrize("key", catalogue.built_in())
def test_a_check_of_each_exercise_comes_to_its_answer_and_has_its_board(key, monkeypatch):
    monkeypatch.setattr(tracing, "AFTER", 2000)
    exercise = exercise_of(key)
    check = exercise.checks[0]
    last = max(n for n, it in enumerate(check.examples) if it.want)
    trials = tuple(it.trial for it in check.examples[: last + 1])
    trace = of_a_check(exercise, exercise.solution, check, marks.Failure(trials, "", Outcome()))
    came = trace.at(-1)["value"] or trace.printed()
    assert check.examples[last].want.splitlines()[-1] in came and not trace["fault"]
    board = exercise.settings.board
    roles = (
        [] if isinstance(board, str) else [*chain(*board.given.values()), *board.answer.values()]
    )
    if board == "object" or {*roles} & {"square", "jumps", "tokens", "row", "column", "rows"}:
        assert any(trace["boards"])


def test_a_program_s_token_follows_what_it_prints_and_not_a_question_or_an_answer():
    source = 'on = int(input("On? "))\ndau = int(input("Dau (1-6)? "))\nfi = 77\nprint(fi)\n'
    trace = of_the_first_failure("atura", source)
    squares = [it["tokens"][0][1] for it in trace["boards"] if it]
    assert squares == [trace.names(-1)["on"], "77"]
