def fes_caure(t):
    for _ in t:
        for f in range(1, len(t)):
            for c, joia in enumerate(t[f]):
                if not joia:
                    t[f][c], t[f - 1][c] = t[f - 1][c], 0
