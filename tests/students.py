"""A student's correct solution, and the usual ways to get it wrong.

The solution keeps to the sheets, and differs from ours wherever they leave it free to.
"""

import sys
from typing import NamedTuple

SOLUTION = {
    "taulers": """
class TaulerSE:
    def __init__(self, n):
        self.ncaselles = n
        self._escales = []
        self._serps = []

    def nombre_se(self):
        return len(self._escales) + len(self._serps)

    def afegir_escala(self, peu, dalt):
        self._escales.append((peu, dalt))

    def afegir_serp(self, cua, cap):
        self._serps.append((cap, cua))

    def __getitem__(self, i):
        for inici, final in self._escales + self._serps:
            if inici == i:
                return final
        return 0
""",
    "iserps": """
def iter_serps(tauler):
    salts = [(i, tauler[i]) for i in range(tauler.ncaselles, 0, -1)]
    return iter(sorted((cap, cua) for cap, cua in salts if 0 < cua < cap))
""",
    "partida": """
from taulers import TaulerSE

class PartidaSE(TaulerSE):
    def __init__(self, n, colors):
        TaulerSE.__init__(self, n)
        self._colors = list(colors)
        self.posicio = {color: 1 for color in reversed(colors)}

    def mou_fitxa(self, qui, dau):
        assert 1 <= dau <= 6 and self.posicio[qui] >= 1
        if self.ncaselles in self.posicio.values():
            return
        i = self.posicio[qui] + dau
        for _ in range(self.ncaselles):
            if i <= self.ncaselles and self[i] != 0:
                i = self[i]
        self.posicio[qui] = min(i, self.ncaselles)

    def qui_guanya(self):
        millor = max([1] + [self.posicio[color] for color in self._colors])
        return sorted(color for color in self._colors if self.posicio[color] == millor)
""",
    "match3": """
class Match3:
    def __init__(self, files, columnes):
        self.alçada, self.amplada = files, columnes
        self._files = [[0] * columnes for _ in range(files)]
        self._joies = 0

    def es_interior(self, pos):
        return pos[0] in range(self.alçada) and pos[1] in range(self.amplada)

    def __getitem__(self, pos):
        if not self.es_interior(pos):
            return -1
        return self._files[pos[0]][pos[1]]

    def __setitem__(self, pos, v):
        self._joies += (v != 0) - (self[pos] != 0)
        self._files[pos[0]][pos[1]] = v

    def __len__(self):
        return self._joies

    def intercanvia(self, a, b):
        self[a], self[b] = self[b], self[a]
""",
}


class Mistake(NamedTuple):
    module: str
    right: str
    wrong: str


MISTAKES = {
    "snakes climb": Mistake("taulers", "append((cap, cua))", "append((cua, cap))"),
    "snakes aren't counted": Mistake("taulers", " + len(self._serps)", ""),
    "a plain square gives itself": Mistake("taulers", "return 0", "return i"),
    "boards share their ladders": Mistake(
        "taulers", "n):\n        self.ncaselles = n\n        self._escales = []",
        "n, escales=[]):\n        self.ncaselles = n\n        self._escales = escales",
    ),
    "a list for an iterator": Mistake("iserps", "return iter(", "return ("),
    "tail before head": Mistake("iserps", "((cap, cua) for", "((cua, cap) for"),
    "heads in falling order": Mistake("iserps", "sorted(", "list("),
    "ladders among the snakes": Mistake("iserps", "0 < cua < cap", "cua"),
    "the last square is skipped": Mistake("iserps", "ncaselles, 0", "ncaselles - 1, 0"),
    "tokens start on 0": Mistake("partida", "color: 1", "color: 0"),
    "snakes don't bite": Mistake("partida", "self[i] != 0", "self[i] > i"),
    "ladders aren't climbed": Mistake("partida", "self[i] != 0", "0 < self[i] < i"),
    "tokens pass the end": Mistake("partida", "min(i, self.ncaselles)", "i"),
    "leaders aren't sorted": Mistake("partida", "sorted(", "list("),
    "one leader in a tie": Mistake("partida", "== millor)", "== millor)[:1]"),
    "a move returns its square": Mistake(
        "partida", "min(i, self.ncaselles)", "min(i, self.ncaselles); return i"
    ),
    "rows are one list": Mistake("match3", " for _ in range(files)]", "] * files"),
    "sizes are swapped": Mistake("match3", "= files, columnes", "= columnes, files"),
    "negatives are inside": Mistake("match3", "in range(self.amplada)", "< self.amplada"),
    "outside is 0": Mistake("match3", "return -1", "return 0"),
    "len counts cells": Mistake(
        "match3", "return self._joies", "return self.alçada * self.amplada"
    ),
    "len never falls": Mistake("match3", "(v != 0) - (self[pos] != 0)", "v != 0 and not self[pos]"),
    "a swap copies": Mistake(
        "match3", "self[a], self[b] = self[b], self[a]", "self[a] = self[b]; self[b] = self[a]"
    ),
    "a swap skips holes": Mistake(
        "match3", "self[a], self[b] =", "if self[a] and self[b]: self[a], self[b] ="
    ),
}  # fmt: skip


def sources(mistake=None):
    if mistake is None:
        return SOLUTION
    module, right, wrong = MISTAKES[mistake]
    assert SOLUTION[module].count(right) == 1
    return SOLUTION | {module: SOLUTION[module].replace(right, wrong)}


def hand_in(folder, mistake=None):
    folder.mkdir(exist_ok=True)
    for module, source in sources(mistake).items():
        (folder / f"{module}.py").write_text(source, encoding="utf-8")
    return folder


def forget_modules(patch):
    """Until the patch is undone, the course's modules are imported afresh."""
    for name in [*SOLUTION, "partides"]:
        patch.setitem(sys.modules, name, None)  # so that undoing also drops what gets imported
        patch.delitem(sys.modules, name)
