"""A pupil's screen, which follows their own bot and never gets ahead of the projector."""

from typing import NamedTuple

from core.bots.heats import DuelHeat, GemsHeat
from core.bots.runs import Trouble
from webapp.course.bots import mistakes
from webapp.course.tournament import duel, gains, gems, naming, tables
from webapp.course.tournament.activity import Tournament, records_of
from webapp.course.tournament.gains import Gain
from webapp.course.tournament.naming import Bot
from webapp.course.workshop.findings import Error
from webapp.model import Room, Seat
from webapp.store.database import Database
from webapp.web.language import _
from webapp.web.painter import Part, Parts


class Own(NamedTuple):
    bot: Bot
    news: str
    score: str = ""
    unit: str = ""


class Fault(NamedTuple):
    kind: str
    line: int
    error: Error
    is_always: bool


class Afterwards(NamedTuple):
    room_id: str
    heat_id: str
    module: str
    is_a_duel: bool
    gain: Gain | None


def parts_for(db: Database, room: Room, held: Tournament, seat: Seat | None) -> Parts:
    entrant = held.entrant_at(room, seat) if seat else None
    if entrant is None:
        return _onlooker(room, held)
    heat, bot = held.heat, naming.bot_of(room, held, entrant)
    if not (result := heat.result_of(entrant)):
        return {"own-bot": _card(Own(bot, _("Your bot is waiting for its turn.")))}
    parts = {"own-bot": _card(_progress(room, held, entrant, bot))}
    if held.over:
        gain, is_a_duel = gains.gain_of(held, entrant), isinstance(heat, DuelHeat)
        onward = Afterwards(room.id, held.id, held.module, is_a_duel, gain)
        parts["afterwards"] = Part("course/tournament/afterwards.html", onward)
    elif isinstance(heat, GemsHeat):
        board = gems.board_of(held, heat, entrant, bot, records_of(db, room, held))
        parts["boards"] = gems.boards_part([board])
    elif isinstance(heat, DuelHeat) and held.show.stage == "final":
        both = tuple(duel.finalists(room, held, heat).values())
        parts["finalists"] = Part("course/tournament/finalists.html", both)
    if result.trouble:
        parts["fault"] = Part("course/tournament/fault.html", _fault(held, result.trouble))
    return parts


def _card(own: Own) -> Part:
    return Part("course/tournament/own.html", own)


def _progress(room: Room, held: Tournament, entrant: int, bot: Bot) -> Own:
    """A pupil is told their place only if the class is, so nobody is told that they are last."""
    heat, stage = held.heat, held.show.stage
    [score] = (it.score for it in heat.table if it.entrant == entrant)
    if held.over:
        places = {it.entrant: it.place for it in naming.winners(heat.standings)}
        [place] = (it.place for it in heat.standings if it.entrant == entrant)
        if place == 1:
            news = _("Your bot has come first!")
        elif entrant in places:
            news = _("Your bot has finished in place %(place)s!", place=place)
        else:
            news = _("The heat is over.")
    elif isinstance(heat, GemsHeat):
        if stage == "warm-up":
            return Own(bot, _("Your bot is warming up."))
        news, score = _("The race is on!"), gems.mean_after(heat, entrant, held.show.beat)
    elif stage == "warm-up":
        news = _("Your bot is playing all the others.")
    elif any(it.entrant == entrant for it in heat.table[:2]):
        known_as = naming.cast(room, held)[entrant]
        news = _("Your bot is in the final!") + ("" if known_as == bot else f" ({known_as.name})")
    else:
        news = _("Watch the final on the projector.")
    return Own(bot, news, tables.figure(held, score), tables.unit(held))


def _fault(held: Tournament, trouble: Trouble) -> Fault:
    fault = trouble.fault
    as_it_was = "\n" * (fault.line - 1) + trouble.source  # only that line of the code is kept
    error = mistakes.error_of(held.heat.contest, fault, as_it_was)
    return Fault(fault.kind, fault.line, error, trouble.faults == trouble.asked)


def _onlooker(room: Room, held: Tournament) -> Parts:
    parts = {"own-bot": Part("course/tournament/no_bot.html", held.module)}
    if held.over:
        parts["winners"] = Part("course/tournament/podium.html", tables.podium(room, held))
    return parts
