"""Makes a new game out of a report: of what the class found hard, or of one pupil's mistakes."""

from dataclasses import replace

from core.game import Setup, State
from core.questions import Question
from core.questions.decks import OwnDeck
from core.questions.quiz import QuizSetup
from webapp.games.kind import Shelf
from webapp.games.registry import Games
from webapp.model import Person, Plan, Table
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.reports.report import KNOWN, Given, Report, Tally
from webapp.questions.revision.kind import Revising
from webapp.store.database import digest
from webapp.store.packs import Pack
from webapp.tables import rounds
from webapp.tables.looks import nth_side
from webapp.web.language import _

MOST_HARD = 15
WHOLE_PACK = {"way": "own-pace", "pace_minutes": "0", "typed": "off"}


def hard(report: Report) -> list[Question]:
    """Those that the most pupils missed: in a long pack, 0 of 1 says less than 2 of 20.

    Questions about Python are left out, as their answers are those of one game's board.
    """
    tallies = (t for t in report.by_question if t.score.percent < KNOWN and not t.question.python)
    most_missed = sorted(tallies, key=lambda t: t.score.right - t.score.asked)
    return [_as_corrected(tally) for tally in most_missed[:MOST_HARD]]


def pack_of(report: Report) -> Pack:
    """The same questions have the same id, so that asking twice makes one pack."""
    questions = tuple(hard(report))
    name = _("Again: %(pack)s", pack=report.heading.pack)
    return Pack(digest(ascii(questions))[:12], name, questions)


def revising(games: Games) -> list[Revising]:
    return [kind for kind in games.by_name.values() if isinstance(kind, Revising)]


def game_for(games: Games, table: Table) -> tuple[Revising, dict[str, str]]:
    """The room's own game and options, unless nobody can revise with that game."""
    kind = _kind_for(games, table.plan.setup)
    return kind, table.choices if kind.plays(table.plan.setup) else {}


def alone(person: Person, plan: Plan) -> Table:
    return rounds.alone(person, plan, [nth_side(0, (rounds.OWN_SEAT,))])


def plan_of(games: Games, shelf: Shelf, played: QuizSetup, mistakes: list[Given]) -> Plan:
    """On the board that they were made on, which a question may be about."""
    deck = OwnDeck(_("My mistakes"), tuple(given.question for given in mistakes))
    kind = _kind_for(games, played)
    game = played.game if kind.plays(played) else kind.read_plan({}, "turns", shelf).setup
    return kind.with_questions(Plan(game, "own-pace"), WHOLE_PACK, deck, None)


def _kind_for(games: Games, setup: Setup[State]) -> Revising:
    kinds = revising(games)
    return next((kind for kind in kinds if kind.plays(setup)), kinds[0])


def _as_corrected(tally: Tally) -> Question:
    question = tally.question
    accepted = (w.answer for w in tally.wordings if w.right and not question.accepts(w.answer))
    return replace(question, right=(*question.right, *accepted)[:MOST_ANSWERS])
