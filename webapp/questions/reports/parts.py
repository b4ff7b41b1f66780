"""What the reports add to a pupil's screen."""

from webapp.model import Game, Table
from webapp.web.painter import Part, Parts


def for_player(table: Table, game: Game) -> Parts:
    """Once their game is over, the way to their mistakes takes the place of their buttons."""
    link = Part("questions/reports/mistakes_link.html", table.id)
    return {"actions": link} if game.turns.over else {}
