"""What the sheet asks of `PartidaSE`. It leaves open what follows a win, or a chain of jumps."""

from core.chance import Chance
from core.marking.exercise import Check, Exercise, between
from core.messages import N_

GAME = "p = PartidaSE({n}, {colours})"
START = "start = p.posicio[{one!r}]"  # so that a wrong first square fails one check alone
MOVE, MOVE_AGAIN = "p.mou_fitxa({one!r}, {roll})", "p.mou_fitxa({one!r}, {next_roll})"
WHERE = "p.posicio[{one!r}]"


def deal(chance: Chance) -> dict[str, object]:
    """The colours are in alphabetical order neither forwards nor backwards."""
    a, b, c = sorted(chance.shuffled(["blau", "groc", "lila", "rosa", "verd", "vermell"])[:3])
    one, other, third = chance.shuffled([a, b, c])
    n, roll = chance.choice([20, 25, 30]), between(chance, 3, 6)
    return {
        "n": n,
        "colours": chance.choice([[b, a, c], [b, c, a], [c, a, b], [a, c, b]]),
        "one": one,
        "other": other,
        "third": third,
        "roll": roll,
        "next_roll": between(chance, 3, 6),
        "less": between(chance, 2, roll - 1),
        "exact": roll + 1,
        "short": roll + 2,  # a board that two rolls overshoot
        "top": between(chance, 15, n - 1),
    }


CHECKS = (
    Check(
        "inherits",
        "__init__",
        N_("Inherits from TaulerSE"),
        N_(
            "Name the base in the first line, class PartidaSE(TaulerSE), and let it set up the "
            "board."
        ),
        (GAME,),
        ("isinstance(p, TaulerSE)", "p.ncaselles"),
    ),
    Check(
        "board",
        "__init__",
        N_("Is a working board"),
        N_("TaulerSE's own __init__ doesn't run by itself. Call it: super().__init__(ncaselles)."),
        (GAME, "p.afegir_escala({roll}, {top})"),
        ("p[{roll}]",),
    ),
    Check(
        "start",
        "__init__",
        N_("Every token starts on square 1"),
        N_("self.posicio is a dictionary with each colour as a key, and 1 as every value."),
        (GAME,),
        ("p.posicio",),
    ),
    Check(
        "own",
        "__init__",
        N_("Each game has its own tokens"),
        N_("A dictionary made outside __init__ is shared by every game. Make it inside __init__."),
        (GAME, "q = PartidaSE({n}, ['negre'])"),
        ("sorted(p.posicio)",),
    ),
    Check(
        "advance",
        "mou_fitxa",
        N_("Advances as many squares as the die shows"),
        N_("Add the die to the token's square, and store the result back in self.posicio."),
        (GAME, START, MOVE, MOVE_AGAIN),
        ("p.posicio[{one!r}] - start",),
    ),
    Check(
        "only-one",
        "mou_fitxa",
        N_("Moves only that token"),
        N_("Change only the entry of self.posicio for that colour."),
        (GAME, START, "p.mou_fitxa({other!r}, {roll})", MOVE),
        ("p.posicio[{third!r}] - start", "p.posicio[{other!r}] - start"),
    ),
    Check(
        "ladder",
        "mou_fitxa",
        N_("Climbs a ladder"),
        N_("After advancing, look at self[square]. If it isn't 0, that is where the token ends."),
        (GAME, START, "p.afegir_escala(start + {roll}, {top})", MOVE),
        (WHERE,),
    ),
    Check(
        "snake",
        "mou_fitxa",
        N_("Slides down a snake"),
        N_("Snakes count as ladders do: whenever self[square] isn't 0, the token goes there."),
        (GAME, START, "p.afegir_serp({less}, start + {roll} + {next_roll})", MOVE, MOVE_AGAIN),
        (WHERE,),
    ),
    Check(
        "past",
        "mou_fitxa",
        N_("Walks past a ladder without stopping"),
        N_("Only the square where the roll ends counts, not the ones on the way."),
        (GAME, START, "p.afegir_escala(start + {less}, {top})", MOVE),
        ("p.posicio[{one!r}] - start",),
    ),
    Check(
        "end",
        "mou_fitxa",
        N_("Stops at the last square"),
        N_(
            "A roll that is too high ends on the last square. Compare with self.ncaselles, or use"
            " min."
        ),
        ("p = PartidaSE({short}, {colours})", MOVE, MOVE_AGAIN),
        (WHERE,),
    ),
    Check(
        "exact",
        "mou_fitxa",
        N_("Can land exactly on the last square"),
        N_("The last square is on the board too, so a token may land exactly on it."),
        ("p = PartidaSE({exact}, {colours})", MOVE),
        (WHERE,),
    ),
    Check(
        "returns",
        "mou_fitxa",
        N_("Returns nothing"),
        N_("This method changes the object, and has nothing to give back. Take its return away."),
        (GAME, START),
        ("p.mou_fitxa({one!r}, {roll}), p.posicio[{one!r}] - start",),
    ),
    Check(
        "leader",
        "qui_guanya",
        N_("Names the token that is furthest ahead"),
        N_(
            "Find the highest square first, then the colours that are on it. Even one colour goes"
            " in a list."
        ),
        (GAME, MOVE, "p.mou_fitxa({other!r}, {less})"),
        ("p.qui_guanya()",),
    ),
    Check(
        "tie",
        "qui_guanya",
        N_("Names everyone in a tie"),
        N_("Several tokens can share the highest square. List them all."),
        (GAME, MOVE, "p.mou_fitxa({other!r}, {roll})"),
        ("sorted(p.qui_guanya())",),
    ),
    Check(
        "sorted",
        "qui_guanya",
        N_("Lists them in alphabetical order"),
        N_("The list must be in order. Use sorted(), and mind that list.sort() returns None."),
        (GAME,),
        ("p.qui_guanya()",),
    ),
    Check(
        "afresh",
        "qui_guanya",
        N_("Notices when the lead changes"),
        N_("Work the answer out from self.posicio at each call, and keep nothing from the last."),
        (
            GAME,
            START,
            "p.afegir_serp({less}, start + {roll} + {next_roll})",
            MOVE,
            "p.mou_fitxa({other!r}, {less})",
            "p.qui_guanya()",
            MOVE_AGAIN,
        ),
        ("p.qui_guanya()",),
    ),
)

EXERCISE = Exercise("partida", "PartidaSE", CHECKS, deal, needs_taulers=True)
