"""Makes a heat from the bots that a room's pupils have saved."""

import json
import re
import time

from core.bots.heats import HEATS
from core.bots.house import HOUSE
from core.game import Refused
from webapp.course.tournament import gains
from webapp.course.tournament.activity import Entrant, Tournament, held_in
from webapp.course.workshop import listing, own, reading
from webapp.model import MOST_PLAYERS, Room
from webapp.rooms.looks import seat_name
from webapp.rooms.rounds import new_id, new_seed
from webapp.store import entries as store
from webapp.store import workshop
from webapp.store.database import Database, digest
from webapp.store.entries import Sources
from webapp.views.context import rooms
from webapp.web.colouring import Source


def new_heat(db: Database, room: Room, module: str, with_house_bots: bool) -> Tournament:
    """Store a copy of each pupil's bot, so that what they type from now on changes nothing.

    The house bots and then the shortest bots play first, which soon gives something to watch.
    The places are the pupils' to win, so the house bots compete only if nobody else would.
    """
    bots = sorted(_saved_bots(db, room, module).items(), key=lambda it: len(str(it[1])))
    house = [Entrant(house=bot.key) for bot in HOUSE[module] if with_house_bots]
    entrants = (*house, *(Entrant(seat, digest(json.dumps(code))) for seat, code in bots))
    if len(entrants) < 2:
        reading.check(room, *room.players)
        raise Refused(
            "A tournament needs two bots. Have your pupils write %(file)s, or add the house bots.",
            file=module + ".py",
        )
    heat = HEATS[module](new_seed(), len(entrants), pacers=len(house) if bots[1:] else 0)
    tournament = Tournament(new_id(), time.time(), entrants, heat)
    store.add(db, room, tournament.id, dict(enumerate((code for _, code in bots), len(house))))
    return gains.with_earlier(room, tournament, held_in(db, room))


def authors(room: Room, module: str) -> list[str]:
    """Name the pupils who have saved a bot."""
    db = rooms().db
    seats = reading.open_to_the_host(room).values()
    return [seat_name(room, it) for it in seats if module in workshop.drafts(db, it.person)]


def code_of(db: Database, room: Room, held: Tournament, number: int | None) -> Source | None:
    """Return a seat's bot for the projector, as it was when it was entered."""
    seat = None if number is None else room.players.get(number)
    if not seat or (entrant := held.entrant_at(room, seat)) is None:
        return None
    return listing.of(store.sources(db, room.id, held.id, entrant).get(held.module, ""), seat)


def _saved_bots(db: Database, room: Room, module: str) -> dict[int, Sources]:
    """Return each seat's bot. If there are more than fit in a room, those who are here go first."""
    bots: dict[int, Sources] = {}
    for seat in sorted(reading.open_to_the_host(room).values(), key=lambda seat: seat.away):
        if len(bots) < MOST_PLAYERS and module in workshop.drafts(db, seat.person):
            bots[seat.number] = in_use(own.sources_of(seat.person, own.exercise_at(module)), module)
            time.sleep(0.001)  # which lets any game go on
    return bots


def in_use(sources: Sources, module: str) -> Sources:
    """Keep a module, and those that it may import: any whose name it has, and so on.

    >>> in_use({"bot": "import salta", "salta": "from avanca import *", "avanca": "", "hola": ""},
    ...        "bot")
    {'bot': 'import salta', 'salta': 'from avanca import *', 'avanca': ''}
    """
    used = [module]
    for name in used:
        used += sorted(set(re.findall(r"\w+", sources[name])) & sources.keys() - set(used))
    return {name: sources[name] for name in used}
