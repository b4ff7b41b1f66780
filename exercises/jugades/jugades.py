Posicio = tuple[int, int]


def jugades(files: list[list[int]]) -> list[tuple[Posicio, Posicio]]:
    """Return every swap of two neighbours that makes a line, in order."""
    trobades = []
    for f in range(len(files)):
        for c in range(len(files[f])):
            if c + 1 < len(files[f]) and _fa_linia(files, (f, c), (f, c + 1)):
                trobades.append(((f, c), (f, c + 1)))
            if f + 1 < len(files) and _fa_linia(files, (f, c), (f + 1, c)):
                trobades.append(((f, c), (f + 1, c)))
    return trobades


def _fa_linia(files: list[list[int]], p: Posicio, q: Posicio) -> bool:
    (fp, cp), (fq, cq) = p, q
    files[fp][cp], files[fq][cq] = files[fq][cq], files[fp][cp]
    bona = any(_te_tres(list(linia)) for linia in [*files, *zip(*files, strict=False)])
    files[fp][cp], files[fq][cq] = files[fq][cq], files[fp][cp]
    return bona


def _te_tres(joies: list[int]) -> bool:
    return any(joies[i] == joies[i + 1] == joies[i + 2] for i in range(len(joies) - 2))
