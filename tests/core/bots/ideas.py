"""Bots as a pupil would write them, after each idea of the two tasks."""

SCORING_A_DIE = """
from avanca import avanca
from salta import salta

def nota(salts, ncaselles, jo, rival, meu, seu):
    meva = salta(salts, avanca(jo, meu, ncaselles))
    seva = salta(salts, avanca(rival, seu, ncaselles))
    %s

def tria_dau(salts, ncaselles, jo, rival, daus):
    a, b = daus
    if nota(salts, ncaselles, jo, rival, a, b) > nota(salts, ncaselles, jo, rival, b, a):
        return a
    return b
"""
THE_END = """if meva == ncaselles:
        return 1000
    if seva == ncaselles:
        return -1000
    return meva - seva"""

SCORING_A_SWAP = """
from gravetat import fes_caure
from intercanvi import intercanvia
from linies import linies

def tipus(files):
    return [[joia %% 10 for joia in fila] for fila in files]

def nota(files, p, q, onades, per_especial=0):
    files = [list(fila) for fila in files]
    menor, major = sorted([files[p[0]][p[1]], files[q[0]][q[1]]])
    if menor > 10 or major == 40:
        return 200, files
    intercanvia(files, p, q)
    punts = 0
    for onada in range(1, onades + 1):
        trobades = linies(tipus(files))
        if not trobades:
            break
        for f, c in trobades:
            punts += onada * (80 if files[f][c] > 10 else 10)
            files[f][c] = 0
        fes_caure(files)
        punts += per_especial if len(trobades) > 3 else 0
    return punts, files

def en_fa_tres(files, f, c):
    fila = files[f][max(0, c - 2) : c + 3]
    columna = [it[c] for it in files[max(0, f - 2) : f + 3]]
    return any(str([files[f][c]] * 3)[1:-1] in str(it) for it in (fila, columna))

def seguents(files):
    for f in range(8):
        for c in range(8):
            for g, d in (f, c + 1), (f + 1, c):
                if g < 8 and d < 8 and files[f][c] and files[g][d]:
                    intercanvia(files, (f, c), (g, d))
                    bona = en_fa_tres(files, f, c) or en_fa_tres(files, g, d)
                    intercanvia(files, (f, c), (g, d))
                    if bona:
                        yield (f, c), (g, d)

def amb_la_seguent(files, p, q):
    punts, despres = nota(files, p, q, 20, 40)
    notes = [nota(despres, *it, 20, 40)[0] for it in seguents(tipus(despres))]
    return punts + 0.7 * max(notes, default=0)

def tria_jugada(files, jugades):
    %s
"""
AHEAD = """jugades.sort(key=lambda it: nota(files, *it, 20, 40)[0])
    return max(jugades[-6:][::-1], key=lambda it: amb_la_seguent(files, *it))"""

IDEAS = {
    "duel_bot": [
        "def tria_dau(salts, ncaselles, jo, rival, daus):\n    return max(daus)",
        SCORING_A_DIE % "return meva",
        SCORING_A_DIE % "return meva - seva",
        SCORING_A_DIE % THE_END,
    ],
    "gems_bot": [
        "def tria_jugada(files, jugades):\n    return jugades[-1]",
        SCORING_A_SWAP % "return max(jugades[::-1], key=lambda it: nota(files, *it, 1)[0])",
        SCORING_A_SWAP % "return max(jugades[::-1], key=lambda it: nota(files, *it, 20)[0])",
        SCORING_A_SWAP % AHEAD,
    ],
}
