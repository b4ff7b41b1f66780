"""A player's screen: what everyone at the game shares, and controls that are theirs alone."""

from functools import lru_cache

from webapp.games import kind_of
from webapp.model import Game, Seat, Table
from webapp.questions import parts as question
from webapp.screens import shared
from webapp.screens.parts import Part, Parts, Root, Screen, Viewer


def screen(table: Table, seat: Seat, viewer: Viewer) -> Screen:
    standing = table.standing_of(seat)
    if standing is None and not (seat.person == table.host and table.standings):
        card = {"waiting": shared.part("screens/player/waiting.html", seat, table, None, seat=seat)}
        card["rules"] = shared.rules(table)
        return Screen(Root("lobby", table.version, live=True), card, waiting=True)
    standing = standing or table.standings[0]  # watching the computer play
    game = standing.game
    may_move = seat.number in game.movers and table.paused_at is None
    side = game.sides[game.movers[seat.number]] if may_move else standing.side
    hint = viewer.hint and table.gives_hints and not game.turns.over
    root, parts = _common(table, game)
    if viewer.selected or hint:
        parts = {**parts, **shared.board_parts(table, game, viewer.selected, hint)}
    mover = seat.number in game.movers  # in a pause too, so that what is being typed stays
    own = question.for_player(table, game, side.key, mover, table.is_demo_of(viewer.person))
    if table.room:
        go = may_move and table.plan.mode == "turns"
        key = (seat.number, side.key, standing.score, go)
        own["me"] = shared.part(
            "screens/player/me.html",
            key,
            table,
            game,
            seat=seat,
            side=side,
            standing=standing,
            go=go,
        )
        own["place"] = _place(standing.place, len(table.standings))
    controls = kind_of(game.setup).controls(game, side, may_move, viewer.selected, hint)
    again = table.over and table.is_host(viewer.person)
    own["controls"] = shared.part(
        "screens/player/actions.html",
        (controls, table.over, again),
        table,
        game,
        controls=controls,
        again=again,
    )
    own |= shared.python_if_open(table, game, viewer)
    waiting = not may_move and (bool(table.room) or not table.over)
    plain = table.room and game.turns.at_once and not viewer.python
    return Screen(root, parts, own, waiting, (table.revision, game.turns.number) if plain else None)


def after_a_classmates_move(table: Table, seat: Seat, shown: Screen) -> Screen | None:
    """A short cut to `screen`. Within a lap, another's move changes only a player's place."""
    if shown.lap is None or (standing := table.standing_of(seat)) is None:
        return None
    game = standing.game
    if shown.lap != (table.revision, game.turns.number) or game.last.side == standing.side.key:
        return None
    root, parts = _common(table, game)
    if root.over or shown.root.step != game.last.number - 1:
        return None
    own, place = shown.own, _place(standing.place, len(table.standings))
    if own["place"] is not place:
        own = {**own, "place": place}
    return Screen(root, parts, own, shown.waiting, shown.lap)


def _common(table: Table, game: Game) -> tuple[Root, Parts]:
    """A whole class asks for this after every move, so it is worked out once."""
    known = _common_by_game(table.id, table.version)
    if game.id not in known:
        root = Root(
            f"play {kind_of(game.setup).name} {f'room {table.plan.mode}' if table.room else ''}",
            table.version,
            game.id,
            game.last.number,
            game.turns.over,
            live=bool(table.room) or _moves_by_itself(table, game),
        )
        parts = {
            "status": shared.status(table, game),
            "turn": shared.part(
                "screens/player/turn.html", (game.id, game.turns.number), table, game
            ),
            **shared.board_parts(table, game),
            **({} if table.solo else {"scores": shared.scores(table, game)}),
            "log": shared.log(table, game),
            "rules": shared.rules(table),
            **shared.ending(table),
        }
        known[game.id] = root, parts
    return known[game.id]


@lru_cache(maxsize=8)
def _common_by_game(table_id: str, version: int) -> dict[str, tuple[Root, Parts]]:
    return {}


@lru_cache(maxsize=256)
def _place(place: int, count: int) -> Part:
    """A part of its own, since one roll can change everyone's."""
    context = {"place": place, "count": count}
    return Part("screens/player/place.html", ("place", place, count), lambda: context)


def _moves_by_itself(table: Table, game: Game) -> bool:
    computer = any(not side.seats for side in game.sides.values())
    timed = table.deadline or any(table.turn_ends(game, side) for side in game.turns.waiting)
    return not table.over and bool(computer or timed)
