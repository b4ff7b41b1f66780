def fa_linia(files: list[list[int]], p: tuple[int, int], q: tuple[int, int]) -> bool:
    """Say whether swapping two gems makes a line. The board ends as it began."""
    (fp, cp), (fq, cq) = p, q
    files[fp][cp], files[fq][cq] = files[fq][cq], files[fp][cp]
    columnes = [[fila[c] for fila in files] for c in range(len(files[0]))]
    bona = any(_te_tres(joies) for joies in files + columnes)
    files[fp][cp], files[fq][cq] = files[fq][cq], files[fp][cp]
    return bona


def _te_tres(joies: list[int]) -> bool:
    return any(joies[i] == joies[i + 1] == joies[i + 2] for i in range(len(joies) - 2))
