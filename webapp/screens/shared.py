"""The parts that everyone who looks at a game shares. They hold nothing personal."""

import time
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from core.game import Join, Leave, Skip, Start, Stop
from webapp.games.kind import About, AnyKind
from webapp.model import Game, Side, Standing, Step, Table
from webapp.tables.looks import Look, look_of, name_of, seat_name
from webapp.tables.rounds import OWN_SEAT
from webapp.web.direction import isolated, listed
from webapp.web.language import _
from webapp.web.painter import Part

LISTED = 8  # sides, in the list of scores
LOGGED = 6  # steps


class Clock(NamedTuple):
    ends: float
    left: int  # for a browser without JavaScript


def clocks(*ends: float | None) -> tuple[Clock, ...]:
    return tuple(Clock(end, max(0, round(end - time.time()))) for end in ends if end)


class Status(NamedTuple):
    words: str
    clocks: tuple[Clock, ...] = ()
    side: Look | None = None


def standstill(table: Table) -> Status | None:
    if table.over:
        return Status(_("Game over"))
    if table.paused_at is None:
        return None
    return Status(_("Paused: nobody was playing") if table.paused_itself else _("Paused"))


def has_finished(table: Table, game: Game) -> bool:
    """Whether its result is final. In a race, its player may be playing on for fun."""
    return game.turns.over or (table.plan.mode == "race" and game.state.has_done_enough)


def race_status(table: Table) -> Status:
    if table.plan.mode == "own-pace":
        return standstill(table) or Status(_("At your own pace"), clocks(table.deadline))
    playing = _(
        "Still playing: %(count)s", count=sum(not has_finished(table, g) for g in table.games)
    )
    return standstill(table) or Status(f"{_('Race')} · {playing}", clocks(table.deadline))


def status(table: Table, game: Game, aim: str) -> Part:
    turns, side = game.turns, None
    if has_finished(table, game) and not table.over:
        for_fun = _("Your score is in! Play on for fun.")
        words = _("Finished! The others are still playing.") if turns.over else for_fun
        return Part("screens/status.html", Status(words))
    if stopped := standstill(table):
        return Part("screens/status.html", stopped)
    key = game.movers.get(OWN_SEAT, turns.waiting[0]) if turns.at_once else turns.waiting[0]
    mover = game.mover(key)
    if turns.at_once and table.room:
        words = _("Round %(number)s", number=turns.lap + 1)
    elif table.room is None and len(turns.sides) == 1 and mover is not None:
        words = aim
    else:
        side = look_of(table, game.sides[key])
        race = table.plan.mode == "race"
        words = isolated(side.name) if race else _("%(name)s to play", name=side.name)
        if mover is not None and len(game.sides[side.key].seats) > 1:
            words += f" · {isolated(seat_name(table, table.seats[mover]))}"
    ticking = clocks(table.wait_ends(game), table.deadline)
    return Part("screens/status.html", Status(words, ticking, side))


class Score(NamedTuple):
    side: Look
    score: int
    leads: bool
    crowns: int
    chance: float | None
    members: str


class Scores(NamedTuple):
    label: str
    lines: tuple[Part, ...]
    above: Part | None


def scores(
    table: Table,
    about: About,
    chances: Mapping[str, float] = {},
    above: Part | None = None,
) -> Part:
    """The best few. While everyone is level, nobody leads."""
    level = all(standing.place == 1 for standing in table.standings)
    lines = []
    for place, side, score, game in listed_for_all(table)[:LISTED]:
        leads, chance = place == 1 and not level, chances.get(side.key)
        crowns = game.state.crowns().get(side.key, 0)
        line = Score(look_of(table, side), score, leads, crowns, chance, members(table, side))
        lines.append(Part("screens/score.html", line))
    return Part("screens/scores.html", Scores(about.score_label, tuple(lines), above))


def listed_for_all(table: Table) -> list[Standing]:
    """Where places follow right answers, nobody is shown to be last."""
    if table.plan.mode != "own-pace":
        return table.standings
    everyone = table.standings
    above_the_last = [each for each in everyone if each.score > everyone[-1].score]
    listed = above_the_last or (everyone if table.over or not everyone[1:] else [])
    most = max(3, min(len(everyone) // 2, LISTED))
    return [each for each in listed if each.place <= most] if table.over else listed[:most]


def members(table: Table, side: Side) -> str:
    """Who is in a team. A side of one has their name already."""
    names = [seat_name(table, table.players[n]) for n in sorted(side.seats) if n in table.players]
    return listed(names) if names[1:] else ""


def team(table: Table, side: Side) -> Part | None:
    names = members(table, side)
    return Part("screens/team.html", (look_of(table, side), names)) if names else None


class Line(NamedTuple):
    step: int
    side: Look | None
    words: str


def log(table: Table, game: Game, kind: AnyKind) -> Part:
    """The latest steps in words, the newest first."""
    lines = (line_of(table, game, step, kind) for step in reversed(game.steps[-2 * LOGGED :]))
    said = islice((line for line in lines if line.words), LOGGED)
    return Part("screens/log.html", tuple(Part("screens/line.html", line) for line in said))


def line_of(table: Table, game: Game, step: Step, kind: AnyKind) -> Line:
    side = look_of(table, game.sides[step.side]) if step.side else None
    return Line(step.number, side, _say(table, game, step, kind))


def _say(table: Table, game: Game, step: Step, kind: AnyKind) -> str:
    def name(key: str) -> str:
        return name_of(table, game.sides[key])

    match step.move:
        case Start():
            return _("The game begins.")
        case Skip() if not step.events:
            return _("%(name)s misses a turn.", name=name(step.side))
        case Join():
            return _("%(name)s joins the game.", name=name(step.side))
        case Leave():
            return _("A player has left the game.")
        case Stop():
            return _("The game has ended.")
    return kind.describe(step, name)


class Place(NamedTuple):
    place: int
    side: Look
    score: int
    moves_left: int | None


class Ranking(NamedTuple):
    about: About
    places: tuple[Place, ...]
    in_a_room: bool
    below: Part | None


def ranking(table: Table, about: About, below: Part | None = None) -> Ranking:
    places = tuple(
        Place(place, look_of(table, side), score, _moves_left(table, game))
        for place, side, score, game in listed_for_all(table)
    )
    return Ranking(about, places, table.room is not None, below)


def _moves_left(table: Table, game: Game) -> int | None:
    if table.over or game.state.moves_left is None:
        return None
    return 0 if has_finished(table, game) else game.state.moves_left


def ending(table: Table, about: About, below: Part | None = None) -> Part:
    return Part("screens/ending.html", ranking(table, about, below))


class Again(NamedTuple):
    table_id: str
    in_a_room: bool
    primary: bool
    extra: Part | None


def again(table: Table, primary: bool = True, extra: Part | None = None) -> Part:
    return Part("screens/again.html", Again(table.id, table.room is not None, primary, extra))
