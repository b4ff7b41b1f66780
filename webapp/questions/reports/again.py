"""Makes a new game out of a report: of what the class found hard, or of one pupil's mistakes."""

from dataclasses import replace

from core.questions import Question
from core.questions.decks import OwnDeck
from core.questions.quiz import QuizSetup
from webapp.kind import Shelf
from webapp.model import IN_TURNS, Person, Plan, Room, Round
from webapp.questions.asking.kind import Asking
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.games import revising
from webapp.questions.reports.archive import Filed
from webapp.questions.reports.report import KNOWN, Given, Report, Tally
from webapp.questions.revision.style import OWN_PACE, OwnPace
from webapp.registry import GameEntry, Registry
from webapp.rooms import rounds
from webapp.rooms.looks import nth_side
from webapp.store.database import digest
from webapp.store.packs import Pack
from webapp.web.language import _

MOST_HARD = 15
WHOLE_PACK = {"mode": OWN_PACE.name, "pace_minutes": "0", "typed": "off"}


def hard(report: Report) -> list[Question]:
    """List the questions that most pupils missed: 0 of 1 says less than 2 of 20.

    Questions about Python are left out, as their answers are those of one game's board.
    """
    tallies = (
        t for t in report.by_question if 100 * t.score.share < KNOWN and not t.question.python
    )
    most_missed = sorted(tallies, key=lambda t: t.score.right - t.score.answered)
    return [_as_corrected(tally) for tally in most_missed[:MOST_HARD]]


def pack_of(report: Filed) -> Pack:
    """Make a pack of the hard questions. Its id follows from them, so asking twice makes one."""
    questions = tuple(hard(report))
    name = _("Again: %(pack)s", pack=report.heading.pack)
    return Pack(digest(ascii(questions))[:12], name, questions)


def game_for(registry: Registry, room: Room) -> tuple[GameEntry, dict[str, str]]:
    """Return the room's own game and options, unless nobody can revise with that game."""
    games, played = revising(registry), room.activity
    if isinstance(played, Round) and (game := registry.game_of(played.plan.setup)) in games:
        return game, played.choices
    return games[0], {}


def alone(person: Person, plan: Plan, choices: dict[str, str]) -> Room:
    return rounds.alone(person, plan, choices, [nth_side(0, (rounds.OWN_SEAT,))])


def plan_of(registry: Registry, shelf: Shelf, played: QuizSetup, mistakes: list[Given]) -> Plan:
    """Plan a revision of mistakes on the board that they were made on, which they may be about."""
    deck = OwnDeck(_("My mistakes"), tuple(given.question for given in mistakes))
    game, plan = registry.game_of(played), Plan(played.game)
    if game not in revising(registry):
        game = revising(registry)[0]
        plan = game.read_plan({}, IN_TURNS, shelf)
    styles = (variant.style for variant in game.variants if isinstance(variant, Asking))
    return next(it for it in styles if isinstance(it, OwnPace)).plan(plan, WHOLE_PACK, deck, None)


def _as_corrected(tally: Tally) -> Question:
    question = tally.question
    accepted = (w.answer for w in tally.wordings if w.right and not question.accepts(w.answer))
    return replace(question, right=(*question.right, *accepted)[:MOST_ANSWERS])
