"""The rules of match-3 written the slow and obvious way, sharing no code with `core.gems`."""

from itertools import combinations, product

from hypothesis import strategies as st


@st.composite
def any_rows(draw):
    """Boards of any shape, with pieces of every sort, and so few kinds that runs are common."""
    height, width = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    gem = st.sampled_from([1, 2, 3, 1, 2, 0] * 3 + [11, 22, 31, 40, 51, 52, 60, 70])
    row = st.lists(gem, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=height, max_size=height))


def gems(rows):
    return {(f, c): gem for f, row in enumerate(rows) for c, gem in enumerate(row) if 0 < gem < 50}


def triples(at):
    found = []
    for (f, c), (df, dc) in product(at, [(0, 1), (1, 0)]):
        cells = {(f + i * df, c + i * dc) for i in range(3)}
        if at[f, c] not in (40, 60) and all(
            at.get(cell, 0) % 10 == at[f, c] % 10 for cell in cells
        ):
            found.append(cells)
    return found


def groups(rows):
    found = set(map(frozenset, triples(gems(rows))))
    while pair := next(((a, b) for a, b in combinations(found, 2) if a & b), None):
        found = found - set(pair) | {pair[0] | pair[1]}
    return found


def swaps(rows):
    keys = {(f, c): 60 for f, row in enumerate(rows) for c, it in enumerate(row) if it == 60}
    at, found = gems(rows) | keys, []
    for p, q in combinations(sorted(at), 2):
        if abs(p[0] - q[0]) + abs(p[1] - q[1]) != 1:
            continue
        if 60 not in (at[p], at[q]) and (40 in (at[p], at[q]) or min(at[p], at[q]) > 10):
            found.append((p, q))
        elif at[p] % 10 != at[q] % 10:
            swapped = at | {p: at[q], q: at[p]}
            if any(p in cells or q in cells for cells in triples(swapped)):
                found.append((p, q))
    return found


def assert_ready(rows, kinds):
    """The board is full, still and playable."""
    assert all(1 <= gem <= kinds for row in rows for gem in row)
    assert not groups(rows)
    assert swaps(rows)
