def linies(files: list[list[int]]) -> list[tuple[int, int]]:
    """Return the positions of the gems that are in a line of three or more, in reading order."""
    trobades = []
    for f in range(len(files)):
        for c in range(len(files[f])):
            joia = files[f][c]
            if joia == 0:
                continue
            if c + 2 < len(files[f]) and joia == files[f][c + 1] == files[f][c + 2]:
                trobades += [(f, c), (f, c + 1), (f, c + 2)]
            if f + 2 < len(files) and joia == files[f + 1][c] == files[f + 2][c]:
                trobades += [(f, c), (f + 1, c), (f + 2, c)]
    return sorted(set(trobades))
