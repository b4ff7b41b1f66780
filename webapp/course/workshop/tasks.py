"""Each exercise in words, and the code that a pupil starts from."""

import textwrap
from typing import NamedTuple

from webapp.store.workshop import Draft
from webapp.web.language import N_, _


class Method(NamedTuple):
    signature: str
    task: str
    example: tuple[str, ...]  # lines at a prompt

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]


class Task(NamedTuple):
    aim: str
    story: str
    opening: str  # the code above the methods
    methods: tuple[Method, ...]
    game: str  # that can be played on it


TASKS = {
    "taulers": Task(
        N_("The board of snakes and ladders"),
        N_(
            "A board has squares numbered from 1, and some are joined by a snake or a ladder. "
            "Your class remembers where each ladder's foot and each snake's head lead."
        ),
        "class TaulerSE:",
        (
            Method(
                "__init__(self, ncaselles)",
                N_(
                    "Make an empty board. Keep its size in the public attribute ncaselles, and "
                    "prepare a private one for the snakes and ladders. A dictionary suits it."
                ),
                (">>> t = TaulerSE(20)", ">>> t.ncaselles", "20"),
            ),
            Method(
                "nombre_se(self)",
                N_("Return how many snakes and ladders the board has, in all."),
                (">>> t.nombre_se()", "0"),
            ),
            Method(
                "afegir_escala(self, ci, cf)",
                N_("Add a ladder that climbs from square ci to square cf. ci is the lower."),
                (">>> t.afegir_escala(3, 17)",),
            ),
            Method(
                "afegir_serp(self, ci, cf)",
                N_("Add a snake with its tail on ci and its head on cf. ci is the lower."),
                (">>> t.afegir_serp(5, 12)",),
            ),
            Method(
                "__getitem__(self, i)",
                N_(
                    "Python calls this for t[i]. Return where the ladder's foot or the snake's "
                    "head on square i leads, or 0 if there is neither."
                ),
                (">>> t[3], t[12], t[5]", "(17, 5, 0)"),
            ),
        ),
        game="snakes",
    ),
    "iserps": Task(
        N_("A walk along a board's snakes"),
        N_(
            "Write a function that goes through the snakes of a TaulerSE. From outside the class, "
            "all that you can see of a board is t.ncaselles and t[i]."
        ),
        "",
        (
            Method(
                "iter_serps(t)",
                N_(
                    "Give an iterator with a tuple (head, tail) for each snake, from the lowest "
                    "head to the highest. A generator will do."
                ),
                (
                    ">>> t = TaulerSE(20)",
                    ">>> t.afegir_serp(2, 19)",
                    ">>> t.afegir_escala(3, 17)",
                    ">>> t.afegir_serp(5, 12)",
                    ">>> list(iter_serps(t))",
                    "[(12, 5), (19, 2)]",
                ),
            ),
        ),
        game="snakes",
    ),
    "partida": Task(
        N_("A game of snakes and ladders"),
        N_(
            "A game is a board with tokens on it, so PartidaSE inherits from TaulerSE. "
            "Each player is known by their token's colour."
        ),
        "from taulers import TaulerSE\n\n\nclass PartidaSE(TaulerSE):",
        (
            Method(
                "__init__(self, ncaselles, colors_jug)",
                N_(
                    "Make an empty board, with a token on square 1 for each colour in the list. "
                    "The public dictionary posicio gives each colour's square."
                ),
                (">>> p = PartidaSE(20, ['verd', 'blau'])", ">>> p.posicio['verd']", "1"),
            ),
            Method(
                "mou_fitxa(self, color, num_dau)",
                N_(
                    "Advance that token num_dau squares, but never beyond the last. If it lands "
                    "on a ladder's foot or a snake's head, take it to the other end."
                ),
                (
                    ">>> p.afegir_escala(3, 17)",
                    ">>> p.mou_fitxa('blau', 2)",
                    ">>> p.posicio['blau']",
                    "17",
                ),
            ),
            Method(
                "qui_guanya(self)",
                N_("Return a list of the colours that are furthest ahead, in alphabetical order."),
                (">>> p.qui_guanya()", "['blau']"),
            ),
        ),
        game="snakes",
    ),
    "match3": Task(
        N_("The board of gems"),
        N_(
            "The board is a grid. A position is a tuple (row, column), and (0, 0) is at the top "
            "left. A gem is a positive whole number, and an empty position holds 0."
        ),
        "class Match3:",
        (
            Method(
                "__init__(self, alçada, amplada)",
                N_(
                    "Make an empty board of alçada rows and amplada columns, and keep both as "
                    "public attributes. The gems go in a private list, with a list for each row."
                ),
                (">>> m = Match3(4, 5)", ">>> m.alçada, m.amplada", "(4, 5)"),
            ),
            Method(
                "es_interior(self, p)",
                N_("Return True if position p is on the board, and False if it isn't."),
                (">>> m.es_interior((3, 4))", "True"),
            ),
            Method(
                "__getitem__(self, pos)",
                N_(
                    "Python calls this for m[pos]. Return the gem there, 0 if it is empty, "
                    "or -1 if pos is outside."
                ),
                (">>> m[0, 0], m[-1, 0]", "(0, -1)"),
            ),
            Method(
                "__setitem__(self, pos, v)",
                N_("Python calls this for m[pos] = v. Put gem v at pos, which is on the board."),
                (">>> m[0, 0] = 5",),
            ),
            Method(
                "__len__(self)",
                N_("Python calls this for len(m). Return how many gems are on the board."),
                (">>> len(m)", "1"),
            ),
            Method(
                "intercanvia(self, p, q)",
                N_("Swap what is at p with what is at q. Both are on the board, and may be empty."),
                (">>> m.intercanvia((0, 0), (1, 4))", ">>> m[0, 0], m[1, 4]", "(0, 5)"),
            ),
        ),
        game="gems",
    ),
}


def starter(module: str) -> str:
    """The signatures, each with its task as a comment in the pupil's language."""
    task, functions = TASKS[module], []
    for method in task.methods:
        comment = textwrap.indent(textwrap.fill(_(method.task), 62), "    # ")
        functions.append(f"def {method.signature}:\n{comment}\n    pass\n")
    code = "\n".join(functions)
    return f"{task.opening}\n{textwrap.indent(code, '    ')}" if task.opening else code


def draft(module: str, source: str, stamp: str = "") -> Draft:
    """Make the draft of a text, which notes whether it is still the starter."""
    return Draft(source, stamp, source == starter(module))
