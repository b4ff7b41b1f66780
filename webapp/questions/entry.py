"""What questions add to the app, whichever game asks them."""

from core.questions import moves
from core.questions.decks import Deck, OwnDeck, Sums, TimesTables
from core.questions.each_move import MoveQuiz, MoveQuizSetup
from core.questions.quiz import QuizSetup
from webapp.games.registry import Feature
from webapp.questions import routes
from webapp.questions.packs import routes as packs
from webapp.questions.reports import routes as reports
from webapp.questions.showing import routes as showing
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

ENTRY = Feature((routes.bp, packs.bp, *reports.BLUEPRINTS, showing.bp), STORED)
