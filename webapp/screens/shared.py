"""The parts that everyone who looks at a game shares. They hold nothing personal."""

import time
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from core.game import Join, Leave, Skip, Start, StepOut, Stop
from webapp.kind import About, AnyKind
from webapp.model import Game, Room, Side, Standing, Step
from webapp.rooms import timers
from webapp.rooms.looks import Look, look_of, seat_name, subject_of
from webapp.rooms.rounds import OWN_SEAT
from webapp.web.direction import isolated, listed
from webapp.web.language import _
from webapp.web.painter import Part

LISTED = 8  # sides, in the list of scores
LOGGED = 6  # steps


class Countdown(NamedTuple):
    ends: float
    left: int  # for a browser without JavaScript
    label: str


def countdowns(*ends: float | None, label: str = "") -> tuple[Countdown, ...]:
    return tuple(Countdown(end, max(0, round(end - time.time())), label) for end in ends if end)


def round_clock(room: Room) -> tuple[Countdown, ...]:
    """Return the round's clock, if it has one. Its label tells it from a question's or a move's."""
    return countdowns(room.round.clock.deadline, label=_("Game"))


class Status(NamedTuple):
    words: str
    clocks: tuple[Countdown, ...] = ()
    side: Look | None = None


def standstill(room: Room) -> Status | None:
    if room.round.over:
        return Status(_("Time is up") if room.round.ran_its_time else _("Game over"))
    if room.round.clock.paused == "idle":
        return Status(_("Paused: nobody was playing"))
    return Status(_("Paused")) if room.round.clock.paused else None


def has_finished(room: Room, game: Game) -> bool:
    """Whether its result is final. In a race, its player may be playing on for fun."""
    return game.turns.over or (room.round.plan.mode.is_race and game.state.has_done_enough)


def race_status(room: Room) -> Status:
    if room.round.plan.mode.unhurried:
        return standstill(room) or Status(_("At your own pace"), round_clock(room))
    count = sum(not has_finished(room, game) for game in timers.attended(room))
    playing = _("Still playing: %(count)s", count=count)
    return standstill(room) or Status(f"{_('Race')} · {playing}", round_clock(room))


def status(room: Room, game: Game, aim: str) -> Part:
    turns, side = game.turns, None
    if has_finished(room, game) and not room.round.over:
        for_fun = _("Your score is in! Play on for fun.")
        words = _("Finished! The others are still playing.") if turns.over else for_fun
        return Part("screens/status.html", Status(words))
    if stopped := standstill(room):
        return Part("screens/status.html", stopped)
    key = game.movers.get(OWN_SEAT, turns.waiting[0]) if turns.at_once else turns.waiting[0]
    mover = game.mover(key)
    if turns.at_once and room.is_shared:
        words = _("Turn %(number)s", number=turns.lap + 1)
    elif not room.is_shared and len(turns.sides) == 1 and mover is not None:
        words = aim
    else:
        side = look_of(room, game.sides[key])
        race = room.round.plan.mode.is_race
        words = isolated(side.name) if race else _("%(name)s to play", name=side.name)
        if mover is not None and game.sides[key].members[1:] and not room.round.plan.mode.by_vote:
            words += f" · {isolated(seat_name(room, room.seats[mover]))}"
    return Part("screens/status.html", Status(words, _clocks(room, game), side))


def _clocks(room: Room, game: Game) -> tuple[Countdown, ...]:
    """Return the turn's clock and the round's. The turn's needs no label while it is alone."""
    label = _("Answer") if game.state.wait(game.turns.waiting[0]).forfeit else _("Move")
    whole = round_clock(room)
    return countdowns(timers.wait_ends(room, game), label=label if whole else "") + whole


class ScoreLine(NamedTuple):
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
    room: Room,
    about: About,
    chances: Mapping[str, float] = {},
    above: Part | None = None,
) -> Part:
    """List the best few. While everyone is level, nobody leads."""
    level = all(standing.place == 1 for standing in room.round.standings)
    lines = []
    for place, side, score, game in listed_for_all(room)[:LISTED]:
        leads, chance = place == 1 and not level, chances.get(side.key)
        crowns = game.state.crowns().get(side.key, 0)
        line = ScoreLine(look_of(room, side), score, leads, crowns, chance, members(room, side))
        lines.append(Part("screens/score.html", line))
    return Part("screens/scores.html", Scores(about.score_label, tuple(lines), above))


