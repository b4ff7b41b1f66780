def jugades(files):
    joies = {(f, c): joia for f, fila in enumerate(files) for c, joia in enumerate(fila)}
    bones = []
    for p in joies:
        for q in (p[0] + 1, p[1]), (p[0], p[1] + 1):
            if q in joies:
                t = joies | {p: joies[q], q: joies[p]}
                for (f, c), joia in t.items():
                    if joia == t.get((f, c - 1)) == t.get((f, c + 1)):
                        bones.append((p, q))
                    if joia == t.get((f - 1, c)) == t.get((f + 1, c)):
                        bones.append((p, q))
    return sorted(set(bones))
