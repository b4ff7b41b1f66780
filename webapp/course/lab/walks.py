"""A walk-through for each of the course's four exercises."""

from typing import NamedTuple

from webapp.web.language import N_


class WalkStep(NamedTuple):
    line: str
    note: str


# Each is called after the name that the exercise asks for.
WALKS = {
    "TaulerSE": [
        ("t = TaulerSE(36)", N_("A new board is a size and an empty dictionary.")),
        ("t.afegir_escala(3, 16)", N_("A ladder is one entry: its foot leads to its top.")),
        ("t.afegir_serp(8, 27)", N_("The tail is given first, but the key is the head.")),
        ("t[3], t[27]", N_("Square brackets call __getitem__, which says where a square leads.")),
        ("t[16], t[8]", N_("Nothing starts at a top or a tail, so the answer is 0.")),
        ("t.nombre_se()", N_("Counting snakes and ladders is counting entries.")),
        ("t.afegir_escala(20, 5)", N_("A ladder can't go down. Our class raises an exception.")),
    ],
    "iter_serps": [
        ("t = TaulerSE(36)", N_("A new board is a size and an empty dictionary.")),
        ("t.afegir_serp(19, 33)", N_("We add the higher snake first, on purpose.")),
        ("t.afegir_serp(2, 14)", N_("This one has a lower head.")),
        ("t.afegir_escala(9, 28)", N_("The iterator will have to skip this ladder.")),
        ("it = iter_serps(t)", N_("Calling a generator looks at no square yet.")),
        ("next(it)", N_("It runs as far as the lowest head, gives (head, tail), and waits.")),
        ("list(it)", N_("It carries on from there, so the list has only what was left.")),
        ("next(it)", N_("A spent iterator raises StopIteration. That is how a for loop ends.")),
        ("list(iter_serps(t))", N_("A new iterator starts again from the first square.")),
    ],
    "PartidaSE": [
        ("p = PartidaSE(25, ['vermell', 'blau'])", N_("Every token starts on square 1.")),
        ("isinstance(p, TaulerSE)", N_("A game is a board too: it inherits from TaulerSE.")),
        ("p.afegir_escala(4, 17)", N_("So it has this method without defining it.")),
        ("p.afegir_serp(7, 22)", N_("This snake has its head on 22 and its tail on 7.")),
        ("p.qui_guanya()", N_("In a tie, all the leaders come back, in alphabetical order.")),
        ("p.mou_fitxa('blau', 3)", N_("Blue lands on 4, and climbs to 17.")),
        ("p.mou_fitxa('blau', 5)", N_("Blue lands on the snake's head, and slides to 7.")),
        ("p.posicio['vermell'] = 23", N_("posicio is public, so we can put red near the end.")),
        ("p.mou_fitxa('vermell', 6)", N_("A token never goes past the last square.")),
        ("p.qui_guanya()", N_("One leader still comes in a list.")),
    ],
    "Match3": [
        ("m = Match3(3, 4)", N_("Three lists of four zeros: a list for each row.")),
        ("m[0, 1] = 2", N_("This calls __setitem__ with a tuple: the row, then the column.")),
        ("m[2, 3] = 6", N_("Only one row changes, because each row is a list of its own.")),
        ("m[0, 1], m[1, 1]", N_("Reading gives the gem, or 0 where there is none.")),
        ("m[-1, 0], m.es_interior((-1, 0))", N_("Unlike in a list, a negative index is outside.")),
        ("m.intercanvia((0, 1), (2, 3))", N_("Any two positions can swap, neighbours or not.")),
        ("m.intercanvia((0, 1), (1, 0))", N_("Swapping with an empty position moves the gem.")),
        ("len(m)", N_("len calls __len__, which counts gems and not positions.")),
    ],
}


def steps(walk: str) -> list[WalkStep]:
    """Return a walk-through's steps, or none for a sheet that follows no walk-through."""
    return [WalkStep(line, note) for line, note in WALKS.get(walk, ())]
