import re

import pytest

from core.marking import marks
from core.marking.runner.jobs import Runner
from tests.solutions import (
    BEGINNER,
    EXERCISES,
    HANDOUT,
    RIGHT,
    mark_of,
    modules_for,
    replies_to,
    run_of,
    verdicts_of,
)
from tests.students import MISTAKES, SOLUTION, sources
from webapp.course.workshop import tasks
from webapp.course.workshop.findings import finding_of

EACH = pytest.mark.parametrize("module", EXERCISES)


def starter(module):
    return tasks.starter(EXERCISES[module])


def failing(module, source):
    return [verdict.check.key for verdict in verdicts_of(module, source) if not verdict.passed]


def edited(module, right, wrong):
    assert right in BEGINNER[module]
    return BEGINNER[module].replace(right, wrong)


@EACH
@pytest.mark.parametrize("style", RIGHT)
def test_a_right_solution_gets_ten_however_it_is_written(module, style):
    assert failing(module, RIGHT[style][module]) == []


@EACH
def test_the_starter_gets_nothing_and_is_told_only_that_it_is_not_written(module):
    verdicts = verdicts_of(module, starter(module))
    assert all(verdict.waits_for for verdict in verdicts)
    assert list(tasks.task_of(EXERCISES[module]).sections) == list(EXERCISES[module].parts)


@EACH
@pytest.mark.parametrize("body", ["return 0", "return True", "return []", "print(17)", "return -1"])
def test_a_constant_or_a_print_earns_nothing(module, body):
    source = re.sub(r"(def (?!__init__)(?:.*\n)+? *)pass", rf"\1{body}", starter(module))
    assert body in source
    assert mark_of(module, source) == 0


@pytest.mark.parametrize(
    "mistake", sorted(MISTAKES.keys() - {"tokens start on 0", "sizes are swapped"})
)
def test_one_mistake_costs_something_but_little(mistake):
    module = MISTAKES[mistake].module
    assert 7.5 <= mark_of(module, sources(mistake)[module]) < 10


@pytest.mark.parametrize(
    ("module", "right", "wrong", "key"),
    [
        ("partida", "llista.sort()", "pass", "sorted"),
        ("iserps", "t[i] != 0 and ", "", "none"),
        ("match3", "c] > 0", "c] > 1", "count"),
        ("taulers", "__caselles", "caselles", "private"),
        ("match3", "__t", "t", "private"),
        ("match3", "self.__t.append([])", "self.__t += [bytearray()]; self._x = []", "rows"),
    ],
)
def test_these_mistakes_fail_one_check_alone(module, right, wrong, key):
    assert failing(module, edited(module, right, wrong)) == [key]


KEPT = "llista = vars(self).setdefault('_llista', [])"


@pytest.mark.parametrize(
    ("module", "right", "wrong", "method"),
    [
        ("taulers", "return self.total", "return self.total + 1", "nombre_se"),
        ("taulers", "[i]", "[i] or None", "__getitem__"),
        (
            "taulers",
            "return self.__caselles[i]",
            "self.total += 1; return self.__caselles[i]",
            "__getitem__",
        ),
        ("taulers", "[cf] = ci", "[cf] = ci if ci > 1 else 0", "afegir_serp"),
        ("partida", "[color] = 1", "[color] = 0", "__init__"),
        (
            "partida",
            "+= num_dau",
            "+= num_dau * (self.posicio[color] + num_dau != self.ncaselles)",
            "mou_fitxa",
        ),
        ("partida", "llista = []", KEPT, "qui_guanya"),
        ("match3", "p[0] < 0 or p[1] < 0", "p[0] <= 0 or p[1] <= 0", "es_interior"),
        (
            "match3",
            "self.es_interior(pos)",
            "0 <= min(pos) and max(pos) <= self.amplada",
            "__getitem__",
        ),
        ("match3", "return n", "self._n = getattr(self, '_n', 0) + n; return self._n", "__len__"),
        (
            "match3",
            "self.__t.append([])",
            "self.__t = [[0] * amplada] * alçada; return",
            "__init__",
        ),
    ],
)
def test_the_first_failure_is_in_the_method_that_is_wrong(module, right, wrong, method):
    source = edited(module, right, wrong)
    assert next(it for it in verdicts_of(module, source) if not it.passed).check.part == method
    assert mark_of(module, source) >= 7


def test_a_public_tuple_is_not_the_board_s_storage():
    assert (
        mark_of("match3", edited("match3", "self.__t = []", "self.__t, self.mida = [], (1, 2)"))
        == 10
    )


