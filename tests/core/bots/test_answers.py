import pytest

from core.bots.answers import job_for, judge_all
from core.bots.contests import DUEL, GEMS
from core.bots.matches import Match, replay
from core.marking.runner.jobs import Runner
from tests.core.bots.asking import ask, replies_to

QUESTIONS = [DUEL.question_at(square, 1, (2, 5)) for square in range(1, 13)]
HEAD = "def tria_dau(salts, ncaselles, jo, rival, daus):\n"


def verdicts(source, questions=QUESTIONS, contest=DUEL, **modules):
    return judge_all(contest, questions, ask(contest, source, questions, **modules))


@pytest.mark.parametrize("contest", [GEMS, DUEL])
def test_a_bot_gets_exactly_the_question(contest):
    question = Match.start(contest, "seed").question
    source = f"def {contest.function}(*given):\n    print(given, end='')"
    assert ask(contest, source, [question], prints=True)[0].printed == repr(question)


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("    x = 1\n    return daus[2]", "IndexError", 3),
        ("    return daus[", "SyntaxError", 2),
        ("    while True:\n        pass", "Endless", 3),
        ("    while True:\n        try: jo += 1\n        except: pass", "Endless", 3),
        ("    return [n for n in range(10**9) if n < 0]", "Endless", 2),
        ("    return max(range(10**9), key=lambda n: n)", "Endless", 2),
        ("    import time\n    while time.time() < 1: time.sleep(9)", "Endless", 3),
        ("    return tria_dau(salts, ncaselles, jo, rival, daus)", "RecursionError", 2),
        ("    return input()", "EOFError", 2),
        ("    raise SystemExit", "SystemExit", 2),
        ("    if jo:\n        return 7\n    return 5", "Nonsense", 3),
        ("    return '5'", "Nonsense", 2),
        ("    print(5)", "Nonsense", 1),
        ("    return 5\nwhile True: pass", "Endless", 3),
    ],
)
def test_a_fault_gets_the_first_legal_move_and_names_its_line(body, kind, line):
    [(choice, fault)] = verdicts(HEAD + body, QUESTIONS[:1])
    assert (choice, fault.kind, fault.module, fault.line) == (0, kind, "duel_bot", line)


def test_a_fault_in_an_earlier_module_is_found_there_and_costs_only_that_move():
    source = "from salta import salta\n" + HEAD + "    return salta(jo)"
    judged = verdicts(source, QUESTIONS[:3], salta="def salta(n):\n    return 5 + 0 // (n - 2)")
    assert [it.choice for it in judged] == [1, 0, 1]
    assert (judged[1].fault.module, judged[1].fault.line) == ("salta", 2)


def test_the_limit_is_an_exact_number_of_lines():
    source = HEAD + f"    for _ in range({DUEL.lines - 4} + jo):\n        pass\n    return 5"
    assert [it.choice for it in verdicts(source, QUESTIONS[:2])] == [1, 0]


def test_an_answer_depends_on_no_earlier_question():
    source = f"""import random, earlier
random.seed()
{HEAD}
    earlier.calls.append(salts.pop(3))
    return daus[(len(earlier.calls) + random.randrange(2) + random.Random().randrange(2)) % 2]
"""
    together = verdicts(source, earlier="calls = []")
    assert together == [verdicts(source, [it], earlier="calls = []")[0] for it in QUESTIONS]
    assert set(together) == {(0, None), (1, None)}


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("while True: pass", "Endless"),
        ("tria_jugada(files, jugades)", "RecursionError"),
        ("[0] * 2**62", "MemoryError"),
    ],
)
def test_a_bot_that_always_runs_away_is_not_waited_for(body, kind):
    questions = [Match.start(GEMS, "seed").question] * 30
    answers = ask(GEMS, f"def tria_jugada(files, jugades):\n    {body}", questions)
    assert len(answers) == 5
    assert {it.fault.kind for it in judge_all(GEMS, questions, answers)} == {kind}


def test_the_lines_of_a_question_that_hung_are_told_one_by_one():
    told = []
    job = job_for(DUEL, QUESTIONS[:3]) | {"follows": 1}
    sources = {"duel_bot": HEAD + "    x = 1\n    return 5"}
    replies_to(job, sources, Runner(lambda *place: told.append(place)))
    assert told == [("duel_bot", 1), ("duel_bot", 2), ("duel_bot", 3)]


@pytest.mark.parametrize("swap", ["p, q", "q, p", "[list(p), list(q)]"])
def test_a_swap_may_be_written_either_way_round_or_as_lists(swap):
    source = f"def tria_jugada(files, jugades):\n    p, q = jugades[2]\n    return {swap}"
    assert verdicts(source, [Match.start(GEMS, "seed").question], GEMS) == [(2, None)]


@pytest.mark.parametrize("contest", [GEMS, DUEL])
def test_a_seed_and_its_choices_give_the_whole_game_again(contest):
    def last(*question):
        return contest.options(question)[-1]

    match = Match.start(contest, "seed").played_out(last, last)
    again = replay(contest, "seed", match.choices)[-1]
    assert again.is_over
    assert (again.state.scores(), again.played.calls) == (match.state.scores(), match.played.calls)
