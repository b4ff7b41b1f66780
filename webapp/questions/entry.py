"""What questions add to the app, whichever game asks them."""

from core.questions import moves
from core.questions.decks import Deck, OwnDeck, Sums, TimesTables
from core.questions.each_move import MoveQuiz, MoveQuizSetup
from core.questions.quiz import QuizSetup
from webapp.questions import guard
from webapp.questions.asking import routes
from webapp.questions.games import can_revise, packs_for
from webapp.questions.packs import routes as packs
from webapp.questions.reports import columns, links, practising
from webapp.questions.reports import routes as reports
from webapp.questions.showing import routes as showing
from webapp.registry import Feature
from webapp.store import packs as store
from webapp.store.codec import Stored

STORED = Stored(
    tags={
        "MoveQuizSetup": MoveQuizSetup,
        "MoveQuiz": MoveQuiz,
        "OwnDeck": OwnDeck,
        "Sums": Sums,
        "TimesTables": TimesTables,
        "Answer": moves.Answer,
        "GoOn": moves.GoOn,
        "Release": moves.Release,
        "Overrule": moves.Overrule,
        "Answered": moves.Answered,
        "Revealed": moves.Revealed,
        "Overruled": moves.Overruled,
        "Forfeited": moves.Forfeited,
    },
    bases=(Deck,),
    # A quiz's setup holds a whole pack, so its steps leave it out. See `Codec.load_step`.
    hooks={QuizSetup: (lambda setup: None, lambda setup: setup)},
)

ENTRY = Feature(
    blueprints=(routes.bp, packs.bp, *reports.BLUEPRINTS, showing.bp),
    stored=STORED,
    names={"packs_for": packs_for, "can_revise": can_revise},
    inserts={"door": "questions/door.html", "offer": "questions/offer.html"},
    links=(links.from_a_room,),
    results=(columns.of_reports,),
    guards=(practising.check_going_on, guard.check_game),
    screen_guards=(guard.check_game,),
    hand_overs=(store.hand_over,),
)
