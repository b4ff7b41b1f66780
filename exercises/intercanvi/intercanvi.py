def intercanvia(files: list[list[int]], p: tuple[int, int], q: tuple[int, int]) -> None:
    """Swap the gems at two positions."""
    fp, cp = p
    fq, cq = q
    guardada = files[fp][cp]
    files[fp][cp] = files[fq][cq]
    files[fq][cq] = guardada
