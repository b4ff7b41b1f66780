"""What the sheet asks of `TaulerSE`."""

from core.chance import Chance
from core.marking.exercise import Check, Exercise
from core.messages import N_

BOARD = "t = TaulerSE({n})"
LADDER, OTHER_LADDER = "t.afegir_escala({a}, {d})", "t.afegir_escala({c}, {f})"
SNAKE = "t.afegir_serp({b}, {e})"


def deal(chance: Chance) -> dict[str, int]:
    """Draw a board's size, and six of its inner squares in rising order."""
    n = chance.choice([12, 16, 20, 25, 30])
    return {"n": n, **dict(zip("abcdef", sorted(chance.shuffled(range(2, n))[:6]), strict=True))}


CHECKS = (
    Check(
        "size",
        "__init__",
        N_("Keeps the number of squares"),
        N_(
            "Store the parameter in the object, as self.ncaselles. Without self, it is lost when "
            "__init__ ends."
        ),
        (BOARD,),
        ("t.ncaselles",),
    ),
    Check(
        "private",
        "__init__",
        N_("Keeps the snakes and ladders in a private attribute"),
        N_(
            "Create a dictionary for them in __init__, with a name that starts with an "
            "underscore, such as self.__salts."
        ),
        (BOARD, LADDER),
        ("privacy(t)",),
    ),
    Check(
        "own",
        "__init__",
        N_("Each board has its own snakes and ladders"),
        N_(
            "A dictionary made outside __init__, or as a default value, is shared by every board."
            " Make it inside __init__."
        ),
        (BOARD, "u = TaulerSE({n})", LADDER, "u.afegir_escala({c}, {f})"),
        ("are_apart(t, u)",),
    ),
    Check(
        "count-ladders",
        "nombre_se",
        N_("Counts the ladders"),
        N_("Count what has been added so far. A ladder counts once, although it has two ends."),
        (BOARD, "before = t.nombre_se()", LADDER, OTHER_LADDER),
        ("t.nombre_se()", "before"),
    ),
    Check(
        "count-both",
        "nombre_se",
        N_("Counts the snakes too"),
        N_("The result is one number: the snakes plus the ladders."),
        (BOARD, LADDER, "before = t.nombre_se()", SNAKE, OTHER_LADDER),
        ("t.nombre_se()", "before"),
    ),
    Check(
        "ladder",
        "afegir_escala",
        N_("A ladder leads from its foot to its top"),
        N_("A ladder starts on ci and leads to cf, so ci is the key and cf is the value."),
        (BOARD, LADDER),
        ("t[{a}]",),
    ),
    Check(
        "ladders",
        "afegir_escala",
        N_("A second ladder leaves the first in place"),
        N_("Add an entry to the dictionary that is there. Don't replace the whole dictionary."),
        (BOARD, LADDER, OTHER_LADDER),
        ("t[{a}]", "t[{c}]"),
    ),
    Check(
        "returns",
        "afegir_escala",
        N_("Returns nothing"),
        N_("This method changes the object, and has nothing to give back. Take its return away."),
        (BOARD,),
        ("t.afegir_escala({a}, {d}), bool(t[{a}] or t[{d}])",),
    ),
    Check(
        "snake",
        "afegir_serp",
        N_("A snake leads from its head to its tail"),
        N_(
            "The tail comes first in afegir_serp(ci, cf). A token slides from the head, cf, down "
            "to ci."
        ),
        (BOARD, SNAKE),
        ("t[{e}]",),
    ),
    Check(
        "snakes",
        "afegir_serp",
        N_("A snake leaves the others in place, and returns nothing"),
        N_("Add an entry to the dictionary that is there, and return nothing."),
        (BOARD, LADDER, "t.afegir_serp(1, {n})"),
        ("t.afegir_serp({b}, {e}), bool(t[{n}] or t[1]), t[{a}]",),
    ),
    Check(
        "plain",
        "__getitem__",
        N_("A plain square gives 0"),
        N_(
            "Most squares aren't in the dictionary, and they give 0. Look first with in, or use "
            "get with a default."
        ),
        (BOARD, LADDER, SNAKE),
        ("t[{c}]", "t[{d}]", "t[{b}]", "t[{a}]"),
    ),
    Check(
        "ends",
        "__getitem__",
        N_("Works on the first square and the last"),
        N_(
            "The squares go from 1 to ncaselles, both included. A list of them needs one more "
            "place."
        ),
        (BOARD, "t.afegir_escala(1, {n})"),
        ("t[1]", "t[{n}] or 0"),
    ),
    Check(
        "reads",
        "__getitem__",
        N_("Looking at a square changes nothing"),
        N_("Reading a square must add nothing to the dictionary. Use get, and not setdefault."),
        (BOARD, LADDER, "before = t.nombre_se()", "t[{c}]"),
        ("t.nombre_se() == before, t[{a}]",),
    ),
)

EXERCISE = Exercise("taulers", "TaulerSE", CHECKS, deal)
