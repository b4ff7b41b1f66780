"""What the sheet asks of `iter_serps`."""

from core.marking.exercise import Check, Exercise
from core.marking.exercises.taulers import BOARD, LADDER, SNAKE, deal
from core.messages import N_

# So that taking a plain square's 0 for a tail fails one check alone.
REAL = "for s in iter_serps(t) if 0 not in s"

CHECKS = (
    Check(
        "iterator",
        "iter_serps",
        N_("Gives an iterator"),
        N_("A list isn't an iterator. Give each snake with yield, or wrap the list in iter()."),
        (BOARD, SNAKE),
        ("len(next(iter_serps(t)))",),
    ),
    Check(
        "pair",
        "iter_serps",
        N_("Each snake is a tuple: (head, tail)"),
        N_("The head is the higher square, and comes first. Give the two together, as a tuple."),
        (BOARD, SNAKE),
        (f"[s {REAL}]",),
    ),
    Check(
        "all",
        "iter_serps",
        N_("Gives every snake"),
        N_("A return inside the loop ends it at the first snake. With yield, the loop goes on."),
        (BOARD, "t.afegir_serp({a}, {d})", SNAKE, "t.afegir_serp({c}, {f})"),
        (f"sorted(sorted(s) {REAL})",),
    ),
    Check(
        "none",
        "iter_serps",
        N_("Gives nothing for a plain square"),
        N_("A plain square gives 0, which is lower than any square. It isn't a snake, though."),
        (BOARD, "before = list(iter_serps(t))", SNAKE),
        ("before", "[sorted(s) for s in iter_serps(t)]"),
    ),
    Check(
        "no-ladders",
        "iter_serps",
        N_("Leaves the ladders out"),
        N_("t[i] isn't 0 at a ladder either. It is a snake only if it leads down."),
        (BOARD, LADDER, SNAKE),
        (f"[sorted(s) {REAL}]",),
    ),
    Check(
        "order",
        "iter_serps",
        N_("Goes from the lowest head to the highest"),
        N_("Walk the squares upwards from 1, and the heads come out in order."),
        (BOARD, SNAKE, "t.afegir_serp({a}, {f})", "t.afegir_serp({c}, {d})"),
        (f"[max(s) {REAL}]",),
    ),
    Check(
        "edges",
        "iter_serps",
        N_("Looks at every square, up to the last"),
        N_("range stops before its second number, and the last square is ncaselles itself."),
        (BOARD, "t.afegir_serp({d}, {n})", "t.afegir_serp(1, 2)"),
        (f"sorted(sorted(s) {REAL})",),
    ),
    Check(
        "again",
        "iter_serps",
        N_("Starts afresh at each call"),
        N_("Keep nothing from one call to the next, and leave the board as it is."),
        (BOARD, SNAKE, "first = list(iter_serps(t))"),
        (f"[sorted(s) {REAL}]",),
    ),
)

EXERCISE = Exercise("iserps", "iter_serps", CHECKS, deal, needs_taulers=True)
