"""Builders on a pupil's screen, and on the projector."""

import time
from dataclasses import replace
from typing import Literal, NamedTuple

from core.snakes.builders.game import Builder, BuildersSetup
from core.snakes.builders.moves import Built, Met
from core.snakes.builders.pieces import Piece, Plot, plots
from core.snakes.builders.site import ALWAYS_KEPT, NEWS, Site, Used
from core.snakes.game import SnakesSetup
from webapp.games.snakes import drawing, tokens
from webapp.games.snakes.builders import words
from webapp.games.snakes.kind import roll_button
from webapp.kind import About, Namer, Player, Scene
from webapp.model import Game, Room
from webapp.rooms import timers
from webapp.rooms.looks import Look, name_of
from webapp.screens import shared, teams
from webapp.web.language import _
from webapp.web.painter import Part, Parts

FOLDER = "games/snakes/builders"
RIDE = 3  # seconds for which a piece is drawn after its use, so that the token is seen to take it
MOST_RIDES = 3  # at a time: from end to end, a piece may cross the whole board

Stage = Literal["", "fading", "used"]
BuilderScene = Scene[BuildersSetup, Builder]


class Tile(NamedTuple):
    """A piece, as it marks the square where it starts."""

    number: int
    kind: str
    team: str
    square: drawing.Square
    state: Stage
    whole: Part | None = None  # once it is used


class Picker(NamedTuple):
    width: int
    height: int
    free: tuple[tuple[Plot, drawing.Square], ...]


class Choice(NamedTuple):
    team: str
    in_hand: int
    enabled: bool


class TeamScore(NamedTuple):
    team: Look
    score: int
    share: float  # of the highest
    leads: bool
    own: bool


class News(NamedTuple):
    key: int | str
    kind: str
    team: str
    words: str


def own_board(scene: BuilderScene) -> Parts:
    """Draw one pupil's `PartidaSE`: their token, and any piece that their move has put on it."""
    setup, game, state, piece = scene.setup.game, scene.game, scene.state, None
    team = game.sides[state.side].colour
    met = [event.piece.team for event in game.last.events if isinstance(event, Met)]
    just_added = met or any(isinstance(event, Built) for event in game.last.events)
    # Questions about Python ask about this very object, so they need all of it in sight.
    if state.added and (just_added or scene.setup.deck.is_about_python):
        piece = _whole(setup, *state.added, met[0] if met else team)
    own = _tokens(scene.room, [game])
    return {
        "backdrop": Part(f"{FOLDER}/backdrop.html", setup),
        "board": Part(f"{FOLDER}/own_board.html", (_size(setup), piece, own)),
        "scores": _scores(scene.room, team),
    }


def buttons(scene: BuilderScene, player: Player) -> Part:
    state = scene.state
    if state.may_build and _free(scene.room):
        choice = Choice(player.side.colour, state.in_hand, player.may_move)
        return Part(f"{FOLDER}/buttons.html", choice)
    may_roll = player.may_move and bool(state.earned)
    label = _("Roll the die") + (f" (×{state.earned})" if state.earned > 1 else "")
    return roll_button(scene, player._replace(may_move=may_roll), label)


def for_player(scene: BuilderScene, player: Player, revision: Parts) -> Parts:
    """Add to revision's parts. Only someone who is building is sent everyone's token."""
    room, side = scene.room, player.side
    own = [used for used in _used_within(NEWS, room) if side.key in (used.by, used.piece.builder)]
    news = [_news(used, words.for_one(side.key, used, _namer(room))) for used in own[-1:]]
    parts = {
        "pieces": _tiles(room, []),
        "news": Part(f"{FOLDER}/news.html", tuple(news)),
    }
    if scene.state.may_build:
        free = _free(room)
        parts["earned"] = Part(f"{FOLDER}/earned.html", (revision["earned"].value, bool(free)))
        parts["board"] = player.overview()["board"]
        parts["picker"] = Part(f"{FOLDER}/picker.html", Picker(*_size(scene.setup.game), free))
    return parts


def for_projector(room: Room) -> Parts:
    latest, name = _site(room).used[::-1], _namer(room)
    news = [_news(used, words.for_everyone(used, name)) for used in latest[:ALWAYS_KEPT]]
    legend = [News(kind, kind, "lila", meaning) for kind, meaning in words.legend().items()]
    status = shared.standstill(room) or shared.Status(_("Builders"), shared.round_clock(room))
    return {
        "backdrop": Part(f"{FOLDER}/backdrop.html", _setup(room)),
        "pieces": _tiles(room, _used_within(RIDE, room)[-MOST_RIDES:]),
        "board": _tokens(room, timers.attended(room)),
        "scores": _scores(room),
        "log": Part(f"{FOLDER}/news.html", () if room.round.over else tuple(news or legend)),
        "status": Part("screens/status.html", status),
    }


