"""What the sheet asks of `Match3`."""

from core.chance import Chance
from core.marking.exercise import Check, Exercise, between
from core.messages import N_

# A square board forgives swapped sizes, and cells away from row and column 0 forgive a wrong edge.
BOARD, SQUARE = "m = Match3({h}, {w})", "m = Match3({h}, {h})"
PUT = "m[{f}, {c}] = {gem}"


def deal(chance: Chance) -> dict[str, int]:
    """Draw a size, two cells (f, c) and (g, d) in different rows and columns, and two gems."""
    h, w = chance.choice([(4, 5), (4, 6), (5, 6)])
    f, g, d = chance.shuffled(range(1, h))[:3]
    gem, other = chance.shuffled(range(1, 8))[:2]
    cells = {"f": f, "c": g, "g": g, "d": d, "last_f": h - 1, "last_c": w - 1}
    return {"h": h, "w": w, "gem": gem, "other": other, "far": between(chance, 8, 20), **cells}


CHECKS = (
    Check(
        "sizes",
        "__init__",
        N_("Keeps its height and its width"),
        N_(
            "Store both in the object: self.alçada is the number of rows, and self.amplada that "
            "of columns."
        ),
        (BOARD,),
        ("m.alçada, m.amplada",),
    ),
    Check(
        "rows",
        "__init__",
        N_("Keeps a list of lists, with zeros in each row"),
        N_("The outer list has a list for each row, and each of those has a 0 for each column."),
        (BOARD,),
        ("has_rows(m, {h}, {w})",),
    ),
    Check(
        "private",
        "__init__",
        N_("Keeps the gems in a private attribute"),
        N_("Give the list a name that starts with an underscore, such as self.__joies."),
        (BOARD,),
        ("privacy(m)",),
    ),
    Check(
        "only-there",
        "__init__",
        N_("Each row is a list of its own"),
        N_(
            "[[0] * amplada] * alçada repeats the very same row. Make a new list for each row, "
            "with a for."
        ),
        (SQUARE, PUT),
        ("m[{g}, {c}]", "m[{f}, {d}]", "m[{f}, {c}]"),
    ),
    Check(
        "own",
        "__init__",
        N_("Each board has its own gems"),
        N_("A list made outside __init__ is shared by every board. Make it inside __init__."),
        (SQUARE, "n = Match3({h}, {h})"),
        ("are_apart(m, n)",),
    ),
    Check(
        "inside",
        "es_interior",
        N_("The corners are inside"),
        N_(
            "Rows go from 0 to alçada - 1, and columns from 0 to amplada - 1. Return True or False."
        ),
        (BOARD,),
        (
            "m.es_interior((0, 0))",
            "m.es_interior(({last_f}, {last_c}))",
            "m.es_interior(({far}, {far}))",
        ),
    ),
    Check(
        "beyond",
        "es_interior",
        N_("Just past an edge is outside"),
        N_(
            "Row alçada and column amplada are already outside. Both numbers must fit, so join "
            "them with and."
        ),
        (BOARD,),
        ("m.es_interior(({h}, 1))", "m.es_interior((1, {w}))", "m.es_interior((1, 1))"),
    ),
    Check(
        "negative",
        "es_interior",
        N_("A negative row or column is outside"),
        N_("Check the low end too: 0 <= f and 0 <= c."),
        (SQUARE,),
        ("m.es_interior((-1, 1))", "m.es_interior((1, -1))", "m.es_interior((1, 1))"),
    ),
    Check(
        "outside",
        "__getitem__",
        N_("Gives 0 for an empty position, and -1 outside"),
        N_("Ask es_interior first, and return -1 if the position is outside."),
        (SQUARE,),
        ("m[0, 0]", "m[{far}, {c}]", "m[{h}, {c}]", "m[{f}, {h}]"),
    ),
    Check(
        "wrap",
        "__getitem__",
        N_("Gives -1 for a negative position too"),
        N_("In a list, index -1 is the last item. On the board it is outside, and gives -1."),
        (SQUARE,),
        ("m[-1, {c}]", "m[{f}, -1]", "m[{f}, {c}]"),
    ),
    Check(
        "put",
        "__setitem__",
        N_("Puts a gem in its position"),
        N_("pos is a tuple (f, c). Choose row f of the list, and then column c of that row."),
        (BOARD, "m[{last_f}, {last_c}] = {gem}"),
        ("m[{last_f}, {last_c}]",),
    ),
    Check(
        "replace",
        "__setitem__",
        N_("Replaces a gem, and 0 empties the position"),
        N_("Store the value whatever it is, and whatever was there before."),
        (SQUARE, PUT, "m[{f}, {c}] = {other}", "m[{f}, {d}] = {gem}", "m[{f}, {d}] = 0"),
        ("m[{f}, {c}]", "m[{f}, {d}]"),
    ),
    Check(
        "count",
        "__len__",
        N_("Counts the gems, not the positions"),
        N_("Count 1 for each position that isn't 0, in every row."),
        (BOARD, "before = len(m)", "for f in range(1, {h}): m[f, {last_c}] = f"),
        ("len(m)", "before"),
    ),
    Check(
        "recount",
        "__len__",
        N_("Follows gems that are replaced or removed"),
        N_(
            "Replacing a gem adds none, and assigning 0 takes one away. It is safest to count "
            "afresh each time."
        ),
        (
            SQUARE,
            "for c in range(1, {h}): m[{f}, c] = {gem}",
            "len(m)",
            "m[{f}, {c}] = {other}",
            "m[{f}, {d}] = 0",
        ),
        ("len(m)",),
    ),
    Check(
        "swap",
        "intercanvia",
        N_("Swaps two gems"),
        N_(
            "The first assignment wipes out a gem. Keep it in a variable first, or assign both at"
            " once."
        ),
        (SQUARE, PUT, "m[{g}, {d}] = {other}", "m.intercanvia(({f}, {c}), ({g}, {d}))"),
        ("m[{f}, {c}], m[{g}, {d}]",),
    ),
    Check(
        "move",
        "intercanvia",
        N_("Moves a gem to an empty position"),
        N_("An empty position is swapped like any other: the gem arrives, and leaves a 0 behind."),
        (
            SQUARE,
            PUT,
            "m.intercanvia(({f}, {c}), ({f}, {d}))",
            "there = m[{f}, {d}], m[{f}, {c}]",
            "m.intercanvia(({f}, {c}), ({f}, {d}))",
        ),
        ("there", "m[{f}, {c}], m[{f}, {d}]"),
    ),
    Check(
        "returns",
        "intercanvia",
        N_("Returns nothing"),
        N_("This method changes the object, and has nothing to give back. Take its return away."),
        (SQUARE, PUT, "m[{f}, {d}] = {other}"),
        ("m.intercanvia(({f}, {c}), ({f}, {d})), m[{f}, {c}] == {other} or m[{f}, {d}] == {gem}",),
    ),
)

EXERCISE = Exercise("match3", "Match3", CHECKS, deal)
