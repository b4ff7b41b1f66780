def seguides(files, f, c, df, dc):
    joia, n = files[f][c], 0
    while 0 <= f < len(files) and 0 <= c < len(files[0]) and files[f][c] == joia:
        f, c, n = f + df, c + dc, n + 1
    return n


def linies(files):
    resultat = []
    for f, fila in enumerate(files):
        for c, joia in enumerate(fila):
            ample = seguides(files, f, c, 0, 1) + seguides(files, f, c, 0, -1) - 1
            alt = seguides(files, f, c, 1, 0) + seguides(files, f, c, -1, 0) - 1
            if joia and max(ample, alt) >= 3:
                resultat.append((f, c))
    return resultat