def listed_for_all(room: Room) -> list[Standing]:
    """Return the standings that everyone may see. In an unhurried mode, nobody is last."""
    if room.round.plan.mode.as_one:
        return []
    if not room.round.plan.mode.unhurried:
        return room.round.standings
    everyone = room.round.standings
    above_the_last = [each for each in everyone if each.score > everyone[-1].score]
    listed = above_the_last or (everyone if room.round.over or not everyone[1:] else [])
    most = max(3, min(len(everyone) // 2, LISTED))
    return [each for each in listed if each.place <= most] if room.round.over else listed[:most]


def members(room: Room, side: Side) -> str:
    """Name those who are in a team. A side of one has their name already."""
    names = [seat_name(room, room.seats[n]) for n in room.round.members_of(side)]
    return listed(names) if names[1:] else ""


def team(room: Room, side: Side) -> Part | None:
    names = members(room, side)
    return Part("screens/team.html", (look_of(room, side), names)) if names else None


class LogLine(NamedTuple):
    step: int
    side: Look | None
    words: str


def log(room: Room, game: Game, kind: AnyKind) -> Part:
    """Put the latest steps into words, the newest first."""
    lines = (line_of(room, game, step, kind) for step in reversed(game.steps[-2 * LOGGED :]))
    said = islice((line for line in lines if line.words), LOGGED)
    return Part("screens/log.html", tuple(Part("screens/line.html", line) for line in said))


def line_of(room: Room, game: Game, step: Step, kind: AnyKind) -> LogLine:
    side = look_of(room, game.sides[step.side]) if step.side else None
    return LogLine(step.number, side, _say(room, game, step, kind))


def _say(room: Room, game: Game, step: Step, kind: AnyKind) -> str:
    def name(key: str) -> str:
        return subject_of(room, game.sides[key])

    match step.move:
        case Start():
            return _(kind.about.opening)
        case Skip() if not step.events:
            return _("%(name)s misses a turn.", name=name(step.side))
        case Join():
            return _("%(name)s joins the game.", name=name(step.side))
        case StepOut():
            return _("%(name)s is away.", name=name(step.side))
        case Leave():
            return _("A player has left the game.")
        case Stop():
            return _("Time is up.") if room.round.ran_its_time else _("The game has ended.")
    return kind.describe(step, name)


class Place(NamedTuple):
    place: int
    side: Look
    score: int
    moves_left: int | None


class Ranking(NamedTuple):
    about: About
    places: tuple[Place, ...]
    is_shared: bool


def ranking(room: Room, about: About) -> Ranking:
    places = tuple(
        Place(place, look_of(room, side), score, _moves_left(room, game))
        for place, side, score, game in listed_for_all(room)
    )
    return Ranking(about, places, room.is_shared)


def _moves_left(room: Room, game: Game) -> int | None:
    if room.round.over or game.state.moves_left is None:
        return None
    return 0 if has_finished(room, game) else game.state.moves_left


class Ending(NamedTuple):
    ranking: Ranking
    winners: tuple[Look, ...]
    headline: str
    ran_its_time: bool
    celebrates: bool
    below: Part | None


def ending(room: Room, about: About, below: Part | None = None, lost: bool = False) -> Part:
    """Say who has won. A game is `lost` if its players shared a goal, and missed it."""
    best = [standing.side for standing in listed_for_all(room) if standing.place == 1]
    headline = _("It's a tie!") if best else _("Game over")
    if len(best) == 1:
        headline = _("%(name)s wins!", name=subject_of(room, best[0]))
    winners = tuple(look_of(room, side) for side in best)
    timed_out, celebrates = room.round.ran_its_time, a_person_leads(room) and not lost
    shown = Ending(ranking(room, about), winners, headline, timed_out, celebrates, below)
    return Part("screens/ending.html", shown)


def a_person_leads(room: Room) -> bool:
    """Whether there is anyone to celebrate: not the computer, and not for no points."""
    return any(it.place == 1 and it.side.seats and it.score for it in room.round.standings)


class Again(NamedTuple):
    room_id: str
    is_shared: bool
    primary: bool
    extra: Part | None


def again(room: Room, primary: bool = True, extra: Part | None = None) -> Part:
    return Part("screens/again.html", Again(room.id, room.is_shared, primary, extra))
