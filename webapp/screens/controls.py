"""The host's controls."""

from webapp.model import Table
from webapp.questions import parts as question
from webapp.screens import shared
from webapp.screens.parts import Root, Screen, Viewer
from webapp.screens.wall import site_of


def screen(table: Table, viewer: Viewer) -> Screen:
    game = table.games[0] if table.games else None
    thinking = bool(game and all(map(game.state.is_thinking, game.turns.waiting)))
    turn = (table.over, thinking, game and (game.id, game.turns.number))
    sites = viewer.sites
    parts = {
        "running": shared.part(
            "screens/controls/running.html", turn, table, game, thinking=thinking
        ),
        **question.for_desk(table, game),
        "pupils": shared.part("screens/controls/pupils.html", table.version, table, None),
        "settings": shared.part(
            "screens/controls/settings.html",
            sites,
            table,
            None,
            site=site_of(table, sites),
            sites=sites,
        ),
    }
    return Screen(Root("desk", table.version, over=table.over, live=True), parts)
