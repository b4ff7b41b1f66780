"""What snakes and ladders adds to the app."""

from core.snakes.boards import Board
from webapp.games.registry import GameEntry
from webapp.games.snakes import drawing, options, shelf
from webapp.games.snakes.asking import AskingSnakes
from webapp.games.snakes.editor import routes as editor
from webapp.games.snakes.odds import routes as odds
from webapp.games.snakes.stored import STORED

POSTER = Board(15, 5, ((2, 13), (11, 1), (14, 5)))

ENTRY = GameEntry(
    blueprints=(editor.bp, odds.bp),
    stored=STORED,
    kind=AskingSnakes(),
    position=1,
    names={
        "draw": drawing.draw,
        "boards_on": shelf.boards_on,
        "options": options,
        "POSTER": POSTER,
    },
)
