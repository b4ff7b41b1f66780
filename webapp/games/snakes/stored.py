"""How snakes and ladders is stored, and how its older forms are read."""

from core.partides import PartidaSE
from core.snakes import events
from core.snakes.boards import jumps_of
from core.snakes.builders import moves as building
from core.snakes.builders.game import Builder, BuildersSetup
from core.snakes.builders.site import Site
from core.snakes.duel import game as duel
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.snakes.jump_quiz import JumpQuiz, JumpQuizSetup
from core.snakes.python_deck import PythonDeck
from core.snakes.revision import Pick, SnakesRevision, SnakesRevisionSetup
from webapp.store.codec import Fields, Stored


def _write_partida(p: PartidaSE) -> Fields:
    return {"ncaselles": p.ncaselles, "jumps": list(jumps_of(p).items()), "posicio": p.posicio}


def _read_partida(fields: Fields) -> PartidaSE:
    p = PartidaSE(fields["ncaselles"], list(fields["posicio"]))
    p.posicio.update(fields["posicio"])
    for start, end in fields["jumps"]:
        add = p.afegir_escala if start < end else p.afegir_serp
        add(min(start, end), max(start, end))
    return p


def _quiz_setup_of_format_1(old: Fields) -> Fields:
    """There, a quiz was a kind of snakes, with the game's fields among its own."""
    decks = {"own": "OwnDeck", "sums": "Sums", "tables": "TimesTables", "python": "PythonDeck"}
    return old | {
        "type": "JumpQuizSetup" if old["when"] == "jumps" else "MoveQuizSetup",
        "game": old | {"type": "SnakesSetup"},
        "deck": old["deck"] | {"type": decks[old["deck"]["source"]]},
    }


def _quiz_of_format_1(old: Fields) -> Fields:
    computers = [side for side in old["turns"]["sides"] if side not in old["people"]]
    return old | {
        "type": "JumpQuiz" if old["when"] == "jumps" else "MoveQuiz",
        "game": old | {"type": "SnakesState"},
        "turns": old["turns"] | {"computers": computers},
    }


STORED = Stored(
    tags={
        "SnakesSetup": SnakesSetup,
        "SnakesState": SnakesState,
        "JumpQuizSetup": JumpQuizSetup,
        "JumpQuiz": JumpQuiz,
        "PythonDeck": PythonDeck,
        "SnakesRevisionSetup": SnakesRevisionSetup,
        "SnakesRevision": SnakesRevision,
        "BuildersSetup": BuildersSetup,
        "Builder": Builder,
        "BuildingSite": Site,
        "Build": building.Build,
        "RollAmong": building.RollAmong,
        "Built": building.Built,
        "Met": building.Met,
        "Advanced": building.Advanced,
        "Roll": Roll,
        "Pick": Pick,
        "Rolled": events.Rolled,
        "Walked": events.Walked,
        "Stayed": events.Stayed,
        "Captured": events.Captured,
        "Jumped": events.Jumped,
        "Remained": events.Remained,
        "RollsAgain": events.RollsAgain,
        "Crowned": events.Crowned,
        "Finished": events.Finished,
        "DuelSetup": duel.DuelSetup,
        "DuelState": duel.DuelState,
        "Keep": duel.Keep,
        "Kept": duel.Kept,
        "Given": duel.Given,
    },
    hooks={PartidaSE: (_write_partida, _read_partida)},
    old_forms={"QuizSetup": _quiz_setup_of_format_1, "QuizState": _quiz_of_format_1},
)