def ending(room: Room, about: About, awards: Part) -> Part:
    """Put the teams on the podium, in place of the pupils."""
    scores = _team_scores(room)
    places = tuple(
        shared.Place(1 + sum(other > score for other in scores.values()), team, score, None)
        for team, score in scores.items()
    )
    winners = tuple(each.side for each in places if each.place == 1)
    headline = _("It's a tie!")
    if len(winners) == 1:
        headline = _("The %(colour)s team wins!", colour=words.colour(winners[0].colour))
    ranking, timed_out = shared.Ranking(about, places, is_shared=True), room.round.ran_its_time
    shown = shared.Ending(ranking, winners, headline, timed_out, bool(winners), awards)
    return Part("screens/ending.html", shown)


def _scores(room: Room, own: str = "") -> Part:
    """The teams keep their order, so that each pupil knows where to look."""
    scores = _team_scores(room)
    best, worst = max(scores.values(), default=0), min(scores.values(), default=0)
    lines = tuple(
        TeamScore(team, n, round(max(0, n) / max(1, best), 2), n == best > worst, team.key == own)
        for team, n in scores.items()
    )
    return Part(f"{FOLDER}/scores.html", lines)


def _team_scores(room: Room) -> dict[Look, int]:
    scores, looks = _site(room).scores(), map(teams.look, range(room.round.plan.teams))
    return {team: scores[team.key] for team in looks if team.key in scores}


def _tiles(room: Room, just_used: list[Used]) -> Part:
    setup = _setup(room)
    squares = drawing.draw(setup.board, setup.rules.start).squares

    def tile(piece: Piece, state: Stage, whole: Part | None = None) -> Tile:
        return Tile(piece.number, piece.kind, piece.team, squares[piece.start], state, whole)

    tiles = [tile(it.piece, "fading" if it.fading else "") for it in _site(room).placed]
    for piece in (used.piece for used in just_used):
        tiles.append(tile(piece, "used", _whole(setup, piece.start, piece.end, piece.team)))
    drawn = tuple(Part(f"{FOLDER}/tile.html", it) for it in sorted(tiles) if not room.round.over)
    return Part(f"{FOLDER}/pieces.html", (_size(setup), drawn))


def _whole(setup: SnakesSetup, start: int, end: int, team: str) -> Part:
    only = replace(setup.board, jumps=((start, end),))
    return Part(f"{FOLDER}/whole.html", (only, team))


def _free(room: Room) -> tuple[tuple[Plot, drawing.Square], ...]:
    setup, taken = _setup(room), {piece.start for piece in _site(room).pieces}
    squares = drawing.draw(setup.board, setup.rules.start).squares
    return tuple((plot, squares[n]) for n, plot in plots(setup.board).items() if n not in taken)


def _tokens(room: Room, games: list[Game]) -> Part:
    states = (game.state for game in games if isinstance(game.state, Builder))
    positions = {key: at for state in states for key, at in state.game.p.posicio.items()}
    board = drawing.draw(_setup(room).board, _setup(room).rules.start)
    scores, members = _site(room).scores(), _site(room).members
    won = [
        side for team in members if scores[team] == max(scores.values()) for side in members[team]
    ]
    # A hat would tell a rival whose token to put snakes in front of.
    hats = room.round.over or len(games) == 1
    return Part("games/snakes/tokens.html", tokens.place(room, games, positions, board, won, hats))


def _used_within(seconds: float, room: Room) -> list[Used]:
    now = room.round.seconds_played(time.time())
    return [used for used in _site(room).used if now < used.at + seconds]


def _news(used: Used, told: str) -> News:
    return News(used.piece.number, used.piece.kind, used.piece.team, told)


def _namer(room: Room) -> Namer:
    return lambda key: name_of(room, room.round.game_with(key).sides[key])


def _size(setup: SnakesSetup) -> tuple[int, int]:
    drawn = drawing.draw(setup.board, setup.rules.start)
    return drawn.width, drawn.height


def _site(room: Room) -> Site:
    assert isinstance(room.round.shared, Site)
    return room.round.shared


def _setup(room: Room) -> SnakesSetup:
    assert isinstance(room.round.plan.setup, BuildersSetup)
    return room.round.plan.setup.game
