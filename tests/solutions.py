"""More right solutions, each written in another mode, and how to mark any in this process."""

import json
import sys
from unittest.mock import patch

from core.marking import marks
from core.marking.runner.jobs import Runner
from tests.server import ROOT
from tests.students import SOLUTION
from webapp.course import catalogue
from webapp.store.codec import codec

EXERCISES = {it.key: it for it in catalogue.of_the_course()}
HANDOUT = catalogue.lent_source()

BEGINNER = {
    "taulers": """
class TaulerSE:
    def __init__(self, ncaselles):
        self.ncaselles = ncaselles
        self.__caselles = [0] * (ncaselles + 1)
        self.total = 0

    def nombre_se(self):
        return self.total

    def afegir_escala(self, ci, cf):
        self.__caselles[ci] = cf
        self.total += 1

    def afegir_serp(self, ci, cf):
        print("afegeixo una serp")
        self.__caselles[cf] = ci
        self.total += 1

    def __getitem__(self, i):
        return self.__caselles[i]

t = TaulerSE(10)
t.afegir_serp(2, 5)
print(t[5])
""",
    "iserps": """
def iter_serps(t):
    for i in range(t.ncaselles + 1):
        if t[i] != 0 and t[i] < i:
            yield (i, t[i])
""",
    "partida": """
import taulers

class PartidaSE(taulers.TaulerSE):
    def __init__(self, ncaselles, colors_jug):
        super().__init__(ncaselles)
        self.posicio = {}
        for color in colors_jug:
            self.posicio[color] = 1

    def mou_fitxa(self, color, num_dau):
        self.posicio[color] += num_dau
        if self[self.posicio[color]] != 0:
            self.posicio[color] = self[self.posicio[color]]
        if self.posicio[color] > self.ncaselles:
            self.posicio[color] = self.ncaselles

    def qui_guanya(self):
        llista = []
        for color in self.posicio:
            if self.posicio[color] == max(self.posicio.values()):
                llista.append(color)
        llista.sort()
        return llista
""",
    "match3": """
class Match3:
    def __init__(self, alçada, amplada):
        self.alçada = alçada
        self.amplada = amplada
        self.__t = []
        for f in range(alçada):
            self.__t.append([])
            for c in range(amplada):
                self.__t[f].append(0)

    def es_interior(self, p):
        if p[0] < 0 or p[1] < 0 or p[0] >= self.alçada or p[1] >= self.amplada:
            return False
        return True

    def __getitem__(self, pos):
        return self.__t[pos[0]][pos[1]] if self.es_interior(pos) else -1

    def __setitem__(self, pos, v):
        self.__t[pos[0]][pos[1]] = v

    def __len__(self):
        n = 0
        for f in range(self.alçada):
            for c in range(self.amplada):
                if self[f, c] > 0:
                    n += 1
        return n

    def intercanvia(self, p, q):
        aux = self[p]
        self[p] = self[q]
        self[q] = aux

if __name__ == "__main__":
    Match3(int(input()), 3)
""",
}

SHOW_OFF = {
    "taulers": """
from __future__ import annotations
from collections import defaultdict
from dataclasses import dataclass, field

@dataclass(slots=True)
class TaulerSE:
    ncaselles: int
    _salts: Anything = field(default_factory=lambda: defaultdict(int))
    KINDS = ("serp", "escala")

    @property
    def salts(self): return dict(self._salts)
    def nombre_se(self): return sum(map(bool, self._salts.values()))
    def afegir_escala(self, ci, cf): self._salts.update({ci: cf})
    def afegir_serp(self, ci, cf): self._salts.update({cf: ci})
    def __getitem__(self, i): return self._salts[i]
""",
    "iserps": """
from collections import namedtuple
Serp = namedtuple("Serp", "cap cua")

class iter_serps:
    def __init__(self, t): self.t, self.i = t, 0
    def __iter__(self): return self
    def __next__(self):
        while (i := self.i + 1) <= self.t.ncaselles:
            self.i = i
            if 0 < self.t[i] < i:
                return Serp(i, self.t[i])
        raise StopIteration
""",
    "partida": """
from collections import OrderedDict
from taulers import *

class PartidaSE(TaulerSE):
    def __init__(self, ncaselles, colors_jug):
        super().__init__(ncaselles)
        self._on = OrderedDict.fromkeys(sorted(colors_jug), 1)

    posicio = property(lambda self: self._on.copy())

    def mou_fitxa(self, color, num_dau):
        self._on[color] = self[i := min(self._on[color] + num_dau, self.ncaselles)] or i

    def qui_guanya(self):
        return [color for color, i in self._on.items() if i == max(self._on.values())]
""",
    "match3": """
from itertools import chain

class Match3:
    __slots__ = "alçada", "amplada", "__files"

    def __init__(self, *mides):
        self.alçada, self.amplada = mides
        self.__files = [[0 for _ in range(mides[1])] for _ in range(mides[0])]

    def es_interior(self, p): return all(0 <= i < n for i, n in zip(p, (self.alçada, self.amplada)))
    def __getitem__(self, p): return self.__files[p[0]][p[1]] if self.es_interior(p) else -1
    def __setitem__(self, p, v): self.__files[p[0]][p[1]] = v
    def __len__(self): return len([*filter(None, chain(*self.__files))])
    def intercanvia(self, p, q): self[q], self[p] = self[p], self[q]
""",
}

OURS = {
    module: (ROOT / "core" / f"{file}.py").read_text(encoding="utf-8").replace("core.", "")
    for module, file in zip(EXERCISES, ("taulers", "iserps", "partides", "match3"), strict=True)
}
RIGHT = {"plain": SOLUTION, "beginner": BEGINNER, "show-off": SHOW_OFF, "ours": OURS}


def exercise_of(exercise):
    """A built-in exercise may be given by its key."""
    return catalogue.built_in()[exercise] if isinstance(exercise, str) else exercise


def modules_for(exercise, source):
    """The part of a job that has the modules, with our solutions of those that it builds on."""
    exercise = exercise_of(exercise)
    below = {key: it.solution for key, it in catalogue.built_in().items()}
    below = {key: below[key] for key in exercise.settings.builds_on}
    return exercise.loading() | {"sources": below | exercise.given | {exercise.module: source}}


def replies_to(runner, **job):
    """The runner installs its modules, so those of this process are put back afterwards."""
    ours = dict.fromkeys([*EXERCISES, "partides"])  # which a browser couldn't import
    with patch.dict(sys.modules, ours), patch.object(sys, "meta_path", list(sys.meta_path)):
        return [json.loads(reply) for reply in runner.do(json.dumps(job))]


def answer_of(exercise, source):
    """What a browser would send after running the tests."""
    job = exercise_of(exercise).job() | modules_for(exercise, source)
    return {"replies": replies_to(Runner(), **job), "stopped": False}


def run_of(exercise, source):
    answer = codec.build(answer_of(exercise, source), marks.RunnerOutput)
    return marks.judge(exercise_of(exercise), answer)


def verdicts_of(exercise, source):
    return marks.verdicts(exercise_of(exercise), run_of(exercise, source))


def mark_of(exercise, source):
    return marks.mark(exercise_of(exercise).checks, run_of(exercise, source).passed)