def test_copying_the_board_s_methods_is_not_inheriting():
    board = HANDOUT.replace("TaulerSE", "Copy")
    source = board + edited("partida", "taulers.TaulerSE", "Copy")
    assert failing("partida", source) == ["inherits"]


def test_a_right_method_that_cannot_be_seen_yet_waits_for_the_one_that_shows_it():
    source = edited("taulers", "return self.__caselles[i]", "pass")
    waiting = {it.check.key: it.waits_for for it in verdicts_of("taulers", source) if not it.passed}
    assert waiting["ladder"] == "__getitem__"
    assert set(waiting.values()) == {"__getitem__"}


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("while True: pass", "Endless"),
        ("while True: print('x' * 999)", "Endless"),
        ("input()", "EOFError"),
        ("len(self)", "RecursionError"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_method_that_runs_away_costs_only_its_own_checks(line, kind):
    source = edited("match3", "n = 0", line)
    failures = [it for it in verdicts_of("match3", source) if not it.passed]
    assert {it.check.part for it in failures} == {"__len__"}
    came = failures[0].failure.came
    assert (came.fault.kind, came.fault.module) == (kind, "match3")
    assert line in source.splitlines()[came.fault.line - 1] or kind == "RecursionError"
    assert len(came.printed) <= 300


def test_a_trial_that_crashes_is_reported_and_hides_nothing():
    source = f"input()\n{SOLUTION['match3']}\nwhile True: pass"
    assert run_of("match3", source).fault.line == 1
    assert mark_of("match3", source) == 10


def test_a_syntax_error_names_its_line():
    fault = run_of("match3", "class Match3:\n    def f(self)\n        pass").fault
    assert (fault.kind, fault.module, fault.line) == ("SyntaxError", "match3", 2)


def test_the_prompt_runs_a_session_pasted_from_the_sheet_and_keeps_its_names():
    runner = Runner()
    typed = """
        >>> m = Match3(2, 3)
        >>> for f in range(2):    # a comment
        ...    for c in range(3):
        ...       print(m[f,c], end='')
        ...    print()
        000
        000
    """
    assert (
        replies_to(runner, **modules_for("match3", SOLUTION["match3"]), typed=typed)[-1]["printed"]
        == "000\n000\n"
    )
    [reply] = replies_to(runner, typed="m[0, 0] = 5; len(m)")
    assert (reply["printed"], reply["fault"]) == ("1\n", None)


@pytest.mark.parametrize(
    ("module", "right", "wrong"),
    [
        ("match3", "for f in range(self.alçada)", "for f in range(1, self.alçada)"),
        ("match3", "for c in range(self.amplada)", "for c in range(1, self.amplada)"),
        ("match3", "self.es_interior(pos)", "0 <= min(pos) and max(pos) < self.amplada"),
        ("match3", "self[q] = aux", "self[q] = aux * (p != q)"),
        ("partida", "] > self.ncaselles", "] > self.ncaselles + 1"),
        ("match3", "return n\n", "print(n)\n"),
        ("taulers", "return self.total", "print(self.total)"),
    ],
)
def test_a_class_that_is_wrong_only_in_a_corner_gets_less_than_ten(module, right, wrong):
    assert mark_of(module, edited(module, right, wrong)) < 10


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("class Match3:", "class Match3:\n    colors = ['blau', 'verd']\n"),
        ("self.__t = []", "self.__t, self.noms = [], {1: 'robí'}"),
        ("class Match3:", "FORA = {}\nfor n in (1, 2):\n    FORA[n] = -1\nclass Match3:"),
        ("class Match3:", "FORA = {}\nFORA.update({1: -1})\nclass Match3:"),
        ("class Match3:", "import doctest, time\ntime.sleep(5)\ndoctest.testmod()\nclass Match3:"),
        ("class Match3:", "while True:\n try: input()\n except: pass\nclass Match3:"),
    ],
)
def test_what_a_right_class_has_beside_it_costs_nothing(right, wrong):
    source = edited("match3", right, wrong)
    source = source.replace("else -1", "else FORA[1]") if "FORA" in source else source
    assert mark_of("match3", source) == 10


def test_a_method_that_takes_part_in_a_failure_is_not_ticked_and_only_its_return_is_marked():
    source = SOLUTION["taulers"].replace("return final\n", "return final\n            return 0\n")
    exercise, run = EXERCISES["taulers"], run_of("taulers", source)
    assert "__getitem__" not in marks.working(exercise, run)
    check, _, failure, _ = next(it for it in marks.verdicts(exercise, run) if it.failure)
    found = finding_of(exercise, check, failure, source)
    assert (found.place.text, found.cause) == ("return 0", "")
    assert "__getitem__" in found.ran
