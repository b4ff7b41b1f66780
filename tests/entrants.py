"""Bots as a class would write them, each with the earlier modules that it imports."""

from webapp.course.catalogue import built_in

HEADS = {
    "gems_bot": "def tria_jugada(files, jugades):",
    "duel_bot": "def tria_dau(salts, ncaselles, jo, rival, daus):",
}

LONGEST = """
    from intercanvi import intercanvia
    from linies import linies
    millor, mes = None, 0
    for p, q in jugades:
        copia = [[joia % 10 for joia in fila] for fila in files]
        intercanvia(copia, p, q)
        punts = len(linies(copia)) ** 2
        if punts >= mes:
            millor, mes = (p, q), punts
    return millor
"""
CASCADES = """
    import copy
    from gravetat import fes_caure
    from intercanvi import intercanvia
    from linies import linies
    def punts(jugada):
        copia, total, onada = [[joia % 10 for joia in fila] for fila in copy.deepcopy(files)], 0, 1
        intercanvia(copia, *jugada)
        while trobades := linies(copia):
            total += onada * len(trobades) + 3 * (len(trobades) > 3)
            for f, c in trobades:
                total += 8 * (onada == 1 and files[f][c] > 10)
                copia[f][c] = 0
            fes_caure(copia)
            onada += 1
        return total + jugada[1][0] / 4
    return max(jugades, key=punts)
"""
MOVING = """
    from avanca import avanca
    from salta import salta
    def mou(casella, dau):
        return salta(salts, avanca(casella, dau, ncaselles))
    a, b = daus
"""
LEAD = """
    if mou(jo, a) - mou(rival, b) >= mou(jo, b) - mou(rival, a):
        return a
    return b
"""
LOOKING_AHEAD = """
    def valor(meu, seu):
        jo2, rival2 = mou(jo, meu), mou(rival, seu)
        if ncaselles in (jo2, rival2):
            return 1000 if jo2 == ncaselles else -1000
        total = 0
        for x in range(1, 7):
            for y in range(x, 7):
                total += min(mou(jo2, x) - mou(rival2, y), mou(jo2, y) - mou(rival2, x))
        return total / 21 + jo2 - rival2
    return a if valor(a, b) >= valor(b, a) else b
"""
BROKEN = {  # each on line 3
    "crashes": "\n    n = 0\n    return 1 / n",
    "nonsense": "\n    n = 0\n    return 'hola'",
    "endless": "\n    while True:\n        pass",
    "hangs": "\n    n = 10**12\n    return sum(range(n))",
}
BODIES = {
    "gems_bot": BROKEN
    | {
        "first": "\n    return jugades[0]",
        "random": "\n    import random\n    return random.choice(jugades)",
        "simple": "\n    return jugades[-1]",
        "good": LONGEST,
        "best": CASCADES,
    },
    "duel_bot": BROKEN
    | {
        "first": "\n    return daus[0]",
        "random": "\n    import random\n    return random.choice(daus)",
        "simple": "\n    return max(daus)",
        "good": MOVING + LEAD,
        "best": MOVING + LOOKING_AHEAD,
    },
}


def modules_of(module, kind):
    source = HEADS[module] + BODIES[module][kind]
    earlier = {key: it.solution for key, it in built_in().items() if f"from {key} " in source}
    return earlier | {module: source}
