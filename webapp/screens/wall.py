"""The projector's screen: the lobby, and then the board or the leaderboard."""

from webapp.games import kind_of
from webapp.model import Game, Table
from webapp.questions import parts as question
from webapp.screens import shared
from webapp.screens.parts import Part, Root, Screen, Viewer
from webapp.server.network import Site
from webapp.tables.rooms import room_of


def site_of(table: Table, sites: tuple[Site, ...]) -> Site:
    """The address that the host chose while it still exists, or else the likeliest."""
    return next((site for site in sites if site.url == room_of(table).site), sites[0])


def screen(table: Table, viewer: Viewer) -> Screen:
    site, host = site_of(table, viewer.sites), viewer.view == "wall"

    def invitation(template: str) -> Part:
        sites = viewer.sites
        return shared.part(template, (sites, host), table, None, site=site, sites=sites, host=host)

    if not table.games:
        parts = {"invitation": invitation("screens/wall/invitation.html")}
        parts["gathering"] = invitation("screens/wall/gathering.html")
        parts["rules"] = shared.rules(table)
        return Screen(Root("lobby wall", table.version, live=True), parts, waiting=not host)

    game = _on_show(table)
    if game is None and viewer.python and table.standings:
        game = table.standings[0].game  # the Python view needs a board: the leader's
    parts = {"corner": invitation("screens/wall/corner.html"), "rules": shared.rules(table)}
    if game is None:
        parts["status"] = shared.part("screens/wall/race.html", table.version, table, None)
        parts["leaderboard"] = shared.part(
            "screens/wall/leaderboard.html", table.version, table, None
        )
    else:
        parts["status"] = shared.status(table, game)
        parts |= shared.board_parts(table, game)
        parts |= question.for_wall(table, game)
        parts["awaited"] = shared.part("screens/wall/awaited.html", table.version, table, game)
        parts |= {"scores": shared.scores(table, game), "log": shared.log(table, game)}
        parts |= shared.python_if_open(table, game, viewer)
    if table.over and host:
        parts["controls"] = shared.part("screens/again.html", (), table, None)
    root = Root(
        f"wall {kind_of(table.plan.setup).name if game else 'race'}",
        table.version,
        game.id if game else "",
        game.last.number if game else sum(game.last.number for game in table.games),
        table.over,
        live=True,
    )
    return Screen(root, parts | shared.ending(table), waiting=not table.over)


def _on_show(table: Table) -> Game | None:
    if table.plan.mode != "race":
        return table.games[0]
    spotlight = room_of(table).spotlight
    seat = None if spotlight is None or table.over else table.players.get(spotlight)
    standing = table.standing_of(seat) if seat else None
    return standing.game if standing else None
