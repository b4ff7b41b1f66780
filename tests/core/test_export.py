"""Exported doctests pass on any correct solution, and fail on wrong ones."""

import doctest
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.chance import Chance
from core.export import doctest_of_lab
from core.game import Join, Leave, Skip
from core.gems.export import doctest_of as doctest_of_gems
from core.gems.game import GemsSetup
from core.gems.grid import rows_of
from core.snakes.boards import Board
from core.snakes.export import doctest_of as doctest_of_snakes
from core.snakes.game import SnakesSetup
from core.snakes.rules import Rules
from core.turns import Turns
from tests import simulated_builders as builders
from tests.students import MISTAKES, forget_modules, hand_in

ROOT = Path(__file__).resolve().parents[2]
OURS = ROOT / "aliases"
COLORS = ["vermell", "blau", "groc", "marró", 'it\'s "x" \\ # doctest: +SKIP', ">>> 李"]


@pytest.fixture(scope="module")
def student(tmp_path_factory):
    return hand_in(tmp_path_factory.mktemp("student"))


def run(text, folder):
    """How many examples fail with `folder` as the current one, and the names they leave."""
    test = doctest.DocTestParser().get_doctest(text, {}, "exported", None, 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(sys, "path", list(sys.path))
        patch.setattr(sys, "dont_write_bytecode", True)
        forget_modules(patch)
        return doctest.DocTestRunner(verbose=False).run(test, clear_globs=False).failed, test.globs


def passes(text, *folders):
    return all(run(text, folder)[0] == 0 for folder in folders)


def play(setup, random, steps):
    """A game with joins, leaves and skips: its calls, and its last state."""
    seed = str(random.random())
    turns = Turns.first(random.sample(COLORS, random.randint(1, 3)), at_once=random.random() < 0.4)
    played = [setup.start(turns, Chance(seed))]
    while not (state := played[-1].state).turns.over and len(played) < steps:
        side, move = random.choice(list(state.turns.waiting)), random.choice(state.legal_moves())
        absent = [color for color in COLORS if color not in state.turns.sides]
        match random.randrange(12):
            case 0 if absent:
                side, move = random.choice(absent), Join()
            case 1 if len(state.turns.sides) > 1:
                move = Leave()
            case 2:
                move = Skip()
        played.append(state.play(side, move, Chance(seed, step=len(played))))
    return [step.calls for step in played], state


def doctest_of_game(moves, title):
    return (doctest_of_gems if "Match3" in moves[0][0][0] else doctest_of_snakes)(moves, title)


def snakes(seed):
    random = Random(seed)
    squares = random.randint(9, 40)
    starts = random.sample(range(1, squares + 1), squares // 3)  # so many that some are chained
    jumps = [(i, random.choice([j for j in range(1, squares + 1) if j != i])) for i in starts]
    rules = Rules(
        start=random.choice([0, 1, 1]),
        finish=random.choice(["pass", "pass", "exact", "bounce"]),
        die=random.choice([4, 6, 6, 12]),
        six_again=random.random() < 0.3,
        capture=random.random() < 0.3,
    )
    return play(SnakesSetup(Board(squares, 5, tuple(jumps)), rules), random, 60)


def gems(seed):
    random = Random(seed)
    return play(GemsSetup(random.randint(5, 7), random.randint(5, 7), 5), random, 5)


@given(st.integers())
def test_a_game_of_snakes_passes_and_ends_as_it_really_did(student, seed):
    moves, state = snakes(seed)
    text = doctest_of_snakes(moves, "Snakes")
    for folder in OURS, student:
        failed, names = run(text, folder)
        assert failed == 0
        assert state.p.posicio.items() <= names["p"].posicio.items()
        if max(state.p.posicio.values()) > 1:
            assert names["p"].qui_guanya() == state.p.qui_guanya()


def test_a_game_of_builders_passes_though_no_class_can_take_a_piece_away(student):
    played = builders.play([builders.Team(0.8, builders.carefully)] * 2, 2, "export", seconds=300)
    text = doctest_of_snakes(played.calls["pupil0"], "Builders")
    assert played.used and text.count("p = PartidaSE") > 3
    for folder in OURS, student:
        failed, names = run(text, folder)
        assert (failed, names["p"].posicio) == (0, played.games["pupil0"].game.p.posicio)


@pytest.mark.parametrize("start", [0, 1])
def test_a_class_s_game_follows_only_the_first_token_and_the_last(student, start):
    turns = Turns.first([f"token{n}" for n in range(35)], at_once=True)
    played = [SnakesSetup(rules=Rules(start=start)).start(turns, Chance("class"))]
    while not (state := played[-1].state).turns.over:
        move = Leave() if len(played) == 50 else state.legal_moves()[0]
        played.append(state.play(state.turns.waiting[0], move, Chance("class", len(played))))
    text = doctest_of_snakes([step.calls for step in played], "Snakes")
    assert len(text.splitlines()) < 200
    for folder in OURS, student:
        failed, names = run(text, folder)
        assert failed == 0
        assert names["p"].posicio.items() <= state.p.posicio.items()
        assert sorted(names["p"].posicio.values()) == [min(state.p.posicio.values()), 64]


@given(st.integers())
def test_a_game_of_gems_passes_and_ends_as_it_really_did(student, seed):
    moves, state = gems(seed)
    text = doctest_of_gems(moves, "Gems")
    for folder in OURS, student:
        failed, names = run(text, folder)
        assert (failed, rows_of(names["m"])) == (0, rows_of(state.m))


LAB = """\
from taulers import TaulerSE
# A board
t = taulers.TaulerSE(ncaselles=30)
t.afegir_escala(3, 17)
t.afegir_serp(cf=30, ci=11)
t.afegir_serp(4, 9)
u = TaulerSE(30)
it = iter_serps(t)
next(it)
list(it)
next(it)
list(iter_serps(t))
m = Match3(amplada=3, alçada=2)
m[0, 0] = 5
m[0, -1], m.es_interior(p=(1, 1)), m.alçada
""".splitlines()
NOT_IN_A_GAME = {"boards share their ladders", "negatives are inside", "outside is 0"}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_wrong_solution_fails(tmp_path, mistake):
    module = MISTAKES[mistake].module
    if module == "iserps" or mistake in NOT_IN_A_GAME:
        texts = [doctest_of_lab(LAB, "")]
    else:
        game = gems if module == "match3" else snakes
        texts = (doctest_of_game(game(seed)[0], "") for seed in range(20))
    hand_in(tmp_path, mistake)
    assert not all(passes(text, tmp_path) for text in texts)


def test_a_lab_of_promised_lines_loses_none(student):
    text = doctest_of_lab(LAB, "")
    assert "Left out" not in text
    assert ">>> next(it)\n(9, 4)\n>>> list(it)\n[(30, 11)]\n" in text
    assert passes(text, OURS, student)


def test_house_rules_and_special_gems_are_plain_assignments(student):
    start = (("p = PartidaSE(9, ['blau', 'verd'])", "p.posicio['verd'] = 3"),)
    capture = (("p.mou_fitxa('blau', 2)", "p.posicio['verd'] = 0"),)
    bomb = [(("m = Match3(1, 2)", "m[0, 0] = 31"),), (("m.intercanvia((0, 0), (0, 1))",),)]
    for moves, shown in ([start, capture], "p.qui_guanya()\n['blau']"), (bomb, "\n0 31\n"):
        text = doctest_of_game(moves, "")
        assert shown in text
        assert passes(text, OURS, student)


@pytest.mark.parametrize(
    ("before", "roll", "square"),
    [
        (["p.afegir_escala(3, 5)", "p.afegir_escala(5, 8)"], 2, 5),
        ([], 7, 8),
        (["p.posicio['verd'] = 9"], 2, 3),
        (["p.posicio['blau'] = 0"], 2, 2),
        (["p.afegir_serp(2, 9)", "p.posicio['blau'] = 8"], 6, 2),
    ],
)
def test_a_move_that_the_sheet_leaves_open_is_an_assignment(student, before, roll, square):
    lines = ["p = PartidaSE(9, ['blau', 'verd'])", *before, f"p.mou_fitxa('blau', {roll})"]
    text = doctest_of_lab(lines, "")
    assert f">>> p.posicio['blau'] = {square}\n" in text
    assert passes(text, OURS, student)


PIECES = {
    "N": ["0", "1", "2", "3", "5", "6", "7", "9", "12", "-1", "True", "2.0", "x", "next(it)[0]"],
    "C": [*map(repr, COLORS[1:5])],
    "T": ["t", "p", "p", "range", "tauler_à"],
    "M": ["m", "m", "show"],
    "P": ["(0, 0)", "(1, 2)", "(0, 1)", "(-1, 0)", "(2, 0)", "[0, 1]", "(0.0, 1)"],
}
SHAPES = """\
{T} = TaulerSE(12); {T} = t; p = partida.PartidaSE(12, [{C}, {C}]); {M} = Match3({N}, {N})
p = PartidaSE(colors_jug=[{C}], ncaselles={N}); {T}.afegir_escala({N}, {N}); {T}[{N}]; {T}
{T}.afegir_serp({N}, {N}); {T}.afegir_serp(cf={N}, ci={N}); {T}.nombre_se(); len({T})
p.mou_fitxa({C}, {N}); p.mou_fitxa({C}, {N}); p.mou_fitxa(num_dau={N}, color={C}); p.qui_guanya()
p.posicio; list(p.posicio); sorted(p.posicio); [p.posicio]; p.posicio[{C}]; {C} in p.posicio
p.posicio[{C}] = {N}; del p.posicio[{C}]; x = p.posicio; x[{C}] = {N}; x = {N}; x; del x; {C}
it = iter_serps({T}); it; next(it); next(it), nothing; list(it); next(it, None); x = [it]; x = it
isinstance({T}, PartidaSE); {M}[{P}] = {N}; {M}[{P}]; {M}.intercanvia({P}, {P}); len({M}); ()
{M}.es_interior({P}); {M}.alçada + 1; not {M}; t == p; {N},; >>> 1; # doctest: +NONSENSE; import os
""".replace("\n", "; ").split("; ")


@given(st.integers())
def test_any_lab_passes(student, seed):
    random = Random(seed)
    lines = ["t = TaulerSE(12)", f"p = PartidaSE(12, {COLORS[1:4]})", "m = Match3(2, 3)"]
    lines += ["t.afegir_serp(2, 7)", "it = iter_serps(t)"]
    for line in random.choices(SHAPES, k=120):
        while "{" in line:
            kind = line[line.index("{") + 1]
            line = line.replace(f"{{{kind}}}", random.choice(PIECES[kind]), 1)
        lines.append(line)
    assert passes(doctest_of_lab(lines, ""), OURS, student)


@given(st.text())
@example("x\n>>> 1 / 0\r>>> 1 / 0\x0c\n... \x1a\ud800 ＞＞＞ 1")
def test_a_title_or_a_comment_stays_text(words):
    def examples(title, lines):
        text = doctest_of_lab(["1", *lines, "2"], title).encode().decode()  # as a file holds it
        return [(e.source, e.want) for e in doctest.DocTestParser().get_examples(text)]

    assert examples(words, [f"# {words}"]) == examples("", [])


def test_accents_are_written_as_they_were_typed(student):
    lab = ["m = Match3(2, 3)", "m.alçada", "això = PartidaSE(9, ['marró'])"]
    text = doctest_of_lab(lab, "Núria")
    assert text.startswith("# Núria\n")
    assert ">>> m.alçada\n2\n" in text and ">>> això.qui_guanya()\n['marró']\n" in text
    assert passes(text, OURS, student)


@pytest.mark.parametrize("module", ["partida", "partides"])
@pytest.mark.parametrize(("mistake", "status"), [(None, 0), ("tokens start on 0", 1)])
def test_python_m_doctest_tests_the_folders_own_module_in_any_encoding(
    tmp_path, module, mistake, status
):
    (hand_in(tmp_path, mistake) / "partida.py").replace(tmp_path / f"{module}.py")
    lab = [*LAB, "p = PartidaSE(9, ['marró'])"]
    texts = [doctest_of_game(game(1)[0], "Núria 💎") for game in (snakes, gems)]
    for number, text in enumerate([*texts, doctest_of_lab(lab, "Ñ")]):
        (tmp_path / f"{number}.txt").write_text(text, encoding="utf-8")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "doctest", "0.txt", "1.txt", "2.txt"],
        cwd=tmp_path,
        env=os.environ | ascii_locale | {"PYTHONPATH": f"{ROOT}{os.pathsep}{OURS}"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (status, b"")
