"""What snakes and ladders adds to the app."""

from core.snakes.boards import Board
from webapp.games.snakes import drawing, options, presets, shelf
from webapp.games.snakes.asking import DECKS, IN_PLAY, REVISION
from webapp.games.snakes.builders.kind import Builders
from webapp.games.snakes.duel import routes as duel
from webapp.games.snakes.duel.kind import Duel
from webapp.games.snakes.editor import routes as editor
from webapp.games.snakes.kind import Snakes
from webapp.games.snakes.odds import routes as odds
from webapp.games.snakes.stored import STORED
from webapp.questions.asking.kind import Asking
from webapp.registry import GameEntry
from webapp.store import boards

POSTER = Board(15, 5, ((2, 13), (11, 1), (14, 5)))

ENTRY = GameEntry(
    blueprints=(editor.bp, odds.bp, duel.bp),
    stored=STORED,
    hand_overs=(boards.hand_over,),
    kind=Snakes(),
    variants=(
        Asking(Snakes(), REVISION, DECKS),
        Asking(Snakes(), IN_PLAY, DECKS),
        Duel(),
        Builders(),
    ),
    position=1,
    names={
        "snakes": {
            "draw": drawing.draw,
            "boards_on": shelf.boards_on,
            "duel": Duel(),
            "options": options,
            "presets": presets.presets,
            "is_custom": presets.is_custom,
            "POSTER": POSTER,
        }
    },
)
