"""How a feature tells the spine what it adds. Each has a module `entry` with an `ENTRY`."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module

from flask import Blueprint

from core.game import Setup, State
from webapp import games
from webapp.columns import ResultGroup
from webapp.kind import About, AnyKind, LobbyChoices, Offer, Shelf
from webapp.model import Mode, Person, Plan, Room
from webapp.rooms.expiry import Expire
from webapp.rooms.people import HandOver
from webapp.rooms.rooms import Rooms
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import View
from webapp.store.codec import Stored
from webapp.store.database import Database
from webapp.web.forms import Form
from webapp.web.painter import Part


@dataclass(frozen=True, kw_only=True)
class Feature:
    blueprints: tuple[Blueprint, ...]
    stored: Stored
    activities: tuple[ActivityKind, ...] = ()
    names: Mapping[str, object] = field(default_factory=dict)  # that any template can use
    inserts: Mapping[str, str] = field(default_factory=dict)  # templates, by their place in a page
    # What it links to from Controls, or from a pupil's lobby.
    links: tuple[Callable[[Database, Room, View], Part | None], ...] = ()
    # Its columns on a class's page. Each is called in a request, and does its own slow work.
    results: tuple[Callable[[Room], ResultGroup], ...] = ()
    # Each may raise `Refused` or `Withheld` before a person moves, or starts another round.
    guards: tuple[Callable[[Rooms, Room, Person], None], ...] = ()
    # Each may raise `Withheld` before a person is sent a room's screen.
    screen_guards: tuple[Callable[[Rooms, Room, Person], None], ...] = ()
    hand_overs: tuple[HandOver, ...] = ()  # when two people turn out to be one
    expiries: tuple[Expire, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GameEntry(Feature):
    kind: AnyKind
    variants: tuple[AnyKind, ...] = ()  # that hold it, such as with questions
    position: int = 100  # on the home page

    @property
    def about(self) -> About:
        return self.kind.about

    @property
    def offers(self) -> list[Offer]:
        """Every mode of the game and of its variants."""
        return _offers([self.kind, *self.variants])

    def offers_for(self, form: Form) -> list[Offer]:
        """Return the modes in which a form's other choices can be played."""
        ready = [it for it in (self.kind, *self.variants) if it.defaults or not it.chosen_by]
        return _offers(self._chosen_by(form) or ready)

    def read_plan(self, form: Form, mode: Mode, shelf: Shelf) -> Plan:
        """Read a form by the kind that it asks for, and that has the mode if any does."""
        kinds = self._chosen_by(form) or [self.kind, *self.variants]
        in_that_mode = (kind for kind in kinds for it in kind.about.offers if it.mode == mode)
        return next(in_that_mode, kinds[0]).read_plan(form, mode, shelf)

    def asks_the_same(self, form: Form, other: Form) -> bool:
        """Whether two forms choose a variant in the same way: with the same pack, say."""
        return any(form[it.chosen_by] == other.get(it.chosen_by) for it in self._chosen_by(form))

    def has_a_variant_for(self, form: Form, shelf: Shelf) -> bool:
        """Whether a form chooses one of the game's variants, in a way that it can play."""
        return any(variant.can_play(form, shelf) for variant in self._chosen_by(form))

    def _chosen_by(self, form: Form) -> list[AnyKind]:
        return [variant for variant in self.variants if form.get(variant.chosen_by)]


class Registry:
    def __init__(self, packages: Iterable[str]) -> None:
        """Load the features in these packages, and every game in `webapp/games/`."""
        found = pkgutil.iter_modules(games.__path__, f"{games.__name__}.")
        packages = [*packages, *(module.name for module in found if module.ispkg)]
        self.features: list[Feature] = [import_module(f"{name}.entry").ENTRY for name in packages]
        entries = (feature for feature in self.features if isinstance(feature, GameEntry))
        self.games = {it.about.name: it for it in sorted(entries, key=lambda it: it.position)}

    def kind_of(self, setup: Setup[State]) -> AnyKind:
        for game in self.games.values():
            for kind in game.kind, *game.variants:
                if kind.plays(setup):
                    return kind
        raise LookupError(f"no game plays a {type(setup).__name__}")

    def game_of(self, setup: Setup[State]) -> GameEntry:
        return self.games[self.kind_of(setup).about.name]

    def choices_in(self, db: Database, room: Room) -> LobbyChoices:
        """Return what a room's lobby offers: its modes, and the games that can play its pack."""
        form, shelf = room.round.choices, Shelf(db, room.host)
        games = [game.about for game in self.games.values() if game.has_a_variant_for(form, shelf)]
        modes = self.game_of(room.round.plan.setup).offers_for(form)
        return LobbyChoices(tuple(modes), tuple(games) if games[1:] else ())

    def inserts(self, place: str) -> list[str]:
        """List the templates that the features add at a place in one of the spine's pages."""
        return [feature.inserts[place] for feature in self.features if place in feature.inserts]

    def guard_screen(self, rooms: Rooms, room: Room, person: Person) -> None:
        for feature in self.features:
            for guard in feature.screen_guards:
                guard(rooms, room, person)

    def links(self, db: Database, room: Room, view: View) -> tuple[Part, ...]:
        found = (link(db, room, view) for feature in self.features for link in feature.links)
        return tuple(filter(None, found))


def _offers(kinds: list[AnyKind]) -> list[Offer]:
    return list(dict.fromkeys(offer for kind in kinds for offer in kind.about.offers))
