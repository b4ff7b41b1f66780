def on_son(files: list[list[int]], joia: int) -> list[tuple[int, int]]:
    """Return the positions that hold a gem, in reading order."""
    posicions = []
    for f in range(len(files)):
        for c in range(len(files[f])):
            if files[f][c] == joia:
                posicions.append((f, c))
    return posicions
