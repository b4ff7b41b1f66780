"""Run: a program that is started again at each answer behaves as one that waited for it."""

import json
import sys

import pytest

from core.marking.runner import running
from core.marking.runner.jobs import Runner


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(running, "BUDGET", 50_000)
    runner = Runner()
    yield lambda **job: json.loads([*runner.do(json.dumps(job))][-1])
    for name in "hola", "dau":
        sys.modules.pop(name, None)


@pytest.fixture
def run(ask):
    def run(source, *answers, seed=1, clock=(), **beside):
        loading = {"module": "hola", "imports": [], "lines": 1000}
        sources = {"hola": source, **beside}
        return ask(**loading, sources=sources, answers=answers, seed=seed, clock=clock)

    return run


def test_only_what_follows_the_last_answer_is_shown(run):
    source = "print('Hola')\nnom = input('Nom? ')\nprint(nom, int(input('Dau? ')) + 1)"
    stretches = run(source), run(source, "Àngels"), run(source, "Àngels", "3")
    assert [it["shown"] for it in stretches] == [["Hola\nNom? "], ["Dau? "], ["Àngels 4\n"]]
    assert [it["waiting"] for it in stretches] == [True, True, False]
    assert not any(it["fault"] for it in stretches)


@pytest.mark.parametrize("catch", ["ValueError", "Exception", ""])
def test_a_loop_that_catches_errors_still_waits_for_its_answer(run, catch):
    source = f"""
while True:
    try:
        print(int(input("Dau? ")))
        break
    except {catch}:
        print("No")
"""
    assert run(source)["shown"] == ["Dau? "] and run(source)["waiting"]
    assert run(source, "sis")["shown"] == ["No\nDau? "]
    assert run(source, "sis", "6")["shown"] == ["6\n"]


@pytest.mark.parametrize("seeding", ["", "random.seed()", "random.seed(time.time())"])
def test_chance_is_the_same_at_each_answer_and_another_in_the_next_run(run, seeding):
    source = f"import random, time\n{seeding}\nn = random.random()\nwhile True: input(n)"
    first = run(source)
    assert run(source, "", clock=first["clock"])["shown"] == first["shown"]
    assert run(source, seed=2)["shown"] != first["shown"]


def test_a_program_can_time_an_answer(run):
    source = "from time import time\nstart = time()\ninput()\nprint(time() - start > 60)"
    [started] = run(source)["clock"]
    assert run(source, "", clock=[started - 61])["shown"] == ["True\n"]


def test_a_file_is_not_written_again_at_each_answer(run):
    source = """
with open("punts.txt", "a") as file: file.write("x")
input()
with open("punts.txt") as file: print(file.read())
"""
    run(source)
    assert run(source, "")["shown"] == ["x\n"]


def test_pauses_are_left_to_the_page_and_made_once(run):
    source = "import time\ntime.sleep(40)\ninput('a')\nprint('b')\ntime.sleep(1)\nprint('c')"
    assert run(source)["shown"] == [40, "a"]
    assert run(source, "")["shown"] == ["b\n", 1, "c\n"]


def test_a_program_can_read_until_the_input_ends(run):
    source = "import sys\nprint(sum(int(line) for line in sys.stdin))"
    assert run(source, "2", "3")["waiting"]
    assert run(source, "2", "3", None)["shown"] == ["5\n"]
    assert run("input()", None)["fault"]["kind"] == "EOFError"


@pytest.mark.parametrize(
    ("body", "why"), [("pass", ""), ("print('x' * 99)", "printing"), ("time.sleep(1)", "sleeping")]
)
def test_an_endless_loop_is_cut_at_its_line_and_keeps_what_it_printed(run, body, why):
    stretch = run(f"import time\nprint('Hola')\nwhile True: {body}")
    assert (stretch["fault"]["kind"], stretch["fault"]["line"]) == ("Endless", 3)
    assert stretch["fault"].get("message", "") == why
    assert stretch["shown"][0].startswith("Hola") and len(stretch["shown"][0]) <= running.MOST_SHOWN


def test_an_error_ends_the_run_and_leaving_does_not_count_as_one(run):
    stretch = run("print(1)\nprint(1 / 0)\nprint(2)")
    assert (stretch["shown"], stretch["fault"]["line"]) == (["1\n"], 2)
    assert run("print(1)\nprint(2")["fault"]["kind"] == "SyntaxError"
    assert run("import sys\nsys.exit()")["fault"] is None


def test_it_runs_as_main_with_its_doctests_and_the_pupil_s_other_modules(run):
    source = '''
"""
>>> CARES
5
"""
from dau import CARES
if __name__ == "__main__":
    import doctest
    doctest.testmod(verbose=False)
'''
    assert "Got:\n    6" in run(source, dau="CARES = 6")["shown"][0]


def test_the_prompt_goes_on_with_the_program_s_names(run, ask):
    run("nom = input()", "Núria")
    assert ask(typed="nom")["printed"] == "'Núria'\n"
